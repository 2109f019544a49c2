/* habits, practice and lessons. */

#include "captions/rd-lesson-captions.h"
#include "cli/rd-commands.h"
#include "cli/rd-report.h"
#include "cli/rd-status-line.h"
#include "coach/practice/rd-lessons.h"
#include "library/coaching/rd-training.h"

#include <glib/gi18n.h>

/* The RdGames that the arguments name, each once. */
static GPtrArray *
load_games (RdCommand *self, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; self->args != NULL && self->args[i] != NULL; i++)
    {
      g_autoptr (RdGame) game = rd_command_read_game (self, self->args[i], error);

      if (game == NULL)
        return NULL;

      if (!g_hash_table_contains (ids, &rd_game_get_receipt (game)->id))
        {
          g_hash_table_add (ids, (gpointer) &rd_game_get_receipt (game)->id);
          g_ptr_array_add (games, g_steal_pointer (&game));
        }
    }

  return g_steal_pointer (&games);
}

static gint
compare_habits (gconstpointer a, gconstpointer b, gpointer habits)
{
  const double one = rd_habits_weigh (habits, *(const RdReasonKind *) a);
  const double other = rd_habits_weigh (habits, *(const RdReasonKind *) b);

  return (one < other) - (one > other);
}

/* The RdReasonKinds of those that happened, the heaviest first. */
static GArray *
list_habits (RdHabits *habits)
{
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (RdReasonKind));

  for (RdReasonKind kind = 1; kind < RD_N_REASONS; kind++)
    if (habits->habits[kind].n_times > 0)
      g_array_append_val (kinds, kind);

  g_array_sort_with_data (kinds, compare_habits, habits);

  return kinds;
}

static void
print_habits_json (RdHabits *habits)
{
  g_autoptr (GArray) kinds = list_habits (habits);
  JsonObject *report = json_object_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < kinds->len; i++)
    {
      const RdReasonKind kind = g_array_index (kinds, RdReasonKind, i);
      JsonObject *habit = json_object_new ();

      rd_report_set_reason (habit, "reason", kind);
      json_object_set_int_member (habit, "games", habits->habits[kind].n_games);
      json_object_set_int_member (habit, "count", habits->habits[kind].n_times);
      json_array_add_object_element (array, habit);
    }

  rd_report_set_reason (report, "focus", rd_habits_get_focus (habits));
  json_object_set_array_member (report, "habits", array);
  rd_report_object (report);
}

static void
print_habits (const RdHabits *habits)
{
  const RdReasonKind focus = rd_habits_get_focus (habits);

  rd_report_line (rd_caption_focus (habits));

  if (focus != RD_REASON_NONE)
    /* Translators: %s is the title of a lesson. */
    rd_report_line (g_strdup_printf (_ ("The lesson for that is “%s”."),
                                     rd_caption_lesson (rd_lesson_find (focus)).title));
}

gboolean
rd_command_habits (RdCommand *self, GError **error)
{
  g_autoptr (GPtrArray) games = load_games (self, error);
  RdHabits habits = { 0 };

  if (games == NULL ||
      (games->len == 0 && !rd_training_read_habits (rd_library_get_store (self->library), &habits,
                                                    NULL, &rd_status_line_progress, error)))
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    rd_habits_add (&habits, rd_game_get_history (games->pdata[i]),
                   rd_game_get_facts (games->pdata[i])->odds, NULL, NULL);

  if (self->json)
    print_habits_json (&habits);
  else
    print_habits (&habits);

  return TRUE;
}

static JsonObject *
exercise_to_json (const RdExercise *exercise)
{
  JsonObject *object = json_object_new ();
  JsonArray *pass = json_array_new ();

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_exercise_passes (exercise, direction))
      json_array_add_string_element (pass, (char[]){ rd_direction_to_letter (direction), 0 });

  rd_report_set_board (object, &exercise->board);
  json_object_set_string_member (object, "odds", rd_odds_to_name (exercise->odds));
  json_object_set_array_member (object, "pass", pass);
  rd_report_set_reason (object, "reason", exercise->reason);

  return object;
}

static void
print_drills (const GArray *drills, gboolean json)
{
  g_autoptr (JsonArray) array = json_array_new ();

  rd_status_line_clear ();

  for (guint i = 0; i < drills->len; i++)
    {
      const RdExercise *exercise = &g_array_index (drills, RdDrill, i).exercise;

      if (json)
        {
          json_array_add_object_element (array, exercise_to_json (exercise));
          continue;
        }

      g_print ("%s%u. ", i > 0 ? "\n" : "", i + 1);
      rd_report_line (rd_caption_task (exercise));
      rd_report_board (&exercise->board);
    }

  if (json)
    rd_report_array (g_steal_pointer (&array));
  else if (drills->len == 0)
    g_print ("%s\n",
             _ ("No exercise is due. They come from the clear mistakes of finished games."));
}

gboolean
rd_command_practice (RdCommand *self, GError **error)
{
  g_autoptr (GPtrArray) games = load_games (self, error);
  g_autoptr (GArray) drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));

  if (games == NULL ||
      (games->len == 0 && !rd_training_add_due (drills, rd_library_get_store (self->library),
                                                rd_day_today (), &rd_status_line_progress, error)))
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    rd_training_review (drills, games->pdata[i], NULL, NULL);

  print_drills (drills, self->json);

  return TRUE;
}

static JsonObject *
lesson_to_json (guint lesson)
{
  JsonObject *object = json_object_new ();
  JsonArray *exercises = json_array_new ();

  for (guint i = 0; i < RD_LESSON_LENGTH; i++)
    {
      const RdExercise exercise = rd_lesson_get_exercise (lesson, i);

      json_array_add_object_element (exercises, exercise_to_json (&exercise));
    }

  rd_report_set_reason (object, "name", rd_lesson_get_reason (lesson));
  json_object_set_string_member (object, "title", rd_caption_lesson (lesson).title);
  json_object_set_array_member (object, "exercises", exercises);

  return object;
}

gboolean
rd_command_lessons (RdCommand *self, GError **error)
{
  g_autoptr (JsonArray) array = json_array_new ();

  for (guint lesson = 0; lesson < RD_N_LESSONS; lesson++)
    if (self->json)
      json_array_add_object_element (array, lesson_to_json (lesson));
    else
      g_print ("%s%u. %s\n%s\n", lesson > 0 ? "\n" : "", lesson + 1,
               rd_caption_lesson (lesson).title, rd_caption_lesson (lesson).text);

  if (self->json)
    rd_report_array (g_steal_pointer (&array));

  return TRUE;
}

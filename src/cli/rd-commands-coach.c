/* hint, autoplay and review. */

#include "cli/rd-commands.h"
#include "cli/rd-report.h"
#include "cli/rd-status-line.h"
#include "coach/rd-coach.h"
#include "coach/rd-review.h"
#include "render/rd-captions.h"

#include <glib/gi18n.h>
#include <signal.h>

static volatile sig_atomic_t interrupted;

static void
set_direction (JsonObject *object, const char *key, RdDirection direction)
{
  json_object_set_string_member (object, key, (char[]){ rd_direction_to_letter (direction), 0 });
}

static gboolean
choose (RdGame *game, RdEffort effort, RdDirection *direction, GError **error)
{
  return rd_coach_choose (&rd_game_get_position (game)->board, rd_game_get_facts (game)->odds,
                          effort, NULL, direction, error);
}

gboolean
rd_command_hint (RdCommand *self, GError **error)
{
  RdGame *game = rd_command_load (self, error);
  RdDirection direction;

  if (game == NULL || !choose (game, RD_EFFORT_NORMAL, &direction, error))
    return FALSE;

  rd_session_count_hint (self->session, game);

  if (!rd_session_save (self->session, NULL, error))
    return FALSE;

  rd_status_line_clear ();

  if (self->json)
    {
      JsonObject *object = json_object_new ();

      set_direction (object, "move", direction);
      rd_report_object (object);
    }
  else
    g_print ("%s\n", rd_direction_get_label (direction));

  return TRUE;
}

static gboolean
parse_effort (const char *name, RdEffort *effort, GError **error)
{
  g_autofree char *word = NULL;

  if (name == NULL || g_ascii_strcasecmp (name, "quick") == 0)
    *effort = RD_EFFORT_QUICK;
  else if (g_ascii_strcasecmp (name, "normal") == 0)
    *effort = RD_EFFORT_NORMAL;
  else
    {
      word = rd_command_quote (name);
      /* Translators: keep "quick" and "normal" as they are. */
      return rd_command_misused (error, _ ("%s is not an effort; give quick or normal"), word);
    }

  return TRUE;
}

static void
interrupt_cb (int number)
{
  interrupted = TRUE;
}

static void
show_standing (RdGame *game)
{
  g_autofree char *moves = rd_caption_moves (rd_game_get_cursor (game));
  g_autofree char *score = rd_caption_score (rd_game_get_position (game)->score);
  g_autofree char *text = g_strjoin (" · ", moves, score, NULL);

  rd_status_line_show (text);
}

gboolean
rd_command_autoplay (RdCommand *self, GError **error)
{
  /* On a large board the coach may never lose. The first Ctrl+C stops it and keeps its moves. */
  const struct sigaction on_interrupt = { .sa_handler = interrupt_cb,
                                          .sa_flags = (int) (SA_RESETHAND | SA_RESTART) };
  RdEffort effort = RD_EFFORT_QUICK;
  guint64 limit = G_MAXUINT64;
  RdGame *game;

  if (!parse_effort (self->effort, &effort, error) ||
      !rd_command_parse_number (self->moves, &limit, error))
    return FALSE;

  game = rd_command_load (self, error);

  if (game == NULL)
    return FALSE;

  sigaction (SIGINT, &on_interrupt, NULL);
  sigaction (SIGTERM, &on_interrupt, NULL);
  sigaction (SIGHUP, &on_interrupt, NULL);

  for (guint64 played = 0; played < limit && !interrupted && !rd_game_is_over (game); played++)
    {
      RdDirection direction;

      if (!choose (game, effort, &direction, error))
        return FALSE;

      rd_session_move_by_script (self->session, direction);
      game = rd_session_get_game (self->session);
      show_standing (game);
    }

  return rd_command_conclude (self, error);
}

static void
print_review_json (const GArray *points)
{
  JsonObject *review = json_object_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < points->len; i++)
    {
      const RdTurningPoint *point = &g_array_index (points, RdTurningPoint, i);
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "move", point->move);
      set_direction (object, "played", point->played);
      set_direction (object, "better", point->better);
      json_object_set_double_member (object, "risk_played", point->risk_played);
      json_object_set_double_member (object, "risk_better", point->risk_better);
      json_array_add_object_element (array, object);
    }

  json_object_set_int_member (review, "horizon", RD_REVIEW_HORIZON);
  json_object_set_array_member (review, "turning_points", array);
  rd_report_object (review);
}

static void
print_review (const GArray *points, gboolean finished)
{
  if (points->len == 0)
    g_print ("%s\n", finished ? _ ("No single late move lost this game.")
                              : _ ("No move has risked this game so far."));

  for (guint i = 0; i < points->len; i++)
    {
      const RdTurningPoint *point = &g_array_index (points, RdTurningPoint, i);
      g_autofree char *sentence = rd_caption_turning_point (
          point->played, point->risk_played, point->better, point->risk_better, RD_REVIEW_HORIZON);

      /* Translators: a move's number, then a sentence about that move. */
      g_print (_ ("Move %u: %s"), point->move, sentence);
      g_print ("\n");
    }
}

gboolean
rd_command_review (RdCommand *self, GError **error)
{
  RdGame *game = rd_command_load (self, error);
  g_autoptr (GArray) points = NULL;

  if (game == NULL)
    return FALSE;

  points = rd_review_find_turning_points (rd_game_get_history (game), rd_game_get_length (game),
                                          rd_game_get_facts (game)->odds, &rd_status_line_progress,
                                          error);

  if (points == NULL)
    return FALSE;

  rd_status_line_clear ();

  if (self->json)
    print_review_json (points);
  else
    print_review (points, rd_game_is_finished (game));

  return TRUE;
}

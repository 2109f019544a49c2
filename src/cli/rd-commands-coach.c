/* hint, autoplay, review and solve. */

#include "captions/rd-captions.h"
#include "captions/rd-coach-captions.h"
#include "captions/rd-lesson-captions.h"
#include "cli/rd-commands.h"
#include "cli/rd-report.h"
#include "cli/rd-status-line.h"
#include "coach/rd-coach.h"
#include "coach/review/rd-review.h"
#include "coach/solver/rd-perfect.h"

#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>

static volatile sig_atomic_t interrupted;

static void
set_direction (JsonObject *object, const char *key, RdDirection direction)
{
  json_object_set_string_member (object, key, (char[]){ rd_direction_to_letter (direction), 0 });
}

/* To a hundredth, which is finer than the coach can tell. */
static void
set_points (JsonObject *object, const char *key, double points)
{
  json_object_set_double_member (object, key, round (points * 100) / 100);
}

static void
print_advice_json (const RdAdvice *advice)
{
  static const char *const ratings[] = {
    [RD_RATING_BEST] = "best",
    [RD_RATING_FINE] = "fine",
    [RD_RATING_RISKY] = "risky",
    [RD_RATING_LOSING] = "losing",
  };
  JsonObject *hint = json_object_new ();
  JsonObject *moves = json_object_new ();

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (advice->moves[direction].legal)
      {
        JsonObject *move = json_object_new ();

        json_object_set_string_member (move, "rating", ratings[advice->moves[direction].rating]);
        set_points (move, "loss", advice->moves[direction].loss);
        rd_report_set_reason (move, "reason", advice->moves[direction].reason.kind);
        json_object_set_object_member (moves, (char[]){ rd_direction_to_letter (direction), 0 },
                                       move);
      }

  set_direction (hint, "move", advice->best);
  json_object_set_object_member (hint, "moves", moves);
  json_object_set_boolean_member (hint, "exact", advice->exact);
  rd_report_object (hint);
}

gboolean
rd_command_hint (RdCommand *self, GError **error)
{
  RdGame *game = rd_command_load (self, error);
  RdAdvice advice;

  if (game == NULL || !rd_coach_advise (&rd_game_get_position (game)->board,
                                        rd_game_get_facts (game)->odds, NULL, &advice, error))
    return FALSE;

  rd_session_count_hint (self->session, game);

  if (!rd_session_save (self->session, NULL, error))
    return FALSE;

  rd_status_line_clear ();

  if (self->json)
    print_advice_json (&advice);
  else
    rd_report_line (rd_caption_advice (&advice));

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

      if (!rd_coach_choose (&rd_game_get_position (game)->board, rd_game_get_facts (game)->odds,
                            effort, NULL, &direction, error))
        return FALSE;

      rd_session_move_by_script (self->session, direction);
      game = rd_session_get_game (self->session);
      show_standing (game);
    }

  return rd_command_conclude (self, error);
}

static JsonArray *
list_mistakes (const GArray *mistakes)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < mistakes->len; i++)
    {
      const RdMistake *mistake = &g_array_index (mistakes, RdMistake, i);
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "move", mistake->move);
      set_direction (object, "played", mistake->played);
      set_direction (object, "better", mistake->better);
      set_points (object, "loss", mistake->loss);
      rd_report_set_reason (object, "reason", mistake->reason.kind);
      json_array_add_object_element (array, object);
    }

  return array;
}

static JsonArray *
list_outlook (const GArray *outlook)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < outlook->len; i++)
    {
      const RdOutlookPoint *point = &g_array_index (outlook, RdOutlookPoint, i);
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "move", point->move);
      json_object_set_int_member (object, "tile", (gint64) rd_tile_value (point->tile));
      json_object_set_double_member (object, "chance", point->chance);
      json_array_add_object_element (array, object);
    }

  return array;
}

static void
print_review_json (const RdReview *review)
{
  JsonObject *object = json_object_new ();

  json_object_set_array_member (object, "mistakes", list_mistakes (review->findings.mistakes));
  json_object_set_array_member (object, "outlook", list_outlook (review->outlook));

  if (review->findings.lost_corner.move > 0)
    json_object_set_int_member (object, "corner_lost", review->findings.lost_corner.move);
  else
    json_object_set_null_member (object, "corner_lost");

  if (review->has_last_good)
    json_object_set_int_member (object, "last_good", review->last_good);
  else
    json_object_set_null_member (object, "last_good");

  rd_status_line_clear ();
  rd_report_object (object);
}

static void
print_review (RdGame *game, const RdFindings *findings)
{
  g_autofree char *achievement = rd_caption_achievement (game);
  g_autofree char *distance = rd_caption_distance (game);

  rd_status_line_clear ();
  g_print ("%s · %s\n", achievement, distance);
  rd_report_line (rd_caption_turns (game, findings));

  if (rd_findings_get_main_reason (findings) != RD_REASON_NONE)
    rd_report_line (rd_caption_tip (rd_findings_get_main_reason (findings)));

  for (guint i = 0; i < findings->mistakes->len; i++)
    {
      const RdMistake *mistake = &g_array_index (findings->mistakes, RdMistake, i);
      g_autofree char *verdict = rd_caption_verdict (mistake);
      g_autofree char *reason = rd_caption_mistake (mistake);
      /* Translators: a move's number, then a sentence about that move. */
      g_autofree char *heading = g_strdup_printf (_ ("Move %u: %s"), mistake->move, verdict);

      g_print ("\n%s\n  %s\n", heading, reason);
    }
}

gboolean
rd_command_review (RdCommand *self, GError **error)
{
  RdGame *game = rd_command_load (self, error);
  g_auto (RdReview) review = { 0 };

  if (game == NULL)
    return FALSE;

  /* Only JSON has the outlook. */
  while (self->json ? !review.complete : review.outlook == NULL)
    if (!rd_review_advance (&review, rd_game_get_history (game), rd_game_get_facts (game)->odds,
                            &rd_status_line_progress, error))
      return FALSE;

  if (self->json)
    print_review_json (&review);
  else
    print_review (game, &review.findings);

  return TRUE;
}

gboolean
rd_command_solve (RdCommand *self, GError **error)
{
  RdRules rules = RD_RULES_DEFAULT;
  double expected_score;

  if (!rd_command_parse_rules (self, &rules, error))
    return FALSE;

  if (!rd_perfect_is_possible (&rules))
    /* Translators: keep "--size" as it is. */
    return rd_command_misused (error, _ ("give a --size of up to nine cells, such as 3x3 or 4x2"));

  if (!rd_perfect_prepare (&rules, &rd_status_line_progress, &expected_score, error))
    return FALSE;

  rd_status_line_clear ();

  if (self->json)
    {
      JsonObject *object = json_object_new ();

      json_object_set_double_member (object, "expected_score", expected_score);
      rd_report_object (object);
    }
  else
    rd_report_line (g_strdup_printf (_ ("Mean score with perfect play: %.2f"), expected_score));

  return TRUE;
}

#include "captions/rd-coach-captions.h"

#include "captions/rd-captions.h"
#include "captions/rd-reason-captions.h"

#include <glib/gi18n.h>

/* Less would be rounded to nothing. */
#define LEAST_SHOWN_POINTS 0.05

char *
rd_caption_points (double points)
{
  return g_strdup_printf ("%'.*f", points >= LEAST_SHOWN_POINTS && points < 9.95 ? 1 : 0, points);
}

static char *
describe_rating (RdRating rating, const char *direction)
{
  if (rating == RD_RATING_FINE)
    /* Translators: %s is a direction. */
    return g_strdup_printf (_ ("%s is fine."), direction);

  if (rating == RD_RATING_RISKY)
    /* Translators: %s is a direction. */
    return g_strdup_printf (_ ("%s is risky."), direction);

  /* Translators: %s is a direction. */
  return g_strdup_printf (_ ("%s is losing."), direction);
}

static char *
describe_cost (double loss)
{
  g_autofree char *points = rd_caption_points (loss);

  /* Translators: follows a sentence about a move. %s is a number such as 0.4 or 120. */
  return g_strdup_printf (_ ("Cost in points: %s."), points);
}

char *
rd_caption_why (const RdAdvice *advice)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (advice->reason.kind != RD_REASON_NONE || advice->moves[direction].rating >= RD_RATING_RISKY)
      return rd_caption_merit (&advice->reason);

  return g_strdup (_ ("No move goes far wrong here."));
}

char *
rd_caption_advice (const RdAdvice *advice)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const char *best = rd_direction_get_label (advice->best);

  g_ptr_array_add (sentences,
                   /* Translators: %s is a direction. An exact hint is known to be the best. */
                   g_strdup_printf (advice->exact ? _ ("Exact hint: %s.") : _ ("Hint: %s."), best));

  if (advice->reason.kind != RD_REASON_NONE)
    g_ptr_array_add (sentences, rd_caption_why (advice));

  for (RdRating rating = RD_RATING_FINE; rating <= RD_RATING_LOSING; rating++)
    for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
      {
        const RdRatedMove *move = &advice->moves[direction];

        if (!move->legal || move->rating != rating)
          continue;

        g_ptr_array_add (sentences, describe_rating (rating, rd_direction_get_label (direction)));

        if (advice->exact)
          g_ptr_array_add (sentences, describe_cost (move->loss));
      }

  return g_strjoinv (" ", (GStrv) sentences->pdata);
}

char *
rd_caption_cost (RdDirection played, const RdCost *cost)
{
  g_autofree char *points = rd_caption_points (cost->loss);

  if (cost->loss < LEAST_SHOWN_POINTS)
    /* Translators: %s is a direction. */
    return g_strdup_printf (_ ("%s is perfect play."), rd_direction_get_label (played));

  /* Translators: a direction, a number such as 0.4 or 120, and another direction. */
  return g_strdup_printf (_ ("Exact cost of %s, in points: %s. %s is perfect play."),
                          rd_direction_get_label (played), points,
                          rd_direction_get_label (cost->best));
}

char *
rd_caption_verdict (const RdMistake *mistake)
{
  /* Translators: two directions. */
  return g_strdup_printf (_ ("You played %s. %s was better."),
                          rd_direction_get_label (mistake->played),
                          rd_direction_get_label (mistake->better));
}

char *
rd_caption_mistake (const RdMistake *mistake)
{
  g_autofree char *reason = rd_caption_reason (&mistake->reason);
  g_autofree char *cost = mistake->judge == RD_JUDGE_TABLE ? describe_cost (mistake->loss) : NULL;

  return g_strjoin (" ", reason, cost, NULL);
}

char *
rd_caption_achievement (RdGame *game)
{
  const RdBoard *end = &rd_history_get_end (rd_game_get_history (game))->board;
  g_autofree char *tile = rd_caption_tile (rd_board_best_tile (end));

  /* Translators: %s is the value of a tile. */
  return g_strdup_printf (rd_board_has_goal (end) ? _ ("You won, with %s") : _ ("You made %s"),
                          tile);
}

char *
rd_caption_distance (RdGame *game)
{
  g_autofree char *score =
      rd_caption_score (rd_history_get_end (rd_game_get_history (game))->score);
  g_autofree char *moves = rd_caption_moves (rd_game_get_length (game));

  return g_strjoin (" · ", score, moves, NULL);
}

char *
rd_caption_lost_corner (const RdLostCorner *lost)
{
  g_autofree char *tile = rd_caption_tile (lost->tile);
  g_autofree char *move = rd_caption_number (lost->move);

  if (lost->outgrown)
    /* Translators: here and below, the value of a tile and the number of a move. */
    return g_strdup_printf (
        _ ("You made %s outside the corners at move %s, and never got it into one."), tile, move);

  return g_strdup_printf (
      lost->forced ? _ ("Your %s was forced out of its corner at move %s, and never came back.")
                   : _ ("Your %s left its corner at move %s, and never came back."),
      tile, move);
}

static char *
describe_lost_tile (const RdMistake *mistake)
{
  g_autofree char *tile = rd_caption_tile (mistake->reason.tile);
  g_autofree char *move = rd_caption_number (mistake->move);

  /* Translators: the value of a tile, and the number of a move. */
  return g_strdup_printf (_ ("You could have made %s for sure at move %s."), tile, move);
}

static char *
describe_worst (RdGame *game, const RdFindings *findings)
{
  const gboolean finished = rd_game_is_finished (game);
  const RdMistake *costliest = rd_findings_get_costliest (findings);
  g_autofree char *move = rd_caption_number (costliest != NULL ? costliest->move : 0);

  if (costliest != NULL && finished && costliest->move == rd_game_get_length (game))
    return g_strdup (_ ("The game did not have to end there: the last move had a safer choice."));

  if (costliest != NULL)
    /* Translators: %s is the number of a move. */
    return g_strdup_printf (_ ("Move %s cost you most."), move);

  return g_strdup (finished ? _ ("No single move ended this game.")
                            : _ ("No mistake stands out so far."));
}

char *
rd_caption_turns (RdGame *game, const RdFindings *findings)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *points = rd_caption_points (rd_findings_get_total_loss (findings));

  if (findings->lost_corner.move > 0)
    g_ptr_array_add (sentences, rd_caption_lost_corner (&findings->lost_corner));

  if (findings->lost_tile > 0)
    g_ptr_array_add (sentences,
                     describe_lost_tile (rd_findings_get_mistake (findings, findings->lost_tile)));

  if (sentences->len == 0)
    g_ptr_array_add (sentences, describe_worst (game, findings));

  if (findings->costs->len > 0)
    /* Translators: %s is a number such as 0.4 or 120. */
    g_ptr_array_add (sentences,
                     g_strdup_printf (_ ("Exact cost of all moves, in points: %s."), points));

  return g_strjoinv (" ", (GStrv) sentences->pdata);
}

char *
rd_caption_outlook (const RdOutlookPoint *point)
{
  g_autofree char *tile = rd_caption_tile (point->tile);
  g_autofree char *percent = rd_caption_percent (point->chance);

  /* Translators: the value of a tile, and a percentage. */
  return g_strdup_printf (_ ("A steady player’s chance of making %s: about %s."), tile, percent);
}

char *
rd_caption_aim (RdTile aim)
{
  g_autofree char *tile = rd_caption_tile (aim);

  /* Translators: a button, and a notice. %s is the value of a tile. Keep it short. */
  return g_strdup_printf (_ ("Make %s from Here"), tile);
}

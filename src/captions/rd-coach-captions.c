#include "captions/rd-coach-captions.h"

#include "captions/rd-captions.h"
#include "coach/search/rd-risk.h"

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
rd_caption_advice (const RdAdvice *advice)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const char *best = rd_direction_get_label (advice->best);

  g_ptr_array_add (sentences,
                   /* Translators: %s is a direction. An exact hint is known to be the best. */
                   g_strdup_printf (advice->exact ? _ ("Exact hint: %s.") : _ ("Hint: %s."), best));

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

/* NULL if there is none. */
static char *
describe_reason (const RdMistake *mistake)
{
  const RdReason *reason = &mistake->reason;
  const char *played = rd_direction_get_label (mistake->played);
  const char *better = rd_direction_get_label (mistake->better);
  g_autofree char *tile = rd_caption_tile (reason->tile);
  g_autofree char *risk_played = rd_caption_percent (reason->risk_played);
  g_autofree char *risk_better = rd_caption_percent (reason->risk_better);

  switch (reason->kind)
    {
    case RD_REASON_STUCK:
      return g_strdup_printf (
          /* Translators: a number of moves, and then twice a percentage and a direction. */
          ngettext ("Chance of being stuck within %u move: %s after %s, %s after %s.",
                    "Chance of being stuck within %u moves: %s after %s, %s after %s.",
                    RD_RISK_MAX_HORIZON),
          (guint) RD_RISK_MAX_HORIZON, risk_played, played, risk_better, better);
    case RD_REASON_CORNER:
      /* Translators: a direction, the value of a tile, and another direction. */
      return g_strdup_printf (_ ("%s took the %s out of its corner. %s keeps it there."), played,
                              tile, better);
    case RD_REASON_BURIED:
      /* Translators: a direction, the value of a tile, and another direction. */
      return g_strdup_printf (_ ("%s buried the %s among larger tiles. %s does not."), played, tile,
                              better);
    case RD_REASON_NONE:
    default:
      return NULL;
    }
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
rd_caption_mistake_briefly (const RdMistake *mistake)
{
  if (mistake->judge == RD_JUDGE_TABLE)
    return rd_caption_cost (mistake->played, &(RdCost){ mistake->better, mistake->loss });

  if (mistake->reason.kind != RD_REASON_NONE)
    return describe_reason (mistake);

  /* Translators: two directions. */
  return g_strdup_printf (_ ("The coach expects more from the board after %s than after %s."),
                          rd_direction_get_label (mistake->better),
                          rd_direction_get_label (mistake->played));
}

char *
rd_caption_mistake (const RdMistake *mistake)
{
  g_autofree char *brief = rd_caption_mistake_briefly (mistake);
  g_autofree char *reason = mistake->judge == RD_JUDGE_TABLE ? describe_reason (mistake) : NULL;

  return g_strjoin (" ", brief, reason, NULL);
}

char *
rd_caption_findings (const RdFindings *findings, gboolean finished)
{
  const guint n_mistakes = findings->mistakes->len;
  g_autofree char *points = rd_caption_points (rd_findings_get_total_loss (findings));
  g_autofree char *total = NULL;
  g_autofree char *count = NULL;

  if (n_mistakes > 0)
    count = g_strdup_printf (
        ngettext ("%u mistake stands out.", "%u mistakes stand out.", n_mistakes), n_mistakes);
  else
    count = g_strdup (finished ? _ ("No single move lost this game.")
                               : _ ("No mistake stands out so far."));

  if (findings->costs->len > 0)
    /* Translators: %s is a number such as 0.4 or 120. */
    total = g_strdup_printf (_ ("Exact cost of all moves, in points: %s."), points);

  return g_strjoin (" ", count, total, NULL);
}

char *
rd_caption_outlook (const RdOutlookPoint *point)
{
  g_autofree char *tile = rd_caption_tile (point->tile);
  g_autofree char *percent = rd_caption_percent (point->chance);

  /* Translators: the value of a tile, and a percentage. */
  return g_strdup_printf (_ ("A steady player’s chance of making %s: about %s."), tile, percent);
}

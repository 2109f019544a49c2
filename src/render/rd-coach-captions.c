#include "render/rd-coach-captions.h"

#include "render/rd-captions.h"

#include <glib/gi18n.h>

char *
rd_caption_points (double points)
{
  return g_strdup_printf ("%'.*f", points >= 0.05 && points < 9.95 ? 1 : 0, points);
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

  /* Translators: %s is a direction. An exact hint is known to be the best move. */
  g_ptr_array_add (sentences,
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

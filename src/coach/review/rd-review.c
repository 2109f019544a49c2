#include "coach/review/rd-review.h"

#define POINTS_PER_STEP 4

gboolean
rd_review_advance (RdReview *self,
                   const RdHistory *history,
                   RdOdds odds,
                   const RdProgress *progress,
                   GError **error)
{
  if (self->outlook == NULL)
    {
      if (!rd_mistakes_find (history, odds, progress, &self->findings, error))
        return FALSE;

      self->outlook = rd_outlook_plan (history, self->findings.mistakes);
      self->n_unknown = self->outlook->len;
      return TRUE;
    }

  for (guint i = 0; i < POINTS_PER_STEP && self->n_unknown > 0; i++)
    {
      RdOutlookPoint *point = &g_array_index (self->outlook, RdOutlookPoint, self->n_unknown - 1);
      const RdPosition position = rd_history_position_at (history, point->move);

      if (!rd_progress_report (progress, self->outlook->len - self->n_unknown, self->outlook->len,
                               error))
        return FALSE;

      point->chance = rd_outlook_estimate (&position.board, odds);
      self->n_unknown--;
    }

  self->complete = self->n_unknown == 0;
  self->has_last_good = self->complete &&
                        rd_outlook_find_last_good (self->outlook, self->findings.mistakes, history,
                                                   odds, &self->last_good);

  return TRUE;
}

RdReview
rd_review_copy (const RdReview *self)
{
  RdReview copy = *self;

  /* The findings never change again. */
  if (self->outlook != NULL)
    {
      copy.findings.mistakes = g_array_ref (self->findings.mistakes);
      copy.findings.costs = g_array_ref (self->findings.costs);
      copy.outlook = g_array_copy (self->outlook);
    }

  return copy;
}

void
rd_review_clear (RdReview *self)
{
  rd_findings_clear (&self->findings);
  g_clear_pointer (&self->outlook, g_array_unref);
  *self = (RdReview){ 0 };
}

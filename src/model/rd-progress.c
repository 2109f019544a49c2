#include "model/rd-progress.h"

gboolean
rd_progress_report (const RdProgress *self, guint64 done, guint64 total, GError **error)
{
  if (self == NULL)
    return TRUE;

  if (self->func != NULL && total > 0)
    self->func (MIN ((double) done / (double) total, 1), self->user_data);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

static void
part_cb (double fraction, gpointer user_data)
{
  const RdProgressPart *part = user_data;

  if (part->whole != NULL && part->whole->func != NULL)
    part->whole->func (part->from + fraction * (part->to - part->from), part->whole->user_data);
}

const RdProgress *
rd_progress_part (RdProgressPart *self, const RdProgress *whole, guint index, guint n_parts)
{
  self->progress = (RdProgress){ part_cb, self, rd_progress_get_cancellable (whole) };
  self->whole = whole;
  self->from = (double) index / n_parts;
  self->to = (double) (index + 1) / n_parts;

  return &self->progress;
}

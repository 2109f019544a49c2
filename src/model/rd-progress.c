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

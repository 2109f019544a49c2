/* How long work says how far it is, and learns that it should stop. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Called on the thread that does the work, with a @fraction from 0 to 1. */
typedef void (*RdProgressFunc) (double fraction, gpointer user_data);

/* Any member may be NULL. The caller keeps them alive while the work runs. */
typedef struct
{
  RdProgressFunc func;
  gpointer user_data;
  GCancellable *cancellable;
} RdProgress;

/* One stretch of a greater work: 0 to 1 in @progress is @from to @to in the whole. */
typedef struct
{
  RdProgress progress;
  const RdProgress *whole;
  double from;
  double to;
} RdProgressPart;

/* Makes @self part number @index of @n_parts, and returns its progress. @whole may be NULL. */
const RdProgress *
rd_progress_part (RdProgressPart *self, const RdProgress *whole, guint index, guint n_parts);

static inline GCancellable *
rd_progress_get_cancellable (const RdProgress *self)
{
  return self != NULL ? self->cancellable : NULL;
}

/* Returns FALSE, with G_IO_ERROR_CANCELLED, if the work should stop. @self may be NULL. */
gboolean rd_progress_report (const RdProgress *self, guint64 done, guint64 total, GError **error);

/* The same for tight loops: it reports only one @count in 4096. */
static inline gboolean
rd_progress_tick (const RdProgress *self, guint64 count, guint64 total, GError **error)
{
  return count % 4096 != 4095 || rd_progress_report (self, count, total, error);
}

G_END_DECLS

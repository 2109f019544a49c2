/* One piece of background work, as the player sees it.
 *
 * Properties: "label" and "cancellable", set at construction; and "fraction", read-only, which
 * another thread advances without notice, so views poll it. */

#pragma once

#include "model/rd-progress.h"

G_BEGIN_DECLS

#define RD_TYPE_JOB (rd_job_get_type ())
G_DECLARE_FINAL_TYPE (RdJob, rd_job, RD, JOB, GObject)

/* A job without a @label is never shown, and one without a @cancellable cannot be stopped. */
RdJob *rd_job_new (const char *label, GCancellable *cancellable);

/* These belong to the job, and may be NULL. */
const char *rd_job_get_label (RdJob *self);
GCancellable *rd_job_get_cancellable (RdJob *self);

/* From 0 to 1. */
double rd_job_get_fraction (RdJob *self);

/* What the work reports to, from any thread. It belongs to the job. */
const RdProgress *rd_job_get_progress (RdJob *self);

/* Whether the work has reported anything since this was last asked. */
gboolean rd_job_take_activity (RdJob *self);

G_END_DECLS

/* Runs all background work; nothing else starts a thread. Jobs run side by side, so that a hint
 * never waits for an import.
 *
 * Read-only properties: "busy" while any job runs, and "shown", the newest RdJob with a label.
 *
 * Signals, before a job's own callback:
 *   "failed" (GError *)   a job has failed
 *   "changed-games" ()    a job with RD_JOB_CHANGES_GAMES has succeeded */

#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

typedef enum
{
  RD_JOB_DEFAULT = 0,
  RD_JOB_ESSENTIAL = 1 << 0,     /* nothing cancels it */
  RD_JOB_DISPOSABLE = 1 << 1,    /* quitting cancels it, and a late cancellation drops its result */
  RD_JOB_CHANGES_GAMES = 1 << 2, /* lists and rankings are out of date afterwards */
} RdJobFlags;

typedef struct
{
  const char *label; /* untranslated; NULL for work that the player need not see */
  RdJobFlags flags;

  /* Runs on another thread, with a store of its own. It reads and fills in the task's @data. */
  gboolean (*work) (gpointer data, RdStore *store, const RdProgress *progress, GError **error);
} RdJobKind;

/* One piece of work, as the player sees it. */
typedef struct
{
  const char *label;         /* translated */
  GCancellable *cancellable; /* NULL if it cannot be stopped */
  int permille;              /* atomic */
} RdJob;

/* From 0 to 1. Another thread advances it without notice, so views poll it. */
double rd_job_get_fraction (const RdJob *job);

#define RD_TYPE_JOB_QUEUE (rd_job_queue_get_type ())
G_DECLARE_FINAL_TYPE (RdJobQueue, rd_job_queue, RD, JOB_QUEUE, GObject)

RdJobQueue *rd_job_queue_new (const char *path);

/* Does the work of @task, and then returns a boolean or an error from it, on this thread. */
void rd_job_queue_run (RdJobQueue *self, const RdJobKind *kind, GTask *task);

gboolean rd_job_queue_get_busy (RdJobQueue *self);
gboolean rd_job_queue_is_running (RdJobQueue *self, const RdJobKind *kind);

/* NULL if there is none. The job belongs to the queue, and lasts until the main loop runs. */
const RdJob *rd_job_queue_get_shown (RdJobQueue *self);

/* For quitting: cancels disposable jobs now, and others if they stall, as on an idle pipe. */
void rd_job_queue_wind_down (RdJobQueue *self);

G_END_DECLS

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

#define RD_TYPE_JOBS (rd_jobs_get_type ())
G_DECLARE_FINAL_TYPE (RdJobs, rd_jobs, RD, JOBS, GObject)

RdJobs *rd_jobs_new (const char *path);

/* Does the work of @task, and then returns a boolean or an error from it, on this thread. */
void rd_jobs_run (RdJobs *self, const RdJobKind *kind, GTask *task);

gboolean rd_jobs_get_busy (RdJobs *self);
gboolean rd_jobs_is_running (RdJobs *self, const RdJobKind *kind);

/* NULL if there is none. The job belongs to @self, and lasts until the main loop runs. */
const RdJob *rd_jobs_get_shown (RdJobs *self);

/* For quitting: cancels disposable jobs now, and others if they stall, as on an idle pipe. */
void rd_jobs_wind_down (RdJobs *self);

G_END_DECLS

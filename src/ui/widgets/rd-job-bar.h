/* Runs long work on other threads. Once any has lasted, it shows the progress and a way to cancel.
 */

#pragma once

#include "model/rd-progress.h"

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  const char *label; /* untranslated */

  /* On another thread. */
  gboolean (*work) (gpointer job, const RdProgress *progress, GError **error);

  /* On the main thread, unless the window has closed. @error is NULL after a success. */
  void (*done) (gpointer job, const GError *error);

  GDestroyNotify free;
} RdJobKind;

#define RD_TYPE_JOB_BAR (rd_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdJobBar, rd_job_bar, RD, JOB_BAR, AdwBin)

/* Takes @job. The application stays alive until it is done. @cancellable may be NULL. */
void
rd_job_bar_run (RdJobBar *self, const RdJobKind *kind, gpointer job, GCancellable *cancellable);

/* Shows that a long save is under way, which cannot be cancelled. */
void rd_job_bar_set_saving (RdJobBar *self, gboolean saving);

G_END_DECLS

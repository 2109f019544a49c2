/* Shows the progress of background work, once it has lasted, and a way to cancel it.
 *
 * Property: "jobs", set at construction. */

#pragma once

#include "library/rd-jobs.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_JOB_BAR (rd_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdJobBar, rd_job_bar, RD, JOB_BAR, AdwBin)

GtkWidget *rd_job_bar_new (RdJobs *jobs);

G_END_DECLS

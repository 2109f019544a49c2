/* Shows how far long work is, on standard error, if that is a terminal and the work lasts. */

#pragma once

#include "model/rd-progress.h"

G_BEGIN_DECLS

/* Shows a percentage. */
extern const RdProgress rd_status_line_progress;

void rd_status_line_show (const char *text);

/* Call before printing anything else. */
void rd_status_line_clear (void);

G_END_DECLS

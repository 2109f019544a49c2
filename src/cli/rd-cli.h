/* The command line. It needs no display and no bus, and never prompts. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  RD_EXIT_DONE = 0,
  RD_EXIT_FAILED = 1,
  RD_EXIT_USAGE = 2,
} RdExit;

/* Handles the arguments and sets @status, or returns FALSE if they ask for the window. */
gboolean rd_cli_run (char **argv, RdExit *status);

G_END_DECLS

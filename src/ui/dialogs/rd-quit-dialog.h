/* Saves what can be saved before quitting, and offers to export the games that cannot. */

#pragma once

#include "library/rd-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The result is whether to quit. If not, every unsaved game still waits for the disk, even one that
 * has been exported. */
void rd_quit_dialog_run_async (GtkWindow *window,
                               RdLibrary *library,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean rd_quit_dialog_run_finish (GtkWindow *window, GAsyncResult *result);

G_END_DECLS

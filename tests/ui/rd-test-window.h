/* The real window in the test's own process, where any warning is fatal. */

#pragma once

#include "support/rd-test.h"
#include "ui/app/rd-window.h"

G_BEGIN_DECLS

/* In place of g_test_init() and g_test_run(). */
void rd_test_window_init (int *argc, char ***argv);
int rd_test_window_run (void);

RdLibrary *rd_test_window_get_library (void);

/* Without a compositor, the frame takes 10 pixels of each side's length. */
RdWindow *rd_test_window_open (int width, int height);
void rd_test_window_close (RdWindow *window);
void rd_test_window_wait_for_frame (RdWindow *window);

/* Activates @action, and waits for its work and a frame. */
void rd_test_window_activate (RdWindow *window, const char *action);

/* The widgets of @type that are on show, @root included. The caller frees the array. */
GPtrArray *rd_test_find_widgets (gpointer root, GType type);

/* The label on show with this @text, or NULL. */
GtkWidget *rd_test_find_label (gpointer root, const char *text);

G_END_DECLS

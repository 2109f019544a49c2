/* The application's one window. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_WINDOW (rd_window_get_type ())
G_DECLARE_FINAL_TYPE (RdWindow, rd_window, RD, WINDOW, AdwApplicationWindow)

/* Resumes the current game. The window belongs to @application. */
RdWindow *rd_window_new (GtkApplication *application);

/* Imports all of @files or none, and shows the result. */
void rd_window_open_files (RdWindow *self, GFile *const *files, guint n_files);

G_END_DECLS

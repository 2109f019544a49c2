/* The application's one window: a view of the library, with its pages, toasts and keys. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

#define RD_TYPE_WINDOW (rd_window_get_type ())
G_DECLARE_FINAL_TYPE (RdWindow, rd_window, RD, WINDOW, AdwApplicationWindow)

/* Resumes the current game. The window belongs to @application. */
RdWindow *rd_window_new (GtkApplication *application, RdLibrary *library);

/* It belongs to the window. */
RdNavigator *rd_window_get_navigator (RdWindow *self);

/* Closes the window, asking first if a game would be lost. With a dialog open, gtk_window_close()
 * would close only the dialog, from libadwaita 1.5. */
void rd_window_quit (RdWindow *self);

G_END_DECLS

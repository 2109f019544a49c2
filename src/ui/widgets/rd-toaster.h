/* Shows and speaks one toast at a time in a window. A notice replaces the one before. The offer to
 * undo a deletion stands until it is taken or runs out: a notice only covers it for a while. */

#pragma once

#include "library/session/rd-trash.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Gives @window toasts, for as long as it lives. While @job_bar is visible, it takes their place.
 * @trash is emptied when the offer runs out. */
void rd_toaster_attach (GtkWindow *window, GtkWidget *job_bar, RdTrash *trash);

/* Toasts appear in @area, which is in such a window, from now on. */
void rd_toaster_set_area (AdwBin *area);

/* These show a notice of plain text in the window of @widget, if that is still open. */
void rd_toaster_show_over (GtkWidget *widget, const char *text);
void rd_toaster_show_with_button (GtkWidget *widget,
                                  const char *text,
                                  const char *button_label,
                                  const char *action_name);
void rd_toaster_dismiss (GtkWidget *widget);

G_END_DECLS

/* Asks the accessibility bus what the screen reader listens for. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Ask every time: a reader may start at any moment, and older Flatpak blocks the signal of it. */
void rd_screen_reader_hears_announcements_async (gpointer source,
                                                 GAsyncReadyCallback callback,
                                                 gpointer user_data);

/* FALSE also if there is no reader, or no answer. */
gboolean rd_screen_reader_hears_announcements_finish (GAsyncResult *result);

G_END_DECLS

/* Asks where to export a game, writes it, and tells the player of any failure. */

#pragma once

#include "library/transfer/rd-output.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Exports the first @n_moves moves of @game, over the window of @widget. The result is whether a
 * file was written. */
void rd_export_dialog_run_async (GtkWidget *widget,
                                 RdLibrary *library,
                                 RdGame *game,
                                 guint n_moves,
                                 const RdExportFormat *format,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean rd_export_dialog_run_finish (GtkWidget *widget, GAsyncResult *result);

/* The same by a format's name, with a toast at the end. An unknown name does nothing. A picture
 * shows the position at the cursor; other formats stop there too, unless @whole. */
void rd_export_dialog_run (GtkWidget *widget,
                           RdLibrary *library,
                           RdGame *game,
                           const char *format_name,
                           gboolean whole);

/* Adds an item for each format to @menu. With @id 0 they export the game on show. Otherwise they
 * export that stored game, and pictures are left out. */
void rd_export_dialog_fill_menu (GMenu *menu, gint64 id);

G_END_DECLS

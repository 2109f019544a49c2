/* File choosers, as asynchronous calls. Their source object is @widget, whose window they cover. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Offers the files that match @patterns, under @filter_name, and all files. In a sandbox, those of
 * @mime_type match too. */
void rd_chooser_open_async (GtkWidget *widget,
                            const char *title,
                            const char *filter_name,
                            const char *const *patterns,
                            const char *mime_type,
                            gboolean several,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* A name that is typed without an extension gets that of @suggested_name, where it can. */
void rd_chooser_save_async (GtkWidget *widget,
                            const char *title,
                            const char *suggested_name,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* At least one GFile, in an array that the caller owns; or NULL if the player chose none. */
GPtrArray *rd_chooser_finish (GtkWidget *widget, GAsyncResult *result);

G_END_DECLS

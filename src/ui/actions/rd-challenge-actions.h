/* Starts races and shared deals, and shares results. Whatever the player must be told is shown over
 * the window of @widget. */

#pragma once

#include "library/racing/rd-challenge.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rd_challenge_race (GtkWidget *widget, RdLibrary *library, RdGame *rival);

/* Today's Game goes on with its ranked attempt. If that has ended, it is shown first, and only then
 * is another dealt. */
void rd_challenge_start_daily (GtkWidget *widget, RdLibrary *library);
void rd_challenge_start_code (GtkWidget *widget, RdLibrary *library, const char *code);

/* Starts the deal whose code is in @text. Returns FALSE if that holds none, not even a wrong one.
 */
gboolean rd_challenge_open_text (GtkWidget *widget, RdLibrary *library, GBytes *text);

/* Copies the result of @game to the clipboard. */
void rd_challenge_share (GtkWidget *widget, RdLibrary *library, RdGame *game);

G_END_DECLS

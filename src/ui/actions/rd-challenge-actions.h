/* Starts races and shared deals, and shares results. Whatever the player must be told is shown over
 * the window of @widget. */

#pragma once

#include "library/racing/rd-challenge.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rd_challenge_race (GtkWidget *widget, RdLibrary *library, RdGame *rival);

/* Today's deal goes on with its ranked attempt, if that is not over. */
void rd_challenge_start (GtkWidget *widget, RdLibrary *library, const RdDeal *deal);
void rd_challenge_start_code (GtkWidget *widget, RdLibrary *library, const char *code);

/* Starts the deal whose code is in @text. Returns FALSE if that holds none, not even a wrong one.
 */
gboolean rd_challenge_open_text (GtkWidget *widget, RdLibrary *library, GBytes *text);

/* Copies the result of @game to the clipboard. */
void rd_challenge_share (GtkWidget *widget, RdLibrary *library, RdGame *game);

G_END_DECLS

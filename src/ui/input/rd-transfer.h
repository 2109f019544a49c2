/* Files and text that are pasted or dropped, and then opened as games or in the editor; and
 * positions that are copied. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

void rd_transfer_paste (RdNavigator *navigator);

/* Copies the position at @game's cursor. A format that holds more than that does nothing. */
void rd_transfer_copy (RdNavigator *navigator, RdGame *game, const char *format_name);

/* Takes drops anywhere on @area. */
void rd_transfer_accept_drops (RdNavigator *navigator, GtkWidget *area);

G_END_DECLS

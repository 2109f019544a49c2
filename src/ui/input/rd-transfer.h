/* Files and text that are pasted or dropped, and then opened as games. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

void rd_transfer_paste (RdNavigator *navigator);

/* Takes drops anywhere on @area. */
void rd_transfer_accept_drops (RdNavigator *navigator, GtkWidget *area);

G_END_DECLS

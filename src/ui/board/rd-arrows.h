/* Four buttons that slide the tiles, for those who cannot press keys or drag. They are shown while
 * the setting "arrow-buttons" is on, and activate "page.move" with an RdDirection, as "u". */

#pragma once

#include "ui/board/rd-stage.h"

G_BEGIN_DECLS

/* Puts them first in @footer, a GtkBox, and makes room for them on @stage. */
void rd_arrows_add (RdStage *stage, GtkWidget *footer);

G_END_DECLS

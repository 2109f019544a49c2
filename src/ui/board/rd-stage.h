/* Lays out exactly three children: a heading, an RdBoardView or its parent, and a footer. They
 * stand above each other or, in a wide window, the two others stand beside the board. The board's
 * place follows from the stage's size, so it stays put whatever the footer shows.
 *
 * Properties: "footer-height", the pixels kept for the footer below the board, at the usual size of
 * text; and "wide", read-only.
 *
 * Style classes: "wide", and also "large" where there is room for larger text. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_STAGE (rd_stage_get_type ())
G_DECLARE_FINAL_TYPE (RdStage, rd_stage, RD, STAGE, GtkWidget)

gboolean rd_stage_get_wide (RdStage *self);

/* Keeps so many more pixels for the footer. */
void rd_stage_set_extra_footer (RdStage *self, int height);

G_END_DECLS

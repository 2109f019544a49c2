/* Lays out exactly three children: a header, an RdBoardView and a footer. The board is as large
 * as fits, and the other two take its width. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RD_TYPE_STAGE (rd_stage_get_type ())
G_DECLARE_FINAL_TYPE (RdStage, rd_stage, RD, STAGE, GtkWidget)

G_END_DECLS

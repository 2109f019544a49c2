/* A small picture of a board. Screen readers skip it. */

#pragma once

#include "core/rd-board.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* It is blank at first. */
GtkWidget *rd_thumbnail_new (int side);

/* @lit has a bit for each cell that gets a ring. */
void rd_thumbnail_show (GtkWidget *thumbnail, const RdBoard *board, guint64 lit);

G_END_DECLS

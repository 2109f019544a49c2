/* Shows a study's board with a cursor on one cell, and sets cells by click, scroll, touch and
 * typing. Its first child is an RdBoardView. */

#pragma once

#include "library/coaching/rd-study.h"
#include "ui/input/rd-keys.h"

G_BEGIN_DECLS

#define RD_TYPE_BOARD_EDITOR (rd_board_editor_get_type ())
G_DECLARE_FINAL_TYPE (RdBoardEditor, rd_board_editor, RD, BOARD_EDITOR, GtkWidget)

/* Call once, before it is shown. */
void rd_board_editor_follow (RdBoardEditor *self, RdStudy *study);

/* Puts the cursor on the top left cell. */
void rd_board_editor_go_to_start (RdBoardEditor *self);

/* Handles the keys that move the cursor and set its cell, if the editor has the focus. */
gboolean rd_board_editor_handle_key (RdBoardEditor *self, const RdKey *key);

G_END_DECLS

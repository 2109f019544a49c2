/* The rules of the game, for SQL to filter and sort by:
 *
 *     is_over(columns, rows, board)    has_goal(columns, rows, board)
 *     is_unassisted(undos, hints, helped, branch)
 *
 * The first two are false of a board that makes no sense. */

#pragma once

#include "core/rd-board.h"

#include <sqlite3.h>

G_BEGIN_DECLS

void rd_functions_add (sqlite3 *handle);

/* Reads the board in @column of @row, whose size is in @size_column and the next. Returns FALSE if
 * it makes no sense. */
gboolean rd_functions_read_board (sqlite3_stmt *row, int size_column, int column, RdBoard *board);

G_END_DECLS

/* The column "tile_times": for each tile from 2 up to a game's best, the milliseconds of play until
 * it was first made, in eight bytes, lowest first. */

#pragma once

#include "core/rd-history.h"

#include <sqlite3.h>

G_BEGIN_DECLS

/* Binds :tile_times. @statement may be NULL. */
void rd_tile_times_bind (sqlite3_stmt *statement, const RdHistory *history);

/* Returns 0 if the column does not tell. */
guint64 rd_tile_times_read (sqlite3_stmt *row, int column, RdTile tile);

/* For the migration, adds tile_times(id), which replays a game. Returns SQLite's result. */
int rd_tile_times_add_function (sqlite3 *handle);

G_END_DECLS

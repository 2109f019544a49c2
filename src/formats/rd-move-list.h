/* Reads the moves of a format that can hold many millions. They are read twice: first on trial,
 * which is quick and stores nothing, so that a fault at the very end costs no history. */

#pragma once

#include "formats/rd-reader.h"

G_BEGIN_DECLS

typedef struct _RdMoveList RdMoveList;

/* Adds every move from @reader's next character on to @moves. */
typedef gboolean (*RdReadMovesFunc) (RdReader *reader,
                                     RdMoveList *moves,
                                     gconstpointer user_data,
                                     GError **error);

/* The history of the moves that @func reads, made from @start. The caller owns it. */
RdHistory *rd_move_list_read (RdReader *reader,
                              const RdPosition *start,
                              RdReadMovesFunc func,
                              gconstpointer user_data,
                              GError **error);

/* Adds @move, or says why it is illegal. */
gboolean rd_move_list_add (RdMoveList *self, const RdMove *move, GError **error);
guint rd_move_list_get_length (const RdMoveList *self);

G_END_DECLS

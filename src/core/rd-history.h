/* A starting position and the moves made from it. A history holds only legal moves, and finds the
 * position after any of them in constant time. */

#pragma once

#include "core/rd-spawn.h"

G_BEGIN_DECLS

#define RD_MILLIS_UNKNOWN G_MAXUINT32

/* The largest score of a starting position. It leaves room for any game in 63 bits. */
#define RD_MAX_START_SCORE (G_GUINT64_CONSTANT (1) << 62)

/* A longer pause before a move counts as this much playing time. */
#define RD_LONGEST_PAUSE_MILLIS 60000

typedef struct
{
  RdBoard board;
  guint64 score;
} RdPosition;

typedef struct
{
  guint8 direction; /* an RdDirection; a byte keeps a move at eight */
  RdSpawn spawn;
  guint32 millis; /* since the move before, or RD_MILLIS_UNKNOWN */
} RdMove;

typedef enum
{
  RD_VERDICT_LEGAL,
  RD_VERDICT_MOVES_NOTHING,
  RD_VERDICT_CELL_TAKEN,
  RD_VERDICT_MALFORMED, /* no such direction or cell, or a spawn other than 2 or 4 */
} RdVerdict;

typedef struct
{
  guint n_moves;
  guint64 millis; /* playing time */
} RdMilestone;

typedef struct _RdHistory RdHistory;

/* Some quantity, such as the score or the time, after @n_moves moves. */
typedef guint64 (*RdMeasure) (const RdHistory *history, guint n_moves);

/* Slides and spawns. An illegal move changes nothing. @slide may be NULL. */
RdVerdict rd_position_apply (RdPosition *self, const RdMove *move, RdSlide *slide);

/* Why @move is illegal, translated: "Left moves nothing". The caller frees the text. */
char *rd_verdict_explain (RdVerdict verdict, const RdMove *move);

RdHistory *rd_history_new (const RdPosition *start);

/* A new history with the first @length moves. */
RdHistory *rd_history_copy (const RdHistory *self, guint length);
void rd_history_free (RdHistory *self);

/* Adds @move if it is legal at the end. */
RdVerdict rd_history_append (RdHistory *self, const RdMove *move);
void rd_history_truncate (RdHistory *self, guint length);

/* Returned pointers belong to the history, and last until it changes. */
guint rd_history_get_length (const RdHistory *self);
const RdPosition *rd_history_get_start (const RdHistory *self);
const RdPosition *rd_history_get_end (const RdHistory *self);

/* The move made from position @index: 0 is the first. */
const RdMove *rd_history_get_move (const RdHistory *self, guint index);

/* How many leading moves both have, times aside. The starts are not compared. */
guint rd_history_count_shared (const RdHistory *self, const RdHistory *other);

/* The position after @n_moves moves. */
RdPosition rd_history_position_at (const RdHistory *self, guint n_moves);

/* The playing time of the first @n_moves moves. Moves without a time count for nothing. */
guint64 rd_history_millis_at (const RdHistory *self, guint n_moves);

/* The most moves after which @measure is at most @limit, or 0. It must never fall along a game. */
guint rd_history_count_within (const RdHistory *self, RdMeasure measure, guint64 limit);

/* How many moves have no time, as those of the coach or of a script. */
guint rd_history_count_untimed (const RdHistory *self);

/* Whether @seed deals this start and every one of these spawns. */
gboolean rd_history_follows_seed (const RdHistory *self, RdOdds odds, guint64 seed);

/* When the board first held @tile or better: all zero if it did from the start, NULL if never. */
const RdMilestone *rd_history_find_tile (const RdHistory *self, RdTile tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHistory, rd_history_free)

G_END_DECLS

/* What the coach's two expectimax searches share: looking ever deeper within a budget, and
 * remembering the positions already valued. A search lives for one choice, on one thread. */

#pragma once

#include "coach/rd-bitboard.h"
#include "core/rd-rules.h"

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  guint64 key;
  gint32 value;
  guint32 depth; /* 0 in an unused slot */
} RdMemo;

typedef struct
{
  RdChance four;
  GCancellable *cancellable;
  int budget; /* the positions that may still be visited */
  RdMemo *memos;
  guint memo_bits;
} RdSearch;

/* The value of the move toward @direction, looking @depth spawns ahead. Once the budget is spent,
 * it should return at once, with any value. */
typedef int (*RdAppraiseFunc) (RdSearch *search,
                               RdDirection direction,
                               guint depth,
                               gconstpointer user_data);

typedef struct
{
  int budget; /* in positions; it must pay for a depth of 1 */
  guint max_depth;
  int margin;    /* a move that trails the best by more is not searched any deeper */
  guint shunned; /* a bit for each RdDirection that is not to be chosen */
} RdSearchLimits;

/* The best move on @board, which must have one, at the last depth that was searched to the end. */
RdDirection rd_search_run (const RdBoard *board,
                           RdOdds odds,
                           const RdSearchLimits *limits,
                           GCancellable *cancellable,
                           RdAppraiseFunc appraise,
                           gconstpointer user_data);

/* Pays for one position. FALSE if the budget is spent, as it is soon after a cancellation. */
static inline gboolean
rd_search_visit (RdSearch *self)
{
  if (self->budget % 1024 == 0 && g_cancellable_is_cancelled (self->cancellable))
    self->budget = 0;

  return --self->budget >= 0;
}

/* The one slot where @key may be remembered. It may hold another key. */
static inline RdMemo *
rd_search_find_memo (const RdSearch *self, guint64 key)
{
  return &self->memos[rd_bitboard_hash (key, self->memo_bits)];
}

/* The mean value of a spawn, from the values of a 2 and of a 4, each summed over @n_empty cells. */
static inline int
rd_search_weigh_spawns (const RdSearch *self, gint64 twos, gint64 fours, guint n_empty)
{
  const gint64 whole = self->four.denominator;
  const gint64 part = self->four.numerator;

  return (int) ((twos * (whole - part) + fours * part) / (whole * n_empty));
}

G_END_DECLS

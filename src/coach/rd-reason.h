/* Why one move is worse than another, in a way that a player can check by eye. A reason compares
 * the boards that the two moves leave, before the new tile. Safe on any thread. */

#pragma once

#include "coach/search/rd-sure.h"
#include "core/rd-spawn.h"

G_BEGIN_DECLS

/* The most telling come first. docs/coach.md defines each. */
typedef enum
{
  RD_REASON_NONE,
  RD_REASON_SURE_TILE,
  RD_REASON_LAST_CELL,
  RD_REASON_CORNER,
  RD_REASON_FORCED_OUT,
  RD_REASON_TO_CORNER,
  RD_REASON_MERGE,
  RD_REASON_LINE_UP,
  RD_REASON_FULL_ROW,
  RD_REASON_BURIED,
  RD_REASON_APART,
  RD_REASON_ROOM,
  RD_REASON_STUCK,
} RdReasonKind;

#define RD_N_REASONS (RD_REASON_STUCK + 1)

/* A plain value. */
typedef struct
{
  RdReasonKind kind;
  RdDirection played;
  RdDirection better;

  RdTile tile;   /* that it speaks of, if any */
  guint64 tiles; /* where those that it speaks of lie before the move: a bit for each cell */
  guint64 gaps;  /* the free cells that it speaks of, after the played move */
  RdSpawn harm;  /* a new tile that shows the harm of the played move; or else no tile */

  union
  {
    struct
    {
      guint n_moves;
      gboolean has_line;
      RdDirection line[RD_SURE_MAX_MOVES];
    } sure;
    gboolean is_new;    /* a tile of the pair, which the better move makes */
    gboolean is_column; /* the full row */
    RdTile larger;      /* that the tile lies apart from */
    struct
    {
      guint played, better;
    } room;
    struct
    {
      double played, better;
    } ending, risk; /* by the next tile, and within six */
  };
} RdReason;

/* The name that scripts see, such as "line-up"; NULL for no reason. */
const char *rd_reason_kind_to_name (RdReasonKind kind);

/* The first kind that holds. Both moves must change @board. */
RdReason rd_reason_find (const RdBoard *board, RdOdds odds, RdDirection played, RdDirection better);

/* This @kind if it holds, and otherwise no reason. */
RdReason rd_reason_try (RdReasonKind kind,
                        const RdBoard *board,
                        RdOdds odds,
                        RdDirection played,
                        RdDirection better);

/* The tile that @better makes for sure, whatever the other moves do; or else no reason. */
RdReason rd_reason_find_sure_tile (const RdBoard *board, RdOdds odds, RdDirection better);

G_END_DECLS

/* One game: a history, a cursor into it, and the facts that decide how it ranks.
 *
 * Read-only properties, all of the position at the cursor: "cursor", "score", "over", "can-undo"
 * and "can-redo".
 *
 * Signals, in the order of emission:
 *   "changed" ()                 anything worth saving has changed
 *   "stepped" (const RdStep *)   the cursor crossed one move, forward or backward
 *   "jumped" ()                  the cursor moved further than that
 *   "reached" (guint tile)       a move made the board's goal or a better tile, for the first time
 *
 * Constructors return a new reference. Other returned pointers belong to the game. */

#pragma once

#include "core/rd-deal.h"
#include "core/rd-history.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define RD_TIME_UNKNOWN G_MININT64

/* A new move may drop this many undone moves. To keep more, the game must branch. */
#define RD_MAX_DROPPED_MOVES 20

/* The game that a race is run against. A friend's challenge has only the score, and any other game
 * is all zero. */
typedef struct
{
  guint64 family;
  guint64 identity;
  guint64 score; /* tells the line that was raced from the game's other records */
} RdRival;

typedef struct
{
  RdOdds odds;
  guint64 seed;
  guint64 family;   /* random; shared by a game and its branches */
  guint64 identity; /* random; with the family, it tells this game in any copy of the library */
  guint64 parent;   /* the identity of the game that it branched from, or 0 if unknown */
  guint fork;       /* how many moves it took over from that game */
  gint64 started;   /* seconds since 1970, or RD_TIME_UNKNOWN */
  RdRival rival;
  RdDay day; /* whose game of the day it is */
  guint undos;
  guint hints;
  gboolean seeded; /* the seed dealt its start and all of its tiles */
  gboolean helped; /* by another game with its tiles, which showed what lies ahead */
  gboolean ranked;
  gboolean branch;
  gboolean imported;
  gboolean celebrated; /* it has held a 2048, even if that was undone */
  gboolean untouched;  /* a branch in which nothing has happened yet */
} RdFacts;

/* How much of a game is in storage. The id is 0 for a game that has never been saved. */
typedef struct
{
  gint64 id;
  gint64 revision;
  guint n_moves;    /* the leading moves that are stored; it falls when the game drops some */
  guint hints;      /* those that the rest of the family has been charged with */
  gboolean in_run;  /* the revision came from this object's own save */
  gboolean deleted; /* the stored game is in the trash, and saving brings it back */
} RdReceipt;

typedef struct
{
  RdBoard before;
  RdBoard after;
  RdMove move;
  RdSlide slide;
  guint number;      /* of the move, from 1 */
  gboolean backward; /* the cursor went from @after to @before */
} RdStep;

#define RD_TYPE_GAME (rd_game_get_type ())
G_DECLARE_FINAL_TYPE (RdGame, rd_game, RD, GAME, GObject)

/* Whether the game has had no undo, hint or other help, and is no branch. */
gboolean rd_facts_are_unassisted (const RdFacts *self);

gboolean rd_facts_are_of_race (const RdFacts *self);

/* Whether others may know the game's seed. Not while it is ranked and goes on. */
gboolean rd_facts_show_seed (const RdFacts *self, gboolean finished);

RdGame *rd_game_new (const RdRules *rules);

/* A game whose spawns can be foreseen, so it is not ranked. */
RdGame *rd_game_new_seeded (const RdRules *rules, guint64 seed);

RdGame *rd_game_new_daily (RdDay day, gboolean ranked);

/* An unranked game with @rival's start and, if that is seeded, its tiles. */
RdGame *rd_game_new_race (RdGame *rival);

/* A game from a file: unranked, with its cursor at the end. Takes @history. */
RdGame *rd_game_new_imported (RdHistory *history, RdOdds odds, gint64 started);

/* Takes @history. */
RdGame *rd_game_new_full (RdHistory *history, const RdFacts *facts, guint cursor);

/* An independent copy, for a replay or another thread. */
RdGame *rd_game_copy (RdGame *self);

/* A ranked game as it stood when it was first helped; and with the best line that it dropped before
 * that was stored. Each is NULL unless this object saw it happen, and must not be changed. */
RdGame *rd_game_get_unassisted (RdGame *self);
RdGame *rd_game_get_dropped (RdGame *self);

/* A new game of the same family, made of the moves up to the cursor. */
RdGame *rd_game_branch (RdGame *self);

const RdHistory *rd_game_get_history (RdGame *self);
const RdFacts *rd_game_get_facts (RdGame *self);
RdRules rd_game_get_rules (RdGame *self);
const RdPosition *rd_game_get_position (RdGame *self);
guint rd_game_get_cursor (RdGame *self);
guint rd_game_get_length (RdGame *self);
gboolean rd_game_is_over (RdGame *self);

/* The deal that gives its tiles, if it is seeded. */
RdDeal rd_game_get_deal (RdGame *self);

/* Whether it is seeded, and plays @deal. */
gboolean rd_game_has_deal (RdGame *self, const RdDeal *deal);

/* The day whose deal it plays: the one that it was dealt for, or today; or else 0. */
RdDay rd_game_find_day (RdGame *self);

/* Whether it was dealt and never played, so that there is nothing in it to keep. */
gboolean rd_game_is_blank (RdGame *self);

/* Whether leaving it should discard it: it is blank, or an untouched branch. */
gboolean rd_game_is_disposable (RdGame *self);

/* Whether the history ends in a game over, wherever the cursor is. */
gboolean rd_game_is_finished (RdGame *self);

const RdReceipt *rd_game_get_receipt (RdGame *self);
void rd_game_set_receipt (RdGame *self, const RdReceipt *receipt);

/* Whether playing @direction would drop moves that are worth keeping. */
gboolean rd_game_needs_branch (RdGame *self, RdDirection direction);

/* Whether @direction is a new move that would end the game, and if so in what position. */
gboolean rd_game_would_end (RdGame *self, RdDirection direction, RdPosition *ending);

/* Makes a move, or redoes it if it is the one ahead; any other move drops those ahead. Returns
 * FALSE if nothing slides. */
gboolean rd_game_play (RdGame *self, RdDirection direction, guint32 millis);

/* These stop at either end, and return how far the cursor went. Undos are counted for good. */
guint rd_game_undo (RdGame *self, guint count);
guint rd_game_redo (RdGame *self, guint count);

/* Moves the cursor without counting an undo. */
void rd_game_seek (RdGame *self, guint cursor);

void rd_game_count_hint (RdGame *self);
void rd_game_unrank (RdGame *self);

/* Takes @seed for the game's own, if it explains every tile. */
void rd_game_adopt_seed (RdGame *self, guint64 seed);

/* These are for a game that is not in storage: a copy to export, or a new one. */
void rd_game_conceal_seed (RdGame *self);
void rd_game_leave_race (RdGame *self);
void rd_game_set_score_to_beat (RdGame *self, guint64 score);

/* These record what storage has found: that another game has shown its tiles, or was the first
 * attempt at its day. They emit nothing. */
void rd_game_mark_helped (RdGame *self);
void rd_game_mark_late (RdGame *self);

/* Gives a new branch at least the undos and hints of @parent. A branch of an undone high score
 * starts with only those that the game had used by then. */
void rd_game_inherit_help (RdGame *self, const RdFacts *parent);

/* Records that storage had to file the game as a branch of its former self, from move @fork. */
void rd_game_mark_branch (RdGame *self, guint fork);

G_END_DECLS

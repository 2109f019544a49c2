/* The saved games. Each call is one transaction: it happens whole, or fails and changes nothing.
 *
 * A store belongs to one thread; another thread makes its own for the same path. Callers own what
 * is returned, and every @progress may be NULL. */

#pragma once

#include "model/rd-progress.h"
#include "store/games/rd-summary.h"
#include "store/rd-store-error.h"
#include "store/rd-store-role.h"

G_BEGIN_DECLS

/* Work on more moves than this would miss a frame, and belongs on another thread. */
#define RD_MANY_MOVES 10000

/* Stands for whichever game is current when it is read. Its number, once looked up, may belong to a
 * game that another program has already left and discarded. */
#define RD_CURRENT_GAME (-1)

typedef struct
{
  RdRules rules; /* with 0 columns, every size */
  gboolean any_odds;
  gboolean unassisted;
} RdRanking;

typedef enum
{
  RD_GAMES_ALL,
  RD_GAMES_IN_PROGRESS,
  RD_GAMES_FINISHED,
  RD_GAMES_WON, /* it holds its board's goal, finished or not */
  RD_GAMES_STARRED,
} RdGameState;

typedef enum
{
  RD_GAMES_BY_DATE,
  RD_GAMES_BY_SCORE,
} RdGameOrder;

/* All zero is every game, newest first. */
typedef struct
{
  guint columns; /* 0 for every board */
  guint rows;
  RdGameState state;
  RdGameOrder order;
} RdGameFilter;

/* How a saved game takes over from the former current one. */
typedef enum
{
  RD_TAKEOVER_PLAIN,
  RD_TAKEOVER_IF_CURRENT, /* only if the former game is current until then */
  RD_TAKEOVER_DISCARD,    /* the former game was disposable, and gets no day's grace */
} RdTakeover;

/* In what order the games of one save were changed. It decides which of a game's moves came before
 * help in one of its branches. */
typedef enum
{
  RD_ORDER_UNKNOWN,   /* so all the help counts as having come first */
  RD_ORDER_AS_LISTED, /* each game's changes came before any of the next one's */
} RdOrder;

/* Which game a save makes current. */
typedef struct
{
  RdGame *game; /* may be NULL */
  RdTakeover takeover;
  gint64 former;
} RdCurrent;

#define RD_TYPE_STORE (rd_store_get_type ())
G_DECLARE_FINAL_TYPE (RdStore, rd_store, RD, STORE, GObject)

/* Touches nothing until it is first used. A NULL @path is the user's own games file. */
RdStore *rd_store_new (const char *path, RdStoreRole role);
const char *rd_store_get_path (RdStore *self);
RdStoreRole rd_store_get_role (RdStore *self);

/* Whether saving the RdGames in @games would write more than RD_MANY_MOVES moves. */
gboolean rd_store_is_long_save (RdStore *self, GPtrArray *games);

/* Stores whatever each RdGame of @games has that its receipt lacks, and renews the receipts, so a
 * retry is the same call. A game that someone else changed meanwhile is filed as a branch. */
gboolean rd_store_save (RdStore *self,
                        GPtrArray *games,
                        RdOrder order,
                        const RdCurrent *current,
                        const RdProgress *progress,
                        GError **error);

/* Adds @games. One that is there already is replaced, in the array, by the stored game. After a
 * failure, their receipts mean nothing. */
gboolean
rd_store_import (RdStore *self, GPtrArray *games, const RdProgress *progress, GError **error);

/* Replays every move, and fails with RD_STORE_ERROR_BAD_GAME at an illegal one. @id may be
 * RD_CURRENT_GAME. */
RdGame *rd_store_load (RdStore *self, gint64 id, const RdProgress *progress, GError **error);

/* The receipt that loading the current game would give; its id is 0 if there is none. */
gboolean rd_store_peek_current (RdStore *self, RdReceipt *receipt, GError **error);

/* The next four return arrays of RdSummary, without the games whose summary is unreadable. */

/* Newest first. @n_damaged, which may be NULL, counts those that are left out. */
GArray *rd_store_list (RdStore *self, guint *n_damaged, GError **error);

/* The same, of the games that pass @filter and have been played or imported. A @limit of 0 is no
 * limit. */
GArray *rd_store_filter (RdStore *self,
                         const RdGameFilter *filter,
                         guint limit,
                         guint *n_damaged,
                         GError **error);

/* A game and its branches, in any order. */
GArray *rd_store_list_family (RdStore *self, guint64 family, GError **error);

/* Best first. A @limit of 0 is no limit. */
GArray *rd_store_rank (RdStore *self, const RdRanking *ranking, guint limit, GError **error);

/* How many games would be in the ranking, had they not been imported; 0 if that cannot be read. */
guint rd_store_count_imported (RdStore *self, const RdRanking *ranking);

/* An RdRules for each size that such a game has, smallest first. Their odds mean nothing. */
GArray *rd_store_list_sizes (RdStore *self, GError **error);

/* The RdRules of every ranking that has a game in it. */
GArray *rd_store_list_rankings (RdStore *self, GError **error);

/* Whether the file lacks what @game's receipt says it has, as after an older copy took its place.
 */
gboolean rd_store_has_lost (RdStore *self, RdGame *game);

/* A deleted game is only hidden, until it is purged. */
gboolean rd_store_set_deleted (RdStore *self, gint64 id, gboolean deleted, GError **error);

/* NULL if it cannot be read. Saving the game brings it back. */
RdGame *rd_store_load_deleted (RdStore *self, gint64 id, const RdProgress *progress);

/* The ids of the deleted games, as gint64; and the end of those of @ids that are still deleted. */
GArray *rd_store_list_deleted (RdStore *self);
gboolean rd_store_purge (RdStore *self, const GArray *ids, GError **error);

/* These are no part of play, and leave the revision alone. A game that has had either is no longer
 * disposable. */
gboolean rd_store_set_starred (RdStore *self, gint64 id, gboolean starred, GError **error);
gboolean rd_store_set_name (RdStore *self, gint64 id, const char *name, GError **error);

/* Checks the file and replays every game. Returns a sentence for each problem. */
GStrv rd_store_check (RdStore *self, guint *n_games, const RdProgress *progress);

/* Fails if any store has met damage in this file. Then none writes to it any more. */
gboolean rd_store_ensure_undamaged (RdStore *self, GError **error);

/* Makes what has been saved proof against a power cut. A checkpoint also moves the log into the
 * file, which a sync does only once the log is long. Both wait for the disk. */
gboolean rd_store_sync (RdStore *self, GError **error);
void rd_store_checkpoint (RdStore *self);

G_END_DECLS

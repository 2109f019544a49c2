/* Keeps every score that has ranked, and charges a family with the help that one of it gets.
 *
 * When a game is about to lose its score, its rank or its being unassisted, its row is copied as a
 * record: a row that ranks and replays like a game, but is not listed and never changes. A record
 * goes once its game, or another of its records, is as good in every table.
 *
 * All of this runs inside the caller's transaction. */

#pragma once

#include "store/games/rd-rows.h"

G_BEGIN_DECLS

/* Writes @game over the row of its receipt, which keeps its first @n_kept moves and any score that
 * it would lose. Returns whether the row was unassisted until now. @progress may be NULL. */
gboolean rd_records_rewrite_game (RdDatabase *db,
                                  RdGame *game,
                                  guint n_kept,
                                  gint64 revision,
                                  const RdProgress *progress);

/* Gives the records of game @id their own copies of the moves after its first @n_kept. */
void rd_records_hand_over_moves (RdDatabase *db, gint64 id, guint n_kept);

/* Keeps @line as a record of game @id, and returns TRUE, if it would do better in any table. It
 * shares what moves it can with @game, which is that game as it is stored. */
gboolean rd_records_add (RdDatabase *db, gint64 id, RdGame *game, RdGame *line);

/* Removes the records of game @id that cannot be read: those with the score of @line, or with NULL
 * all. Returns whether there were any. */
gboolean rd_records_drop_damaged (RdDatabase *db, gint64 id, RdGame *line);

/* Call after game @id or its records have changed. */
void rd_records_prune (RdDatabase *db, gint64 id);

/* Raises the counts of game @id to those of @facts, which are of another copy of it. */
void rd_records_merge_help (RdDatabase *db, gint64 id, const RdFacts *facts);

/* Raises the counts of the new branch @id to those of its stored @parent. */
void rd_records_inherit_help (RdDatabase *db, gint64 id, gint64 parent);

/* Counts against game @id, if it is unassisted, the help that its stored branches and other games
 * of its deal show, wherever they came from. Call it before the game gets new moves; or, if not
 * @in_time, after: then the score that it has now does not count as unassisted. */
void rd_records_collect_help (RdDatabase *db, gint64 id, gboolean in_time);

/* Counts the help that @game has had since it was last saved against each other game of its family
 * that could still gain by it. */
void rd_records_spread_help (RdDatabase *db, RdGame *game);

/* Counts @game, which is new, as help for each ranked game of another family that has its deal and
 * is not over. */
void rd_records_charge_deal (RdDatabase *db, RdGame *game);

/* Whether row @id has been helped by another game, and @game does not know. */
gboolean rd_records_has_news_of_help (RdDatabase *db, gint64 id, RdGame *game);

G_END_DECLS

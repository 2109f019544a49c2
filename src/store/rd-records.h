/* Keeps every score that has ranked, and charges a family with the help that one of it gets.
 *
 * When a game is about to lose its score, its rank or its being unassisted, its row is copied as a
 * record: a row that ranks and replays like a game, but is not listed and never changes. A record
 * goes once its game, or another of its records, is as good in every table.
 *
 * All of this runs inside the caller's transaction. */

#pragma once

#include "store/rd-rows.h"

G_BEGIN_DECLS

/* Call before row @id is updated from @game, and loses all but its first @n_kept moves. Returns
 * whether the row was unassisted until now. */
gboolean rd_records_prepare_update (RdDatabase *db, gint64 id, RdGame *game, guint n_kept);

/* Whether @line would do better than game @id and its records, in any table. */
gboolean rd_records_would_keep (RdDatabase *db, gint64 id, RdGame *line);

/* The id of a record of game @id that is another copy of @line but cannot be read, or 0. */
gint64 rd_records_find_damaged (RdDatabase *db, gint64 id, RdGame *line);

/* Removes that record, if there is one, so that @line can take its place. */
void rd_records_drop_damaged (RdDatabase *db, gint64 id, RdGame *line);

/* Keeps @line as a record of game @id, if it would do better. It shares what moves it can with
 * @game, which is that game as it is stored, or NULL. */
void rd_records_add (RdDatabase *db, gint64 id, RdGame *game, RdGame *line);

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

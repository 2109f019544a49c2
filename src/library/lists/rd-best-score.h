/* The score to beat with the size and odds of the game in play. It asks the store when the game or
 * the library changes, and never for a move.
 *
 * Read-only properties: "score", the best of all, this game included; and "record", if this game
 * has taken that from another.
 *
 * Signal: "beaten" (), after the views have shown the move that passed the best score of the other
 * games. */

#pragma once

#include "library/session/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_BEST_SCORE (rd_best_score_get_type ())
G_DECLARE_FINAL_TYPE (RdBestScore, rd_best_score, RD, BEST_SCORE, GObject)

RdBestScore *rd_best_score_new (RdSession *session);
guint64 rd_best_score_get_score (RdBestScore *self);

/* The best score of the other games, or 0. */
guint64 rd_best_score_get_former (RdBestScore *self);
gboolean rd_best_score_get_record (RdBestScore *self);

/* The family that last made a move with the best score, or 0. */
guint64 rd_best_score_get_record_family (RdBestScore *self);

/* Asks the store again, after other games have changed. */
void rd_best_score_reload (RdBestScore *self);

G_END_DECLS

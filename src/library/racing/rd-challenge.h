/* Deals that are shared, by a code or by the date: which of them rank, and whose code may be shown.
 * Callers own what is returned. */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* A new game of @day's deal. It is ranked only on that day, and only as the first attempt. */
RdGame *rd_library_deal_day (RdLibrary *self, RdDay day);

/* Whether a race against @rival would use up the ranked attempt at today's game. */
gboolean rd_library_would_spend_today (RdLibrary *self, RdGame *rival);

/* A new game of @deal. It is not ranked, unless it is today's. */
RdGame *rd_library_deal (RdLibrary *self, const RdDeal *deal);

/* If @deal is today's and its ranked attempt goes on, that game's id; else 0. */
gint64 rd_library_find_attempt (RdLibrary *self, const RdDeal *deal);

/* The id of today's ranked attempt if that has ended, or 0. */
gint64 rd_library_find_todays_result (RdLibrary *self);

/* The attempt that goes on, if it has moves that are not saved; else NULL. It belongs to the
 * session. */
RdGame *rd_library_find_unsaved_attempt (RdLibrary *self, const RdDeal *deal);

/* @game's code, or NULL if it has none that others may know. That holds while it is ranked and goes
 * on; while an unassisted game with its tiles does; and until any ranked one of them has ended. */
char *rd_library_get_code (RdLibrary *self, const RdSummary *game);

/* A copy of @game to export or to draw. It has a seed only if its code may be shown. */
RdGame *rd_library_copy_for_others (RdLibrary *self, RdGame *game);

/* A few lines for a friend: the result of @game, the help that it had, and its code. */
char *rd_library_describe_result (RdLibrary *self, RdGame *game);

/* Looks for a code in pasted text. A game that merely mentions one is no challenge. */
RdCodeState rd_challenge_read (GBytes *text, RdDeal *deal);

/* The score in a result that a friend has shared, in any language; or 0. */
guint64 rd_challenge_read_score (const char *message);

G_END_DECLS

/* What a list needs to know about a game, without its moves. A plain value. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

/* In characters. */
#define RD_MAX_NAME_LENGTH 40

typedef struct
{
  gint64 id;
  gint64 revision;
  RdFacts facts;
  gint64 added;
  gint64 date; /* when it started or, failing that, when it was added */
  guint length;
  guint cursor;
  RdPosition at_cursor;
  RdPosition at_end;
  guint64 millis; /* playing time */

  gint64 record_of;     /* for a record that a game has left behind, that game's id; else 0 */
  gint64 parent;        /* in the list of games, the id of the one that it branched from, or 0 */
  gint64 rival;         /* in the list of games, the id of the one that it raced, or 0 */
  guint64 best_attempt; /* in the list of games, the best score of a race against it, or 0 */
  gboolean starred;
  char name[4 * RD_MAX_NAME_LENGTH + 1]; /* plain text, and empty if it has none */
} RdSummary;

RdSummary rd_summary_of_game (RdGame *game);

/* Keeps what fits of @name, on one line and without space around it. */
void rd_summary_set_name (RdSummary *self, const char *name);

/* Whether both are of one game in one state. */
gboolean rd_summary_is_same (const RdSummary *self, const RdSummary *other);

G_END_DECLS

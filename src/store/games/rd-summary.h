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

  gint64 record_of; /* for a record that a game has left behind, that game's id; else 0 */
  gboolean starred;
  char name[4 * RD_MAX_NAME_LENGTH + 1]; /* plain text, and empty if it has none */

  /* Only in a list of all games: the one that it branched from, the one that it raced, and the best
   * score of a race against it. Each is 0 if there is none. The names are interned, or NULL. */
  gint64 parent;
  const char *parent_name;
  gint64 rival;
  const char *rival_name;
  guint64 best_attempt;

  /* Only in a folded list: how many of its family it stands for, whether those follow it, and
   * whether it is one of those. */
  guint n_folded;
  gboolean unfolded;
  gboolean follows;
} RdSummary;

RdSummary rd_summary_of_game (RdGame *game);

/* The position that stands for it in a list: its ending if it has one, even if the player has
 * stepped back from that. */
const RdPosition *rd_summary_get_position (const RdSummary *self);

/* Whether @newcomer, of another family, shows it the tiles ahead while it is ranked and goes on. */
gboolean rd_summary_gains_by_deal (const RdSummary *self, RdGame *newcomer);

/* Keeps what fits of @name, on one line and without space around it. */
void rd_summary_set_name (RdSummary *self, const char *name);

/* Whether both are of one game in one state. */
gboolean rd_summary_is_same (const RdSummary *self, const RdSummary *other);

G_END_DECLS

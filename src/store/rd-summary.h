/* What a list needs to know about a game, without its moves. A plain value. */

#pragma once

#include "model/rd-game.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 id;
  gint64 revision;
  RdFacts facts;
  gint64 date; /* when it started or, failing that, when it was added */
  guint length;
  guint cursor;
  RdPosition at_cursor;
  RdPosition at_end;
  guint64 millis; /* playing time */
} RdSummary;

RdSummary rd_summary_of_game (RdGame *game);

/* Whether both are of one game in one state. */
gboolean rd_summary_is_same (const RdSummary *self, const RdSummary *other);

G_END_DECLS

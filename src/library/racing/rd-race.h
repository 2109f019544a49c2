/* While the game in play is a race, runs its rival by the same clock.
 *
 * Property: "rival", read-only: a copy of that game, with its cursor at the race's time. It is NULL
 * in any other game, and in a race whose rival had been deleted before it came into play.
 *
 * Signals:
 *   "ticked" ()   the clock, the rival's position or the splits may have changed
 *   "split" ()    one of the two has just made a big tile
 *
 * Returned pointers belong to the race. */

#pragma once

#include "library/racing/rd-splits.h"
#include "library/session/rd-session.h"

G_BEGIN_DECLS

/* A race ends with the player's game, and the higher score wins. */
typedef enum
{
  RD_OUTCOME_OPEN,
  RD_OUTCOME_WON,
  RD_OUTCOME_LOST,
  RD_OUTCOME_TIED,
} RdOutcome;

/* Fails unless most of @rival's moves have a time. */
gboolean rd_race_check_rival (RdGame *rival, GError **error);

#define RD_TYPE_RACE (rd_race_get_type ())
G_DECLARE_FINAL_TYPE (RdRace, rd_race, RD, RACE, GObject)

RdRace *rd_race_new (RdSession *session, RdJobs *jobs);

/* Turns to a new race against @rival, if rd_race_check_rival() allows. */
gboolean rd_race_start (RdRace *self, RdGame *rival, GError **error);

/* Looks again for a rival that was missing. */
void rd_race_reload (RdRace *self);

RdGame *rd_race_get_rival (RdRace *self);

/* The rest is for while there is a rival. */

guint64 rd_race_get_millis (RdRace *self);
RdOutcome rd_race_get_outcome (RdRace *self);

/* The RdSplits, and the one in which something happened last, or NULL. */
const GArray *rd_race_get_splits (RdRace *self);
const RdSplit *rd_race_get_latest_split (RdRace *self);

/* The best score of the other races against this rival, or 0. */
guint64 rd_race_get_best_attempt (RdRace *self);

G_END_DECLS

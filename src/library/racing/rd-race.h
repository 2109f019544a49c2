/* While the game in play is a race, runs its rival by the same clock.
 *
 * Property: "rival", read-only: a copy of that game, with its cursor at the race's time. It is NULL
 * in any other game, and in a race whose rival had been deleted before it came into play.
 *
 * Signal: "ticked" (), when the clock or either position may have changed.
 *
 * Returned pointers belong to the race. */

#pragma once

#include "library/session/rd-session.h"

G_BEGIN_DECLS

/* A race is won by passing the rival's final score, and lost by ending short of it. */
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

/* The best score of the other races against this rival, or 0. */
guint64 rd_race_get_best_attempt (RdRace *self);

G_END_DECLS

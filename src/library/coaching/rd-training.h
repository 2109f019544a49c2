/* What a player's own games have to teach: their habits, and which of their mistakes are due as
 * exercises. Only finished games are used. The calls that take a store belong in a job, or on the
 * command line. */

#pragma once

#include "coach/practice/rd-exercise.h"
#include "coach/practice/rd-habits.h"
#include "coach/review/rd-mistakes.h"
#include "store/games/rd-store-cards.h"

G_BEGIN_DECLS

#define RD_RECENT_GAMES 10

/* An exercise, and the card on which to note how it went. A lesson's has an empty card. */
typedef struct
{
  RdExercise exercise;
  RdCard card;
} RdDrill;

/* Appends an RdDrill for each mistake of a finished @game that has a clear answer. */
void rd_training_add_drills (GArray *drills, RdGame *game, const RdFindings *findings);

/* The same, after a review of its own. It fails only if it is cancelled. */
gboolean
rd_training_review (GArray *drills, RdGame *game, const RdProgress *progress, GError **error);

/* Fills @due with the RdDrills that are due, enough for one sitting: first those that were missed
 * before @today, each time turned another way, and then the untried ones of recent games. */
gboolean rd_training_add_due (GArray *due,
                              RdStore *store,
                              RdDay today,
                              const RdProgress *progress,
                              GError **error);

/* Adds the recent 4x4 games to @recent, and as many before them to @earlier, unless that is NULL.
 */
gboolean rd_training_read_habits (RdStore *store,
                                  RdHabits *recent,
                                  RdHabits *earlier,
                                  const RdProgress *progress,
                                  GError **error);

/* Notes on its card that @drill was got at the first try, or else missed. */
gboolean
rd_training_note (RdStore *store, const RdDrill *drill, gboolean got, RdDay today, GError **error);

G_END_DECLS

/* What goes wrong most often across 4x4 games. A habit is a reason that has a lesson. It counts
 * only where the player had the choice: a good move, and a costly one with that reason. Safe on any
 * thread. */

#pragma once

#include "coach/rd-reason.h"
#include "core/rd-history.h"
#include "model/rd-progress.h"

G_BEGIN_DECLS

/* Fewer games tell nothing. */
#define RD_HABITS_FEWEST_GAMES 5

typedef struct
{
  guint n_games; /* in which it happened */
  guint n_times;
  guint n_chances;
  double loss; /* in expected points */
} RdHabit;

/* A plain value, which starts out all zero. */
typedef struct
{
  guint n_games;
  RdHabit habits[RD_N_REASONS];
} RdHabits;

/* Adds a game, unless it is of another size. Fails only if it is cancelled. */
gboolean rd_habits_add (RdHabits *self,
                        const RdHistory *history,
                        RdOdds odds,
                        const RdProgress *progress,
                        GError **error);

/* The points that a habit has cost, beyond what it costs a careful player. */
double rd_habits_weigh (const RdHabits *self, RdReasonKind kind);

/* The heaviest, if there are enough games and any has weight. */
RdReasonKind rd_habits_get_focus (const RdHabits *self);

/* The share of its chances in which it happened. */
double rd_habit_get_rate (const RdHabit *self);

G_END_DECLS

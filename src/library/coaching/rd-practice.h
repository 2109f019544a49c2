/* A sitting of exercises: a lesson, or some of the player's own mistakes. It plays on a game of its
 * own, which is never saved.
 *
 * Signals:
 *   "dealt" ()     there is another game to show
 *   "changed" ()   the phase or the exercise has changed
 *
 * Returned pointers belong to the practice. */

#pragma once

#include "library/coaching/rd-training.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

typedef enum
{
  RD_PHASE_EXAMPLE, /* a lesson begins with its first exercise worked */
  RD_PHASE_ASKING,
  RD_PHASE_GOING_ON, /* asking for the next move toward a sure tile */
  RD_PHASE_WRONG,    /* showing the harm */
  RD_PHASE_REWOUND,  /* asking again */
  RD_PHASE_REVEALED, /* asking, with the answer on show */
  RD_PHASE_RIGHT,
  RD_PHASE_FINISHED,
} RdPhase;

/* How a sitting stands. */
typedef struct
{
  RdPhase phase;
  gboolean is_lesson;
  guint lesson;
  guint number; /* of the exercise, from 1 */
  guint length;
  guint n_got;            /* at the first try */
  RdReasonKind last_miss; /* what the last one that was missed is about */
  gboolean is_back;       /* it was missed on an earlier day */
  RdExercise exercise;
  RdReason reason; /* of the last move, or of the answer */
} RdSitting;

#define RD_TYPE_PRACTICE (rd_practice_get_type ())
G_DECLARE_FINAL_TYPE (RdPractice, rd_practice, RD, PRACTICE, GObject)

/* @drills, an array of RdDrill, must not be empty. */
RdPractice *rd_practice_new (RdLibrary *library, GArray *drills);
RdPractice *rd_practice_new_lesson (RdLibrary *library, guint lesson, RdSymmetry symmetry);

const RdSitting *rd_practice_get_sitting (RdPractice *self);
RdGame *rd_practice_get_game (RdPractice *self);

/* Answers, if that is asked for or a wrong move is on show. Returns FALSE if nothing slides. */
gboolean rd_practice_move (RdPractice *self, RdDirection direction);

/* After a wrong move: shows the next step of its harm or, if there is none, rewinds. */
void rd_practice_play_out (RdPractice *self);

/* Shows the answer, and each later step of it. That counts as a miss. */
void rd_practice_reveal (RdPractice *self);

/* Goes on from the example, or from a right answer. */
void rd_practice_next (RdPractice *self);

G_END_DECLS

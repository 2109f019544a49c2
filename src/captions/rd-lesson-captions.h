/* Lessons and habits in words. The caller frees every char *. */

#pragma once

#include "coach/practice/rd-exercise.h"
#include "coach/practice/rd-habits.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title;
  const char *rule; /* one short sentence */
  const char *text; /* a few more */
} RdLessonWords;

RdLessonWords rd_caption_lesson (guint lesson);

/* What to do differently, after mistakes of this @kind; NULL for no kind. */
char *rd_caption_tip (RdReasonKind kind);

/* "You played Down. Find a better move." */
char *rd_caption_task (const RdExercise *exercise);

/* The heaviest habit and in how many games it happened, or else why there is none. */
char *rd_caption_focus (const RdHabits *habits);

/* Whether it is getting rarer; NULL if there are too few @earlier games to say. */
char *rd_caption_trend (const RdHabits *recent, const RdHabits *earlier, RdReasonKind kind);

G_END_DECLS

/* The built-in lessons, in the order in which to take them. Each drills one reason, on boards that
 * are built along the top row from the left. */

#pragma once

#include "coach/practice/rd-exercise.h"

G_BEGIN_DECLS

#define RD_N_LESSONS 5
#define RD_LESSON_LENGTH 12
#define RD_LESSON_ODDS RD_ODDS_CLASSIC

RdReasonKind rd_lesson_get_reason (guint lesson);

/* The lesson about @kind, or else the nearest one. */
guint rd_lesson_find (RdReasonKind kind);

/* They get harder with @index. */
RdExercise rd_lesson_get_exercise (guint lesson, guint index);

G_END_DECLS

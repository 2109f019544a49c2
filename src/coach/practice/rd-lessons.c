#include "coach/practice/rd-lessons.h"

static const RdReasonKind reasons[RD_N_LESSONS] = {
  RD_REASON_CORNER, RD_REASON_FULL_ROW, RD_REASON_LINE_UP, RD_REASON_LAST_CELL, RD_REASON_SURE_TILE,
};

static const struct
{
  const char *board; /* a hexadecimal digit for each tile, row by row */
  const char *pass;  /* the best first */
  char played;
} positions[RD_N_LESSONS * RD_LESSON_LENGTH] = {
#include "coach/practice/lesson-positions.inc"
};

RdReasonKind
rd_lesson_get_reason (guint lesson)
{
  return reasons[lesson];
}

guint
rd_lesson_find (RdReasonKind kind)
{
  static const guint nearest[RD_N_REASONS] = {
    [RD_REASON_CORNER] = 0,     [RD_REASON_TO_CORNER] = 0, [RD_REASON_FULL_ROW] = 1,
    [RD_REASON_FORCED_OUT] = 1, [RD_REASON_LINE_UP] = 2,   [RD_REASON_MERGE] = 2,
    [RD_REASON_BURIED] = 2,     [RD_REASON_APART] = 2,     [RD_REASON_LAST_CELL] = 3,
    [RD_REASON_ROOM] = 3,       [RD_REASON_STUCK] = 3,     [RD_REASON_SURE_TILE] = 4,
  };

  g_return_val_if_fail (kind != RD_REASON_NONE, 0);

  return nearest[kind];
}

RdExercise
rd_lesson_get_exercise (guint lesson, guint index)
{
  const guint place = lesson * RD_LESSON_LENGTH + index;
  RdExercise exercise = { .odds = RD_LESSON_ODDS, .reason = reasons[lesson] };
  RdDirection direction;

  rd_board_init (&exercise.board, 4, 4);

  for (guint cell = 0; cell < rd_board_n_cells (&exercise.board); cell++)
    exercise.board.cells[cell] = (RdTile) g_ascii_xdigit_value (positions[place].board[cell]);

  for (const char *letter = positions[place].pass; rd_direction_from_letter (*letter, &direction);
       letter++)
    exercise.pass |= 1U << direction;

  rd_direction_from_letter (positions[place].pass[0], &exercise.best);
  rd_direction_from_letter (positions[place].played, &exercise.played);

  return exercise;
}

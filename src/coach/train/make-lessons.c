/* Finds the positions of the lessons in games of the coach with slips, and prints them as
 * practice/lesson-positions.inc. See docs/coach.md. */

#include "coach/practice/rd-lessons.h"
#include "coach/rd-shape.h"
#include "coach/search/rd-network-search.h"

#include <stdlib.h>

#define MOVES_PER_SLIP 10
#define LARGEST_TILE 10
#define MOST_FREE_CELLS 3

/* A lesson is held to more than a player's own mistake is. */
#define LEAST_LOSS 10000
#define LEAST_GAP 0.05

/* What makes each exercise harder than the last: larger tiles and more wrong moves; or, for a sure
 * tile, a longer way to it. */
static const struct
{
  RdTile least_tile;
  guint n_wrong;
  guint n_sure_moves;
} steps[RD_LESSON_LENGTH] = {
  { 8, 1, 1 }, { 8, 1, 2 }, { 8, 1, 2 }, { 8, 1, 2 },  { 9, 1, 3 },  { 9, 1, 3 },
  { 9, 2, 3 }, { 9, 2, 4 }, { 9, 2, 4 }, { 10, 2, 4 }, { 10, 2, 5 }, { 10, 2, 5 },
};

static RdDirection
choose (const RdBoard *board, double values[RD_N_DIRECTIONS])
{
  RdDirection best = 0;

  rd_network_value_moves (board, RD_LESSON_ODDS, 1, values);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (values[direction] > values[best] || !rd_board_can_slide (board, best))
      best = direction;

  return best;
}

/* Whether every right move has the lesson's reason, and is far better than every wrong one. */
static gboolean
is_plain (const RdExercise *exercise)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_board_can_slide (&exercise->board, direction))
      {
        const RdReasonKind kind = rd_exercise_explain (exercise, direction).kind;

        /* The lesson's rule must be enough to find the answer. */
        if (rd_exercise_passes (exercise, direction) ? kind != exercise->reason
                                                     : kind > exercise->reason)
          return FALSE;
      }

  return exercise->reason == RD_REASON_SURE_TILE || rd_exercise_has_gap (exercise, LEAST_GAP);
}

/* The top row falls from the corner, and the lower half holds no large tile. */
static gboolean
is_tidy (const RdBoard *board, RdReasonKind kind)
{
  const RdTile *cells = board->cells;

  for (guint cell = 8; cell < 16; cell++)
    if (cells[cell] > cells[0] - 2)
      return FALSE;

  return cells[1] + 2 >= cells[0] && cells[2] <= cells[1] &&
         (cells[2] >= 3 || kind == RD_REASON_FULL_ROW) && cells[3] <= cells[2];
}

static gboolean
try_position (const RdBoard *board, RdReasonKind kind, guint index, RdExercise *exercise)
{
  double values[RD_N_DIRECTIONS];
  const RdDirection best = choose (board, values);
  guint n_wrong = 0;

  /* Only a crowded board punishes a move soon, and only a tidy one sets an example. */
  if ((kind != RD_REASON_SURE_TILE && rd_board_count_empty (board) > MOST_FREE_CELLS) ||
      !is_tidy (board, kind))
    return FALSE;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    n_wrong += rd_board_can_slide (board, direction) &&
               values[best] - values[direction] >= LEAST_LOSS;

  if (n_wrong < steps[index].n_wrong ||
      (kind == RD_REASON_SURE_TILE &&
       rd_sure_count_moves (board, RD_LESSON_ODDS, best) != steps[index].n_sure_moves))
    return FALSE;

  /* Down is so often wrong that it would teach nothing else. */
  for (RdDirection played = 0; played < RD_N_DIRECTIONS; played++)
    if ((played != RD_DIRECTION_DOWN || index % 3 == 0) && rd_board_can_slide (board, played) &&
        values[best] - values[played] >= LEAST_LOSS &&
        rd_reason_try (kind, board, RD_LESSON_ODDS, played, best).kind == kind &&
        rd_exercise_make (exercise, board, RD_LESSON_ODDS, played) && exercise->reason == kind &&
        exercise->best == best && is_plain (exercise))
      return TRUE;

  return FALSE;
}

/* Turned so that its best tile is at the top left, with the larger neighbours along the top. */
static gboolean
set_upright (const RdBoard *board, RdBoard *upright)
{
  RdSymmetry found;

  for (RdSymmetry symmetry = 0; symmetry < RD_N_SYMMETRIES; symmetry++)
    {
      *upright = rd_board_turn (board, symmetry);

      if (rd_shape_find_symmetry (upright, &found) && found == RD_SYMMETRY_NONE)
        return TRUE;
    }

  return FALSE;
}

static gboolean
search_game (guint64 seed, RdReasonKind kind, guint index, RdExercise *exercise)
{
  RdBoard board = rd_spawn_deal (&(RdRules){ 4, 4, RD_LESSON_ODDS }, seed);
  double values[RD_N_DIRECTIONS];

  for (guint number = 1;
       rd_board_best_tile (&board) <= MIN (steps[index].least_tile + 2, LARGEST_TILE) &&
       !rd_board_is_over (&board);
       number++)
    {
      const guint64 whim = rd_random_at (~seed, number);
      RdBoard upright;
      RdSpawn spawn;

      if (rd_board_best_tile (&board) >= steps[index].least_tile &&
          set_upright (&board, &upright) && try_position (&upright, kind, index, exercise))
        return TRUE;

      if (whim % MOVES_PER_SLIP != 0 || !rd_board_slide (&board, (RdDirection) (whim >> 62), NULL))
        rd_board_slide (&board, choose (&board, values), NULL);

      spawn = rd_spawn_pick (&board, RD_LESSON_ODDS, seed, number);
      board.cells[spawn.cell] = spawn.tile;
    }

  return FALSE;
}

static void
print_exercise (const RdExercise *exercise)
{
  g_print ("{ \"");

  for (guint cell = 0; cell < rd_board_n_cells (&exercise->board); cell++)
    g_print ("%x", exercise->board.cells[cell]);

  g_print ("\", \"%c", rd_direction_to_letter (exercise->best));

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (direction != exercise->best && rd_exercise_passes (exercise, direction))
      g_print ("%c", rd_direction_to_letter (direction));

  g_print ("\", '%c' },\n", rd_direction_to_letter (exercise->played));
}

int
main (void)
{
  guint64 seed = 0;

  g_print ("/* Made by train/make-lessons.c. */\n");

  for (guint lesson = 0; lesson < RD_N_LESSONS; lesson++)
    {
      g_print ("\n/* %s */\n", rd_reason_kind_to_name (rd_lesson_get_reason (lesson)));

      for (guint index = 0; index < RD_LESSON_LENGTH; index++)
        {
          RdExercise exercise;

          do
            seed++;
          while (!search_game (seed, rd_lesson_get_reason (lesson), index, &exercise));

          print_exercise (&exercise);
        }
    }

  return EXIT_SUCCESS;
}

/* The lessons, checked by the coach; and habits. */

#include "coach/practice/rd-habits.h"
#include "coach/practice/rd-lessons.h"
#include "coach/rd-coach.h"
#include "support/rd-test.h"

static void
test_the_coach_agrees_with_every_lesson (void)
{
  for (guint i = 0; i < RD_N_LESSONS * RD_LESSON_LENGTH; i++)
    {
      const RdExercise kept = rd_lesson_get_exercise (i / RD_LESSON_LENGTH, i % RD_LESSON_LENGTH);
      RdExercise made;

      g_assert_true (rd_exercise_make (&made, &kept.board, kept.odds, kept.played));
      g_assert_cmpuint (made.pass, ==, kept.pass);
      g_assert_cmpint (made.best, ==, kept.best);
      g_assert_cmpint (made.reason, ==, rd_lesson_get_reason (i / RD_LESSON_LENGTH));
    }
}

static void
test_every_move_is_explained_in_every_corner (void)
{
  for (guint i = 0; i < RD_N_LESSONS * RD_LESSON_LENGTH; i++)
    {
      const RdExercise upright = rd_lesson_get_exercise (i / RD_LESSON_LENGTH,
                                                         i % RD_LESSON_LENGTH);
      const RdExercise exercise = rd_exercise_turn (&upright, i % RD_N_SYMMETRIES);

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
        if (rd_exercise_passes (&exercise, direction))
          g_assert_cmpint (rd_exercise_explain (&exercise, direction).kind, ==, exercise.reason);
        else if (rd_board_can_slide (&exercise.board, direction))
          g_assert_cmpint (rd_exercise_explain (&exercise, direction).kind, !=, RD_REASON_NONE);
    }
}

static void
test_a_filled_last_cell_is_shown_to_end_the_game (void)
{
  for (guint i = 0; i < RD_LESSON_LENGTH; i++)
    {
      const RdExercise exercise = rd_lesson_get_exercise (rd_lesson_find (RD_REASON_LAST_CELL), i);
      const RdMove move = { (guint8) exercise.played,
                            rd_exercise_choose_spawn (&exercise, exercise.played), 0 };
      RdPosition position = { exercise.board, 0 };

      g_assert_cmpint (rd_position_apply (&position, &move, NULL), ==, RD_VERDICT_LEGAL);
      g_assert_true (rd_board_is_over (&position.board));
    }
}

static void
test_a_chain_is_played_to_its_tile (void)
{
  for (guint i = 0; i < RD_LESSON_LENGTH; i++)
    {
      RdExercise exercise = rd_lesson_get_exercise (rd_lesson_find (RD_REASON_SURE_TILE), i);
      const RdTile best = rd_board_best_tile (&exercise.board);

      for (guint n_moves = 2; rd_exercise_go_on (&exercise, exercise.best); n_moves++)
        g_assert_cmpuint (n_moves, <=, RD_SURE_MAX_MOVES);

      g_assert_true (rd_board_slide (&exercise.board, exercise.best, NULL));
      g_assert_cmpuint (rd_board_best_tile (&exercise.board), ==, best + 1);
    }
}

static void
test_an_opening_is_no_exercise (void)
{
  const RdBoard board = rd_test_parse_board ("2,0,0,0/0,4,0,0/0,0,2,0/0,0,0,0");
  RdExercise exercise;

  for (RdDirection played = 0; played < RD_N_DIRECTIONS; played++)
    g_assert_false (rd_exercise_make (&exercise, &board, RD_ODDS_BRISK, played));
}

/* The coach's game, in which one chance in @period of a move with that @habit is taken. */
static void
add_game (RdHabits *habits, RdReasonKind habit, guint period, guint64 seed)
{
  g_autoptr (RdGame) game = rd_game_new_seeded (&RD_RULES_DEFAULT, seed);
  const RdBoard *board = &rd_game_get_position (game)->board;
  RdDirection best;

  while (rd_game_get_length (game) < 1500 &&
         rd_coach_choose (board, RD_ODDS_BRISK, RD_EFFORT_QUICK, NULL, &best, NULL))
    {
      RdDirection played = best;

      for (RdDirection other = 0;
           rd_game_get_length (game) % period == 0 && other < RD_N_DIRECTIONS; other++)
        if (other != best && rd_board_can_slide (board, other) &&
            rd_reason_find (board, RD_ODDS_BRISK, other, best).kind == habit &&
            habit != RD_REASON_NONE)
          played = other;

      rd_game_play (game, played, 0);
    }

  g_assert_true (rd_habits_add (habits, rd_game_get_history (game), RD_ODDS_BRISK, NULL, NULL));
}

static void
test_a_habit_is_named_after_five_games (void)
{
  static const struct
  {
    RdReasonKind habit;
    guint period;
  } players[] = { { RD_REASON_CORNER, 15 }, { RD_REASON_LINE_UP, 2 }, { RD_REASON_SURE_TILE, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      RdHabits habits = { 0 };

      for (guint game = 0; game < RD_HABITS_FEWEST_GAMES; game++)
        {
          g_assert_cmpint (rd_habits_get_focus (&habits), ==, RD_REASON_NONE);
          add_game (&habits, players[i].habit, players[i].period, game);
        }

      g_assert_cmpint (rd_habits_get_focus (&habits), ==, players[i].habit);
    }
}

/* Down is the only move, and it leaves the corner. */
static void
test_a_forced_move_is_no_habit (void)
{
  g_autoptr (RdGame) game = rd_test_game_from ("512,256,64,16/128,32,8,4/2,4,16,2/0,0,0,0");
  RdHabits habits = { 0 };

  g_assert_true (rd_game_play (game, RD_DIRECTION_DOWN, 0));
  g_assert_true (rd_habits_add (&habits, rd_game_get_history (game), RD_ODDS_BRISK, NULL, NULL));
  g_assert_cmpuint (habits.n_games, ==, 1);
  g_assert_cmpuint (habits.habits[RD_REASON_CORNER].n_times, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/the-coach-agrees-with-every-one",
                   test_the_coach_agrees_with_every_lesson);
  g_test_add_func ("/lessons/every-move-is-explained-in-every-corner",
                   test_every_move_is_explained_in_every_corner);
  g_test_add_func ("/exercises/a-filled-last-cell-is-shown-to-end-the-game",
                   test_a_filled_last_cell_is_shown_to_end_the_game);
  g_test_add_func ("/exercises/a-chain-is-played-to-its-tile", test_a_chain_is_played_to_its_tile);
  g_test_add_func ("/exercises/an-opening-is-none", test_an_opening_is_no_exercise);
  g_test_add_func ("/habits/one-is-named-after-five-games", test_a_habit_is_named_after_five_games);
  g_test_add_func ("/habits/a-forced-move-is-none", test_a_forced_move_is_no_habit);

  return g_test_run ();
}

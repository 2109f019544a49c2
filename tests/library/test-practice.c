/* Practising one's own mistakes: a sitting, what comes back, and how that travels. */

#include "coach/practice/rd-lessons.h"
#include "coach/rd-shape.h"
#include "formats/rd-formats.h"
#include "library/coaching/rd-learning.h"
#include "library/coaching/rd-practice.h"
#include "store/rd-test-store.h"

#include <glib/gstdio.h>

#define TODAY 20270101
#define TOMORROW 20270102

static RdStore *
open_store (void)
{
  return rd_store_new (NULL, RD_STORE_BACKGROUND);
}

/* The first @length moves of a game with clear mistakes. */
static void
import_game (guint length)
{
  g_autoptr (GBytes) bytes = rd_test_read_data ("games/slow-decline.redouble");
  g_autoptr (RdGame) game = rd_formats_read (bytes, NULL, NULL);
  g_autoptr (RdStore) store = open_store ();
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  RdHistory *history = rd_history_copy (rd_game_get_history (game),
                                        MIN (length, rd_game_get_length (game)));

  g_ptr_array_add (games, rd_game_new_imported (history, rd_game_get_facts (game)->odds, 0));
  g_assert_true (rd_store_import (store, games, NULL, NULL));
}

static GArray *
list_due (RdDay day)
{
  g_autoptr (RdStore) store = open_store ();
  GArray *due = g_array_new (FALSE, FALSE, sizeof (RdDrill));

  g_assert_true (rd_training_add_due (due, store, day, NULL, NULL));

  return due;
}

static guint
count_due (RdDay day)
{
  g_autoptr (GArray) due = list_due (day);

  return due->len;
}

static RdDrill
get_first_due (RdDay day)
{
  g_autoptr (GArray) due = list_due (day);

  g_assert_cmpuint (due->len, >, 0);

  return g_array_index (due, RdDrill, 0);
}

static void
note (const RdDrill *drill, gboolean got, RdDay day)
{
  g_autoptr (RdStore) store = open_store ();

  g_assert_true (rd_training_note (store, drill, got, day, NULL));
}

static void
test_only_finished_games_give_exercises (void)
{
  import_game (940);
  g_assert_cmpuint (count_due (TODAY), ==, 0);
  import_game (G_MAXUINT);
  g_assert_cmpuint (count_due (TODAY), >, 0);
}

static void
test_a_miss_comes_back_turned_until_it_is_got (void)
{
  import_game (G_MAXUINT);

  const guint n_due = count_due (TODAY);
  const RdDrill first = get_first_due (TODAY);
  RdDrill again;

  note (&first, FALSE, TODAY);
  note (&first, TRUE, TODAY); /* with the answer fresh */
  g_assert_cmpuint (count_due (TODAY), ==, n_due - 1);
  g_assert_cmpuint (count_due (TOMORROW), ==, n_due);

  again = get_first_due (TOMORROW);
  g_assert_true (rd_board_equal (&again.card.board, &first.exercise.board));
  g_assert_false (rd_board_equal (&again.exercise.board, &first.exercise.board));

  note (&again, TRUE, TOMORROW);
  g_assert_cmpuint (count_due (TOMORROW + 1), ==, n_due - 1);
}

static void
test_what_is_due_travels_in_a_backup (void)
{
  g_autofree char *backup = g_build_filename (g_get_tmp_dir (), "practice-XXXXXX", NULL);
  RdRestored restored;
  RdDrill drill;

  g_close (g_mkstemp (backup), NULL);
  import_game (G_MAXUINT);
  drill = get_first_due (TODAY);
  note (&drill, FALSE, TODAY);
  rd_test_back_up (backup);

  rd_test_store_clear ();
  g_assert_true (rd_test_restore (backup, &restored, NULL));
  g_assert_cmpuint (get_first_due (TOMORROW).card.misses, ==, 1);

  /* An older backup does not bring back what has been got since. */
  note (&drill, TRUE, TOMORROW);
  g_assert_true (rd_test_restore (backup, &restored, NULL));
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM cards WHERE missed = 0"), ==, 1);
  rd_test_remove (backup);
}

static void
test_a_wrong_move_plays_out_and_rewinds (void)
{
  RdLibrary *library = rd_test_library ();
  RdPractice *practice = rd_practice_new_lesson (library, rd_lesson_find (RD_REASON_LAST_CELL),
                                                 RD_SYMMETRY_FLIP);
  const RdSitting *sitting = rd_practice_get_sitting (practice);

  g_assert_cmpint (sitting->phase, ==, RD_PHASE_EXAMPLE);
  g_assert_false (rd_practice_move (practice, sitting->exercise.best));
  rd_practice_next (practice);

  g_assert_true (rd_practice_move (practice, sitting->exercise.played));
  g_assert_cmpint (sitting->phase, ==, RD_PHASE_WRONG);
  g_assert_true (rd_game_is_over (rd_practice_get_game (practice)));

  rd_practice_play_out (practice);
  g_assert_cmpint (sitting->phase, ==, RD_PHASE_REWOUND);
  g_assert_true (rd_board_equal (&rd_game_get_position (rd_practice_get_game (practice))->board,
                                 &sitting->exercise.board));

  while (sitting->phase != RD_PHASE_FINISHED)
    {
      g_assert_true (rd_practice_move (practice, sitting->exercise.best));
      rd_practice_next (practice);
    }

  g_assert_cmpuint (sitting->n_got, ==, sitting->length - 1);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves UNION SELECT 1 FROM cards"), ==, 0);
  g_assert_finalize_object (practice);
  rd_test_close (library);
}

static void
test_the_next_answer_need_not_wait (void)
{
  RdLibrary *library = rd_test_library ();
  RdPractice *practice = rd_practice_new_lesson (library, 0, RD_SYMMETRY_NONE);
  const RdSitting *sitting = rd_practice_get_sitting (practice);

  rd_practice_next (practice);
  g_assert_true (rd_practice_move (practice, sitting->exercise.played));
  g_assert_true (rd_practice_move (practice, sitting->exercise.best));
  g_assert_cmpint (sitting->phase, ==, RD_PHASE_RIGHT);
  g_assert_cmpint (sitting->last_miss, ==, RD_REASON_CORNER);
  g_assert_finalize_object (practice);
  rd_test_close (library);
}

static void
test_a_shown_answer_stays_through_a_chain (void)
{
  RdLibrary *library = rd_test_library ();
  RdPractice *practice = rd_practice_new_lesson (library, rd_lesson_find (RD_REASON_SURE_TILE),
                                                 RD_SYMMETRY_NONE);
  const RdSitting *sitting = rd_practice_get_sitting (practice);

  rd_practice_next (practice);
  rd_practice_reveal (practice);
  g_assert_cmpuint (sitting->reason.sure.n_moves, ==, 2);
  g_assert_true (rd_practice_move (practice, sitting->exercise.best));
  g_assert_cmpint (sitting->phase, ==, RD_PHASE_REVEALED);
  g_assert_cmpuint (sitting->reason.sure.n_moves, ==, 1);
  g_assert_finalize_object (practice);
  rd_test_close (library);
}

static void
test_seeing_the_answer_is_a_miss (void)
{
  import_game (G_MAXUINT);

  g_autoptr (GArray) due = list_due (rd_day_today ());
  RdLibrary *library = rd_test_library ();
  RdPractice *practice = rd_practice_new (library, due);
  const RdSitting *sitting = rd_practice_get_sitting (practice);

  rd_practice_reveal (practice);

  while (sitting->phase != RD_PHASE_RIGHT)
    g_assert_true (rd_practice_move (practice, sitting->exercise.best));

  g_assert_cmpuint (sitting->n_got, ==, 0);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM cards WHERE misses = 1 AND missed != 0"), ==,
                    1);
  g_assert_finalize_object (practice);
  rd_test_close (library);
}

static void
test_lessons_are_turned_to_the_players_corner (void)
{
  g_autoptr (RdGame) game = rd_test_game_from ("0,0,0,8/0,0,2,32/0,0,4,128/0,0,16,256");
  RdLibrary *library = rd_test_library ();
  const RdExercise upright = rd_lesson_get_exercise (0, 0);
  RdExercise turned;

  rd_session_start (rd_library_get_session (library), game);
  g_assert_true (rd_session_move (rd_library_get_session (library), RD_DIRECTION_UP, 1));
  turned = rd_exercise_turn (&upright, rd_library_find_symmetry (library));

  g_assert_cmpint (rd_shape_find_corner (&turned.board), ==, 15);
  g_assert_cmpuint (turned.board.cells[11], ==, upright.board.cells[1]);
  rd_test_close (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/practice/only-finished-games-give-exercises",
                     test_only_finished_games_give_exercises);
  rd_test_store_add ("/practice/a-miss-comes-back-turned-until-it-is-got",
                     test_a_miss_comes_back_turned_until_it_is_got);
  rd_test_store_add ("/practice/what-is-due-travels-in-a-backup",
                     test_what_is_due_travels_in_a_backup);
  rd_test_store_add ("/practice/a-wrong-move-plays-out-and-rewinds",
                     test_a_wrong_move_plays_out_and_rewinds);
  rd_test_store_add ("/practice/the-next-answer-need-not-wait", test_the_next_answer_need_not_wait);
  rd_test_store_add ("/practice/a-shown-answer-stays-through-a-chain",
                     test_a_shown_answer_stays_through_a_chain);
  rd_test_store_add ("/practice/seeing-the-answer-is-a-miss", test_seeing_the_answer_is_a_miss);
  rd_test_store_add ("/practice/lessons-are-turned-to-the-players-corner",
                     test_lessons_are_turned_to_the_players_corner);

  return rd_test_store_run ();
}

/* Two computers, and backups that are carried between them. */

#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <glib/gstdio.h>

static const char *here;

/* Each computer's library waits under its name while the other is in use. */
static void
go_to (const char *computer)
{
  g_autofree char *path = rd_test_store_path ();
  g_autofree char *left = rd_test_path (here);
  g_autofree char *entered = rd_test_path (computer);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    g_assert_cmpint (g_rename (path, left), ==, 0);

  if (g_file_test (entered, G_FILE_TEST_EXISTS))
    g_assert_cmpint (g_rename (entered, path), ==, 0);

  here = computer;
}

/* Restoring a second time must find nothing to do. */
static RdRestored
carry_to (const char *computer)
{
  g_autofree char *stick = rd_test_path ("stick");
  RdRestored first;
  RdRestored second;

  rd_test_back_up (stick);
  go_to (computer);
  g_assert_true (rd_test_restore (stick, &first, NULL));
  g_assert_true (rd_test_restore (stick, &second, NULL));
  g_assert_cmpuint (second.added + second.updated, ==, 0);
  rd_assert_store_sound ();

  return first;
}

/* Undoes, turns another way if it has, and plays on in the current game. */
static void
play (guint n_undone, guint32 seed, guint n_moves)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = rd_test_load (rd_test_current_id ());
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  rd_session_resume (session, game);

  if (rd_game_undo (game, n_undone) > 0 && n_moves > 0)
    rd_test_diverge (session);

  for (guint i = 0; i <= n_moves; i++)
    {
      rd_test_play (rd_session_get_game (session), rand, i > 0);
      rd_test_save (session);
    }
}

/* The computer that is carried to must end with the same games, and resume the same one. */
static void
assert_carried_to (const char *computer)
{
  g_autoptr (RdGame) game = rd_test_load (rd_test_current_id ());
  const guint n_games = rd_test_count_games ();
  const guint64 best = rd_test_top_score (FALSE);
  const guint64 unassisted = rd_test_top_score (TRUE);

  carry_to (computer);
  g_assert_cmpuint (rd_test_count_games (), ==, n_games);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (game));
  rd_assert_stored (game);
  g_assert_cmpuint (rd_test_top_score (FALSE), ==, best);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, unassisted);
}

static void
begin_on_both (void)
{
  here = "A";
  g_object_unref (rd_test_store_game (8, 1, 60));
  assert_carried_to ("B");
  go_to ("A");
}

static void
test_the_side_that_did_not_play_follows (void)
{
  static const guint plays[][2] = { { 0, 5 }, { 3, 0 }, { 10, 1 }, { 3, 20 }, { 30, 5 } };

  for (guint i = 0; i < G_N_ELEMENTS (plays); i++)
    {
      begin_on_both ();
      play (plays[i][0], 1, plays[i][1]);
      assert_carried_to ("B");
      assert_carried_to ("A");
      rd_test_store_clear ();
    }
}

static void
test_the_side_that_played_takes_nothing_old_back (void)
{
  g_autoptr (RdGame) game = NULL;

  begin_on_both ();
  play (10, 1, 1);
  game = rd_test_load (1);
  go_to ("B");

  g_assert_cmpuint (carry_to ("A").unchanged, ==, 1);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_assert_stored (game);
}

static void
test_three_computers_may_take_turns (void)
{
  static const char *const computers[] = { "A", "B", "C" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint at = 0;

  begin_on_both ();

  for (guint i = 0; i < 30; i++)
    {
      for (int j = g_rand_int_range (rand, 0, 3); j > 0; j--)
        play ((guint) g_rand_int_range (rand, 0, 24), i, (guint) g_rand_int_range (rand, 0, 30));

      at = (at + (guint) g_rand_int_range (rand, 1, 3)) % 3;
      assert_carried_to (computers[at]);
    }
}

static void
test_where_both_played_both_lines_stay (void)
{
  g_autoptr (RdGame) ours = NULL;
  g_autoptr (RdGame) theirs = NULL;
  g_autoptr (RdGame) branch = NULL;

  begin_on_both ();
  play (5, 1, 10);
  theirs = rd_test_load (1);
  go_to ("B");
  play (0, 2, 10);
  ours = rd_test_load (1);
  go_to ("A");

  g_assert_cmpuint (carry_to ("B").added, ==, 1);
  g_assert_cmpint (rd_test_current_id (), ==, 1);
  branch = rd_test_load (2);
  rd_assert_same_history (branch, theirs);
  g_clear_object (&branch);
  branch = rd_test_load (1);
  rd_assert_same_history (branch, ours);

  carry_to ("A");
  g_assert_cmpuint (rd_test_count_games (), ==, 2);
}

static void
label (gboolean starred, const char *name)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);

  g_assert_true (name != NULL ? rd_store_set_name (store, 1, name, NULL)
                              : rd_store_set_starred (store, 1, starred, NULL));
}

static void
assert_labels (gboolean starred, const char *name)
{
  g_autofree char *sql = g_strdup_printf ("SELECT 1 FROM games WHERE starred = %d AND name = '%s'",
                                          starred, name);

  g_assert_cmpuint (rd_test_count_rows (sql), ==, 1);
}

static void
test_the_later_star_and_name_win (void)
{
  begin_on_both ();
  label (TRUE, NULL);
  label (TRUE, "First");
  carry_to ("B");
  assert_labels (TRUE, "First");

  label (FALSE, NULL);
  go_to ("A");
  label (TRUE, "Second");
  g_assert_cmpuint (carry_to ("B").updated, ==, 1);
  assert_labels (FALSE, "Second");
  carry_to ("A");
  assert_labels (FALSE, "Second");

  label (TRUE, "");
  carry_to ("B");
  assert_labels (FALSE, "");
}

static void
test_a_label_from_a_fast_clock_can_be_changed (void)
{
  begin_on_both ();
  label (TRUE, "First");
  rd_test_execute ("UPDATE games SET named_at = named_at * 2");
  carry_to ("B");
  label (TRUE, "Second");
  carry_to ("A");
  assert_labels (FALSE, "Second");
}

/* Plays today's deal as a first attempt, and leaves a record too. The caller owns the game. */
static RdGame *
attempt_today (RdSession *session, guint n_moves)
{
  RdGame *game = rd_game_new_daily (rd_day_today (), TRUE);
  g_autoptr (GRand) rand = g_rand_new_with_seed (n_moves);

  rd_session_start (session, game);
  rd_test_play (game, rand, n_moves);
  rd_game_undo (game, 1);

  return game;
}

static guint64
store_attempt (guint n_moves)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = attempt_today (session, n_moves);

  rd_test_save (session);

  return rd_game_get_facts (game)->family;
}

static void
assert_only_ranked (guint64 family)
{
  g_autofree char *sql = g_strdup_printf (
      "SELECT 1 FROM games WHERE ranked AND family = %" G_GINT64_FORMAT, (gint64) family);

  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM games WHERE ranked"), ==,
                    rd_test_count_rows (sql));
  g_assert_cmpuint (rd_test_count_rows (sql), ==, family != 0 ? 2 : 0);
}

static void
test_only_the_first_attempt_at_a_day_ranks (void)
{
  for (guint from_the_first = FALSE; from_the_first <= TRUE; from_the_first++)
    {
      guint64 first;

      here = "A";
      first = store_attempt (10);
      go_to ("B");
      store_attempt (20);

      if (from_the_first)
        go_to ("A");

      for (guint i = 0; i < 2; i++)
        {
          carry_to (i == from_the_first ? "A" : "B");
          g_assert_cmpuint (rd_test_count_games (), ==, 2);
          assert_only_ranked (first);
        }

      rd_test_store_clear ();
    }
}

static void
test_a_deleted_first_attempt_counts_elsewhere (void)
{
  here = "A";
  store_attempt (10);
  rd_test_execute ("PRAGMA foreign_keys = ON; DELETE FROM games");
  go_to ("B");
  store_attempt (20);
  carry_to ("A");
  assert_only_ranked (0);
  carry_to ("B");
  assert_only_ranked (0);
}

static void
test_an_attempt_before_a_repair_is_not_the_first (void)
{
  const guint64 first = store_attempt (10);
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  g_autoptr (RdSession) session = rd_test_session ();
  RdStore *store = rd_session_get_store (session);
  g_autoptr (RdGame) second = NULL;
  RdRepaired repaired;

  g_assert_true (rd_store_back_up_daily (store, today, NULL, NULL));
  g_assert_true (g_file_set_contents (rd_store_get_path (store), "Wrecked", -1, NULL));
  second = attempt_today (session, 20);
  g_assert_true (rd_store_repair (store, &repaired, NULL, NULL));
  g_free (repaired.damaged_path);
  rd_test_save (session);

  assert_only_ranked (first);
  g_assert_false (rd_game_get_facts (second)->ranked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/carrying/the-side-that-did-not-play-follows",
                     test_the_side_that_did_not_play_follows);
  rd_test_store_add ("/carrying/the-side-that-played-takes-nothing-old-back",
                     test_the_side_that_played_takes_nothing_old_back);
  rd_test_store_add ("/carrying/three-computers-may-take-turns",
                     test_three_computers_may_take_turns);
  rd_test_store_add ("/carrying/where-both-played-both-lines-stay",
                     test_where_both_played_both_lines_stay);
  rd_test_store_add ("/carrying/the-later-star-and-name-win", test_the_later_star_and_name_win);
  rd_test_store_add ("/carrying/a-label-from-a-fast-clock-can-be-changed",
                     test_a_label_from_a_fast_clock_can_be_changed);
  rd_test_store_add ("/carrying/only-the-first-attempt-at-a-day-ranks",
                     test_only_the_first_attempt_at_a_day_ranks);
  rd_test_store_add ("/carrying/a-deleted-first-attempt-counts-elsewhere",
                     test_a_deleted_first_attempt_counts_elsewhere);
  rd_test_store_add ("/carrying/an-attempt-before-a-repair-is-not-the-first",
                     test_an_attempt_before_a_repair_is_not_the_first);

  return rd_test_store_run ();
}

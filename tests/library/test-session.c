#include "store/rd-test-store.h"

#include <glib/gstdio.h>

static void
test_a_game_comes_back_whole (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 5, 1, 150);

  rd_game_undo (game, 7);
  rd_session_count_hint (session, game);
  rd_test_save (session);

  g_assert_cmpuint (rd_game_get_facts (game)->undos, ==, 7);
  g_assert_cmpuint (rd_game_get_facts (game)->hints, ==, 1);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (game));
  rd_assert_stored (game);
}

static void
test_twenty_moves_are_dropped (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 4, 1, 50);

  rd_game_undo (game, 20);
  rd_test_diverge (session);
  rd_test_save (session);

  g_assert_true (rd_session_get_game (session) == game);
  g_assert_cmpuint (rd_game_get_length (game), ==, 31);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_assert_stored (game);
}

static void
check_branching (guint n_moves, guint n_undone)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) parent = g_object_ref (rd_test_start (session, 4, 1, n_moves));
  const guint length = rd_game_get_length (parent);
  RdGame *branch;

  rd_game_undo (parent, n_undone);
  rd_test_diverge (session);
  rd_test_save (session);
  branch = rd_session_get_game (session);

  g_assert_true (rd_game_get_facts (branch)->branch);
  g_assert_cmpuint (rd_game_get_length (branch), ==, length - n_undone + 1);
  g_assert_cmpuint (rd_game_get_cursor (parent), ==, length);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (branch));
  rd_assert_stored (parent);

  /* Deleting a game never harms its branches. */
  g_assert_true (
      rd_store_set_deleted (rd_session_get_store (session), rd_test_id (parent), TRUE, NULL));
  rd_test_purge (rd_session_get_store (session));
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  rd_assert_stored (branch);
  rd_assert_store_sound ();
}

static void
test_more_than_twenty_moves_branch (void)
{
  check_branching (50, 21);
}

static void
test_an_ending_branches (void)
{
  check_branching (G_MAXUINT, 4);
}

static void
test_deleting_can_be_undone (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdStore *store = rd_session_get_store (session);
  RdGame *game = rd_test_start (session, 4, 1, 10);

  g_assert_true (rd_store_set_deleted (store, rd_test_id (game), TRUE, NULL));
  g_assert_cmpuint (rd_test_count_games (), ==, 0);
  g_assert_true (rd_store_set_deleted (store, rd_test_id (game), FALSE, NULL));
  rd_test_purge (store);
  rd_assert_stored (game);
}

static void
test_unplayed_games_do_not_pile_up (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdSession) script = rd_test_session ();
  g_autoptr (RdGame) scripted = g_object_ref (rd_test_start (script, 4, 9, 0));
  RdStore *store = rd_session_get_store (session);
  const gint64 unplayed = rd_test_id (rd_test_start (session, 4, 1, 0));

  rd_test_start (session, 4, 2, 3);
  rd_test_start (session, 4, 3, 0);
  g_assert_cmpuint (rd_test_count_games (), ==, 2);
  g_assert_null (rd_store_load (store, unplayed, NULL, NULL));

  /* A number that a script was given lasts for a day. */
  rd_assert_stored (scripted);
  rd_test_execute ("UPDATE games SET added = added - 90000");
  rd_test_start (session, 4, 4, 0);
  g_assert_null (rd_store_load (store, rd_test_id (scripted), NULL, NULL));
  g_assert_cmpuint (rd_test_count_games (), ==, 2);
}

static void
test_untouched_branches_do_not_pile_up (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) parent = g_object_ref (rd_test_start (session, 4, 1, 10));

  for (guint i = 0; i < 4; i++)
    {
      g_autoptr (RdGame) branch = rd_game_branch (parent);

      rd_session_start (session, branch);
      rd_test_save (session);

      if (i == 1)
        rd_test_diverge (session);
    }

  rd_session_start (session, parent);
  rd_test_save (session);
  g_assert_cmpuint (rd_test_count_games (), ==, 2);
}

static void
test_the_later_writer_branches (void)
{
  g_autoptr (RdSession) window = rd_test_session ();
  g_autoptr (RdSession) script = rd_test_session ();
  RdGame *game = rd_test_start (window, 4, 1, 10);
  g_autoptr (RdGame) copy = rd_test_load (rd_test_id (game));
  g_autoptr (RdGame) stored = NULL;

  rd_session_visit (script, copy);
  rd_game_undo (copy, 2);
  rd_test_diverge (script);
  rd_test_save (script);

  rd_test_diverge (window);
  rd_test_save (window);

  g_assert_cmpint (rd_test_id (game), !=, rd_test_id (copy));
  g_assert_true (rd_game_get_facts (game)->branch);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (game));
  stored = rd_test_load (rd_test_id (game));
  rd_assert_same_history (stored, game);
  rd_assert_stored (copy);
}

static void
test_a_stale_game_without_new_moves_is_not_copied (void)
{
  g_autoptr (RdSession) window = rd_test_session ();
  g_autoptr (RdGame) stale = rd_game_copy (rd_test_start (window, 4, 1, 10));
  g_autoptr (RdGame) stored = NULL;

  rd_test_diverge (window);
  rd_test_save (window);
  rd_session_count_hint (window, stale);
  rd_test_save (window);

  stored = rd_test_load (rd_test_id (stale));
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  g_assert_cmpuint (rd_game_get_length (stored), ==, 11);
  g_assert_cmpuint (rd_game_get_facts (stored)->hints, ==, 1);
}

static void
test_a_visit_leaves_the_current_game (void)
{
  g_autoptr (RdSession) window = rd_test_session ();
  g_autoptr (RdSession) script = rd_test_session ();
  g_autoptr (RdGame) old = rd_test_load (rd_test_id (rd_test_start (window, 4, 1, 40)));
  RdGame *current = rd_test_start (window, 4, 2, 5);

  rd_session_visit (script, old);
  rd_game_undo (old, 30);
  rd_test_diverge (script);
  rd_test_save (script);

  g_assert_cmpuint (rd_test_count_games (), ==, 3);
  g_assert_cmpint (rd_test_current_id (), ==, rd_test_id (current));
}

static void
test_a_deleted_file_is_written_again (void)
{
  static const char *const suffixes[] = { "", "-wal", "-shm" };
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 4, 1, 10);
  g_autofree char *path = rd_test_store_path ();

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *name = g_strconcat (path, suffixes[i], NULL);

      g_assert_cmpint (g_unlink (name), ==, 0);
    }

  rd_test_diverge (session);
  rd_test_save (session);
  rd_assert_stored (game);
}

static void
test_an_untouched_branch_goes_however_long_or_old (void)
{
  g_autoptr (RdGame) parent = rd_test_store_game (8, 1, RD_MANY_MOVES + 10);
  g_autoptr (RdGame) branch = rd_game_branch (parent);
  g_autoptr (RdSession) session = rd_test_session ();
  RdLibrary *library;

  rd_session_start (session, branch);
  rd_test_save (session);
  g_assert_cmpuint (rd_test_count_games (), ==, 2);

  library = rd_test_library ();
  rd_test_wait_until (rd_test_get_game (library) != NULL);
  rd_test_start (rd_library_get_session (library), 4, 2, 0);
  rd_library_rest (library);
  rd_test_close (library);

  g_assert_null (rd_store_load (rd_session_get_store (session), rd_test_id (branch), NULL, NULL));
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves"), ==, RD_MANY_MOVES + 10);
}

static void
test_an_untouched_branch_stays_if_its_parent_has_gone (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) branch = rd_game_branch (rd_test_start (session, 4, 1, 10));

  rd_session_start (session, branch);
  rd_test_save (session);
  g_assert_true (rd_store_set_deleted (rd_session_get_store (session), 1, TRUE, NULL));

  rd_test_start (session, 4, 2, 5);
  g_assert_cmpuint (rd_test_count_games (), ==, 2);
  rd_assert_stored (branch);
}

static void
test_a_hint_does_not_bring_back_a_deleted_game (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) deleted = g_object_ref (rd_test_start (session, 4, 1, 10));

  rd_test_start (session, 4, 2, 5);
  g_assert_true (rd_store_set_deleted (rd_session_get_store (session), 1, TRUE, NULL));
  rd_test_purge (rd_session_get_store (session));

  rd_session_count_hint (session, deleted);
  rd_test_save (session);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/session/a-game-comes-back-whole", test_a_game_comes_back_whole);
  rd_test_store_add ("/session/twenty-moves-are-dropped", test_twenty_moves_are_dropped);
  rd_test_store_add ("/session/more-than-twenty-moves-branch", test_more_than_twenty_moves_branch);
  rd_test_store_add ("/session/an-ending-branches", test_an_ending_branches);
  rd_test_store_add ("/session/deleting-can-be-undone", test_deleting_can_be_undone);
  rd_test_store_add ("/session/unplayed-games-do-not-pile-up", test_unplayed_games_do_not_pile_up);
  rd_test_store_add ("/session/untouched-branches-do-not-pile-up",
                     test_untouched_branches_do_not_pile_up);
  rd_test_store_add ("/session/the-later-writer-branches", test_the_later_writer_branches);
  rd_test_store_add ("/session/a-stale-game-without-new-moves-is-not-copied",
                     test_a_stale_game_without_new_moves_is_not_copied);
  rd_test_store_add ("/session/a-visit-leaves-the-current-game",
                     test_a_visit_leaves_the_current_game);
  rd_test_store_add ("/session/a-deleted-file-is-written-again",
                     test_a_deleted_file_is_written_again);
  rd_test_store_add ("/session/an-untouched-branch-goes-however-long-or-old",
                     test_an_untouched_branch_goes_however_long_or_old);
  rd_test_store_add ("/session/an-untouched-branch-stays-if-its-parent-has-gone",
                     test_an_untouched_branch_stays_if_its_parent_has_gone);
  rd_test_store_add ("/session/a-hint-does-not-bring-back-a-deleted-game",
                     test_a_hint_does_not_bring_back_a_deleted_game);

  return rd_test_store_run ();
}

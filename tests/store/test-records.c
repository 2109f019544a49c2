#include "store/rd-test-store.h"

#include "store/db/rd-schema.h"

#define RECORDS "SELECT 1 FROM games WHERE record_of IS NOT NULL"

static guint64
get_score (RdGame *game)
{
  return rd_history_get_end (rd_game_get_history (game))->score;
}

static void
play_on (RdSession *session, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    {
      rd_test_diverge (session);
      rd_test_save (session);
    }
}

/* Starts a branch of the game in play, after its first @n_moves moves. */
static RdGame *
start_branch (RdSession *session, guint n_moves)
{
  g_autoptr (RdGame) replay = rd_game_copy (rd_session_get_game (session));
  g_autoptr (RdGame) branch = NULL;

  rd_game_seek (replay, n_moves);
  branch = rd_game_branch (replay);
  rd_session_start (session, branch);
  rd_test_save (session);

  return rd_session_get_game (session);
}

static void
test_undoing_in_small_steps_never_lowers_a_score (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 6, 1, 200);
  const guint64 best = get_score (game);

  for (guint i = 0; i < 8; i++)
    {
      rd_game_undo (game, 20);
      play_on (session, 1);
      g_assert_cmpuint (rd_test_top_score (FALSE), ==, best);
    }

  g_assert_cmpuint (get_score (game), <, best / 2);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  g_assert_cmpuint (rd_test_count_rows (RECORDS), ==, 1);
  rd_assert_store_sound ();
}

static void
test_a_record_goes_once_it_is_beaten (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RdGame *game = rd_test_start (session, 6, 1, 50);
  const guint64 unassisted = get_score (game);

  for (guint i = 0; i < 10; i++)
    {
      rd_game_undo (game, 10);
      play_on (session, 1);
      rd_test_play (game, rand, 40);
      rd_test_save (session);
    }

  g_assert_cmpuint (rd_test_top_score (FALSE), ==, get_score (game));
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, unassisted);
  g_assert_cmpuint (rd_test_count_rows (RECORDS), ==, 1);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM moves"), ==, rd_game_get_length (game) + 10);
}

static void
test_undo_and_redo_at_game_over_keep_the_unassisted_score (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 4, 1, G_MAXUINT);
  g_autoptr (GArray) top = NULL;

  rd_game_undo (game, 1);
  rd_test_save (session);
  rd_game_redo (game, 1);
  rd_test_save (session);

  top = rd_store_rank (rd_session_get_store (session),
                       &(RdRanking){ .rules = RD_RULES_DEFAULT, .unassisted = TRUE }, 0, NULL);
  g_assert_cmpuint (top->len, ==, 1);
  g_assert_cmpint (g_array_index (top, RdSummary, 0).id, ==, rd_test_id (game));
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, get_score (game));
}

static void
test_unsaved_moves_before_the_first_help_count (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RdGame *game = rd_test_start (session, 6, 1, 20);
  guint64 unassisted;

  rd_test_play (game, rand, 30);
  unassisted = get_score (game);
  rd_session_count_hint (session, game);
  rd_test_play (game, rand, 30);
  rd_test_save (session);

  g_assert_cmpuint (rd_test_top_score (TRUE), ==, unassisted);
}

static void
test_a_script_takes_no_score_away (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 6, 1, 50);
  const guint64 earned = get_score (game);

  for (guint i = 0; i < 40; i++)
    rd_session_move_by_script (session, i % RD_N_DIRECTIONS);

  rd_test_save (session);
  g_assert_false (rd_game_get_facts (game)->ranked);
  g_assert_cmpuint (rd_test_top_score (FALSE), ==, earned);
}

typedef enum
{
  HELP_NONE,
  HELP_HINT,
  HELP_COACH,
  HELP_LOOKING_AHEAD,
} Help;

/* Returns whether moves made after that help in a branch still rank as unassisted. */
static gboolean
stays_unassisted (Help help)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = g_object_ref (rd_test_start (session, 6, 1, 50));
  g_autoptr (RdGame) stored = NULL;
  const guint64 before = get_score (game);
  RdGame *branch = start_branch (session, help == HELP_LOOKING_AHEAD ? 50 : 30);

  if (help == HELP_HINT)
    rd_session_count_hint (session, branch);
  else if (help == HELP_COACH)
    rd_game_unrank (branch);

  play_on (session, 5);

  /* The game in memory knows nothing of it, and need not branch. */
  rd_session_start (session, game);
  play_on (session, 30);
  stored = rd_test_load (rd_test_id (game));
  g_assert_false (rd_game_get_facts (stored)->branch);
  g_assert_cmpuint (rd_game_get_facts (stored)->hints, ==, help == HELP_HINT);
  g_assert_cmpuint (rd_test_top_score (FALSE), ==, get_score (game));

  if (rd_test_top_score (TRUE) == get_score (game))
    return TRUE;

  g_assert_cmpuint (rd_test_top_score (TRUE), ==, before);

  return FALSE;
}

static void
test_help_in_a_branch_counts_from_then_on (void)
{
  for (Help help = HELP_NONE; help <= HELP_LOOKING_AHEAD; help++)
    {
      g_assert_cmpint (stays_unassisted (help), ==, help == HELP_NONE);
      rd_test_store_clear ();
    }
}

static void
test_a_finished_game_is_beyond_help (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = g_object_ref (rd_test_start (session, 4, 1, G_MAXUINT));

  rd_session_count_hint (session, start_branch (session, 30));
  rd_test_save (session);

  rd_assert_stored (game);
  g_assert_cmpuint (rd_test_count_rows (RECORDS), ==, 0);
}

static void
test_playing_on_from_a_record_leaves_it_alone (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdGame *game = rd_test_start (session, 6, 1, 60);
  const guint64 best = get_score (game);
  g_autoptr (RdGame) record = NULL;

  rd_game_undo (game, 20);
  play_on (session, 1);
  record = rd_test_load (RD_FIRST_RECORD_ID);

  rd_session_count_hint (session, record);
  rd_test_save (session);
  rd_session_start (session, record);
  play_on (session, 20);

  g_assert_cmpint (rd_test_id (record), ==, 2);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, best);
  rd_assert_store_sound ();
}

static void
test_records_share_their_games_fate (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  RdStore *store = rd_session_get_store (session);
  RdGame *game = rd_test_start (session, 6, 1, 60);
  const guint64 best = get_score (game);

  rd_game_undo (game, 20);
  play_on (session, 1);

  g_assert_true (rd_store_set_deleted (store, 1, TRUE, NULL));
  g_assert_cmpuint (rd_test_top_score (FALSE), ==, 0);
  g_assert_true (rd_store_set_deleted (store, 1, FALSE, NULL));
  g_assert_cmpuint (rd_test_top_score (FALSE), ==, best);

  g_assert_true (rd_store_set_deleted (store, 1, TRUE, NULL));
  rd_test_purge (store);
  g_assert_cmpuint (rd_test_count_rows ("SELECT 1 FROM games UNION ALL SELECT 1 FROM moves"), ==,
                    0);
}

static void
test_help_in_a_branch_from_elsewhere_counts (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = g_object_ref (rd_test_start (session, 6, 1, 50));
  const guint64 before = get_score (game);

  /* As version 1 left the coach's branch, or as a restore finds it. */
  start_branch (session, 30);
  play_on (session, 5);
  rd_test_execute ("UPDATE games SET ranked = 0 WHERE branch");

  rd_session_start (session, game);
  play_on (session, 30);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, before);
}

static void
test_help_counts_for_a_game_that_was_never_saved (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (RdGame) game = rd_game_new (&(RdRules){ 6, 6, RD_ODDS_BRISK });
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RdGame) coached = NULL;

  rd_session_start (session, game);
  rd_test_play (game, rand, 10);
  coached = rd_game_branch (game);
  rd_game_unrank (coached);
  rd_session_start (session, coached);
  rd_test_play (coached, rand, 30);
  rd_session_start (session, game);
  rd_test_play (game, rand, 30);
  rd_test_save (session);

  g_assert_cmpuint (rd_test_top_score (FALSE), ==, get_score (game));
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, 0);
}

static void
test_unsaved_moves_before_help_in_a_branch_count (void)
{
  for (guint n_saved = 0; n_saved <= 8; n_saved += 8)
    for (guint coach = FALSE; coach <= TRUE; coach++)
      {
        g_autoptr (RdSession) session = rd_test_session ();
        g_autoptr (RdGame) game = rd_game_new (&(RdRules){ 6, 6, RD_ODDS_BRISK });
        g_autoptr (GRand) rand = g_rand_new_with_seed (1);

        rd_session_start (session, game);
        play_on (session, n_saved);
        rd_test_play (game, rand, 60);

        if (coach)
          {
            g_autoptr (RdGame) branch = rd_game_branch (game);

            rd_game_unrank (branch);
            rd_session_start (session, branch);
          }
        else
          {
            rd_game_undo (game, 25);
            rd_test_diverge (session);
          }

        rd_test_play (rd_session_get_game (session), rand, 40);
        rd_test_save (session);
        g_assert_cmpuint (rd_test_top_score (TRUE), ==, get_score (game));
        g_assert_false (rd_facts_are_unassisted (rd_game_get_facts (game)));
        rd_assert_store_sound ();
        g_clear_object (&session);
        rd_test_store_clear ();
      }
}

static void
test_a_score_stands_though_its_moves_were_never_saved (void)
{
  g_autoptr (RdSession) session = rd_test_session ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RdGame *game = rd_test_start (session, 6, 1, 4);
  guint64 unassisted;
  guint64 best;

  rd_test_play (game, rand, 40);
  unassisted = get_score (game);
  rd_game_undo (game, 15);
  rd_test_diverge (session);
  rd_test_play (game, rand, 60);
  best = get_score (game);

  for (guint i = 0; i < 4; i++)
    {
      rd_game_undo (game, 20);
      rd_test_diverge (session);
    }

  play_on (session, 2);
  g_assert_cmpuint (get_score (game), <, unassisted);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, unassisted);
  g_assert_cmpuint (rd_test_top_score (FALSE), ==, best);
  g_assert_cmpuint (rd_test_count_games (), ==, 1);
  g_assert_cmpuint (rd_test_count_rows (RECORDS), ==, 2);
  rd_assert_store_sound ();
}

static void
test_a_later_writers_branch_has_the_other_writers_help (void)
{
  g_autoptr (RdSession) window = rd_test_session ();
  g_autoptr (RdSession) script = rd_test_session ();
  RdGame *game = rd_test_start (window, 6, 1, 10);
  g_autoptr (RdGame) copy = rd_test_load (rd_test_id (game));
  g_autoptr (RdGame) stored = NULL;

  rd_session_visit (script, copy);
  rd_session_count_hint (script, copy);
  rd_game_undo (copy, 2);
  rd_test_save (script);
  play_on (window, 2);

  stored = rd_test_load (rd_test_id (game));
  g_assert_true (rd_game_get_facts (stored)->branch);
  g_assert_cmpuint (rd_game_get_facts (stored)->hints, ==, 1);
  g_assert_cmpuint (rd_game_get_facts (stored)->undos, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/records/undoing-in-small-steps-never-lowers-a-score",
                     test_undoing_in_small_steps_never_lowers_a_score);
  rd_test_store_add ("/records/a-record-goes-once-it-is-beaten",
                     test_a_record_goes_once_it_is_beaten);
  rd_test_store_add ("/records/undo-and-redo-at-game-over-keep-the-unassisted-score",
                     test_undo_and_redo_at_game_over_keep_the_unassisted_score);
  rd_test_store_add ("/records/unsaved-moves-before-the-first-help-count",
                     test_unsaved_moves_before_the_first_help_count);
  rd_test_store_add ("/records/a-script-takes-no-score-away", test_a_script_takes_no_score_away);
  rd_test_store_add ("/records/help-in-a-branch-counts-from-then-on",
                     test_help_in_a_branch_counts_from_then_on);
  rd_test_store_add ("/records/a-finished-game-is-beyond-help",
                     test_a_finished_game_is_beyond_help);
  rd_test_store_add ("/records/playing-on-from-a-record-leaves-it-alone",
                     test_playing_on_from_a_record_leaves_it_alone);
  rd_test_store_add ("/records/records-share-their-games-fate",
                     test_records_share_their_games_fate);
  rd_test_store_add ("/records/help-in-a-branch-from-elsewhere-counts",
                     test_help_in_a_branch_from_elsewhere_counts);
  rd_test_store_add ("/records/help-counts-for-a-game-that-was-never-saved",
                     test_help_counts_for_a_game_that_was_never_saved);
  rd_test_store_add ("/records/unsaved-moves-before-help-in-a-branch-count",
                     test_unsaved_moves_before_help_in_a_branch_count);
  rd_test_store_add ("/records/a-score-stands-though-its-moves-were-never-saved",
                     test_a_score_stands_though_its_moves_were_never_saved);
  rd_test_store_add ("/records/a-later-writers-branch-has-the-other-writers-help",
                     test_a_later_writers_branch_has_the_other_writers_help);

  return rd_test_store_run ();
}

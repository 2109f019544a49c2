#include "formats/rd-formats.h"
#include "library/racing/rd-challenge.h"
#include "library/transfer/rd-output.h"
#include "store/games/rd-store-deals.h"
#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <sqlite3.h>
#include <string.h>

/* Takes @game, and makes @n_moves moves in it. The session owns the result. */
static RdGame *
play (RdLibrary *library, RdGame *game, guint n_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (n_moves);

  rd_session_switch (rd_library_get_session (library), game, RD_SWITCH_NEW_GAME);
  g_object_unref (game);
  rd_test_play (rd_test_get_game (library), rand, n_moves);

  return rd_test_get_game (library);
}

static gboolean
is_ranked (RdGame *game)
{
  return rd_game_get_facts (game)->ranked;
}

/* The code, the shared lines and the replay file must agree. */
static gboolean
reveals_deal (RdLibrary *library, RdGame *game)
{
  const RdSummary summary = rd_summary_of_game (game);
  g_autofree char *code = rd_library_get_code (library, &summary);
  g_autofree char *lines = rd_library_describe_result (library, game);
  g_autoptr (GBytes) message = g_bytes_new (lines, strlen (lines));
  g_autoptr (GBytes) file = NULL;
  g_autoptr (RdGame) read = NULL;
  RdDeal deal = rd_game_get_deal (game);
  RdDeal pasted;

  rd_library_encode_async (library, game, rd_game_get_cursor (game),
                           rd_export_format_from_name ("redouble"), RD_THEME_LIGHT, rd_test_done_cb,
                           NULL);
  file = rd_library_encode_finish (library, rd_test_wait (), NULL);
  read = rd_formats_read (file, NULL, NULL);

  g_assert_cmpint (rd_game_get_facts (read)->seeded, ==, code != NULL);
  g_assert_cmpint (rd_challenge_read (message, &pasted), ==,
                   code != NULL ? RD_CODE_VALID : RD_CODE_ABSENT);

  if (code != NULL)
    {
      g_assert_true (rd_deal_equal (&pasted, &deal));
      g_assert_cmpuint (rd_game_get_facts (read)->seed, ==, deal.seed);
    }

  return code != NULL;
}

static void
test_a_deal_is_secret_until_its_ranked_game_ends (void)
{
  RdLibrary *library = rd_test_library ();
  g_autoptr (RdGame) game = g_object_ref (play (library, rd_game_new (&RD_RULES_DEFAULT), 20));
  g_autoptr (RdGame) race = NULL;

  g_assert_false (reveals_deal (library, game));

  race = g_object_ref (play (library, rd_game_new_race (game), G_MAXUINT));
  g_assert_false (reveals_deal (library, race));

  g_assert_true (reveals_deal (library, play (library, g_object_ref (game), G_MAXUINT)));
  g_assert_true (reveals_deal (library, race));
  g_assert_true (reveals_deal (
      library, play (library, rd_game_new_seeded (&RD_RULES_DEFAULT, G_MAXUINT64), 3)));
  rd_test_close (library);
}

static void
test_a_lost_branch_keeps_its_parents_secret (void)
{
  RdLibrary *library = rd_test_library ();
  g_autoptr (RdGame) game = g_object_ref (play (library, rd_game_new (&RD_RULES_DEFAULT), 20));
  g_autoptr (RdGame) branch = rd_game_branch (game);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  /* Outside the session, where going further than its parent would be help. */
  rd_test_play (branch, rand, G_MAXUINT);
  g_assert_false (reveals_deal (library, branch));

  play (library, g_object_ref (game), G_MAXUINT);
  g_assert_true (reveals_deal (library, branch));
  rd_test_close (library);
}

static void
test_a_race_before_a_save_is_help_from_then_on (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint stored = FALSE; stored <= TRUE; stored++)
    {
      g_autoptr (RdSession) session = rd_test_session ();
      g_autoptr (RdGame) game = rd_game_new (&RD_RULES_DEFAULT);
      g_autoptr (RdGame) race = NULL;
      guint64 score;

      rd_session_start (session, game);
      rd_test_play (game, rand, stored ? 40 : 10);
      score = rd_game_get_position (game)->score;

      if (stored)
        rd_test_save (session);

      race = rd_game_new_race (game);
      rd_session_start (session, race);
      rd_test_play (race, rand, 50);
      rd_session_start (session, game);
      rd_test_play (game, rand, G_MAXUINT);
      rd_test_save (session);

      g_assert_cmpuint (rd_test_top_score (TRUE), ==, score);
      g_assert_true (rd_game_get_facts (game)->helped);
    }
}

static void
test_starting_a_deal_again_is_help (void)
{
  RdLibrary *library = rd_test_library ();
  g_autoptr (RdGame) game = g_object_ref (play (library, rd_game_new (&RD_RULES_DEFAULT), 20));
  const RdDeal deal = rd_game_get_deal (game);
  g_autoptr (RdGame) stored = NULL;

  g_assert_false (is_ranked (play (library, rd_library_deal (library, &deal), 0)));
  stored = rd_test_load (rd_test_id (game));
  g_assert_true (rd_game_get_facts (stored)->helped);

  /* The game in memory has not heard of it, and must not win the rank back. */
  play (library, g_object_ref (game), 30);
  g_assert_cmpuint (rd_test_top_score (TRUE), ==, rd_game_get_position (stored)->score);
  g_assert_cmpuint (rd_test_top_score (FALSE), >, rd_test_top_score (TRUE));
  rd_test_close (library);
}

static void
test_only_the_first_attempt_on_its_day_is_ranked (void)
{
  const RdDay today = rd_day_today ();
  const RdDeal deal = rd_deal_of_day (today);
  RdLibrary *library = rd_test_library ();
  gint64 id;

  g_assert_false (is_ranked (play (library, rd_library_deal_day (library, 20200101), 5)));

  /* A look at the start is no attempt, and a friend's code is as good as the button. */
  g_assert_true (is_ranked (play (library, rd_library_deal_day (library, today), 0)));
  g_assert_true (is_ranked (play (library, rd_library_deal (library, &deal), 5)));
  g_assert_true (rd_facts_are_unassisted (rd_game_get_facts (rd_test_get_game (library))));
  id = rd_test_id (rd_test_get_game (library));
  g_assert_cmpint (rd_library_find_attempt (library, &deal), ==, id);
  g_assert_false (is_ranked (play (library, rd_library_deal_day (library, today), 0)));

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), id, NULL));
  rd_test_close (library);

  library = rd_test_library ();
  g_assert_cmpint (rd_library_find_attempt (library, &deal), ==, 0);
  g_assert_false (is_ranked (play (library, rd_library_deal_day (library, today), 0)));
  rd_test_close (library);
}

static void
test_practice_on_the_days_tiles_is_an_attempt (void)
{
  const RdDeal deal = rd_deal_of_day (rd_day_today ());
  RdLibrary *library = rd_test_library ();
  RdGame *dealt_before = rd_library_deal_day (library, rd_day_today ());
  gint64 id;

  g_assert_true (rd_library_would_spend_today (library, dealt_before));
  id = rd_test_id (play (library, rd_game_new_seeded (&deal.rules, deal.seed), 5));
  g_assert_false (rd_library_would_spend_today (library, dealt_before));

  g_assert_true (rd_trash_delete (rd_library_get_trash (library), id, NULL));
  g_assert_false (is_ranked (play (library, rd_library_deal_day (library, rd_day_today ()), 0)));

  g_assert_true (is_ranked (dealt_before));
  play (library, dealt_before, 0);
  g_assert_true (rd_session_move (rd_library_get_session (library), RD_DIRECTION_UP, 1) ||
                 rd_session_move (rd_library_get_session (library), RD_DIRECTION_DOWN, 1));
  g_assert_false (is_ranked (rd_test_get_game (library)));
  rd_test_close (library);
}

static void
test_an_attempt_counts_wherever_and_whenever_it_was_made (void)
{
  g_autofree char *backup = rd_test_path ("backup");
  g_autofree char *path = rd_test_store_path ();
  RdLibrary *library = rd_test_library ();
  RdRestored restored;

  play (library, rd_library_deal_day (library, 29990101), 5);
  rd_test_close (library);
  rd_test_back_up (backup);
  rd_test_remove (path);
  g_assert_true (rd_test_restore (backup, &restored, NULL));

  library = rd_test_library ();
  g_assert_true (rd_trash_delete (rd_library_get_trash (library),
                                  rd_test_id (rd_test_get_game (library)), NULL));
  g_assert_true (rd_store_has_played_day (rd_library_get_store (library), 29990101));
  g_assert_false (rd_store_has_played_day (rd_library_get_store (library), 29990102));
  rd_test_close (library);
}

static void
test_an_unsaved_attempt_is_found (void)
{
  const RdDeal deal = rd_deal_of_day (rd_day_today ());
  RdLibrary *library = rd_test_library ();
  RdGame *game;

  rd_test_save (rd_library_get_session (library));
  rd_test_disk_break (1, TRUE, SQLITE_FULL);
  game = play (library, rd_library_deal (library, &deal), 5);
  g_assert_cmpint (rd_test_id (game), ==, 0);
  g_assert_true (rd_library_find_unsaved_attempt (library, &deal) == game);
  rd_test_disk_mend ();
  rd_test_close (library);
}

static void
test_a_result_owns_up_to_help (void)
{
  RdLibrary *library = rd_test_library ();
  RdGame *game = play (library, rd_game_new (&RD_RULES_DEFAULT), 20);
  g_autofree char *clean = rd_library_describe_result (library, game);
  g_autofree char *undone = NULL;
  g_autofree char *scripted = NULL;

  rd_game_undo (game, 2);
  undone = rd_library_describe_result (library, game);
  rd_game_redo (game, 2);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    rd_session_move_by_script (rd_library_get_session (library), direction);

  scripted = rd_library_describe_result (library, game);
  g_assert_nonnull (strstr (clean, "\nNo help"));
  g_assert_nonnull (strstr (undone, "\nHelp: 2 undos"));
  g_assert_nonnull (strstr (scripted, "\nHelp: moves by the coach or a script"));
  rd_test_close (library);
}

static void
test_a_seed_that_does_not_fit_is_skipped (void)
{
  static const char *const seeds[] = { "seed 6", "seed nonsense", "seed", "seed 5\nseed 6" };
  g_autoptr (RdGame) game = rd_game_new_seeded (&RD_RULES_DEFAULT, 5);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GBytes) file = NULL;

  rd_test_play (game, rand, 30);
  file = rd_formats_write_redouble (game, NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      g_autoptr (GString)
          text = g_string_new_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));
      g_autoptr (GBytes) changed = NULL;
      g_autoptr (RdGame) read = NULL;
      RdDeal deal;

      g_assert_cmpuint (g_string_replace (text, "seed 5", seeds[i], 1), ==, 1);
      g_string_append (text, "# 74HW-PM8D-CC6X\n");
      changed = g_bytes_new (text->str, text->len);
      read = rd_formats_read (changed, NULL, NULL);

      rd_assert_same_history (read, game);
      g_assert_false (rd_game_get_facts (read)->seeded);
      g_assert_cmpint (rd_challenge_read (changed, &deal), ==, RD_CODE_ABSENT);
    }
}

static void
test_a_shared_score_is_read_in_any_language (void)
{
  static const struct
  {
    const char *message;
    guint64 score;
  } messages[] = {
    { "Redouble · 4×4 · Brisk\nScore 12,345 · Best tile 1024 · 700 moves\nNo help", 12345 },
    { "> Redouble · 4×4 · Flott\r\n> 1.234.567 Punkte · 700 Züge", 1234567 },
    { "Redouble · 4×4\nScore\u00a0: 12\u202f345 · 700 coups", 12345 },
    { "Redouble · 4×4\nスコア 98765 · 700手", 98765 },
    { "Beat my 5000! 74HW-PM8D-CC6X", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (messages); i++)
    g_assert_cmpuint (rd_challenge_read_score (messages[i].message), ==, messages[i].score);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();
  g_test_add_func ("/challenge/a-shared-score-is-read-in-any-language",
                   test_a_shared_score_is_read_in_any_language);
  rd_test_store_add ("/challenge/a-deal-is-secret-until-its-ranked-game-ends",
                     test_a_deal_is_secret_until_its_ranked_game_ends);
  rd_test_store_add ("/challenge/a-lost-branch-keeps-its-parents-secret",
                     test_a_lost_branch_keeps_its_parents_secret);
  rd_test_store_add ("/challenge/a-race-before-a-save-is-help-from-then-on",
                     test_a_race_before_a_save_is_help_from_then_on);
  rd_test_store_add ("/challenge/an-attempt-counts-wherever-and-whenever-it-was-made",
                     test_an_attempt_counts_wherever_and_whenever_it_was_made);
  rd_test_store_add ("/challenge/an-unsaved-attempt-is-found", test_an_unsaved_attempt_is_found);
  rd_test_store_add ("/challenge/starting-a-deal-again-is-help",
                     test_starting_a_deal_again_is_help);
  rd_test_store_add ("/challenge/only-the-first-attempt-on-its-day-is-ranked",
                     test_only_the_first_attempt_on_its_day_is_ranked);
  rd_test_store_add ("/challenge/practice-on-the-days-tiles-is-an-attempt",
                     test_practice_on_the_days_tiles_is_an_attempt);
  rd_test_store_add ("/challenge/a-result-owns-up-to-help", test_a_result_owns_up_to_help);
  rd_test_store_add ("/challenge/a-seed-that-does-not-fit-is-skipped",
                     test_a_seed_that_does_not_fit_is_skipped);

  return rd_test_store_run ();
}

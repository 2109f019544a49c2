/* What the play page says and allows, from the first launch to the ending. */

#include "ui/app/rd-install.h"
#include "ui/rd-test-window.h"

static RdSession *
get_session (void)
{
  return rd_library_get_session (rd_test_window_get_library ());
}

/* The session owns the game. */
static RdGame *
start (const char *board)
{
  g_autoptr (RdGame) game = rd_test_game_from (board);

  rd_session_switch (get_session (), game, RD_SWITCH_CONTINUE);

  return rd_session_get_game (get_session ());
}

static void
play (guint n_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  rd_test_play (rd_session_get_game (get_session ()), rand, n_moves);
}

static gboolean
shows (RdWindow *window, const char *text)
{
  return rd_test_find_label (window, text) != NULL;
}

static gboolean
is_enabled (RdWindow *window, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), action);
}

static void
test_tips_go_away_with_play (void)
{
  static const char tip[] = "Swipe or use the arrow keys to merge tiles into 2048.";
  RdWindow *window;

  g_settings_reset (rd_install_get_settings (), "show-tips");
  window = rd_test_window_open (520, 620);
  start ("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  play (3);
  g_assert_true (shows (window, tip));

  play (20);
  g_assert_false (shows (window, tip));
  rd_test_window_activate (window, "win.new-game");
  g_assert_false (shows (window, tip));
  rd_test_window_close (window);
}

static void
test_the_strip_says_only_what_applies (void)
{
  RdWindow *window = rd_test_window_open (520, 620);
  g_autoptr (RdGame) seeded = rd_game_new_seeded (&RD_RULES_DEFAULT, 1);

  g_settings_set_boolean (rd_install_get_settings (), "show-tips", FALSE);
  start ("128,128,0/0,0,0/0,0,0");
  g_assert_true (shows (window, "Goal: 256"));
  g_assert_false (shows (window, "Not in High Scores"));

  rd_session_move (get_session (), RD_DIRECTION_LEFT, 30000);
  g_assert_false (shows (window, "Goal: 256") || shows (window, "1 move"));
  rd_test_wait_until (shows (window, "You made 256! Keep going."));

  g_settings_set_boolean (rd_install_get_settings (), "show-clock", TRUE);
  rd_test_wait_until (shows (window, "1 move"));

  rd_session_switch (get_session (), seeded, RD_SWITCH_CONTINUE);
  g_assert_true (shows (window, "Not in High Scores") && shows (window, "0:00"));

  g_settings_reset (rd_install_get_settings (), "show-clock");
  rd_test_window_close (window);
}

static void
test_help_can_be_turned_off (void)
{
  RdWindow *window = rd_test_window_open (520, 620);

  start ("2,2,0/0,0,0/0,0,0");
  play (3);
  g_assert_true (is_enabled (window, "undo") && is_enabled (window, "hint"));

  g_settings_set_boolean (rd_install_get_settings (), "allow-help", FALSE);
  g_assert_false (is_enabled (window, "undo") || is_enabled (window, "hint"));
  g_assert_false (is_enabled (window, "autoplay") || shows (window, "Hint"));

  rd_test_window_activate (window, "win.replay");
  g_assert_false (is_enabled (window, "hint") || is_enabled (window, "play-on"));

  g_settings_reset (rd_install_get_settings (), "allow-help");
  g_assert_true (is_enabled (window, "hint") && is_enabled (window, "play-on"));
  rd_test_window_close (window);
}

static void
click (RdWindow *window, const char *text)
{
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (rd_test_find_label (window, text), GTK_TYPE_BUTTON), "clicked");
}

static void
assert_size (guint columns, guint rows)
{
  const RdRules rules = rd_game_get_rules (rd_session_get_game (get_session ()));

  g_assert_true (rd_rules_equal (&rules, &(RdRules){ columns, rows, RD_ODDS_BRISK }));
}

static void
test_new_game_changes_nothing_until_it_starts (void)
{
  RdWindow *window = rd_test_window_open (520, 620);
  g_autoptr (GPtrArray) buttons = rd_test_find_widgets (window, ADW_TYPE_SPLIT_BUTTON);

  adw_split_button_popup (buttons->pdata[0]);
  click (window, "8×8");
  adw_split_button_popdown (buttons->pdata[0]);
  rd_test_window_activate (window, "win.new-game");
  assert_size (4, 4);

  adw_split_button_popup (buttons->pdata[0]);
  click (window, "Start New Game");
  assert_size (4, 4);

  adw_split_button_popup (buttons->pdata[0]);
  click (window, "4×2");
  click (window, "Start New Game");
  assert_size (4, 2);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.size", "u", 4);
  rd_test_window_activate (window, "win.new-game");
  assert_size (4, 4);
  rd_test_window_close (window);
}

static void
test_the_ending_gives_the_figures (void)
{
  RdWindow *window = rd_test_window_open (520, 620);

  /* Whichever tile comes after Left, nothing can merge with it. */
  start ("8,8/32,64");
  rd_session_move (get_session (), RD_DIRECTION_LEFT, 5000);
  g_assert_false (shows (window, "You won, with 64"));
  rd_test_wait_until (shows (window, "You won, with 64"));
  g_assert_true (shows (window, "Rank 1 of 1 · 1 move"));

  start ("64,64/32,16");
  rd_session_move (get_session (), RD_DIRECTION_LEFT, 5000);
  rd_test_wait_until (shows (window, "New record! It was 16 · Rank 1 of 2"));

  start ("4,4/32,64");
  rd_session_move (get_session (), RD_DIRECTION_LEFT, 5000);
  rd_test_wait_until (shows (window, "Rank 3 of 3 · 1 move"));

  rd_test_window_close (window);
}

int
main (int argc, char **argv)
{
  rd_test_window_init (&argc, &argv);
  g_test_add_func ("/playing/tips-go-away-with-play", test_tips_go_away_with_play);
  g_test_add_func ("/playing/the-strip-says-only-what-applies",
                   test_the_strip_says_only_what_applies);
  g_test_add_func ("/playing/help-can-be-turned-off", test_help_can_be_turned_off);
  g_test_add_func ("/playing/new-game-changes-nothing-until-it-starts",
                   test_new_game_changes_nothing_until_it_starts);
  g_test_add_func ("/playing/the-ending-gives-the-figures", test_the_ending_gives_the_figures);

  return rd_test_window_run ();
}

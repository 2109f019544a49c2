/* Builds every page and dialog in this process, where any warning is fatal. */

#include "ui/app/rd-install.h"
#include "ui/board/rd-theme.h"
#include "ui/pages/games/rd-game-row.h"
#include "ui/pages/learn/rd-learn-page.h"
#include "ui/pages/library/rd-library-page.h"
#include "ui/pages/play/rd-play-page.h"
#include "ui/pages/replay/rd-replay-page.h"
#include "ui/rd-test-window.h"
#include "ui/widgets/rd-motion.h"

static RdWindow *
open_window (void)
{
  return rd_test_window_open (370, 620);
}

static void
visit (RdWindow *window, const char *action, GType page)
{
  int width;

  rd_test_window_activate (window, action);
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (rd_navigator_get_page (rd_window_get_navigator (window))),
                   ==, g_type_name (page));

  gtk_widget_measure (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_test_message ("%s needs %d pixels", action, width);
  g_assert_cmpint (width, <=, 360);
}

static void
play (guint n_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RdGame) game = rd_test_game_from ("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,131072");

  rd_session_switch (rd_library_get_session (rd_test_window_get_library ()), game,
                     RD_SWITCH_CONTINUE);
  rd_test_play (game, rand, n_moves);
}

static void
test_every_page_fits_a_phone (void)
{
  RdWindow *window = open_window ();

  visit (window, "win.show-games", RD_TYPE_LIBRARY_PAGE);
  visit (window, "win.show-scores", RD_TYPE_LIBRARY_PAGE);
  play (G_MAXUINT);

  g_settings_set_string (rd_install_get_settings (), "style", "dark");
  g_assert_cmpint (rd_theme_get (), ==, RD_THEME_DARK);

  visit (window, "win.show-games", RD_TYPE_LIBRARY_PAGE);
  visit (window, "win.show-scores", RD_TYPE_LIBRARY_PAGE);
  visit (window, "win.show-progress", RD_TYPE_LIBRARY_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  visit (window, "win.review", RD_TYPE_REPLAY_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  visit (window, "win.replay", RD_TYPE_REPLAY_PAGE);
  visit (window, "win.play-on", RD_TYPE_PLAY_PAGE);
  visit (window, "win.autoplay", RD_TYPE_PLAY_PAGE);
  rd_test_window_close (window);
}

static void
test_back_remembers_the_whole_way (void)
{
  RdWindow *window = open_window ();

  play (10);
  visit (window, "win.show-games", RD_TYPE_LIBRARY_PAGE);
  visit (window, "win.replay", RD_TYPE_REPLAY_PAGE);
  visit (window, "win.learn", RD_TYPE_LEARN_PAGE);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "hint"));

  visit (window, "win.back", RD_TYPE_REPLAY_PAGE);
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "hint"));
  visit (window, "win.back", RD_TYPE_LIBRARY_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  rd_test_window_close (window);
}

/* A dialog is a window of its own, or else lies inside the main one. */
static gboolean
is_on_screen (const char *text)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (rd_test_find_label (link->data, text) != NULL)
      return TRUE;

  return FALSE;
}

static void
test_every_dialog_opens (void)
{
  static const struct
  {
    const char *action;
    const char *text;
  } dialogs[] = {
    { "app.preferences", "Animation Speed" },
    { "app.shortcuts", "Move as in Vim" },
    { "app.how-to-play", "Keep a Corner" },
    { "app.about", "The Redouble developers" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      RdWindow *window = open_window ();

      g_assert_false (is_on_screen (dialogs[i].text));
      visit (window, dialogs[i].action, RD_TYPE_PLAY_PAGE);
      rd_test_wait_until (is_on_screen (dialogs[i].text));
      gtk_window_destroy (GTK_WINDOW (window));
      rd_test_wait_until (!is_on_screen (dialogs[i].text));
    }
}

/* The first widget of @type on show in any window. */
static gpointer
find_anywhere (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    {
      g_autoptr (GPtrArray) found = rd_test_find_widgets (link->data, type);

      if (found->len > 0)
        return found->pdata[0];
    }

  return NULL;
}

static void
test_a_named_game_is_not_cut_on_a_phone (void)
{
  static const char name[] = "Wonderful & wholly unrepeatable <b>win";
  RdWindow *window = open_window ();
  g_autoptr (GPtrArray) labels = NULL;
  GtkText *entry;

  play (10);
  visit (window, "win.show-games", RD_TYPE_LIBRARY_PAGE);
  rd_test_wait_until (find_anywhere (RD_TYPE_GAME_ROW) != NULL);
  gtk_widget_activate_action (find_anywhere (RD_TYPE_GAME_ROW), "row.star", NULL);
  gtk_widget_activate_action (find_anywhere (RD_TYPE_GAME_ROW), "row.name", NULL);
  rd_test_wait_until ((entry = find_anywhere (GTK_TYPE_TEXT)) != NULL);
  rd_test_wait_until (gtk_widget_is_focus (GTK_WIDGET (entry)));
  gtk_editable_set_text (GTK_EDITABLE (entry), name);
  g_signal_emit_by_name (entry, "activate");
  rd_test_wait_until (is_on_screen (name) && !is_on_screen ("Name the Game"));

  visit (window, "win.show-games", RD_TYPE_LIBRARY_PAGE);
  labels = rd_test_find_widgets (window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[i])));

  rd_test_window_close (window);
}

/* Only time can show that nothing happens. */
static gboolean
stays_still (GdkFrameClock *clock)
{
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);
  guint n_timeouts = 0;

  g_timeout_add_once (500, (GSourceOnceFunc) rd_test_count_cb, &n_timeouts);
  rd_test_wait_until (n_timeouts > 0);

  return gdk_frame_clock_get_frame_counter (clock) == frame;
}

static void
test_nothing_is_drawn_at_rest (void)
{
  RdWindow *window = open_window ();
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  play (10);
  rd_test_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);

  for (guint n_tries = 0; !stays_still (clock); n_tries++)
    g_assert_cmpuint (n_tries, <, 40);

  rd_test_window_close (window);
}

static void
test_motion_obeys_preference_and_system (void)
{
  RdWindow *window = open_window ();

  g_assert_cmpuint (rd_motion_scale_millis (GTK_WIDGET (window), 100), ==, 100);
  g_settings_set_string (rd_install_get_settings (), "animation-speed", "slow");
  g_assert_cmpuint (rd_motion_scale_millis (GTK_WIDGET (window), 100), ==, 200);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpuint (rd_motion_scale_millis (GTK_WIDGET (window), 100), ==, 0);
  rd_test_window_close (window);
}

int
main (int argc, char **argv)
{
  rd_test_window_init (&argc, &argv);

  g_test_add_func ("/pages/every-page-fits-a-phone", test_every_page_fits_a_phone);
  g_test_add_func ("/pages/back-remembers-the-whole-way", test_back_remembers_the_whole_way);
  g_test_add_func ("/pages/every-dialog-opens", test_every_dialog_opens);
  g_test_add_func ("/pages/a-named-game-is-not-cut-on-a-phone",
                   test_a_named_game_is_not_cut_on_a_phone);
  g_test_add_func ("/pages/nothing-is-drawn-at-rest", test_nothing_is_drawn_at_rest);
  g_test_add_func ("/pages/motion-obeys-preference-and-system",
                   test_motion_obeys_preference_and_system);

  return rd_test_window_run ();
}

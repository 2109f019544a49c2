/* Builds every page and dialog in this process, where any warning is fatal. */

#include "support/rd-test.h"
#include "ui/pages/games/rd-games-page.h"
#include "ui/pages/play/rd-play-page.h"
#include "ui/pages/replay/rd-replay-page.h"
#include "ui/pages/scores/rd-scores-page.h"
#include "ui/rd-application.h"
#include "ui/rd-install.h"
#include "ui/rd-window.h"
#include "ui/widgets/rd-style.h"

static GtkApplication *application;

static RdLibrary *
get_library (void)
{
  return rd_application_get_library (RD_APPLICATION (application));
}

static void
wait_for_frame (RdWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  guint n_frames = 0;
  const gulong handler = g_signal_connect_swapped (clock, "after-paint",
                                                   G_CALLBACK (rd_test_count_cb), &n_frames);

  gtk_widget_queue_draw (GTK_WIDGET (window));
  rd_test_wait_until (n_frames > 0);
  g_signal_handler_disconnect (clock, handler);
}

static RdWindow *
open_window (void)
{
  RdWindow *window = rd_window_new (application, get_library ());

  /* Without a compositor, the frame takes 10 of these. */
  gtk_window_set_default_size (GTK_WINDOW (window), 370, 620);
  gtk_window_present (GTK_WINDOW (window));
  wait_for_frame (window);

  return window;
}

static void
close_window (RdWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));
  rd_test_wait_until (window == NULL);
}

static void
visit (RdWindow *window, const char *action, GType page)
{
  int width;

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  rd_test_wait_until (rd_job_queue_get_shown (rd_library_get_jobs (get_library ())) == NULL);
  wait_for_frame (window);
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

  rd_session_switch (rd_library_get_session (get_library ()), game, RD_SWITCH_CONTINUE);
  rd_test_play (game, rand, n_moves);
}

static void
test_every_page_fits_a_phone (void)
{
  RdWindow *window = open_window ();

  visit (window, "win.show-games", RD_TYPE_GAMES_PAGE);
  visit (window, "win.show-scores", RD_TYPE_SCORES_PAGE);
  play (G_MAXUINT);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (window), "dark"));

  visit (window, "win.show-games", RD_TYPE_GAMES_PAGE);
  visit (window, "win.show-scores", RD_TYPE_SCORES_PAGE);
  visit (window, "win.back", RD_TYPE_GAMES_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  visit (window, "win.review", RD_TYPE_REPLAY_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  visit (window, "win.replay", RD_TYPE_REPLAY_PAGE);
  visit (window, "win.branch", RD_TYPE_PLAY_PAGE);
  visit (window, "win.autoplay", RD_TYPE_PLAY_PAGE);
  close_window (window);
}

static void
test_back_remembers_the_whole_way (void)
{
  RdWindow *window = open_window ();

  play (10);
  visit (window, "win.show-games", RD_TYPE_GAMES_PAGE);
  visit (window, "win.replay", RD_TYPE_REPLAY_PAGE);
  visit (window, "win.show-scores", RD_TYPE_SCORES_PAGE);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "hint"));

  visit (window, "win.back", RD_TYPE_REPLAY_PAGE);
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "hint"));
  visit (window, "win.back", RD_TYPE_GAMES_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  visit (window, "win.back", RD_TYPE_PLAY_PAGE);
  close_window (window);
}

static gboolean
shows_label (GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (shows_label (child, text))
      return TRUE;

  return FALSE;
}

/* A dialog is a window of its own, or else lies inside the main one. */
static gboolean
is_on_screen (const char *text)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (shows_label (link->data, text))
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

  play (10);
  g_assert_false (stays_still (clock));

  for (guint n_tries = 0; !stays_still (clock); n_tries++)
    g_assert_cmpuint (n_tries, <, 40);

  close_window (window);
}

static void
test_motion_obeys_preference_and_system (void)
{
  RdWindow *window = open_window ();

  g_assert_cmpuint (rd_style_scale_millis (GTK_WIDGET (window), 100), ==, 100);
  g_settings_set_string (rd_install_get_settings (), "animation-speed", "slow");
  g_assert_cmpuint (rd_style_scale_millis (GTK_WIDGET (window), 100), ==, 200);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpuint (rd_style_scale_millis (GTK_WIDGET (window), 100), ==, 0);
  close_window (window);
}

int
main (int argc, char **argv)
{
  int status;

  /* It plays in the user's own games file, so it wants the empty home that with-desktop gives. */
  g_assert_cmpstr (g_getenv ("THROWAWAY_DESKTOP"), ==, "1");

  g_test_init (&argc, &argv, NULL);
  g_setenv ("GTK_A11Y", "test", TRUE); /* what a desktop without an accessibility bus gets */
  application = GTK_APPLICATION (rd_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  g_test_add_func ("/pages/every-page-fits-a-phone", test_every_page_fits_a_phone);
  g_test_add_func ("/pages/back-remembers-the-whole-way", test_back_remembers_the_whole_way);
  g_test_add_func ("/pages/every-dialog-opens", test_every_dialog_opens);
  g_test_add_func ("/pages/nothing-is-drawn-at-rest", test_nothing_is_drawn_at_rest);
  g_test_add_func ("/pages/motion-obeys-preference-and-system",
                   test_motion_obeys_preference_and_system);

  status = g_test_run ();
  g_object_unref (application);

  return status;
}

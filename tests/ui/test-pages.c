/* Builds every page and dialog in this process, where any warning is fatal. */

#include "support/rd-test.h"
#include "ui/rd-application.h"
#include "ui/rd-install.h"
#include "ui/rd-window-private.h"
#include "ui/widgets/rd-board-view.h"
#include "ui/widgets/rd-style.h"

static GtkApplication *application;

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
run_for (guint millis)
{
  gboolean done = FALSE;

  g_timeout_add_once (millis, set_flag_cb, &done);

  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

static RdWindow *
open_window (void)
{
  RdWindow *window = rd_window_new (application);

  /* Without a compositor, the frame takes 10 of these. */
  gtk_window_set_default_size (GTK_WINDOW (window), 370, 620);
  gtk_window_present (GTK_WINDOW (window));
  run_for (200);

  return window;
}

static void
close_window (RdWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));

  for (guint i = 0; i < 100 && window != NULL; i++)
    run_for (50);

  g_assert_null (window);
}

static void
visit (RdWindow *window, const char *action, RdPage page)
{
  int width;

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  run_for (300);
  g_assert_cmpint (window->page, ==, page);

  gtk_widget_measure (window->content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_test_message ("%s needs %d pixels", action, width);
  g_assert_cmpint (width, <=, 360);
}

static void
test_every_page_fits_a_phone (void)
{
  RdWindow *window = open_window ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RdGame) game = rd_test_game_from ("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,131072");

  visit (window, "win.show-games", RD_PAGE_GAMES);
  visit (window, "win.show-scores", RD_PAGE_SCORES);
  rd_window_play (window, game, NULL);
  rd_test_play (game, rand, G_MAXUINT);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (window), "dark"));

  visit (window, "win.show-games", RD_PAGE_GAMES);
  visit (window, "win.show-scores", RD_PAGE_SCORES);
  visit (window, "win.back", RD_PAGE_PLAY);
  visit (window, "win.review", RD_PAGE_REPLAY);
  visit (window, "win.back", RD_PAGE_PLAY);
  visit (window, "win.replay", RD_PAGE_REPLAY);
  visit (window, "win.branch", RD_PAGE_PLAY);
  visit (window, "win.autoplay", RD_PAGE_PLAY);
  close_window (window);
}

static void
test_every_dialog_opens (void)
{
  static const char *const actions[] = { "app.preferences", "app.shortcuts", "app.about" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      RdWindow *window = open_window ();
      const guint n_windows = g_list_model_get_n_items (gtk_window_get_toplevels ());

      visit (window, actions[i], RD_PAGE_PLAY);

      /* A dialog is a window of its own, or else takes the focus from inside this one. */
      g_assert_true (g_list_model_get_n_items (gtk_window_get_toplevels ()) > n_windows ||
                     !RD_IS_BOARD_VIEW (gtk_window_get_focus (GTK_WINDOW (window))));
      gtk_window_destroy (GTK_WINDOW (window));
      run_for (100);
    }
}

static void
test_nothing_is_drawn_at_rest (void)
{
  RdWindow *window = open_window ();
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const gint64 first = gdk_frame_clock_get_frame_counter (clock);
  guint quiet = 0;

  rd_test_play (rd_session_get_game (window->session), rand, 10);

  for (guint i = 0; i < 100 && quiet < 5; i++)
    {
      const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

      run_for (100);
      quiet = gdk_frame_clock_get_frame_counter (clock) == frame ? quiet + 1 : 0;
    }

  g_assert_cmpint (gdk_frame_clock_get_frame_counter (clock), >, first);
  g_assert_cmpuint (quiet, ==, 5);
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
  g_test_add_func ("/pages/every-dialog-opens", test_every_dialog_opens);
  g_test_add_func ("/pages/nothing-is-drawn-at-rest", test_nothing_is_drawn_at_rest);
  g_test_add_func ("/pages/motion-obeys-preference-and-system",
                   test_motion_obeys_preference_and_system);

  status = g_test_run ();
  g_object_unref (application);

  return status;
}

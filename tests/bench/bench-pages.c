/* Times the window from the inside, on whatever games file it finds. It prints milliseconds.
 *
 *     bench-pages ACTION    from activating the action to the end of the next frame
 *     bench-pages resume    from creating the window to the first frame with the game
 *     bench-pages FILE      the longest stall while that replay is opened, then branched */

#include "support/rd-test.h"
#include "ui/pages/replay/rd-replay-page.h"
#include "ui/rd-application.h"
#include "ui/rd-opener.h"
#include "ui/rd-window.h"

static gint64 last_beat;
static gint64 longest_stall;

static gboolean
beat_cb (gpointer user_data)
{
  const gint64 now = g_get_monotonic_time ();

  if (last_beat != 0)
    longest_stall = MAX (longest_stall, now - last_beat);

  last_beat = now;

  return G_SOURCE_CONTINUE;
}

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_for (const gboolean *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_frame (RdWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  const gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag_cb),
                                                   &painted);

  gtk_widget_queue_draw (GTK_WIDGET (window));
  wait_for (&painted);
  g_signal_handler_disconnect (clock, handler);
}

static void
settle (void)
{
  gboolean done = FALSE;

  g_timeout_add_once (500, set_flag_cb, &done);
  wait_for (&done);
}

static gint64
measure_stall (RdWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  RdNavigator *navigator = rd_window_get_navigator (window);
  RdLibrary *library = rd_navigator_get_library (navigator);

  g_timeout_add (5, beat_cb, NULL);
  rd_opener_open_files (navigator, &file, 1);
  rd_test_wait_until (RD_IS_REPLAY_PAGE (rd_navigator_get_page (navigator)));

  rd_page_handle_key (rd_navigator_get_page (navigator), &(RdKey){ .value = GDK_KEY_End });
  settle ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.branch", NULL);
  g_assert_true (
      rd_game_get_facts (rd_session_get_game (rd_library_get_session (library)))->branch);
  rd_test_wait_until (rd_autosave_is_settled (rd_library_get_autosave (library)));

  return longest_stall;
}

int
main (int argc, char **argv)
{
  RdApplication *application = rd_application_new ();
  RdLibrary *library;
  RdWindow *window;
  gint64 start;
  gint64 micros;

  g_assert_cmpint (argc, ==, 2);
  g_assert_cmpstr (g_getenv ("THROWAWAY_DESKTOP"), ==, "1");
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  library = rd_application_get_library (application);
  start = g_get_monotonic_time ();
  window = rd_window_new (GTK_APPLICATION (application), library);
  gtk_window_present (GTK_WINDOW (window));

  while (rd_session_get_game (rd_library_get_session (library)) == NULL)
    g_main_context_iteration (NULL, TRUE);

  wait_for_frame (window);
  micros = g_get_monotonic_time () - start;
  settle ();

  if (g_str_has_prefix (argv[1], "win."))
    {
      start = g_get_monotonic_time ();
      g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), argv[1], NULL));
      wait_for_frame (window);
      micros = g_get_monotonic_time () - start;
    }
  else if (!g_str_equal (argv[1], "resume"))
    micros = measure_stall (window, argv[1]);

  g_print ("%.1f\n", (double) micros / 1000);

  return 0;
}

/* Times the window from the inside, on whatever games file it finds. It prints milliseconds.
 *
 *     bench-pages ACTION    from activating the action to the end of the next frame
 *     bench-pages resume    from creating the window to the first frame with the game
 *     bench-pages FILE      the longest stall while that replay is opened, then branched */

#include "ui/rd-application.h"
#include "ui/rd-window-private.h"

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
  RdGame *replay;

  g_timeout_add (5, beat_cb, NULL);
  rd_window_open_files (window, &file, 1);

  while (window->page != RD_PAGE_REPLAY)
    g_main_context_iteration (NULL, TRUE);

  replay = rd_replay_page_get_game (RD_REPLAY_PAGE (window->pages[RD_PAGE_REPLAY]));
  rd_game_seek (replay, rd_game_get_length (replay) - 100);
  settle ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.branch", NULL);
  g_assert_true (rd_autosave_flush (window->autosave));

  return longest_stall;
}

int
main (int argc, char **argv)
{
  RdApplication *application = rd_application_new ();
  RdWindow *window;
  gint64 start;
  gint64 micros;

  g_assert_cmpint (argc, ==, 2);
  g_assert_cmpstr (g_getenv ("THROWAWAY_DESKTOP"), ==, "1");
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  start = g_get_monotonic_time ();
  window = rd_window_new (GTK_APPLICATION (application));
  gtk_window_present (GTK_WINDOW (window));

  while (rd_session_get_game (window->session) == NULL)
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

/* Times the window from the inside, on whatever games file it finds. It prints milliseconds.
 *
 *     bench-pages ACTION    from activating the action to the end of the first frame with games,
 *                           lessons or mistakes
 *     bench-pages resume    from creating the window to the first frame with the game
 *     bench-pages FILE      the longest stall while that replay is opened, then branched
 *     bench-pages games FILE   the longest stall while that backup is restored and Games shows
 *     bench-pages backup FILE, bench-pages restore FILE
 *                           the whole time; then, of the moves made meanwhile, their number, how
 *                           many were drawn before they were stored, and the longest that one took;
 *                           and how many different fractions the job showed */

#include "library/transfer/rd-library-backup.h"
#include "support/rd-test.h"
#include "ui/app/rd-application.h"
#include "ui/app/rd-opener.h"
#include "ui/app/rd-window.h"
#include "ui/pages/progress/rd-score-chart.h"
#include "ui/pages/replay/rd-replay-page.h"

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
  gtk_widget_activate_action (GTK_WIDGET (window), "win.play-on", NULL);
  g_assert_true (
      rd_game_get_facts (rd_session_get_game (rd_library_get_session (library)))->branch);
  rd_test_wait_until (rd_saver_is_settled (rd_library_get_saver (library)));

  return longest_stall;
}

/* Whether a row of any list, or the chart of Progress, is on screen. */
static gboolean
shows_games (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  if (RD_IS_SCORE_CHART (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
      (GTK_IS_LIST_VIEW (widget) && gtk_widget_get_first_child (widget) != NULL))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (shows_games (child))
      return TRUE;

  return FALSE;
}

static void
open_page (RdWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  rd_test_wait_until (shows_games (GTK_WIDGET (window)));
  wait_for_frame (window);
}

/* A list takes a second or two to build its rows. */
static void
settle_list (void)
{
  for (guint i = 0; i < 10; i++)
    settle ();
}

static gint64
measure_list_stall (RdWindow *window, RdLibrary *library, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  RdRestored restored;

  open_page (window, "win.show-games");
  settle_list ();
  g_timeout_add (5, beat_cb, NULL);
  rd_library_restore_async (library, file, NULL, rd_test_done_cb, NULL);
  g_assert_true (rd_library_restore_finish (library, rd_test_wait (), &restored, NULL));
  settle_list ();

  return longest_stall;
}

typedef struct
{
  RdLibrary *library;
  guint n_moves;
  guint n_late;
  gint64 longest;
  double fraction;
  guint n_fractions;
} Play;

static gboolean
move_cb (gpointer user_data)
{
  Play *play = user_data;
  const RdJob *job = rd_jobs_get_shown (rd_library_get_jobs (play->library));
  const gint64 start = g_get_monotonic_time ();

  rd_session_move (rd_library_get_session (play->library), play->n_moves++ % RD_N_DIRECTIONS, 10);
  play->longest = MAX (play->longest, g_get_monotonic_time () - start);
  play->n_late += !rd_saver_is_settled (rd_library_get_saver (play->library));

  if (job != NULL && rd_job_get_fraction (job) > play->fraction)
    {
      play->fraction = rd_job_get_fraction (job);
      play->n_fractions++;
    }

  return G_SOURCE_CONTINUE;
}

static void
measure_backup (RdLibrary *library, gboolean restore, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (RdGame) game = rd_game_new (&(RdRules){ 8, 8, RD_ODDS_BRISK });
  Play play = { .library = library };
  RdRestored restored;
  gint64 start;
  guint timer_id;

  rd_session_start (rd_library_get_session (library), game);
  timer_id = g_timeout_add (50, move_cb, &play);
  start = g_get_monotonic_time ();

  if (restore)
    {
      rd_library_restore_async (library, file, NULL, rd_test_done_cb, NULL);
      g_assert_true (rd_library_restore_finish (library, rd_test_wait (), &restored, NULL));
    }
  else
    {
      rd_library_back_up_async (library, file, NULL, rd_test_done_cb, NULL);
      g_assert_nonnull (rd_library_back_up_finish (library, rd_test_wait (), NULL));
    }

  g_print ("%.1f %u %u %.1f %u\n", (double) (g_get_monotonic_time () - start) / 1000, play.n_moves,
           play.n_late, (double) play.longest / 1000, play.n_fractions);
  g_source_remove (timer_id);
}

int
main (int argc, char **argv)
{
  RdApplication *application = rd_application_new ();
  RdLibrary *library;
  RdWindow *window;
  gint64 start;
  gint64 micros;

  g_assert_cmpint (argc, >=, 2);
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

  if (argc == 3 && !g_str_equal (argv[1], "games"))
    {
      measure_backup (library, g_str_equal (argv[1], "restore"), argv[2]);
      return 0;
    }

  if (g_str_has_prefix (argv[1], "win."))
    {
      start = g_get_monotonic_time ();
      open_page (window, argv[1]);
      micros = g_get_monotonic_time () - start;
    }
  else if (argc == 3)
    micros = measure_list_stall (window, library, argv[2]);
  else if (!g_str_equal (argv[1], "resume"))
    micros = measure_stall (window, argv[1]);

  g_print ("%.1f\n", (double) micros / 1000);

  return 0;
}

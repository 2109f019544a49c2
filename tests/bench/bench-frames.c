/* The game as it is, with a stopwatch on its frames. When it quits, it prints the window's scale
 * and the mean cost of a frame from the first move on: the main thread's CPU time, in milliseconds.
 */

#include "support/rd-test.h"
#include "ui/app/rd-application.h"
#include "ui/rd-compat.h"

#include <time.h>

static guint n_changes;
static guint n_frames;
static double started;
static double total;
static double scale;

static double
read_cpu_millis (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
before_paint_cb (void)
{
  started = read_cpu_millis ();
}

static void
after_paint_cb (GtkWidget *window)
{
  if (n_changes == 0)
    return;

  total += read_cpu_millis () - started;
  n_frames++;
  scale = rd_compat_get_scale (window);
}

static void
activate_cb (GtkApplication *application)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (application));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  RdLibrary *library = rd_application_get_library (RD_APPLICATION (application));

  g_signal_connect (clock, "before-paint", before_paint_cb, NULL);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (after_paint_cb), window);
  g_signal_connect_swapped (rd_library_get_session (library), "changed",
                            G_CALLBACK (rd_test_count_cb), &n_changes);
}

int
main (void)
{
  g_autoptr (RdApplication) application = rd_application_new ();

  g_signal_connect_after (application, "activate", G_CALLBACK (activate_cb), NULL);
  g_application_run (G_APPLICATION (application), 0, NULL);
  g_print ("%g %g\n", scale, total / n_frames);

  return 0;
}

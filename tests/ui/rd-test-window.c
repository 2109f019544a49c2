#include "ui/rd-test-window.h"

#include "ui/app/rd-application.h"

static GtkApplication *application;

void
rd_test_window_init (int *argc, char ***argv)
{
  /* It plays in the user's own games file, so it wants the empty home that with-desktop gives. */
  g_assert_cmpstr (g_getenv ("THROWAWAY_DESKTOP"), ==, "1");

  g_test_init (argc, argv, NULL);
  g_random_set_seed (1);               /* the same deals each time */
  g_setenv ("GTK_A11Y", "test", TRUE); /* what a desktop without an accessibility bus gets */
  application = GTK_APPLICATION (rd_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

int
rd_test_window_run (void)
{
  const int status = g_test_run ();

  g_clear_object (&application);

  return status;
}

RdLibrary *
rd_test_window_get_library (void)
{
  return rd_application_get_library (RD_APPLICATION (application));
}

void
rd_test_window_wait_for_frame (RdWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  guint n_frames = 0;
  const gulong handler = g_signal_connect_swapped (clock, "after-paint",
                                                   G_CALLBACK (rd_test_count_cb), &n_frames);

  gtk_widget_queue_draw (GTK_WIDGET (window));
  rd_test_wait_until (n_frames > 0);
  g_signal_handler_disconnect (clock, handler);
}

RdWindow *
rd_test_window_open (int width, int height)
{
  RdWindow *window = rd_window_new (application, rd_test_window_get_library ());

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  gtk_window_present (GTK_WINDOW (window));
  rd_test_window_wait_for_frame (window);

  return window;
}

void
rd_test_window_close (RdWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_close (GTK_WINDOW (window));
  rd_test_wait_until (window == NULL);
}

void
rd_test_window_activate (RdWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  rd_test_wait_until (rd_jobs_get_shown (rd_library_get_jobs (rd_test_window_get_library ())) ==
                      NULL);
  rd_test_window_wait_for_frame (window);
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
rd_test_find_widgets (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, type, found);

  return found;
}

GtkWidget *
rd_test_find_label (gpointer root, const char *text)
{
  g_autoptr (GPtrArray) labels = rd_test_find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), text))
      return labels->pdata[i];

  return NULL;
}

/* Opens the dialogs again and again, and counts the widgets that stay alive. */

#include "support/rd-test.h"
#include "ui/app/rd-renderer.h"
#include "ui/dialogs/rd-dialogs.h"
#include "ui/dialogs/rd-how-to-play.h"
#include "ui/dialogs/rd-preferences.h"
#include "ui/rd-resources.h"

#include <adwaita.h>

static GHashTable *living_rows;

static void
finalized_cb (gpointer user_data, GObject *row)
{
  g_hash_table_remove (living_rows, row);
}

/* Notes each row that shows under @widget, and returns one of them. */
static GtkWidget *
note_rows (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (ADW_IS_PREFERENCES_ROW (widget) && gtk_widget_get_mapped (widget))
    {
      if (g_hash_table_add (living_rows, widget))
        g_object_weak_ref (G_OBJECT (widget), finalized_cb, NULL);

      return widget;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *row = note_rows (child);

      found = row != NULL ? row : found;
    }

  return found;
}

static GtkWidget *
find_row (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWidget *row = NULL;

  for (const GList *link = windows; link != NULL && row == NULL; link = link->next)
    row = note_rows (link->data);

  return row;
}

static void
open_and_close (GtkWindow *window, void (*present) (GtkWindow *))
{
  GtkWidget *row;

  present (window);
  rd_test_wait_until ((row = find_row ()) != NULL);

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (row, ADW_TYPE_DIALOG)));
#else
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (row)));
#endif

  rd_test_wait_until (find_row () == NULL);
}

static void
test_opening_again_leaks_no_rows (void)
{
  static void (*const dialogs[]) (GtkWindow *) = { rd_dialogs_present_shortcuts,
                                                   rd_preferences_present, rd_how_to_play_present };
  GtkWindow *window = GTK_WINDOW (adw_window_new ());

  gtk_window_set_default_size (window, 520, 620);
  gtk_window_present (window);
  rd_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) > 0);

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      guint after_first;

      open_and_close (window, dialogs[i]);
      after_first = g_hash_table_size (living_rows);
      open_and_close (window, dialogs[i]);
      open_and_close (window, dialogs[i]);
      g_assert_cmpuint (g_hash_table_size (living_rows), <=, after_first);
    }

  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  rd_renderer_choose ();
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  rd_register_resource ();
  living_rows = g_hash_table_new (NULL, NULL);

  g_test_add_func ("/dialogs/opening-again-leaks-no-rows", test_opening_again_leaks_no_rows);

  return g_test_run ();
}

#include "ui/dialogs/rd-backup-dialog.h"

#include "captions/rd-captions.h"
#include "library/transfer/rd-backup-captions.h"
#include "library/transfer/rd-library-backup.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/dialogs/rd-chooser.h"
#include "ui/rd-compat.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *widget;
  RdLibrary *library;
  GFile *file;
} Offer;

static void
backed_up_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autoptr (GError) error = NULL;
  const GArray *damaged = rd_library_back_up_finish (RD_LIBRARY (library), result, &error);
  g_autofree char *warning = NULL;

  if (damaged == NULL)
    rd_alert_show_error (widget, _ ("Cannot Back Up the Games"), error);
  else if (damaged->len == 0)
    rd_toaster_show_over (widget, _ ("Games backed up"));
  else
    {
      warning = rd_caption_damaged_backup (damaged);
      rd_alert_show (widget, _ ("Not Every Game Is Backed Up"), warning);
    }
}

static void
target_chosen_cb (GObject *widget, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdLibrary) library = user_data;
  g_autoptr (GPtrArray) files = rd_chooser_finish (GTK_WIDGET (widget), result);

  if (files != NULL)
    rd_library_back_up_async (library, files->pdata[0], NULL, backed_up_cb, g_object_ref (widget));
}

void
rd_backup_dialog_back_up (GtkWidget *widget, RdLibrary *library)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "games-%Y-%m-%d" RD_BACKUP_EXTENSION);

  g_return_if_fail (RD_IS_LIBRARY (library));

  rd_chooser_save_async (widget, _ ("Back Up Games"), name, target_chosen_cb,
                         g_object_ref (library));
}

static void
restored_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;
  RdRestored restored;

  if (!rd_library_restore_finish (RD_LIBRARY (library), result, &restored, &error))
    {
      rd_alert_show_error (widget, _ ("Cannot Restore the Games"), error);
      return;
    }

  body = rd_caption_restored (&restored);

  /* Play may be going on, so only bad news interrupts it. */
  if (restored.unreadable > 0 || restored.uncounted)
    rd_alert_show (widget, _ ("The File Is Damaged"), body);
  else
    {
      const guint count = restored.added + restored.updated;
      g_autofree char *number = rd_caption_number (count);
      g_autofree char *text =
          g_strdup_printf (ngettext ("%s game restored", "%s games restored", count), number);

      rd_toaster_show_over (widget, count > 0 ? text : _ ("Nothing new to restore"));
    }
}

static void
source_chosen_cb (GObject *widget, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdLibrary) library = user_data;
  g_autoptr (GPtrArray) files = rd_chooser_finish (GTK_WIDGET (widget), result);

  if (files != NULL)
    rd_library_restore_async (library, files->pdata[0], NULL, restored_cb, g_object_ref (widget));
}

void
rd_backup_dialog_restore (GtkWidget *widget, RdLibrary *library)
{
  static const char *const patterns[] = { "*" RD_BACKUP_EXTENSION, "*.db", "games.db.*", NULL };

  g_return_if_fail (RD_IS_LIBRARY (library));

  rd_chooser_open_async (widget, _ ("Restore Games"), _ ("Redouble Backups"), patterns,
                         "application/vnd.sqlite3", FALSE, source_chosen_cb,
                         g_object_ref (library));
}

static void
offer_free (gpointer data, GClosure *closure)
{
  Offer *offer = data;

  g_clear_weak_pointer (&offer->widget);
  g_object_unref (offer->library);
  g_object_unref (offer->file);
  g_free (offer);
}

static void
response_cb (GObject *dialog, const char *response, const Offer *offer)
{
  if (g_str_equal (response, "restore") && offer->widget != NULL)
    rd_library_restore_async (offer->library, offer->file, NULL, restored_cb,
                              g_object_ref (offer->widget));
}

void
rd_backup_dialog_offer_restore (GtkWidget *widget, RdLibrary *library, GFile *file)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "restore", N_ ("_Restore"), ADW_RESPONSE_SUGGESTED },
  };
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);
  /* Translators: %s is the name of a file. */
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” holds a whole library. Restoring adds its games to yours, and removes nothing."),
      name);
  GtkWindow *window = rd_alert_find_window (widget);
  Offer *offer;

  g_return_if_fail (RD_IS_LIBRARY (library));

  if (window == NULL)
    return;

  offer = g_new0 (Offer, 1);
  g_set_weak_pointer (&offer->widget, widget);
  offer->library = g_object_ref (library);
  offer->file = g_object_ref (file);

  g_signal_connect_data (rd_compat_present_alert (window, _ ("Restore Games?"), body, responses,
                                                  G_N_ELEMENTS (responses)),
                         "response", G_CALLBACK (response_cb), offer, offer_free, 0);
}

static void
repaired_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autoptr (GError) error = NULL;
  const RdRepaired *repaired = rd_library_repair_finish (RD_LIBRARY (library), result, &error);
  g_autofree char *body = repaired != NULL ? rd_caption_repaired (repaired) : NULL;

  if (body != NULL)
    rd_alert_show (widget, _ ("Games Repaired"), body);
  else
    rd_alert_show_error (widget, _ ("Cannot Repair the Games"), error);
}

void
rd_backup_dialog_repair (GtkWidget *widget, RdLibrary *library)
{
  if (rd_library_needs_repair (library))
    rd_library_repair_async (library, repaired_cb, g_object_ref (widget));
}

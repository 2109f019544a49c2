#include "ui/app/rd-opener.h"

#include "files/rd-export.h"
#include "library/transfer/rd-library-backup.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/dialogs/rd-backup-dialog.h"
#include "ui/dialogs/rd-chooser.h"
#include "ui/pages/library/rd-library-page.h"

#include <glib/gi18n.h>

/* A position is there to be played on, and a whole game to be watched. */
static void
show_game (RdNavigator *navigator, RdGame *game)
{
  RdSession *session = rd_library_get_session (rd_navigator_get_library (navigator));

  if (rd_game_get_cursor (game) > 0)
    rd_navigator_show_replay (navigator, game, FALSE);
  else if (game == rd_session_get_game (session) || rd_game_is_over (game))
    rd_session_switch (session, game, RD_SWITCH_CONTINUE);
  else
    rd_session_switch (session, game, RD_SWITCH_POSITION);
}

static void
imported_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdNavigator) navigator = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) games = rd_library_import_finish (RD_LIBRARY (library), result, &error);
  GFile *backup = rd_library_import_get_backup (RD_LIBRARY (library), result);

  if (rd_alert_find_window (GTK_WIDGET (navigator)) == NULL)
    return;

  if (backup != NULL)
    rd_backup_dialog_offer_restore (GTK_WIDGET (navigator), RD_LIBRARY (library), backup);
  else if (games == NULL)
    rd_alert_show_error (GTK_WIDGET (navigator), _ ("Cannot Open the Game"), error);
  else if (games->len > 1)
    rd_library_page_open (navigator, "games");
  else
    show_game (navigator, games->pdata[0]);
}

void
rd_opener_open (RdNavigator *navigator, RdImport *import)
{
  g_return_if_fail (RD_IS_NAVIGATOR (navigator));

  rd_library_import_async (rd_navigator_get_library (navigator), import, NULL, imported_cb,
                           g_object_ref (navigator));
}

void
rd_opener_open_files (RdNavigator *navigator, GFile *const *files, guint n_files)
{
  RdImport *import;

  g_return_if_fail (RD_IS_NAVIGATOR (navigator));

  if (n_files == 0)
    return;

  import = rd_import_new ();

  for (guint i = 0; i < n_files; i++)
    rd_import_add_file (import, files[i]);

  rd_opener_open (navigator, import);
}

static void
chosen_cb (GObject *navigator, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GPtrArray) files = rd_chooser_finish (GTK_WIDGET (navigator), result);

  if (files != NULL)
    rd_opener_open_files (RD_NAVIGATOR (navigator), (GFile *const *) files->pdata, files->len);
}

/* What we write, and what other programs call the files that we only read. */
static GStrv
list_patterns (void)
{
  g_autoptr (GStrvBuilder) patterns = g_strv_builder_new ();

  for (const RdExportFormat *format = rd_export_formats; format->name != NULL; format++)
    {
      g_autofree char *pattern = g_strconcat ("*", format->extension, NULL);

      if (format->write_moves != NULL)
        g_strv_builder_add (patterns, pattern);
    }

  g_strv_builder_add_many (patterns, "*.txt", "*.json", "saved", "*.saved", "*" RD_BACKUP_EXTENSION,
                           NULL);

  return g_strv_builder_end (patterns);
}

void
rd_opener_choose_files (RdNavigator *navigator)
{
  g_auto (GStrv) patterns = list_patterns ();

  rd_chooser_open_async (GTK_WIDGET (navigator), _ ("Open Games"), _ ("2048 Games"),
                         (const char *const *) patterns, "text/plain", TRUE, chosen_cb, NULL);
}

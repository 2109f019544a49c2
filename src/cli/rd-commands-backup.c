/* backup and restore. */

#include "cli/rd-commands.h"
#include "cli/rd-report.h"
#include "cli/rd-status-line.h"
#include "library/transfer/rd-backup-captions.h"
#include "library/transfer/rd-library-backup.h"

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* NULL for "-". */
static GFile *
get_file (const RdCommand *self)
{
  return g_str_equal (self->args[0], "-") ? NULL : g_file_new_for_commandline_arg (self->args[0]);
}

gboolean
rd_command_backup (RdCommand *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self);
  g_autoptr (GOutputStream) output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  const GArray *damaged;

  if (file == NULL && isatty (STDOUT_FILENO))
    return rd_command_misused (error, "%s", _ ("A terminal cannot show a backup; give a FILE"));

  rd_library_back_up_async (self->library, file, output, rd_command_done_cb, self);
  damaged = rd_library_back_up_finish (self->library, rd_command_wait (self), error);

  if (damaged != NULL && damaged->len > 0)
    {
      g_autofree char *warning = rd_caption_damaged_backup (damaged);

      rd_status_line_clear ();
      g_printerr ("redouble: %s\n", warning);
    }

  return damaged != NULL;
}

static void
print_json (const RdRestored *restored)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "added", restored->added);
  json_object_set_int_member (object, "updated", restored->updated);
  json_object_set_int_member (object, "unchanged", restored->unchanged);
  json_object_set_int_member (object, "unreadable", restored->unreadable);
  rd_report_object (object);
}

gboolean
rd_command_restore (RdCommand *self, GError **error)
{
  g_autoptr (GFile) file = get_file (self);
  g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autofree char *text = NULL;
  RdRestored restored;

  rd_library_restore_async (self->library, file, input, rd_command_done_cb, self);

  if (!rd_library_restore_finish (self->library, rd_command_wait (self), &restored, error))
    return FALSE;

  text = rd_caption_restored (&restored);
  rd_status_line_clear ();

  if (self->json)
    print_json (&restored);
  else
    g_print ("%s\n", text);

  return TRUE;
}

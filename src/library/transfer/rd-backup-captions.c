#include "library/transfer/rd-backup-captions.h"

#include "captions/rd-captions.h"

#include <glib/gi18n.h>

#define MOST_LISTED 10

static void
add_sentence (GString *text, const char *sentence)
{
  /* Translators: stands between two sentences. */
  g_string_append_printf (text, "%s%s", text->len > 0 ? C_ ("sentence separator", " ") : "",
                          sentence);
}

/* Adds a sentence that has "%s" for @count, unless that is 0. */
static void
add_count (GString *text, const char *sentence, guint count)
{
  g_autofree char *number = rd_caption_number (count);

  if (count == 0)
    return;

  add_sentence (text, sentence);
  g_string_replace (text, "%s", number, 1);
}

char *
rd_caption_damaged_backup (const GArray *ids)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (ids->len, MOST_LISTED); i++)
    g_string_append_printf (list, "%s%" G_GINT64_FORMAT, i > 0 ? C_ ("list separator", ", ") : "",
                            g_array_index (ids, gint64, i));

  if (ids->len > MOST_LISTED)
    g_string_append (list, "…");

  return g_strdup_printf (
      /* Translators: how many games, then a list of their numbers. */
      ngettext ("The backup was made, but %u game in it is damaged: number %s. "
                "Restoring an earlier backup may mend it.",
                "The backup was made, but %u games in it are damaged: numbers %s. "
                "Restoring an earlier backup may mend them.",
                ids->len),
      ids->len, list->str);
}

char *
rd_caption_restored (const RdRestored *restored)
{
  GString *text = g_string_new (NULL);

  add_count (text, ngettext ("%s game was added.", "%s games were added.", restored->added),
             restored->added);
  add_count (text, ngettext ("%s game was updated.", "%s games were updated.", restored->updated),
             restored->updated);
  add_count (
      text,
      ngettext ("%s game was here already.", "%s games were here already.", restored->unchanged),
      restored->unchanged);
  add_count (
      text,
      ngettext ("%s game could not be read.", "%s games could not be read.", restored->unreadable),
      restored->unreadable);

  if (restored->uncounted)
    add_sentence (text, _ ("The file is too damaged to tell how many games it had."));

  if (text->len == 0)
    add_sentence (text, _ ("The file has no games in it."));

  return g_string_free (text, FALSE);
}

char *
rd_caption_repaired (const RdRepaired *repaired)
{
  g_autofree char *name = g_filename_display_name (repaired->damaged_path);
  g_autofree char *ending = g_strdup_printf (
      _ ("Games are being saved again, in a new file. The old one is kept as %s."), name);
  GString *text = g_string_new (NULL);

  add_count (text,
             ngettext ("%s game was saved from the damaged file.",
                       "%s games were saved from the damaged file.", repaired->salvaged),
             repaired->salvaged);
  add_count (text,
             ngettext ("%s game came from a daily backup, without any later moves.",
                       "%s games came from a daily backup, without any later moves.",
                       repaired->from_backups),
             repaired->from_backups);
  add_count (text,
             ngettext ("%s game could not be read.", "%s games could not be read.", repaired->lost),
             repaired->lost);

  if (repaired->uncounted)
    add_sentence (text, _ ("The file is too damaged to tell how many games it had."));

  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", ending);

  return g_string_free (text, FALSE);
}

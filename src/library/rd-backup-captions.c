#include "library/rd-backup-captions.h"

#include "captions/rd-captions.h"

#include <glib/gi18n.h>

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

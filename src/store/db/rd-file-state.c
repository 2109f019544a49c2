#include "store/db/rd-file-state.h"

#include <glib/gstdio.h>
#include <stdlib.h>

char *
rd_file_state_resolve (const char *path)
{
  char *resolved = realpath (path, NULL);
  g_autofree char *whole = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *link = NULL;

  if (resolved != NULL)
    return resolved;

  /* It may be a link to a file that is not there yet. */
  whole = g_canonicalize_filename (path, NULL);
  folder = g_path_get_dirname (whole);
  link = g_file_read_link (whole, NULL);

  return g_canonicalize_filename (link != NULL ? link : whole, folder);
}

void
rd_file_state_remove_logs (const char *path)
{
  static const char *const suffixes[] = { "-journal", "-shm", "-wal" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *part = g_strconcat (path, suffixes[i], NULL);

      g_unlink (part);
    }
}

void
rd_file_state_remove (const char *path)
{
  g_unlink (path);
  rd_file_state_remove_logs (path);
}

RdFileState
rd_file_state_read (const char *path)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  RdFileState state = { 0 };
  GStatBuf info;

  if (g_stat (path, &info) == 0)
    {
      state.inode = info.st_ino;
      state.size = info.st_size;
      state.changed = info.st_ctim.tv_sec * G_GINT64_CONSTANT (1000000000) + info.st_ctim.tv_nsec;
    }

  if (g_stat (log, &info) == 0)
    {
      state.log_inode = info.st_ino;
      state.log_size = info.st_size;
    }

  return state;
}

gboolean
rd_file_state_equal (const RdFileState *self, const RdFileState *other)
{
  return self->inode == other->inode && self->size == other->size &&
         self->changed == other->changed;
}

static char *
describe (const char *path)
{
  const RdFileState state = rd_file_state_read (path);

  return g_strdup_printf ("%" G_GUINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
                          state.inode, state.size, state.changed);
}

RdDamage
rd_file_state_get_damage (const char *path)
{
  g_autofree char *note_path = g_strconcat (path, "-damaged", NULL);
  g_autofree char *note = NULL;
  g_autofree char *description = NULL;

  if (!g_file_test (note_path, G_FILE_TEST_EXISTS) ||
      !g_file_get_contents (note_path, &note, NULL, NULL))
    return RD_DAMAGE_NONE;

  description = describe (path);

  return g_str_equal (note, description) ? RD_DAMAGE_KNOWN : RD_DAMAGE_EARLIER;
}

void
rd_file_state_set_damaged (const char *path, gboolean damaged)
{
  g_autofree char *note_path = g_strconcat (path, "-damaged", NULL);
  g_autofree char *description = describe (path);

  g_unlink (note_path);

  /* Written in place: on a full disk an empty note remains, and has the file checked. */
  if (damaged)
    g_file_set_contents_full (note_path, description, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

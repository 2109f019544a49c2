#include "store/rd-store-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sqlite3.h>

G_DEFINE_QUARK (rd_store_error, rd_store_error)

GError *
rd_store_error_from_sqlite (int code, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  switch (code & 0xff)
    {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
      /* Translators: in this and the following messages, %s is the path of the games file. */
      return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_LOCKED,
                          _ ("%s is locked by another program"), name);
    case SQLITE_CORRUPT:
      return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT, _ ("%s is damaged"), name);
    case SQLITE_NOTADB:
      return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_FOREIGN,
                          _ ("%s is not a Redouble database"), name);
    case SQLITE_FULL:
      return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_FULL, _ ("The disk that holds %s is full"),
                          name);
    case SQLITE_READONLY:
    case SQLITE_PERM:
      return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE, _ ("%s is read-only"), name);
    default:
      /* Translators: the path of the games file, then the system's reason. */
      return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE, _ ("Cannot use %s: %s"), name,
                          sqlite3_errstr (code));
    }
}

GError *
rd_store_error_from_errno (int number, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  if (number == ENOSPC || number == EDQUOT)
    return rd_store_error_from_sqlite (SQLITE_FULL, path);

  return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE, _ ("Cannot use %s: %s"), name,
                      g_strerror (number));
}

GError *
rd_store_error_from_bug (const char *detail, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: the path of the games file, then a technical description in English. */
  return g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_BUG,
                      _ ("A bug in Redouble keeps it from using %s: %s"), name, detail);
}

gboolean
rd_store_error_needs_repair (const GError *error)
{
  return g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_CORRUPT) ||
         g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_FOREIGN);
}

gboolean
rd_store_error_is_lock (const GError *error)
{
  return g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_LOCKED) ||
         g_error_matches (error, RD_STORE_ERROR, RD_STORE_ERROR_BUSY);
}

/* The store itself and its file. */

#include "store/rd-store-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _RdStore
{
  GObject parent_instance;

  char *path;
  RdDatabase *db;
};

G_DEFINE_FINAL_TYPE (RdStore, rd_store, G_TYPE_OBJECT)

static void
rd_store_finalize (GObject *object)
{
  RdStore *self = RD_STORE (object);

  g_clear_pointer (&self->db, rd_database_free);
  g_clear_pointer (&self->path, g_free);

  G_OBJECT_CLASS (rd_store_parent_class)->finalize (object);
}

static void
rd_store_class_init (RdStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_store_finalize;
}

static void
rd_store_init (RdStore *self)
{
}

RdStore *
rd_store_new (const char *path, RdPatience patience)
{
  RdStore *self = g_object_new (RD_TYPE_STORE, NULL);

  if (path != NULL)
    self->path = g_strdup (path);
  else
    self->path = g_build_filename (g_get_user_data_dir (), "redouble", "games.db", NULL);

  self->db = rd_database_new (self->path, &rd_schema, (int) patience);

  return self;
}

const char *
rd_store_get_path (RdStore *self)
{
  return self->path;
}

RdDatabase *
rd_store_begin (RdStore *self, RdAccess access)
{
  rd_database_begin (self->db, access);

  return self->db;
}

void
rd_store_bind_rules (sqlite3_stmt *statement, const RdRules *rules)
{
  if (statement == NULL)
    return;

  rd_database_bind (statement, ":columns", rules->columns);
  rd_database_bind (statement, ":rows", rules->rows);
  sqlite3_bind_text (statement, sqlite3_bind_parameter_index (statement, ":odds"),
                     rd_odds_to_name (rules->odds), -1, SQLITE_STATIC);
}

void
rd_store_checkpoint (RdStore *self)
{
  rd_database_checkpoint (self->db);
}

void
rd_store_distrust (RdStore *self)
{
  rd_database_distrust (self->db);
}

static char *
find_free_name (const char *path)
{
  for (guint i = 1;; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s.damaged-%u", path, i);

      if (!g_file_test (name, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&name);
    }
}

char *
rd_store_move_aside (RdStore *self, GError **error)
{
  /* The file goes last: a log left behind would be applied to the new one. */
  static const char *const suffixes[] = { "-wal", "-shm", "-journal", "" };
  g_autofree char *target = find_free_name (self->path);

  rd_database_reset (self->db);

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *from = g_strconcat (self->path, suffixes[i], NULL);
      g_autofree char *to = g_strconcat (target, suffixes[i], NULL);
      g_autofree char *name = g_filename_display_name (from);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        {
          const char *cause = g_strerror (errno);

          /* Translators: the path of the games file, then the system's reason. */
          g_set_error (error, RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE, _ ("Cannot move %s: %s"),
                       name, cause);
          return NULL;
        }
    }

  return g_steal_pointer (&target);
}

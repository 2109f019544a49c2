/* The store itself and its file. */

#include "store/rd-store-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* How long a writer waits for another. */
#define FOREGROUND_TIMEOUT_MILLIS 20
#define BACKGROUND_TIMEOUT_MILLIS 5000

struct _RdStore
{
  GObject parent_instance;

  char *path;
  RdStoreRole role;
  RdDatabase *db;
};

G_DEFINE_FINAL_TYPE (RdStore, rd_store, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (RdStoreRole,
                    rd_store_role,
                    G_DEFINE_ENUM_VALUE (RD_STORE_FOREGROUND, "foreground"),
                    G_DEFINE_ENUM_VALUE (RD_STORE_BACKGROUND, "background"))

enum
{
  PROP_0,
  PROP_PATH,
  PROP_ROLE,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
rd_store_constructed (GObject *object)
{
  RdStore *self = RD_STORE (object);

  G_OBJECT_CLASS (rd_store_parent_class)->constructed (object);

  if (self->path == NULL)
    self->path = g_build_filename (g_get_user_data_dir (), "redouble", "games.db", NULL);

  self->db = rd_database_new (self->path, &rd_schema,
                              self->role == RD_STORE_FOREGROUND ? FOREGROUND_TIMEOUT_MILLIS
                                                                : BACKGROUND_TIMEOUT_MILLIS);
}

static void
rd_store_finalize (GObject *object)
{
  RdStore *self = RD_STORE (object);

  g_clear_pointer (&self->db, rd_database_free);
  g_clear_pointer (&self->path, g_free);

  G_OBJECT_CLASS (rd_store_parent_class)->finalize (object);
}

static void
rd_store_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdStore *self = RD_STORE (object);

  switch (prop_id)
    {
    case PROP_PATH:
      g_value_set_string (value, self->path);
      break;
    case PROP_ROLE:
      g_value_set_enum (value, (int) self->role);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_store_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdStore *self = RD_STORE (object);

  switch (prop_id)
    {
    case PROP_PATH:
      self->path = g_value_dup_string (value);
      break;
    case PROP_ROLE:
      self->role = (RdStoreRole) g_value_get_enum (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_store_class_init (RdStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_store_constructed;
  object_class->finalize = rd_store_finalize;
  object_class->get_property = rd_store_get_property;
  object_class->set_property = rd_store_set_property;

  props[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  props[PROP_ROLE] = g_param_spec_enum ("role", NULL, NULL, RD_TYPE_STORE_ROLE, 0,
                                        G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                            G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_store_init (RdStore *self)
{
}

RdStore *
rd_store_new (const char *path, RdStoreRole role)
{
  return g_object_new (RD_TYPE_STORE, "path", path, "role", role, NULL);
}

RdStoreRole
rd_store_get_role (RdStore *self)
{
  g_return_val_if_fail (RD_IS_STORE (self), 0);

  return self->role;
}

const char *
rd_store_get_path (RdStore *self)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  return self->path;
}

RdDatabase *
rd_store_begin (RdStore *self, RdAccess access)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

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
  g_return_if_fail (RD_IS_STORE (self));

  rd_database_checkpoint (self->db);
}

void
rd_store_mark_damaged (RdStore *self)
{
  g_return_if_fail (RD_IS_STORE (self));

  rd_database_mark_damaged (self->db);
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
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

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

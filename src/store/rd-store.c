/* The store itself and its file. */

#include "store/rd-store-private.h"

#include "store/rd-file-state.h"

/* A sync turns into a checkpoint at this size of the log: some 200 moves. */
#define LONG_LOG_SIZE (G_GINT64_CONSTANT (4) << 20)

struct _RdStore
{
  GObject parent_instance;

  char *path;
  RdStoreRole role;
  RdDatabase *db;
  gint64 token; /* 0 until it is needed */
};

G_DEFINE_FINAL_TYPE (RdStore, rd_store, G_TYPE_OBJECT)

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

  self->db = rd_database_new (self->path, &rd_schema, self->role);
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

RdDatabase *
rd_store_get_database (RdStore *self)
{
  g_return_val_if_fail (RD_IS_STORE (self), NULL);

  return self->db;
}

gint64
rd_store_get_token (RdStore *self)
{
  g_return_val_if_fail (RD_IS_STORE (self), 0);

  /* Taken again each time, as the file may be another by now. */
  if (self->token == 0)
    self->token = rd_claims_take_token (rd_database_get_claims (self->db));
  else
    rd_claims_take (rd_database_get_claims (self->db), self->token);

  return self->token;
}

void
rd_store_bind_rules (sqlite3_stmt *statement, const RdRules *rules)
{
  rd_database_bind (statement, ":columns", rules->columns);
  rd_database_bind (statement, ":rows", rules->rows);
  rd_database_bind_text (statement, ":odds", rd_odds_to_name (rules->odds));
}

gboolean
rd_store_ensure_undamaged (RdStore *self, GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  if (!rd_database_is_damaged (self->db))
    return TRUE;

  g_propagate_error (error, rd_store_error_from_sqlite (SQLITE_CORRUPT, self->path));

  return FALSE;
}

gboolean
rd_store_sync (RdStore *self, GError **error)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  if (!rd_database_sync (self->db, error))
    return FALSE;

  path = rd_file_state_resolve (self->path);

  if (rd_file_state_read (path).log_size > LONG_LOG_SIZE)
    rd_database_checkpoint (self->db);

  return TRUE;
}

void
rd_store_checkpoint (RdStore *self)
{
  g_return_if_fail (RD_IS_STORE (self));

  rd_database_checkpoint (self->db);
}

void
rd_store_bind_ranking (sqlite3_stmt *statement, const RdRanking *ranking)
{
  rd_store_bind_rules (statement, &ranking->rules);
  rd_database_bind (statement, ":any_odds", ranking->any_odds);
  rd_database_bind (statement, ":unassisted", ranking->unassisted);
}

void
rd_store_bind_rival (sqlite3_stmt *statement, const RdRival *rival)
{
  rd_database_bind (statement, ":rival_family", (gint64) rival->family);
  rd_database_bind (statement, ":rival_identity", (gint64) rival->identity);
  rd_database_bind (statement, ":rival_score", (gint64) rival->score);
}

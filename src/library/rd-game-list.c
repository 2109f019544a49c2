#include "library/rd-game-list.h"

struct _RdGameList
{
  GObject parent_instance;

  RdLibrary *library;
  gboolean active;

  RdSummaryList *rows;
  guint n_damaged;
  GError *error;
};

G_DEFINE_FINAL_TYPE (RdGameList, rd_game_list, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_ACTIVE,
  N_PROPS,
};

enum
{
  SIGNAL_LOADED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

/* The game in play is listed from its first move. */
static void
drop_unplayed (GArray *games)
{
  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      if (game->length == 0 && !game->facts.imported)
        {
          g_array_remove_index (games, i);
          return;
        }
    }
}

static void
load (RdGameList *self)
{
  GArray *games;

  if (!self->active)
    return;

  g_clear_error (&self->error);
  games = rd_store_list (rd_library_get_store (self->library), &self->n_damaged, &self->error);

  if (games != NULL)
    drop_unplayed (games);

  rd_summary_list_take (self->rows, games);
  g_signal_emit (self, signals[SIGNAL_LOADED], 0);
}

static void
rd_game_list_constructed (GObject *object)
{
  RdGameList *self = RD_GAME_LIST (object);

  G_OBJECT_CLASS (rd_game_list_parent_class)->constructed (object);

  self->rows = g_object_new (RD_TYPE_SUMMARY_LIST, NULL);
  g_signal_connect_object (self->library, "changed", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
}

static void
rd_game_list_dispose (GObject *object)
{
  RdGameList *self = RD_GAME_LIST (object);

  g_clear_error (&self->error);
  g_clear_object (&self->rows);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_game_list_parent_class)->dispose (object);
}

static void
rd_game_list_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdGameList *self = RD_GAME_LIST (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, self->active);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_game_list_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdGameList *self = RD_GAME_LIST (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_ACTIVE:
      rd_game_list_set_active (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_game_list_class_init (RdGameListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_game_list_constructed;
  object_class->dispose = rd_game_list_dispose;
  object_class->get_property = rd_game_list_get_property;
  object_class->set_property = rd_game_list_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                 G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_LOADED] = g_signal_new ("loaded", RD_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_game_list_init (RdGameList *self)
{
}

RdGameList *
rd_game_list_new (RdLibrary *library)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  return g_object_new (RD_TYPE_GAME_LIST, "library", library, NULL);
}

void
rd_game_list_set_active (RdGameList *self, gboolean active)
{
  g_return_if_fail (RD_IS_GAME_LIST (self));

  if (self->active == !!active)
    return;

  self->active = !!active;
  load (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVE]);
}

RdSummaryList *
rd_game_list_get_rows (RdGameList *self)
{
  g_return_val_if_fail (RD_IS_GAME_LIST (self), NULL);

  return self->rows;
}

guint
rd_game_list_get_n_damaged (RdGameList *self)
{
  g_return_val_if_fail (RD_IS_GAME_LIST (self), 0);

  return self->n_damaged;
}

const GError *
rd_game_list_get_error (RdGameList *self)
{
  g_return_val_if_fail (RD_IS_GAME_LIST (self), NULL);

  return self->error;
}

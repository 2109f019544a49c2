#include "library/rd-query.h"

typedef struct
{
  RdLibrary *library;
  gboolean active;
  GError *error;
} RdQueryPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdQuery, rd_query, G_TYPE_OBJECT)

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

static void
load (RdQuery *self, gboolean opening)
{
  RdQueryPrivate *priv = rd_query_get_instance_private (self);

  if (!priv->active)
    return;

  g_clear_error (&priv->error);
  RD_QUERY_GET_CLASS (self)->load (self, rd_library_get_store (priv->library), opening,
                                   &priv->error);
  rd_query_note_change (self);
}

static void
rd_query_constructed (GObject *object)
{
  G_OBJECT_CLASS (rd_query_parent_class)->constructed (object);

  g_signal_connect_object (rd_query_get_library (RD_QUERY (object)), "changed",
                           G_CALLBACK (rd_query_reload), object, G_CONNECT_SWAPPED);
}

static void
rd_query_dispose (GObject *object)
{
  RdQueryPrivate *priv = rd_query_get_instance_private (RD_QUERY (object));

  g_clear_error (&priv->error);
  g_clear_object (&priv->library);

  G_OBJECT_CLASS (rd_query_parent_class)->dispose (object);
}

static void
rd_query_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdQueryPrivate *priv = rd_query_get_instance_private (RD_QUERY (object));

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, priv->library);
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, priv->active);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_query_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdQuery *self = RD_QUERY (object);
  RdQueryPrivate *priv = rd_query_get_instance_private (self);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      priv->library = g_value_dup_object (value);
      break;
    case PROP_ACTIVE:
      rd_query_set_active (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_query_class_init (RdQueryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_query_constructed;
  object_class->dispose = rd_query_dispose;
  object_class->get_property = rd_query_get_property;
  object_class->set_property = rd_query_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                 G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_LOADED] = g_signal_new ("loaded", RD_TYPE_QUERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 0);
}

static void
rd_query_init (RdQuery *self)
{
}

void
rd_query_set_active (RdQuery *self, gboolean active)
{
  RdQueryPrivate *priv = rd_query_get_instance_private (self);

  g_return_if_fail (RD_IS_QUERY (self));

  if (priv->active == !!active)
    return;

  priv->active = !!active;
  load (self, TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVE]);
}

const GError *
rd_query_get_error (RdQuery *self)
{
  const RdQueryPrivate *priv = rd_query_get_instance_private (self);

  g_return_val_if_fail (RD_IS_QUERY (self), NULL);

  return priv->error;
}

RdLibrary *
rd_query_get_library (RdQuery *self)
{
  const RdQueryPrivate *priv = rd_query_get_instance_private (self);

  g_return_val_if_fail (RD_IS_QUERY (self), NULL);

  return priv->library;
}

void
rd_query_reload (RdQuery *self)
{
  g_return_if_fail (RD_IS_QUERY (self));

  load (self, FALSE);
}

void
rd_query_note_change (RdQuery *self)
{
  const RdQueryPrivate *priv = rd_query_get_instance_private (self);

  g_return_if_fail (RD_IS_QUERY (self));

  if (priv->active)
    g_signal_emit (self, signals[SIGNAL_LOADED], 0);
}

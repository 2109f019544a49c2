#include "ui/pages/rd-page.h"

#include "ui/widgets/rd-toaster.h"

typedef struct
{
  RdLibrary *library;
  GSimpleActionGroup *actions;
  AdwBin *notice_area; /* one of its children */
  gboolean shown;
} RdPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RdPage, rd_page, ADW_TYPE_BIN)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_NOTICE_AREA,
  PROP_SHOWN,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static RdPagePrivate *
get_private (RdPage *self)
{
  return rd_page_get_instance_private (self);
}

static void
rd_page_finalize (GObject *object)
{
  RdPagePrivate *priv = get_private (RD_PAGE (object));

  g_clear_object (&priv->actions);
  g_clear_object (&priv->library);

  G_OBJECT_CLASS (rd_page_parent_class)->finalize (object);
}

static void
rd_page_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  RdPage *self = RD_PAGE (object);
  RdPagePrivate *priv = rd_page_get_instance_private (self);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, priv->library);
      break;
    case PROP_NOTICE_AREA:
      g_value_set_object (value, priv->notice_area);
      break;
    case PROP_SHOWN:
      g_value_set_boolean (value, priv->shown);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_page_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdPage *self = RD_PAGE (object);
  RdPagePrivate *priv = rd_page_get_instance_private (self);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      priv->library = g_value_dup_object (value);
      break;
    case PROP_NOTICE_AREA:
      priv->notice_area = g_value_get_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_page_class_init (RdPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = rd_page_finalize;
  object_class->get_property = rd_page_get_property;
  object_class->set_property = rd_page_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_NOTICE_AREA] = g_param_spec_object ("notice-area", NULL, NULL, ADW_TYPE_BIN,
                                                 G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  props[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE,
                                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  widget_class->focus = rd_keys_move_focus;
}

static void
rd_page_init (RdPage *self)
{
  get_private (self)->actions = g_simple_action_group_new ();
}

RdLibrary *
rd_page_get_library (RdPage *self)
{
  g_return_val_if_fail (RD_IS_PAGE (self), NULL);

  return get_private (self)->library;
}

GActionMap *
rd_page_get_actions (RdPage *self)
{
  g_return_val_if_fail (RD_IS_PAGE (self), NULL);

  return G_ACTION_MAP (get_private (self)->actions);
}

AdwBin *
rd_page_get_notice_area (RdPage *self)
{
  g_return_val_if_fail (RD_IS_PAGE (self), NULL);

  return get_private (self)->notice_area;
}

void
rd_page_move_notices (RdPage *self, AdwBin *area)
{
  g_return_if_fail (RD_IS_PAGE (self));

  RdPagePrivate *priv = get_private (self);

  if (priv->shown && area != priv->notice_area)
    rd_toaster_set_area (area);

  priv->notice_area = area;
}

void
rd_page_enable_action (RdPage *self, const char *name, gboolean enabled)
{
  g_return_if_fail (RD_IS_PAGE (self));

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (rd_page_get_actions (self), name)), enabled);
}

RdList *
rd_page_add_list (RdPage *self, RdListKind kind, GCallback loaded_cb)
{
  RdList *list = rd_list_new (rd_page_get_library (self), kind);

  g_signal_connect_object (self, "map", G_CALLBACK (rd_list_follow), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "unmap", G_CALLBACK (rd_list_pause), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "loaded", loaded_cb, self, G_CONNECT_SWAPPED);

  return list;
}

void
rd_page_enter (RdPage *self, GObject *subject)
{
  g_return_if_fail (RD_IS_PAGE (self));

  if (RD_PAGE_GET_CLASS (self)->enter != NULL)
    RD_PAGE_GET_CLASS (self)->enter (self, subject);
}

void
rd_page_set_shown (RdPage *self, gboolean shown)
{
  g_return_if_fail (RD_IS_PAGE (self));

  if (get_private (self)->shown == !!shown)
    return;

  if (!shown && RD_PAGE_GET_CLASS (self)->leave != NULL)
    RD_PAGE_GET_CLASS (self)->leave (self);

  get_private (self)->shown = !!shown;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOWN]);
}

gboolean
rd_page_go_back (RdPage *self)
{
  g_return_val_if_fail (RD_IS_PAGE (self), FALSE);

  return RD_PAGE_GET_CLASS (self)->go_back != NULL && RD_PAGE_GET_CLASS (self)->go_back (self);
}

gboolean
rd_page_handle_key (RdPage *self, const RdKey *key)
{
  g_return_val_if_fail (RD_IS_PAGE (self), FALSE);

  return RD_PAGE_GET_CLASS (self)->handle_key != NULL &&
         RD_PAGE_GET_CLASS (self)->handle_key (self, key);
}

RdGame *
rd_page_get_game (RdPage *self)
{
  g_return_val_if_fail (RD_IS_PAGE (self), NULL);

  return RD_PAGE_GET_CLASS (self)->get_game != NULL ? RD_PAGE_GET_CLASS (self)->get_game (self)
                                                    : NULL;
}

RdGame *
rd_page_get_original (RdPage *self)
{
  g_return_val_if_fail (RD_IS_PAGE (self), NULL);

  return RD_PAGE_GET_CLASS (self)->get_original != NULL
             ? RD_PAGE_GET_CLASS (self)->get_original (self)
             : rd_page_get_game (self);
}

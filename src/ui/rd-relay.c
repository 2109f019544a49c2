#include "ui/rd-relay.h"

typedef struct
{
  GSimpleAction *action;
  GBindingGroup *binding; /* its source is the action behind */
} Link;

struct _RdRelay
{
  GObject parent_instance;

  GArray *links;
  GPtrArray *sources;
};

G_DEFINE_FINAL_TYPE (RdRelay, rd_relay, G_TYPE_OBJECT)

static void
link_clear (gpointer data)
{
  Link *link = data;

  g_clear_object (&link->binding);
  g_clear_object (&link->action);
}

static void
activate_cb (GBindingGroup *binding, GVariant *parameter)
{
  g_autoptr (GAction) behind = g_binding_group_dup_source (binding);

  g_action_activate (behind, parameter);
}

static void
rd_relay_finalize (GObject *object)
{
  RdRelay *self = RD_RELAY (object);

  g_array_unref (self->links);
  g_ptr_array_unref (self->sources);

  G_OBJECT_CLASS (rd_relay_parent_class)->finalize (object);
}

static void
rd_relay_class_init (RdRelayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_relay_finalize;
}

static void
rd_relay_init (RdRelay *self)
{
  self->links = g_array_new (FALSE, FALSE, sizeof (Link));
  self->sources = g_ptr_array_new_with_free_func (g_object_unref);
  g_array_set_clear_func (self->links, link_clear);
}

RdRelay *
rd_relay_new (void)
{
  return g_object_new (RD_TYPE_RELAY, NULL);
}

void
rd_relay_add (RdRelay *self, GActionMap *map, const GActionEntry *entries, guint n_entries)
{
  g_return_if_fail (RD_IS_RELAY (self));

  for (guint i = 0; i < n_entries; i++)
    {
      const Link link = {
        g_simple_action_new (entries[i].name, (const GVariantType *) entries[i].parameter_type),
        g_binding_group_new (),
      };

      g_simple_action_set_enabled (link.action, FALSE);
      g_binding_group_bind (link.binding, "enabled", link.action, "enabled", G_BINDING_SYNC_CREATE);
      g_signal_connect_object (link.action, "activate", G_CALLBACK (activate_cb), link.binding,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (map, G_ACTION (link.action));
      g_array_append_val (self->links, link);
    }
}

void
rd_relay_set_sources (RdRelay *self, GActionMap *const *sources)
{
  GPtrArray *old;

  g_return_if_fail (RD_IS_RELAY (self));

  /* A binding does not keep its source alive. */
  old = self->sources;
  self->sources = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; sources[i] != NULL; i++)
    g_ptr_array_add (self->sources, g_object_ref (sources[i]));

  for (guint i = 0; i < self->links->len; i++)
    {
      const Link *link = &g_array_index (self->links, Link, i);
      GAction *behind = NULL;

      for (guint j = 0; behind == NULL && sources[j] != NULL; j++)
        behind = g_action_map_lookup_action (sources[j],
                                             g_action_get_name (G_ACTION (link->action)));

      g_binding_group_set_source (link->binding, behind);

      if (behind == NULL)
        g_simple_action_set_enabled (link->action, FALSE);
    }

  g_clear_pointer (&old, g_ptr_array_unref);
}

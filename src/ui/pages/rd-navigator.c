#include "ui/pages/rd-navigator.h"

#include "library/coaching/rd-replay.h"
#include "ui/rd-compat.h"

typedef struct
{
  GType type;
  RdPage *page;     /* NULL until it is needed */
  GtkWidget *focus; /* weak; where it was when the page was left */
} Place;

struct _RdNavigator
{
  AdwBin parent_instance;

  RdLibrary *library;
  GtkStack *stack;
  GHashTable *places; /* by name */
  GQueue way;         /* of Place, from home to the page on show */
  GQueue left_way;    /* the rest of it, during a visit home */
};

G_DEFINE_FINAL_TYPE (RdNavigator, rd_navigator, ADW_TYPE_BIN)

static guint turned_signal;
static guint actions_changed_signal;

static void
place_free (gpointer data)
{
  Place *place = data;

  g_clear_weak_pointer (&place->focus);
  g_free (place);
}

static void
leave (RdNavigator *self)
{
  Place *place = g_queue_peek_tail (&self->way);

  if (place == NULL)
    return;

  g_set_weak_pointer (&place->focus, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
  rd_page_set_shown (place->page, FALSE);
}

static gboolean
can_take_focus_back (const Place *place)
{
  return place->focus != NULL && gtk_widget_get_mapped (place->focus) &&
         gtk_widget_is_ancestor (place->focus, GTK_WIDGET (place->page));
}

/* Shows the page at the end of the way. Home is always returned to with its own choice of focus. */
static void
arrive (RdNavigator *self, gboolean returning, GObject *subject)
{
  const Place *place = g_queue_peek_tail (&self->way);

  if (!returning)
    rd_page_enter (place->page, subject);

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (place->page));
  rd_page_set_shown (place->page, TRUE);
  g_signal_emit (self, turned_signal, 0);

  if (returning && self->way.length > 1 && can_take_focus_back (place))
    gtk_widget_grab_focus (place->focus);
  else
    gtk_widget_grab_focus (GTK_WIDGET (place->page));
}

static void
pop (RdNavigator *self)
{
  leave (self);
  g_queue_pop_tail (&self->way);
  arrive (self, TRUE, NULL);
}

static void
action_enabled_changed_cb (RdNavigator *self)
{
  g_signal_emit (self, actions_changed_signal, 0);
}

static void
rd_navigator_dispose (GObject *object)
{
  RdNavigator *self = RD_NAVIGATOR (object);

  g_queue_clear (&self->way);
  g_queue_clear (&self->left_way);

  G_OBJECT_CLASS (rd_navigator_parent_class)->dispose (object);
}

static void
rd_navigator_finalize (GObject *object)
{
  RdNavigator *self = RD_NAVIGATOR (object);

  g_clear_pointer (&self->places, g_hash_table_unref);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_navigator_parent_class)->finalize (object);
}

static void
rd_navigator_class_init (RdNavigatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_navigator_dispose;
  object_class->finalize = rd_navigator_finalize;

  turned_signal = g_signal_new ("turned", RD_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  actions_changed_signal = g_signal_new ("actions-changed", RD_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_navigator_init (RdNavigator *self)
{
  self->places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, place_free);
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

RdNavigator *
rd_navigator_new (RdLibrary *library)
{
  RdNavigator *self = g_object_new (RD_TYPE_NAVIGATOR, "vexpand", TRUE, NULL);

  self->library = g_object_ref (library);

  return self;
}

void
rd_navigator_add (RdNavigator *self, const char *name, GType page_type)
{
  g_return_if_fail (RD_IS_NAVIGATOR (self));
  g_return_if_fail (g_type_is_a (page_type, RD_TYPE_PAGE));

  g_hash_table_insert (self->places, g_strdup (name),
                       g_memdup2 (&(Place){ .type = page_type }, sizeof (Place)));
}

void
rd_navigator_show (RdNavigator *self, const char *name, GObject *subject)
{
  Place *place;

  g_return_if_fail (RD_IS_NAVIGATOR (self));
  g_return_if_fail (g_hash_table_contains (self->places, name));

  place = g_hash_table_lookup (self->places, name);
  g_queue_clear (&self->left_way);

  if (subject == NULL && place == g_queue_peek_tail (&self->way))
    return;

  if (subject == NULL && self->way.length > 1 && place == self->way.tail->prev->data)
    {
      pop (self);
      return;
    }

  if (place->page == NULL)
    {
      place->page = g_object_new (place->type, "library", self->library, NULL);
      gtk_stack_add_child (self->stack, GTK_WIDGET (place->page));
      rd_compat_name_widgets (GTK_WIDGET (place->page));
      g_signal_connect_object (rd_page_get_actions (place->page), "action-enabled-changed",
                               G_CALLBACK (action_enabled_changed_cb), self, G_CONNECT_SWAPPED);
    }

  leave (self);

  if (place == g_queue_peek_head (&self->way))
    g_queue_clear (&self->way);

  g_queue_remove (&self->way, place);
  g_queue_push_tail (&self->way, place);
  arrive (self, FALSE, subject);
}

void
rd_navigator_show_replay (RdNavigator *self, RdGame *game, gboolean reviewing)
{
  g_autoptr (RdReplay) replay = rd_replay_new (self->library, game);

  rd_replay_set_reviewing (replay, reviewing);
  rd_navigator_show (self, "replay", G_OBJECT (replay));
}

void
rd_navigator_go_back (RdNavigator *self)
{
  g_return_if_fail (RD_IS_NAVIGATOR (self));

  if (rd_page_go_back (rd_navigator_get_page (self)))
    return;

  if (self->way.length > 1)
    pop (self);
  else if (self->left_way.length > 0)
    {
      leave (self);

      while (self->left_way.length > 0)
        g_queue_push_tail (&self->way, g_queue_pop_head (&self->left_way));

      arrive (self, TRUE, NULL);
    }
}

void
rd_navigator_visit_home (RdNavigator *self)
{
  g_return_if_fail (RD_IS_NAVIGATOR (self));

  leave (self);

  while (self->way.length > 1)
    g_queue_push_head (&self->left_way, g_queue_pop_tail (&self->way));

  arrive (self, TRUE, NULL);
}

RdNavigator *
rd_navigator_find (gpointer widget)
{
  return RD_NAVIGATOR (gtk_widget_get_ancestor (widget, RD_TYPE_NAVIGATOR));
}

RdLibrary *
rd_navigator_get_library (RdNavigator *self)
{
  g_return_val_if_fail (RD_IS_NAVIGATOR (self), NULL);

  return self->library;
}

RdPage *
rd_navigator_get_page (RdNavigator *self)
{
  g_return_val_if_fail (RD_IS_NAVIGATOR (self), NULL);

  const Place *place = g_queue_peek_tail (&self->way);

  return place != NULL ? place->page : NULL;
}

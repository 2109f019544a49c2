#include "library/rd-summary-list.h"

/* GTK builds some 200 rows as soon as a list has them, seen or not. Handing over a screenful at a
 * time lets the page appear at once, and the rest follow between frames. */
#define SCREENFUL 8
#define ROWS_THAT_GTK_BUILDS 200
#define REVEAL_MILLIS 40

struct _RdSummaryItem
{
  GObject parent_instance;

  RdSummary summary;
};

struct _RdSummaryList
{
  GObject parent_instance;

  GArray *summaries;
  guint n_items;
  guint reveal_id;
};

static void rd_summary_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (RdSummaryItem, rd_summary_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (RdSummaryList,
                               rd_summary_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      rd_summary_list_model_init))

static void
rd_summary_item_class_init (RdSummaryItemClass *klass)
{
}

static void
rd_summary_item_init (RdSummaryItem *self)
{
}

const RdSummary *
rd_summary_item_get (RdSummaryItem *self)
{
  g_return_val_if_fail (RD_IS_SUMMARY_ITEM (self), NULL);

  return &self->summary;
}

const RdSummary *
rd_summary_list_get (RdSummaryList *self, guint position)
{
  g_return_val_if_fail (RD_IS_SUMMARY_LIST (self), NULL);

  return &g_array_index (self->summaries, RdSummary, position);
}

static GType
rd_summary_list_get_item_type (GListModel *model)
{
  return RD_TYPE_SUMMARY_ITEM;
}

static guint
rd_summary_list_get_n_items (GListModel *model)
{
  return RD_SUMMARY_LIST (model)->n_items;
}

static gpointer
rd_summary_list_get_item (GListModel *model, guint position)
{
  RdSummaryList *self = RD_SUMMARY_LIST (model);
  RdSummaryItem *item;

  if (position >= self->n_items)
    return NULL;

  item = g_object_new (RD_TYPE_SUMMARY_ITEM, NULL);
  item->summary = *rd_summary_list_get (self, position);

  return item;
}

static void
rd_summary_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = rd_summary_list_get_item_type;
  iface->get_n_items = rd_summary_list_get_n_items;
  iface->get_item = rd_summary_list_get_item;
}

static gboolean
reveal_cb (gpointer user_data)
{
  RdSummaryList *self = user_data;
  const guint shown = self->n_items;
  const guint total = self->summaries->len;

  self->n_items = shown < ROWS_THAT_GTK_BUILDS ? MIN (shown + SCREENFUL, total) : total;
  self->reveal_id = 0;

  /* At a low priority, so that each screenful is drawn before the next is built. */
  if (self->n_items < total)
    self->reveal_id = g_timeout_add_full (G_PRIORITY_LOW, REVEAL_MILLIS, reveal_cb, self, NULL);

  if (self->n_items > shown)
    g_list_model_items_changed (G_LIST_MODEL (self), shown, 0, self->n_items - shown);

  return G_SOURCE_REMOVE;
}

void
rd_summary_list_reveal_all (RdSummaryList *self)
{
  g_return_if_fail (RD_IS_SUMMARY_LIST (self));

  const guint shown = self->n_items;

  g_clear_handle_id (&self->reveal_id, g_source_remove);
  self->n_items = self->summaries->len;

  if (self->n_items > shown)
    g_list_model_items_changed (G_LIST_MODEL (self), shown, 0, self->n_items - shown);
}

static gboolean
same_row (const GArray *a, guint i, const GArray *b, guint j)
{
  return rd_summary_is_same (&g_array_index (a, RdSummary, i), &g_array_index (b, RdSummary, j));
}

void
rd_summary_list_take (RdSummaryList *self, GArray *summaries)
{
  g_return_if_fail (RD_IS_SUMMARY_LIST (self));

  g_autoptr (GArray) old = self->summaries;
  const guint shown = self->n_items;
  guint head = 0;
  guint tail = 0;

  if (summaries == NULL)
    summaries = g_array_new (FALSE, FALSE, sizeof (RdSummary));

  while (head < MIN (shown, summaries->len) && same_row (old, head, summaries, head))
    head++;

  while (head + tail < MIN (shown, summaries->len) &&
         same_row (old, shown - 1 - tail, summaries, summaries->len - 1 - tail))
    tail++;

  self->summaries = summaries;
  self->n_items = tail > 0 ? summaries->len : head;

  if (head + tail < MAX (shown, self->n_items))
    g_list_model_items_changed (G_LIST_MODEL (self), head, shown - head - tail,
                                self->n_items - head - tail);

  g_clear_handle_id (&self->reveal_id, g_source_remove);
  reveal_cb (self);
}

void
rd_summary_list_restart (RdSummaryList *self)
{
  GArray *summaries;

  g_return_if_fail (RD_IS_SUMMARY_LIST (self));

  summaries = g_array_ref (self->summaries);
  rd_summary_list_take (self, NULL);
  rd_summary_list_take (self, summaries);
}

gboolean
rd_summary_list_is_top_of (RdSummaryList *self, const GArray *summaries)
{
  g_return_val_if_fail (RD_IS_SUMMARY_LIST (self), FALSE);

  for (guint i = 0; i < self->summaries->len; i++)
    if (i == summaries->len || !same_row (self->summaries, i, summaries, i))
      return FALSE;

  return TRUE;
}

static void
rd_summary_list_finalize (GObject *object)
{
  RdSummaryList *self = RD_SUMMARY_LIST (object);

  g_clear_handle_id (&self->reveal_id, g_source_remove);
  g_array_unref (self->summaries);

  G_OBJECT_CLASS (rd_summary_list_parent_class)->finalize (object);
}

static void
rd_summary_list_class_init (RdSummaryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_summary_list_finalize;
}

static void
rd_summary_list_init (RdSummaryList *self)
{
  self->summaries = g_array_new (FALSE, FALSE, sizeof (RdSummary));
}

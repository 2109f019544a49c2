#include "library/rd-score-list.h"

#include "library/rd-standing.h"

/* A long ranking opens with its top, and the rest follows before anyone can scroll that far. */
#define FIRST_ROWS 250
#define REST_DELAY_MILLIS 400

struct _RdScoreList
{
  RdQuery parent_instance;

  RdRanking ranking;

  GArray *tables;
  RdSummaryList *rows;
  gboolean new_record;

  gboolean whole; /* the rows are more than the top */
  guint rest_id;
};

G_DEFINE_FINAL_TYPE (RdScoreList, rd_score_list, RD_TYPE_QUERY)

enum
{
  PROP_0,
  PROP_UNASSISTED,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
load_rest_cb (gpointer user_data)
{
  RdScoreList *self = user_data;

  self->rest_id = 0;
  self->whole = TRUE;
  rd_query_reload (RD_QUERY (self));
}

/* Takes @games. A row shows its rank too, so it can stay only if all above it do. */
static void
set_rows (RdScoreList *self, GArray *games)
{
  const gboolean new_record =
      games != NULL && games->len > 0 &&
      rd_library_is_new_record (rd_query_get_library (RD_QUERY (self)),
                                g_array_index (games, RdSummary, 0).facts.family);

  if (games == NULL || new_record != self->new_record ||
      !rd_summary_list_is_top_of (self->rows, games))
    rd_summary_list_take (self->rows, NULL);

  self->new_record = new_record;
  rd_summary_list_take (self->rows, games);
}

static void
rd_score_list_load (RdQuery *query, RdStore *store, gboolean opening, GError **error)
{
  RdScoreList *self = RD_SCORE_LIST (query);
  GArray *games;

  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_clear_pointer (&self->tables, g_array_unref);
  self->tables = rd_store_list_rankings (store, NULL);
  games = rd_store_rank (store, &self->ranking, self->whole ? 0 : FIRST_ROWS, error);

  if (!self->whole && games != NULL && games->len == FIRST_ROWS)
    self->rest_id = g_timeout_add_once (REST_DELAY_MILLIS, load_rest_cb, self);

  set_rows (self, games);
}

static void
rd_score_list_dispose (GObject *object)
{
  RdScoreList *self = RD_SCORE_LIST (object);

  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_clear_pointer (&self->tables, g_array_unref);
  g_clear_object (&self->rows);

  G_OBJECT_CLASS (rd_score_list_parent_class)->dispose (object);
}

static void
rd_score_list_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdScoreList *self = RD_SCORE_LIST (object);

  switch (prop_id)
    {
    case PROP_UNASSISTED:
      g_value_set_boolean (value, self->ranking.unassisted);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_score_list_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdScoreList *self = RD_SCORE_LIST (object);

  switch (prop_id)
    {
    case PROP_UNASSISTED:
      rd_score_list_set_unassisted (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_score_list_class_init (RdScoreListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_score_list_dispose;
  object_class->get_property = rd_score_list_get_property;
  object_class->set_property = rd_score_list_set_property;
  RD_QUERY_CLASS (klass)->load = rd_score_list_load;

  props[PROP_UNASSISTED] = g_param_spec_boolean ("unassisted", NULL, NULL, FALSE,
                                                 G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                     G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_score_list_init (RdScoreList *self)
{
  self->ranking.rules = RD_RULES_DEFAULT;
  self->rows = g_object_new (RD_TYPE_SUMMARY_LIST, NULL);
}

RdScoreList *
rd_score_list_new (RdLibrary *library)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  return g_object_new (RD_TYPE_SCORE_LIST, "library", library, NULL);
}

const RdRanking *
rd_score_list_get_ranking (RdScoreList *self)
{
  g_return_val_if_fail (RD_IS_SCORE_LIST (self), NULL);

  return &self->ranking;
}

void
rd_score_list_set_rules (RdScoreList *self, const RdRules *rules)
{
  g_return_if_fail (RD_IS_SCORE_LIST (self));

  self->ranking.rules = *rules;
  self->whole = FALSE;
  rd_query_reload (RD_QUERY (self));
}

void
rd_score_list_set_unassisted (RdScoreList *self, gboolean unassisted)
{
  g_return_if_fail (RD_IS_SCORE_LIST (self));

  if (self->ranking.unassisted == !!unassisted)
    return;

  self->ranking.unassisted = !!unassisted;
  self->whole = FALSE;
  rd_query_reload (RD_QUERY (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_UNASSISTED]);
}

const GArray *
rd_score_list_get_tables (RdScoreList *self)
{
  g_return_val_if_fail (RD_IS_SCORE_LIST (self), NULL);

  return self->tables;
}

RdSummaryList *
rd_score_list_get_rows (RdScoreList *self)
{
  g_return_val_if_fail (RD_IS_SCORE_LIST (self), NULL);

  return self->rows;
}

gboolean
rd_score_list_is_empty (RdScoreList *self)
{
  g_return_val_if_fail (RD_IS_SCORE_LIST (self), TRUE);

  return g_list_model_get_n_items (G_LIST_MODEL (self->rows)) == 0;
}

gboolean
rd_score_list_has_new_record (RdScoreList *self)
{
  g_return_val_if_fail (RD_IS_SCORE_LIST (self), FALSE);

  return self->new_record;
}

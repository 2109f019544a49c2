#include "library/rd-score-list.h"

#include "library/rd-standing.h"

/* A long ranking opens with its top, and the rest follows before anyone can scroll that far. */
#define FIRST_ROWS 250
#define REST_DELAY_MILLIS 400

struct _RdScoreList
{
  GObject parent_instance;

  RdLibrary *library;
  gboolean active;
  RdRanking ranking;

  GArray *tables;
  RdSummaryList *rows;
  gboolean new_record;
  GError *error;

  gboolean whole; /* the rows are more than the top */
  guint rest_id;
};

G_DEFINE_FINAL_TYPE (RdScoreList, rd_score_list, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_ACTIVE,
  PROP_UNASSISTED,
  N_PROPS,
};

enum
{
  SIGNAL_LOADED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void load (RdScoreList *self);

static void
load_rest_cb (gpointer user_data)
{
  RdScoreList *self = user_data;

  self->rest_id = 0;
  self->whole = TRUE;
  load (self);
}

/* Takes @games. A row shows its rank too, so it can stay only if all above it do. */
static void
set_rows (RdScoreList *self, GArray *games)
{
  const gboolean new_record =
      games != NULL && games->len > 0 &&
      rd_library_is_new_record (self->library, g_array_index (games, RdSummary, 0).facts.family);

  if (games == NULL || new_record != self->new_record ||
      !rd_summary_list_is_top_of (self->rows, games))
    rd_summary_list_take (self->rows, NULL);

  self->new_record = new_record;
  rd_summary_list_take (self->rows, games);
}

static void
load (RdScoreList *self)
{
  RdStore *store = rd_library_get_store (self->library);
  GArray *games;

  g_clear_handle_id (&self->rest_id, g_source_remove);

  if (!self->active)
    return;

  g_clear_error (&self->error);
  g_clear_pointer (&self->tables, g_array_unref);
  self->tables = rd_store_list_rankings (store, NULL);
  games = rd_store_rank (store, &self->ranking, self->whole ? 0 : FIRST_ROWS, &self->error);

  if (!self->whole && games != NULL && games->len == FIRST_ROWS)
    self->rest_id = g_timeout_add_once (REST_DELAY_MILLIS, load_rest_cb, self);

  set_rows (self, games);
  g_signal_emit (self, signals[SIGNAL_LOADED], 0);
}

static void
rd_score_list_constructed (GObject *object)
{
  RdScoreList *self = RD_SCORE_LIST (object);

  G_OBJECT_CLASS (rd_score_list_parent_class)->constructed (object);

  self->ranking.rules = RD_RULES_DEFAULT;
  self->rows = g_object_new (RD_TYPE_SUMMARY_LIST, NULL);
  g_signal_connect_object (self->library, "changed", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
}

static void
rd_score_list_dispose (GObject *object)
{
  RdScoreList *self = RD_SCORE_LIST (object);

  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_clear_pointer (&self->tables, g_array_unref);
  g_clear_error (&self->error);
  g_clear_object (&self->rows);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_score_list_parent_class)->dispose (object);
}

static void
rd_score_list_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdScoreList *self = RD_SCORE_LIST (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, self->active);
      break;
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
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_ACTIVE:
      rd_score_list_set_active (self, g_value_get_boolean (value));
      break;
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

  object_class->constructed = rd_score_list_constructed;
  object_class->dispose = rd_score_list_dispose;
  object_class->get_property = rd_score_list_get_property;
  object_class->set_property = rd_score_list_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_UNASSISTED] = g_param_spec_boolean ("unassisted", NULL, NULL, FALSE,
                                                 G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                     G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_LOADED] = g_signal_new ("loaded", RD_TYPE_SCORE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_score_list_init (RdScoreList *self)
{
}

RdScoreList *
rd_score_list_new (RdLibrary *library)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  return g_object_new (RD_TYPE_SCORE_LIST, "library", library, NULL);
}

void
rd_score_list_set_active (RdScoreList *self, gboolean active)
{
  g_return_if_fail (RD_IS_SCORE_LIST (self));

  if (self->active == !!active)
    return;

  self->active = !!active;
  load (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVE]);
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
  load (self);
}

void
rd_score_list_set_unassisted (RdScoreList *self, gboolean unassisted)
{
  g_return_if_fail (RD_IS_SCORE_LIST (self));

  if (self->ranking.unassisted == !!unassisted)
    return;

  self->ranking.unassisted = !!unassisted;
  self->whole = FALSE;
  load (self);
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

const GError *
rd_score_list_get_error (RdScoreList *self)
{
  g_return_val_if_fail (RD_IS_SCORE_LIST (self), NULL);

  return self->error;
}

#include "library/lists/rd-list.h"

#include "library/lists/rd-fold.h"
#include "library/lists/rd-standing.h"

/* The top of a long list is quick to read, so it comes first. */
#define TOP_ROWS 50

/* GTK builds the widgets of some 200 rows as soon as it has them, seen or not, which takes many
 * frames' time. So it gets no more than a screenful at once, and a frame after each burst. */
#define SCREENFUL 8
#define BURST_MICROS 2000
#define REST_MILLIS 16

struct _RdListRow
{
  GObject parent_instance;

  RdSummary game;
  gboolean is_new_record;
  gboolean is_latest;
};

/* One job's question and answer. */
typedef struct
{
  RdListKind kind;
  RdQuery query;
  gboolean in_haste; /* it may leave out what is slow */

  gboolean is_partial; /* and it has */
  RdReading reading;
  GArray *games;
} Work;

struct _RdList
{
  GObject parent_instance;

  RdLibrary *library;
  RdListKind kind;
  RdQuery query;
  RdReading reading;

  gboolean is_following;
  gboolean is_reading;
  gboolean is_stale;      /* another reading is due */
  gboolean has_new_query; /* which no reading has been started for */

  GListStore *rows;
  GArray *games;      /* the RdSummaries that the rows are to match; NULL once they do */
  GHashTable *places; /* from the id of each of those to its place, from 1 */
  guint n_matching;   /* from the top */
  gboolean has_new_record;
  guint64 latest_family;
  guint rest_id;
};

G_DEFINE_FINAL_TYPE (RdListRow, rd_list_row, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (RdList, rd_list, G_TYPE_OBJECT)

static guint loaded_signal;

static void
rd_list_row_class_init (RdListRowClass *klass)
{
}

static void
rd_list_row_init (RdListRow *self)
{
}

const RdSummary *
rd_list_row_get_game (RdListRow *self)
{
  g_return_val_if_fail (RD_IS_LIST_ROW (self), NULL);

  return &self->game;
}

gboolean
rd_list_row_is_new_record (RdListRow *self)
{
  g_return_val_if_fail (RD_IS_LIST_ROW (self), FALSE);

  return self->is_new_record;
}

gboolean
rd_list_row_is_latest (RdListRow *self)
{
  g_return_val_if_fail (RD_IS_LIST_ROW (self), FALSE);

  return self->is_latest;
}

static gboolean
is_new_record (const RdList *self, guint index)
{
  return index == 0 && self->has_new_record;
}

/* Puts the next @n_added games in the place of the next @n_removed rows. */
static void
splice (RdList *self, guint n_removed, guint n_added)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  const guint first = self->n_matching;

  for (guint i = first; i < first + n_added; i++)
    {
      RdListRow *row = g_object_new (RD_TYPE_LIST_ROW, NULL);

      row->game = g_array_index (self->games, RdSummary, i);
      row->is_new_record = is_new_record (self, i);
      row->is_latest = row->game.facts.family == self->latest_family;
      g_ptr_array_add (added, row);
    }

  self->n_matching += n_added;
  g_list_store_splice (self->rows, first, n_removed, added->pdata, n_added);
}

/* Deals with the first row that is not known to match. Returns FALSE if there is none. */
static gboolean
match_row (RdList *self)
{
  const guint index = self->n_matching;
  g_autoptr (RdListRow) row = g_list_model_get_item (G_LIST_MODEL (self->rows), index);
  const guint place = row != NULL
                          ? GPOINTER_TO_UINT (g_hash_table_lookup (self->places, &row->game.id))
                          : self->games->len + 1;

  /* A view that is at the top holds on to its first row, and would hide any that came above it. */
  if (index == 0 && place > 1 && row != NULL)
    splice (self, 1, MIN (place, SCREENFUL));
  else if (place <= index)
    splice (self, 1, 0);
  else if (place > index + 1)
    splice (self, 0, MIN (place - 1 - index, SCREENFUL));
  else if (row == NULL)
    return FALSE;
  else if (rd_summary_is_same (&row->game, &g_array_index (self->games, RdSummary, index)) &&
           row->is_new_record == is_new_record (self, index) &&
           row->is_latest == (row->game.facts.family == self->latest_family))
    self->n_matching++;
  else
    splice (self, 1, 1);

  return TRUE;
}

static void
stop_matching (RdList *self)
{
  g_clear_handle_id (&self->rest_id, g_source_remove);
  g_clear_pointer (&self->places, g_hash_table_unref);
  g_clear_pointer (&self->games, g_array_unref);
}

static void read_if_due (RdList *self);
static gboolean rested_cb (gpointer user_data);

static void
match_some_rows (RdList *self)
{
  const gint64 deadline = g_get_monotonic_time () + BURST_MICROS;

  while (match_row (self))
    if (g_get_monotonic_time () > deadline)
      {
        self->rest_id = g_timeout_add_full (G_PRIORITY_LOW, REST_MILLIS, rested_cb, self, NULL);
        return;
      }

  stop_matching (self);
}

static gboolean
rested_cb (gpointer user_data)
{
  RdList *self = user_data;

  self->rest_id = 0;
  read_if_due (self);
  match_some_rows (self);

  return G_SOURCE_REMOVE;
}

/* Takes @games, which may be NULL. */
static void
show_games (RdList *self, GArray *games)
{
  if (games == NULL || games->len == 0)
    {
      g_clear_pointer (&games, g_array_unref);
      stop_matching (self);
      g_list_store_remove_all (self->rows);
      return;
    }

  g_clear_pointer (&self->places, g_hash_table_unref);
  g_clear_pointer (&self->games, g_array_unref);
  self->games = games;
  self->places = g_hash_table_new (g_int64_hash, g_int64_equal);
  self->n_matching = 0;
  self->latest_family = self->kind == RD_LIST_SCORES ? rd_library_get_latest_family (self->library)
                                                     : 0;
  self->has_new_record =
      self->kind == RD_LIST_SCORES &&
      rd_library_is_new_record (self->library, g_array_index (games, RdSummary, 0).facts.family);

  for (guint i = 0; i < games->len; i++)
    g_hash_table_insert (self->places, &g_array_index (games, RdSummary, i).id,
                         GUINT_TO_POINTER (i + 1));

  if (self->rest_id == 0)
    match_some_rows (self);
}

static void
clear_reading (RdReading *reading)
{
  g_clear_error (&reading->error);
  g_clear_pointer (&reading->choices, g_array_unref);
  g_clear_pointer (&reading->trend, rd_trend_free);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  clear_reading (&work->reading);
  g_clear_pointer (&work->games, g_array_unref);
  g_free (work);
}

static gboolean
read_trend (Work *work, RdStore *store, const RdProgress *progress, GError **error)
{
  const RdRanking *ranking = &work->query.ranking;
  g_autoptr (RdResults) results = rd_store_read_results (store, ranking, error);

  if (results == NULL)
    return FALSE;

  work->reading.trend = rd_trend_new (results, rd_rules_get_first_big_tile (&ranking->rules));

  return TRUE;
}

static gboolean
read_work (gpointer data, RdStore *store, const RdProgress *progress, GError **error)
{
  Work *work = data;
  RdReading *reading = &work->reading;
  const guint limit = work->in_haste ? TOP_ROWS : 0;

  reading->choices = work->kind == RD_LIST_GAMES ? rd_store_list_sizes (store, error)
                                                 : rd_store_list_rankings (store, error);

  if (reading->choices == NULL)
    return FALSE;

  if (work->kind == RD_LIST_PROGRESS)
    return read_trend (work, store, progress, error);

  if (work->kind == RD_LIST_GAMES)
    work->games = rd_store_filter (store, &work->query.filter, limit, &reading->n_damaged, error);
  else
    work->games = rd_store_rank (store, &work->query.ranking, limit, error);

  if (work->games == NULL)
    return FALSE;

  work->is_partial = work->in_haste && work->games->len + reading->n_damaged == limit;

  if (work->kind == RD_LIST_GAMES)
    {
      g_autoptr (GArray) all = g_steal_pointer (&work->games);

      work->games = rd_fold_attempts (all, work->query.unfolded);
    }

  return TRUE;
}

static void
read_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  RdList *self = RD_LIST (object);
  Work *work = g_task_get_task_data (G_TASK (result));

  self->is_reading = FALSE;
  g_task_propagate_boolean (G_TASK (result), &work->reading.error);

  /* Only quitting cancels it. */
  if (g_error_matches (work->reading.error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (!self->has_new_query)
    {
      clear_reading (&self->reading);
      self->reading = work->reading;
      work->reading = (RdReading){ 0 };
      self->is_stale |= work->is_partial;
      show_games (self, g_steal_pointer (&work->games));
      g_signal_emit (self, loaded_signal, 0);
    }

  /* Rows that are to be drawn get the processor first. */
  if (self->rest_id == 0)
    read_if_due (self);
}

/* One job runs at a time, however quickly the changes come. */
static void
read_if_due (RdList *self)
{
  static const RdJobKind kind = { NULL, RD_JOB_DISPOSABLE, read_work };
  const Work work = { .kind = self->kind, .query = self->query, .in_haste = self->has_new_query };
  g_autoptr (GTask) task = NULL;

  if (self->is_reading || !(self->has_new_query || (self->is_stale && self->is_following)))
    return;

  self->is_reading = TRUE;
  self->is_stale = FALSE;
  self->has_new_query = FALSE;

  task = g_task_new (self, NULL, read_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), work_free);
  rd_jobs_run (rd_library_get_jobs (self->library), &kind, task);
}

static void
library_changed_cb (RdList *self)
{
  self->is_stale = TRUE;
  read_if_due (self);
}

static void
rd_list_finalize (GObject *object)
{
  RdList *self = RD_LIST (object);

  stop_matching (self);
  clear_reading (&self->reading);
  g_clear_object (&self->rows);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_list_parent_class)->finalize (object);
}

static void
rd_list_class_init (RdListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_list_finalize;

  loaded_signal = g_signal_new ("loaded", RD_TYPE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
rd_list_init (RdList *self)
{
  self->query.ranking.rules = RD_RULES_DEFAULT;
  self->is_stale = TRUE;
  self->rows = g_list_store_new (RD_TYPE_LIST_ROW);
}

RdList *
rd_list_new (RdLibrary *library, RdListKind kind)
{
  RdList *self;

  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  self = g_object_new (RD_TYPE_LIST, NULL);
  self->library = g_object_ref (library);
  self->kind = kind;
  g_signal_connect_object (library, "changed", G_CALLBACK (library_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const RdQuery *
rd_list_get_query (RdList *self)
{
  g_return_val_if_fail (RD_IS_LIST (self), NULL);

  return &self->query;
}

void
rd_list_set_query (RdList *self, const RdQuery *query)
{
  g_return_if_fail (RD_IS_LIST (self));

  self->query = *query;
  self->has_new_query = TRUE;
  read_if_due (self);
  show_games (self, NULL);
}

void
rd_list_toggle_fold (RdList *self, guint64 family)
{
  g_return_if_fail (RD_IS_LIST (self));

  self->query.unfolded = self->query.unfolded != family ? family : 0;
  library_changed_cb (self);
}

void
rd_list_follow (RdList *self)
{
  g_return_if_fail (RD_IS_LIST (self));

  self->is_following = TRUE;
  read_if_due (self);
}

void
rd_list_pause (RdList *self)
{
  g_return_if_fail (RD_IS_LIST (self));

  self->is_following = FALSE;
}

const RdReading *
rd_list_get_reading (RdList *self)
{
  g_return_val_if_fail (RD_IS_LIST (self), NULL);

  return &self->reading;
}

GListModel *
rd_list_get_rows (RdList *self)
{
  g_return_val_if_fail (RD_IS_LIST (self), NULL);

  return G_LIST_MODEL (self->rows);
}

void
rd_list_finish_rows (RdList *self)
{
  g_return_if_fail (RD_IS_LIST (self));

  while (self->games != NULL)
    if (!match_row (self))
      stop_matching (self);

  read_if_due (self);
}

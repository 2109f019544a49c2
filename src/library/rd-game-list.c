#include "library/rd-game-list.h"

/* Enough for the first screenful, and mostly for the games that its rows name. */
#define PREVIEW_GAMES 200
#define PREVIEW_MILLIS 200

struct _RdGameList
{
  RdQuery parent_instance;

  RdGameFilter filter;

  GArray *games; /* all of them, or NULL */
  GArray *sizes;
  RdSummaryList *rows;
  guint n_damaged;
  guint load_id; /* while only the latest games have been read */
};

G_DEFINE_FINAL_TYPE (RdGameList, rd_game_list, RD_TYPE_QUERY)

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

const RdPosition *
rd_game_list_position_of (const RdSummary *game)
{
  return rd_board_is_over (&game->at_end.board) ? &game->at_end : &game->at_cursor;
}

static gboolean
passes (const RdGameFilter *filter, const RdSummary *game)
{
  const RdBoard *end = &game->at_end.board;

  if (filter->columns != 0 && (end->columns != filter->columns || end->rows != filter->rows))
    return FALSE;

  switch (filter->state)
    {
    case RD_GAMES_IN_PROGRESS:
      return !rd_board_is_over (end);
    case RD_GAMES_FINISHED:
      return rd_board_is_over (end);
    case RD_GAMES_WON:
      return rd_board_has_goal (&rd_game_list_position_of (game)->board);
    case RD_GAMES_STARRED:
      return game->starred;
    case RD_GAMES_ALL:
    default:
      return TRUE;
    }
}

/* Summaries are large, so these are sorted in their place. */
typedef struct
{
  gint64 key;
  const RdSummary *game;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  if (first->key != second->key)
    return first->key > second->key ? -1 : 1;

  return (first->game->id < second->game->id) - (first->game->id > second->game->id);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const RdRules *first = a;
  const RdRules *second = b;
  const int more_cells = (int) (first->columns * first->rows) -
                         (int) (second->columns * second->rows);

  return more_cells != 0 ? more_cells : (int) first->columns - (int) second->columns;
}

static void
add_size (RdGameList *self, guint columns, guint rows)
{
  const RdRules size = { .columns = columns, .rows = rows };

  for (guint i = 0; i < self->sizes->len; i++)
    if (rd_rules_equal (&g_array_index (self->sizes, RdRules, i), &size))
      return;

  g_array_append_val (self->sizes, size);
  g_array_sort (self->sizes, compare_sizes);
}

static void
choose_rows (RdGameList *self)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  GArray *rows;

  g_array_set_size (self->sizes, 0);

  if (self->filter.columns != 0)
    add_size (self, self->filter.columns, self->filter.rows);

  for (guint i = 0; i < rd_game_list_get_n_games (self); i++)
    {
      const RdSummary *game = &g_array_index (self->games, RdSummary, i);
      const Entry entry = {
        self->filter.order == RD_GAMES_BY_SCORE ? (gint64) rd_game_list_position_of (game)->score
                                                : game->date,
        game,
      };

      add_size (self, game->at_end.board.columns, game->at_end.board.rows);

      if (passes (&self->filter, game))
        g_array_append_val (entries, entry);
    }

  g_array_sort (entries, compare_entries);
  rows = g_array_sized_new (FALSE, FALSE, sizeof (RdSummary), entries->len);

  for (guint i = 0; i < entries->len; i++)
    g_array_append_vals (rows, g_array_index (entries, Entry, i).game, 1);

  rd_summary_list_take (self->rows, rows);
}

static gboolean
load_rest_cb (gpointer user_data)
{
  RdGameList *self = user_data;

  self->load_id = 0;
  rd_query_reload (RD_QUERY (self));

  return G_SOURCE_REMOVE;
}

/* A long list shows its latest games at once, and reads the rest when they have been drawn. Returns
 * NULL if that would not help. */
static GArray *
read_preview (const RdGameList *self, RdStore *store)
{
  g_autoptr (GArray) latest = NULL;

  if (self->filter.order != RD_GAMES_BY_DATE || self->filter.state != RD_GAMES_ALL ||
      self->filter.columns != 0)
    return NULL;

  latest = rd_store_list_latest (store, PREVIEW_GAMES, NULL);

  return latest != NULL && latest->len == PREVIEW_GAMES ? g_steal_pointer (&latest) : NULL;
}

static void
rd_game_list_load (RdQuery *query, RdStore *store, gboolean opening, GError **error)
{
  RdGameList *self = RD_GAME_LIST (query);

  g_clear_handle_id (&self->load_id, g_source_remove);
  g_clear_pointer (&self->games, g_array_unref);
  self->games = opening ? read_preview (self, store) : NULL;

  if (self->games != NULL)
    self->load_id = g_timeout_add_full (G_PRIORITY_LOW, PREVIEW_MILLIS, load_rest_cb, self, NULL);
  else
    self->games = rd_store_list (store, &self->n_damaged, error);

  if (self->games != NULL)
    drop_unplayed (self->games);

  choose_rows (self);
}

static void
rd_game_list_dispose (GObject *object)
{
  RdGameList *self = RD_GAME_LIST (object);

  g_clear_handle_id (&self->load_id, g_source_remove);
  g_clear_pointer (&self->games, g_array_unref);
  g_clear_pointer (&self->sizes, g_array_unref);
  g_clear_object (&self->rows);

  G_OBJECT_CLASS (rd_game_list_parent_class)->dispose (object);
}

static void
rd_game_list_class_init (RdGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_game_list_dispose;
  RD_QUERY_CLASS (klass)->load = rd_game_list_load;
}

static void
rd_game_list_init (RdGameList *self)
{
  self->sizes = g_array_new (FALSE, FALSE, sizeof (RdRules));
  self->rows = g_object_new (RD_TYPE_SUMMARY_LIST, NULL);
}

RdGameList *
rd_game_list_new (RdLibrary *library)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  return g_object_new (RD_TYPE_GAME_LIST, "library", library, NULL);
}

const RdGameFilter *
rd_game_list_get_filter (RdGameList *self)
{
  g_return_val_if_fail (RD_IS_GAME_LIST (self), NULL);

  return &self->filter;
}

void
rd_game_list_set_filter (RdGameList *self, const RdGameFilter *filter)
{
  g_return_if_fail (RD_IS_GAME_LIST (self));

  self->filter = *filter;
  rd_summary_list_take (self->rows, NULL);
  choose_rows (self);
  rd_query_note_change (RD_QUERY (self));
}

const GArray *
rd_game_list_get_sizes (RdGameList *self)
{
  g_return_val_if_fail (RD_IS_GAME_LIST (self), NULL);

  return self->sizes;
}

const RdSummary *
rd_game_list_find (RdGameList *self, gint64 id)
{
  g_return_val_if_fail (RD_IS_GAME_LIST (self), NULL);

  for (guint i = 0; i < rd_game_list_get_n_games (self); i++)
    if (g_array_index (self->games, RdSummary, i).id == id)
      return &g_array_index (self->games, RdSummary, i);

  return NULL;
}

guint
rd_game_list_get_n_games (RdGameList *self)
{
  g_return_val_if_fail (RD_IS_GAME_LIST (self), 0);

  return self->games != NULL ? self->games->len : 0;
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

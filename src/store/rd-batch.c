#include "store/rd-batch.h"

#include <glib/gi18n.h>

#define TURN_POLL_MICROS 20000

typedef struct
{
  RdRow row;   /* its game and its name are ours, until it is written */
  guint owner; /* for a record, the index of its game */
  gboolean is_record;
  gboolean is_extension;
  gboolean begun;
  gboolean overtaken;
  RdReceipt receipt; /* with the moves that are written so far */
} Item;

struct _RdBatch
{
  RdStore *store;
  RdDatabase *db;
  const RdProgress *progress;
  gint64 token; /* 0 until something is written */
  gboolean has_turn;

  GArray *items;
  guint last_game; /* the index of the game that was added last */
  guint n_written;
  guint n_rows;    /* that are to be shown */
  guint64 backlog; /* in moves */
};

static void
item_clear (gpointer data)
{
  Item *item = data;

  g_clear_object (&item->row.game);
  g_free ((char *) g_steal_pointer (&item->row.name));
}

RdBatch *
rd_batch_new (RdStore *store, const RdProgress *progress)
{
  RdBatch *self = g_new0 (RdBatch, 1);

  g_return_val_if_fail (RD_IS_STORE (store), NULL);

  self->store = store;
  self->db = rd_store_get_database (store);
  self->progress = progress;
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, item_clear);

  return self;
}

void
rd_batch_free (RdBatch *self)
{
  if (self->has_turn)
    rd_claims_release (rd_database_get_claims (self->db), RD_CLAIM_MERGING);

  if (self->token != 0)
    {
      rd_claims_release (rd_database_get_claims (self->db), self->token);
      rd_store_sweep (self->store, NULL);
    }

  g_array_unref (self->items);
  g_free (self);
}

gboolean
rd_batch_take_turn (RdBatch *self, GError **error)
{
  /* There must be a file to claim, and one that may be written. */
  if (!rd_database_end (rd_store_begin (self->store, RD_ACCESS_SLICE), error))
    return FALSE;

  while (!rd_claims_take (rd_database_get_claims (self->db), RD_CLAIM_MERGING))
    {
      if (!rd_progress_report (self->progress, 0, 1, error))
        return FALSE;

      g_usleep (TURN_POLL_MICROS);
    }

  self->has_turn = TRUE;

  return TRUE;
}

static guint
queue (RdBatch *self, const Item *model)
{
  Item *item;

  g_array_append_vals (self->items, model, 1);
  item = &g_array_index (self->items, Item, self->items->len - 1);

  g_object_ref (item->row.game);
  item->row.name = g_strdup (item->row.name);
  item->receipt.hints = rd_game_get_facts (item->row.game)->hints;

  self->backlog += RD_ROW_COST + rd_game_get_length (item->row.game) - item->receipt.n_moves;
  self->n_rows += !item->is_extension;

  return self->items->len - 1;
}

guint
rd_batch_add (RdBatch *self, const RdRow *row)
{
  self->last_game = queue (self, &(Item){ .row = *row });

  return self->last_game;
}

guint
rd_batch_add_record (RdBatch *self, RdGame *line, guint shared)
{
  return queue (self, &(Item){ .row = { .game = line, .shared = shared },
                               .owner = self->last_game,
                               .is_record = TRUE,
                               .receipt.n_moves = shared });
}

guint
rd_batch_extend (RdBatch *self, RdGame *game, gint64 id, gint64 revision, guint length)
{
  return queue (self, &(Item){ .row.game = game,
                               .is_extension = TRUE,
                               .receipt = { .id = id, .revision = revision, .n_moves = length } });
}

gboolean
rd_batch_is_full (const RdBatch *self)
{
  return self->backlog >= RD_SLICE_MOVES;
}

static Item *
get_item (const RdBatch *self, guint index)
{
  return &g_array_index (self->items, Item, index);
}

RdReceipt
rd_batch_get_receipt (const RdBatch *self, guint index)
{
  return get_item (self, index)->receipt;
}

gboolean
rd_batch_is_overtaken (const RdBatch *self, guint index)
{
  return get_item (self, index)->overtaken;
}

gboolean
rd_batch_holds (RdBatch *self, guint index)
{
  sqlite3_stmt *query =
      rd_database_prepare (self->db, "SELECT 1 FROM games WHERE id = :id AND holder = :token");

  rd_database_bind (query, ":id", get_item (self, index)->receipt.id);
  rd_database_bind (query, ":token", self->token);

  return rd_database_step (self->db, query);
}

static void
fail_as_replaced (RdBatch *self)
{
  g_autofree char *name = g_filename_display_name (rd_store_get_path (self->store));

  /* Translators: %s is the path of the games file. */
  rd_database_fail (self->db, g_error_new (RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE,
                                           _ ("%s was replaced while it was being written"), name));
}

static void
begin_extension (RdBatch *self, Item *item)
{
  sqlite3_stmt *claim = rd_database_prepare (self->db,
                                             "UPDATE games SET holder = :token WHERE id = :id AND "
                                             "revision = :revision AND deleted IS NULL");

  rd_database_bind (claim, ":token", self->token);
  rd_database_bind (claim, ":id", item->receipt.id);
  rd_database_bind (claim, ":revision", item->receipt.revision);
  item->overtaken = rd_database_run (self->db, claim) == 0;

  if (!item->overtaken)
    rd_rows_delete_moves (self->db, item->receipt.id, item->receipt.n_moves, G_MAXUINT);
}

static void
begin_row (RdBatch *self, Item *item)
{
  if (item->is_record && !rd_batch_holds (self, item->owner))
    fail_as_replaced (self);

  item->row.holder = self->token;
  item->row.record_of = item->is_record ? get_item (self, item->owner)->receipt.id : 0;
  item->receipt.id = rd_rows_insert (self->db, &item->row);
  item->receipt.revision = item->row.revision;
}

/* Writes up to @budget moves of the first unfinished item, and returns what that cost. */
static guint
advance (RdBatch *self, guint budget)
{
  Item *item = get_item (self, self->n_written);
  const guint length = rd_game_get_length (item->row.game);
  const guint count = MIN (budget, length - item->receipt.n_moves);
  const guint cost = count + (item->begun ? 0 : RD_ROW_COST);

  if (item->begun)
    item->overtaken = !rd_batch_holds (self, self->n_written);
  else if (item->is_extension)
    begin_extension (self, item);
  else
    begin_row (self, item);

  item->begun = TRUE;

  if (!item->overtaken)
    rd_rows_insert_moves (self->db, item->receipt.id, item->row.game, item->receipt.n_moves,
                          item->receipt.n_moves + count);
  else if (!item->is_extension)
    fail_as_replaced (self);

  item->receipt.n_moves += count;

  if (item->overtaken || item->receipt.n_moves == length)
    {
      item_clear (item);
      self->n_written++;
    }

  return cost;
}

gboolean
rd_batch_flush (RdBatch *self, GError **error)
{
  guint64 done = 0;

  while (self->n_written < self->items->len)
    {
      guint spent = 0;

      if (!rd_progress_report (self->progress, MIN (done, self->backlog), self->backlog, error))
        return FALSE;

      rd_database_begin (self->db, RD_ACCESS_SLICE);

      if (self->token == 0)
        self->token = rd_claims_take_token (rd_database_get_claims (self->db));

      while (spent < RD_SLICE_MOVES && self->n_written < self->items->len)
        spent += advance (self, RD_SLICE_MOVES - spent);

      if (!rd_database_end (self->db, error))
        return FALSE;

      done += spent;
    }

  self->backlog = 0;

  return TRUE;
}

void
rd_batch_publish (RdBatch *self)
{
  sqlite3_stmt *show;

  if (self->n_rows == 0)
    return;

  show = rd_database_prepare (self->db, "UPDATE games SET deleted = NULL, holder = NULL WHERE "
                                        "holder = :token AND deleted IS NOT NULL");
  rd_database_bind (show, ":token", self->token);

  /* More is fine: help in a branch may have given a hidden game a record. */
  if (rd_database_run (self->db, show) < self->n_rows)
    fail_as_replaced (self);
}

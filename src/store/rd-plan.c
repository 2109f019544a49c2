#include "store/rd-plan.h"

#include "store/rd-records.h"

/* The file may have gone back to an earlier state of the game, from a backup. */
static gboolean
is_earlier_state (RdDatabase *db, RdGame *game)
{
  g_autoptr (RdGame)
      stored = rd_store_read_game (db, rd_game_get_receipt (game)->id, NULL, NULL, NULL);

  return stored != NULL &&
         rd_history_count_shared (rd_game_get_history (stored), rd_game_get_history (game)) ==
             rd_game_get_length (stored);
}

/* The family and the identity tell the game from a stranger with its number in another file. */
guint
rd_plan_decide (RdPlan *self, RdDatabase *db)
{
  const RdReceipt *receipt = rd_game_get_receipt (self->game);
  const RdFacts *facts = rd_game_get_facts (self->game);
  const guint length = rd_game_get_length (self->game);
  const gboolean worth_a_row = self->is_current || receipt->id == 0 || receipt->n_moves < length;
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT revision, length, record_of IS NOT NULL, id IS NULL AND :id > last_number"
          " FROM (SELECT last_number FROM state) LEFT JOIN games"
          "  ON id = :id AND family = :family AND identity = :identity AND deleted IS NULL");
  gboolean is_record;

  rd_database_bind (query, ":id", receipt->id);
  rd_database_bind (query, ":family", (gint64) facts->family);
  rd_database_bind (query, ":identity", (gint64) facts->identity);

  if (!rd_database_step (db, query))
    return 0;

  self->revision = sqlite3_column_int64 (query, 0);
  self->length = (guint) sqlite3_column_int64 (query, 1);
  self->n_kept = 0;
  is_record = sqlite3_column_int (query, 2);

  if (self->revision == 0)
    {
      /* A number that the file has given out belongs to a game that was deleted. */
      const gboolean never_here = sqlite3_column_int (query, 3) && receipt->id < RD_FIRST_RECORD_ID;

      self->place = worth_a_row || never_here ? RD_PLACE_NEW : RD_PLACE_COUNTS;
    }
  else if (!is_record && self->revision == receipt->revision)
    {
      self->place = RD_PLACE_SAME;
      self->n_kept = receipt->n_moves;
    }
  else if (!is_record && self->revision < receipt->revision && is_earlier_state (db, self->game))
    {
      self->place = RD_PLACE_SAME;
      self->n_kept = self->length;
    }
  else
    self->place = worth_a_row ? RD_PLACE_BRANCH : RD_PLACE_COUNTS;

  return self->place == RD_PLACE_COUNTS ? 0 : length - self->n_kept;
}

/* The game as its new row will have it. The caller owns the result. */
static RdGame *
get_newcomer (const RdPlan *self)
{
  RdGame *branch;

  if (self->place != RD_PLACE_BRANCH)
    return g_object_ref (self->game);

  branch = rd_game_copy (self->game);
  rd_game_mark_branch (branch, rd_game_get_receipt (self->game)->n_moves);

  return branch;
}

gboolean
rd_plan_stage (RdPlan *self, RdStore *store, RdBatch *batch, GError **error)
{
  do
    {
      RdDatabase *db = rd_store_begin (store, RD_ACCESS_READ);
      const guint n_moves = rd_plan_decide (self, db);
      g_autoptr (RdGame) newcomer = NULL;

      if (!rd_database_end (db, error))
        return FALSE;

      self->staged = n_moves > RD_SLICE_MOVES && (self->place != RD_PLACE_SAME ||
                                                  rd_game_get_length (self->game) > self->length);

      if (!self->staged)
        return TRUE;

      if (self->place == RD_PLACE_SAME)
        self->index = rd_batch_extend (batch, self->game, rd_game_get_receipt (self->game)->id,
                                       self->revision, self->length);
      else
        {
          newcomer = get_newcomer (self);
          self->index = rd_batch_add (batch, &(RdRow){ .game = newcomer });
        }

      if (!rd_batch_flush (batch, error))
        return FALSE;
    }
  while (rd_batch_is_overtaken (batch, self->index));

  return TRUE;
}

static void
write_new (RdPlan *self, RdDatabase *db)
{
  g_autoptr (RdGame) newcomer = get_newcomer (self);
  RdRow row = { .game = newcomer };

  self->receipt.id = rd_rows_insert (db, &row);
  self->receipt.revision = row.revision;
  rd_rows_insert_moves (db, self->receipt.id, newcomer, 0, self->receipt.n_moves);
}

/* Returns whether the row was unassisted until now. */
static gboolean
write_in_place (RdPlan *self, RdDatabase *db)
{
  const gint64 id = self->receipt.id;
  const gboolean was_unassisted = rd_records_prepare_update (db, id, self->game, self->n_kept);

  self->receipt.revision = rd_rows_next_revision (MAX (self->revision, self->least_revision));
  rd_rows_update (db, self->game, id, self->receipt.revision);
  rd_rows_delete_moves (db, id, self->n_kept, self->staged ? self->length : G_MAXUINT);
  rd_rows_insert_moves (db, id, self->game, self->n_kept,
                        self->staged ? self->length : self->receipt.n_moves);

  return was_unassisted;
}

/* The help that a game was given must not be forgotten, even if the rest of it is out of date. */
static void
write_counts (RdPlan *self, RdDatabase *db)
{
  self->receipt = *rd_game_get_receipt (self->game);
  self->receipt.hints = rd_game_get_facts (self->game)->hints;
  rd_records_merge_help (db, self->receipt.id, rd_game_get_facts (self->game));
}

void
rd_plan_apply (RdPlan *self, RdDatabase *db, RdBatch *batch)
{
  const gboolean added = self->staged && self->place != RD_PLACE_SAME;
  gboolean was_unassisted;

  if (!added)
    {
      self->staged = self->staged && rd_batch_holds (batch, self->index);
      rd_plan_decide (self, db);
    }

  self->receipt = *rd_game_get_receipt (self->game);
  self->receipt.n_moves = rd_game_get_length (self->game);
  self->receipt.hints = rd_game_get_facts (self->game)->hints;
  was_unassisted = self->place == RD_PLACE_NEW;

  if (added)
    self->receipt = rd_batch_get_receipt (batch, self->index);
  else if (self->place == RD_PLACE_SAME)
    was_unassisted = write_in_place (self, db);
  else if (self->place == RD_PLACE_COUNTS)
    write_counts (self, db);
  else
    write_new (self, db);

  if (self->place == RD_PLACE_BRANCH)
    rd_records_inherit_help (db, self->receipt.id, rd_game_get_receipt (self->game)->id);

  /* Scores that were reached while nothing could be saved. */
  if (was_unassisted && rd_game_get_unassisted (self->game) != NULL)
    rd_records_add (db, self->receipt.id, self->game, rd_game_get_unassisted (self->game));

  if (self->place != RD_PLACE_COUNTS && rd_game_get_dropped (self->game) != NULL)
    rd_records_add (db, self->receipt.id, self->game, rd_game_get_dropped (self->game));

  rd_records_prune (db, self->receipt.id);
}

void
rd_plan_conclude (const RdPlan *self)
{
  if (self->place == RD_PLACE_BRANCH)
    rd_game_mark_branch (self->game, rd_game_get_receipt (self->game)->n_moves);

  if (self->helped)
    rd_game_mark_helped (self->game);

  rd_game_set_receipt (self->game, &self->receipt);
}

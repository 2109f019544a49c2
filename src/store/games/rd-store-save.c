/* Saves the games of a session: each as a new row, in place, or as a branch. */

#include "store/games/rd-records.h"
#include "store/games/rd-revisions.h"

typedef enum
{
  PLACE_NEW,
  PLACE_SAME,
  PLACE_BRANCH, /* someone else has changed it, and both lines are kept */
  PLACE_COUNTS, /* the same, but it has no new move, so only its help is noted */
} Place;

/* How one game gets into the file. */
typedef struct
{
  RdGame *game;
  gboolean is_current;

  /* What the file says. */
  Place place;
  gint64 revision;
  guint n_kept;       /* the moves that need not be written */
  gboolean unchanged; /* then the revision stays */

  /* What the game gets, once the transaction has committed. */
  RdReceipt receipt;
  gboolean helped;
  gboolean late;
} Plan;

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

/* Looks the game up, and returns how many moves must be written. The family and the identity tell
 * it from a stranger with its number in another file. */
static guint
decide (Plan *self, RdDatabase *db)
{
  const RdReceipt *receipt = rd_game_get_receipt (self->game);
  const RdFacts *facts = rd_game_get_facts (self->game);
  const guint length = rd_game_get_length (self->game);
  const gboolean worth_a_row = self->is_current || receipt->id == 0 || receipt->n_moves < length;
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT revision, length, record_of IS NOT NULL, :id > last_number,"
                               "  cursor = :cursor AND ranked = :ranked AND undos >= :undos"
                               " FROM (SELECT last_number FROM state) LEFT JOIN games"
                               "  ON id = :id AND family = :family AND identity = :identity"
                               "  AND (deleted IS NULL OR :deleted)");
  guint stored_length;
  gboolean is_record;

  rd_database_bind (query, ":id", receipt->id);
  rd_database_bind (query, ":deleted", receipt->deleted);
  rd_database_bind (query, ":family", (gint64) facts->family);
  rd_database_bind (query, ":identity", (gint64) facts->identity);
  rd_database_bind (query, ":cursor", rd_game_get_cursor (self->game));
  rd_database_bind (query, ":ranked", facts->ranked);
  rd_database_bind (query, ":undos", facts->undos);

  if (!rd_database_step (db, query))
    return 0;

  self->revision = sqlite3_column_int64 (query, 0);
  stored_length = (guint) sqlite3_column_int64 (query, 1);
  is_record = sqlite3_column_int (query, 2);

  if (self->revision == 0)
    {
      /* A number that the file has given out belongs to a game that was deleted. */
      const gboolean never_here = sqlite3_column_int (query, 3) && receipt->id < RD_FIRST_RECORD_ID;

      self->place = worth_a_row || never_here || receipt->deleted ? PLACE_NEW : PLACE_COUNTS;
    }
  else if (!is_record && self->revision == receipt->revision)
    {
      self->place = PLACE_SAME;
      self->n_kept = receipt->n_moves;
      self->unchanged = self->n_kept == length && stored_length == length &&
                        facts->hints == receipt->hints && sqlite3_column_int (query, 4);
    }
  else if (!is_record && self->revision < receipt->revision && is_earlier_state (db, self->game))
    {
      self->place = PLACE_SAME;
      self->n_kept = stored_length;
    }
  else
    self->place = worth_a_row ? PLACE_BRANCH : PLACE_COUNTS;

  return self->place == PLACE_COUNTS ? 0 : length - self->n_kept;
}

gboolean
rd_store_is_long_save (RdStore *self, GPtrArray *games)
{
  guint64 n_in_memory = 0;
  guint64 n_to_write = 0;
  RdDatabase *db;

  for (guint i = 0; i < games->len; i++)
    n_in_memory += rd_game_get_length (games->pdata[i]);

  if (n_in_memory <= RD_MANY_MOVES)
    return FALSE;

  db = rd_store_begin (self, RD_ACCESS_READ);

  for (guint i = 0; i < games->len; i++)
    n_to_write += decide (&(Plan){ .game = games->pdata[i], .is_current = TRUE }, db);

  /* A save that is going to fail is short. */
  return rd_database_end (db, NULL) && n_to_write > RD_MANY_MOVES &&
         rd_store_ensure_undamaged (self, NULL);
}

static void
write_branch (Plan *self, RdDatabase *db, const RdProgress *progress)
{
  const RdReceipt *old = rd_game_get_receipt (self->game);
  g_autoptr (RdGame) branch = rd_game_copy (self->game);

  rd_game_mark_branch (branch, old->n_moves);
  self->receipt = rd_rows_insert (db, &(RdRow){ .game = branch }, progress);
  rd_records_inherit_help (db, self->receipt.id, old->id);
}

/* Returns whether the row was unassisted until now. */
static gboolean
write_in_place (Plan *self, RdDatabase *db, const RdProgress *progress)
{
  RdReceipt *receipt = &self->receipt;

  if (self->revision != receipt->revision)
    rd_revisions_add (db, receipt->id, self->revision);

  if (!self->unchanged)
    {
      if (!receipt->in_run)
        rd_revisions_add (db, receipt->id, receipt->revision);

      receipt->revision = receipt->in_run ? rd_revision_continue (receipt->revision)
                                          : rd_revision_start_run (receipt->revision);
      receipt->in_run = TRUE;
    }

  receipt->n_moves = rd_game_get_length (self->game);

  return rd_records_rewrite_game (db, self->game, self->n_kept, receipt->revision, progress);
}

static void
write_game (Plan *self, RdDatabase *db, const RdProgress *progress)
{
  RdGame *unassisted = rd_game_get_unassisted (self->game);
  RdGame *dropped = rd_game_get_dropped (self->game);

  decide (self, db);
  self->receipt = *rd_game_get_receipt (self->game);
  self->receipt.hints = rd_game_get_facts (self->game)->hints;

  if (self->receipt.deleted && self->revision != 0)
    rd_rows_set_deleted (db, self->receipt.id, FALSE);

  self->receipt.deleted = FALSE;

  switch (self->place)
    {
    case PLACE_NEW:
      self->receipt = rd_rows_insert (db, &(RdRow){ .game = self->game }, progress);
      break;
    case PLACE_SAME:
      if (!write_in_place (self, db, progress))
        unassisted = NULL;
      break;
    case PLACE_BRANCH:
      write_branch (self, db, progress);
      unassisted = NULL;
      break;
    case PLACE_COUNTS:
      rd_records_merge_help (db, self->receipt.id, rd_game_get_facts (self->game));
      unassisted = dropped = NULL;
      break;
    default:
      g_assert_not_reached ();
    }

  /* Scores that were reached while nothing could be saved. */
  if (unassisted != NULL)
    rd_records_add (db, self->receipt.id, self->game, unassisted);

  if (dropped != NULL)
    rd_records_add (db, self->receipt.id, self->game, dropped);

  rd_records_prune (db, self->receipt.id);
}

/* Counts the help that @game has given and had since it was last saved. */
static void
share_help (RdDatabase *db, RdGame *game)
{
  rd_records_spread_help (db, game);

  if (rd_game_get_receipt (game)->id == 0)
    rd_records_charge_deal (db, game);

  if (rd_game_get_receipt (game)->n_moves < rd_game_get_length (game))
    rd_records_collect_help (db, rd_game_get_receipt (game)->id, TRUE);
}

/* Writes @n_plans games as if all of their help had come before any of their moves. */
static void
write_together (RdDatabase *db, Plan *plans, guint n_plans, const RdProgress *progress)
{
  for (guint i = 0; i < n_plans; i++)
    share_help (db, plans[i].game);

  for (guint i = 0; i < n_plans; i++)
    write_game (&plans[i], db, progress);

  for (guint i = 0; i < n_plans; i++)
    if (plans[i].place == PLACE_NEW && !rd_game_is_finished (plans[i].game))
      rd_records_collect_help (db, plans[i].receipt.id, FALSE);
}

/* A blank game gets a day's grace, which keeps the numbers valid for a script that starts several
 * games before it plays them. A branch is spared for good if its family has nothing as good left.
 */
static void
discard_disposable_games (RdDatabase *db, gint64 without_grace)
{
  sqlite3_stmt *discard = rd_database_prepare (
      db, "DELETE FROM games AS game"
          " WHERE disposable AND deleted IS NULL AND id IS NOT (SELECT current FROM state)"
          "  AND (branch OR id = :id OR added < unixepoch() - 86400)"
          "  AND (length = 0 OR EXISTS (SELECT 1 FROM games WHERE family = game.family"
          "   AND NOT disposable AND deleted IS NULL AND length >= game.length"
          "   AND score >= game.score AND ranked >= game.ranked))");
  sqlite3_stmt *spare = rd_database_prepare (
      db, "UPDATE games SET disposable = 0 WHERE disposable AND deleted IS NULL AND length > 0"
          " AND id IS NOT (SELECT current FROM state)");

  rd_database_bind (discard, ":id", without_grace);
  rd_database_run (db, discard);
  rd_database_run (db, spare);
}

void
rd_store_set_current (RdDatabase *db, gint64 id, const RdCurrent *current)
{
  sqlite3_stmt *update = rd_database_prepare (
      db,
      "UPDATE state SET current = :id WHERE current IS NOT :id AND :instead_of IN (0, current)");

  rd_database_bind (update, ":id", id);
  rd_database_bind (update, ":instead_of",
                    current->takeover == RD_TAKEOVER_IF_CURRENT ? current->former : 0);

  if (rd_database_run (db, update) > 0)
    discard_disposable_games (db, current->takeover == RD_TAKEOVER_DISCARD ? current->former : 0);
}

static void
tell_game (const Plan *self)
{
  if (self->place == PLACE_BRANCH)
    rd_game_mark_branch (self->game, rd_game_get_receipt (self->game)->n_moves);

  if (self->helped)
    rd_game_mark_helped (self->game);

  if (self->late)
    rd_game_mark_late (self->game);

  rd_game_set_receipt (self->game, &self->receipt);
}

gboolean
rd_store_save (RdStore *self,
               GPtrArray *games,
               RdOrder order,
               const RdCurrent *current,
               const RdProgress *progress,
               GError **error)
{
  RdDatabase *db = rd_store_begin (self, RD_ACCESS_WRITE);
  g_autofree Plan *plans = g_new0 (Plan, games->len);

  for (guint i = 0; i < games->len; i++)
    plans[i] = (Plan){ .game = games->pdata[i], .is_current = games->pdata[i] == current->game };

  if (order == RD_ORDER_UNKNOWN)
    write_together (db, plans, games->len, progress);
  else
    for (guint i = 0; i < games->len; i++)
      write_together (db, &plans[i], 1, progress);

  for (guint i = 0; i < games->len; i++)
    {
      plans[i].helped = rd_records_has_news_of_help (db, plans[i].receipt.id, plans[i].game);
      plans[i].late = !rd_rows_may_rank (db, plans[i].game);

      if (plans[i].is_current)
        rd_store_set_current (db, plans[i].receipt.id, current);
    }

  if (!rd_database_end (db, error))
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    tell_game (&plans[i]);

  return TRUE;
}

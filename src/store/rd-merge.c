#include "store/rd-merge.h"

#include "store/rd-plan.h"
#include "store/rd-records.h"

/* A game of the library, as it is going to be. */
typedef struct
{
  RdEntry entry;   /* with the records that are to be added */
  gboolean played; /* its moves, its cursor or its rank have changed */
  RdPlan plan;
} Update;

struct _RdMerge
{
  RdStore *store;
  const RdProgress *progress;
  gboolean reuse_numbers;

  RdBatch *batch;
  GHashTable *updates; /* by id */

  /* The current game, if it is known: by its id, or else by its index in the batch. */
  gboolean has_current;
  gint64 current_id;
  guint current_index;
};

static void
update_free (Update *update)
{
  rd_entry_clear (&update->entry);
  g_free (update);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Update, update_free)

RdMerge *
rd_merge_new (RdStore *store, gboolean reuse_numbers, const RdProgress *progress, GError **error)
{
  g_autoptr (RdMerge) self = g_new0 (RdMerge, 1);

  g_return_val_if_fail (RD_IS_STORE (store), NULL);

  self->store = store;
  self->progress = progress;
  self->reuse_numbers = reuse_numbers;
  self->batch = rd_batch_new (store, progress);
  self->updates = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL,
                                         (GDestroyNotify) update_free);

  return rd_batch_take_turn (self->batch, error) ? g_steal_pointer (&self) : NULL;
}

void
rd_merge_free (RdMerge *self)
{
  g_hash_table_unref (self->updates);
  rd_batch_free (self->batch);
  g_free (self);
}

static guint
count_shared (RdGame *a, RdGame *b)
{
  return rd_history_count_shared (rd_game_get_history (a), rd_game_get_history (b));
}

/* The same moves with other facts. The caller owns the result. */
static RdGame *
with_facts (RdGame *game, const RdFacts *facts, guint cursor)
{
  return rd_game_new_full (rd_history_copy (rd_game_get_history (game), rd_game_get_length (game)),
                           facts, cursor);
}

/* Game @id with any changes that are waiting for it, or NULL if it is damaged: then the newcomer is
 * how the player gets it back. */
static Update *
read_local (const RdMerge *self, RdDatabase *db, gint64 id)
{
  const Update *waiting = g_hash_table_lookup (self->updates, &id);
  g_autoptr (Update) local = g_new0 (Update, 1);

  if (waiting != NULL)
    {
      *local = *waiting;
      g_object_ref (local->entry.game);
      g_ptr_array_ref (local->entry.records);
    }
  else
    {
      local->entry.game = rd_store_read_game (db, id, &local->entry.summary, self->progress, NULL);
      local->entry.records = g_ptr_array_new_with_free_func (g_object_unref);
    }

  return local->entry.game != NULL ? g_steal_pointer (&local) : NULL;
}

/* How well @local stands for @game: best if it has the same moves, then if it has more, then by how
 * many it has. Lines that part get 0. */
static guint64
rate_match (RdGame *local, RdGame *game)
{
  const guint shared = count_shared (local, game);

  if (shared == rd_game_get_length (game))
    return shared == rd_game_get_length (local) ? G_MAXUINT64 : G_MAXUINT64 - 1;

  return shared == rd_game_get_length (local) ? (guint64) shared + 1 : 0;
}

/* The caller owns the match. If there is none, but a line that parts, @fork says where. */
static Update *
find_match (const RdMerge *self, RdDatabase *db, RdGame *game, gint64 *fork)
{
  sqlite3_stmt *query = rd_database_prepare (
      db, "SELECT id FROM games WHERE family = :family AND identity = :identity"
          " AND deleted IS NULL AND record_of IS NULL ORDER BY id");
  g_autoptr (Update) best = NULL;
  guint64 best_rating = 0;

  rd_database_bind (query, ":family", (gint64) rd_game_get_facts (game)->family);
  rd_database_bind (query, ":identity", (gint64) rd_game_get_facts (game)->identity);

  while (rd_database_step (db, query))
    {
      g_autoptr (Update) local = read_local (self, db, sqlite3_column_int64 (query, 0));
      const guint64 rating = local != NULL ? rate_match (local->entry.game, game) : 0;

      if (local != NULL)
        *fork = MAX (*fork, count_shared (local->entry.game, game));

      if (rating > best_rating)
        {
          g_clear_pointer (&best, update_free);
          best = g_steal_pointer (&local);
          best_rating = rating;
        }
    }

  return g_steal_pointer (&best);
}

/* Returns whether anything about play or help has changed. */
static gboolean
merge_play (Update *local, const RdEntry *entry)
{
  RdGame *ours = local->entry.game;
  const RdFacts *old = rd_game_get_facts (ours);
  const RdFacts *other = rd_game_get_facts (entry->game);
  const guint length = rd_game_get_length (ours);
  const gboolean longer = entry->summary.length > length;
  const gboolean later = longer || (entry->summary.length == length &&
                                    entry->summary.revision > local->entry.summary.revision);
  const guint cursor = rd_game_get_cursor (later ? entry->game : ours);
  RdFacts facts = *old;

  facts.undos = MAX (old->undos, other->undos);
  facts.hints = MAX (old->hints, other->hints);
  facts.helped |= other->helped;
  facts.celebrated |= other->celebrated;
  facts.ranked &= other->ranked || entry->summary.length < length;
  facts.untouched &= !longer;

  local->played |= longer || cursor != rd_game_get_cursor (ours) || facts.ranked != old->ranked ||
                   facts.celebrated != old->celebrated;

  if (!local->played && facts.undos == old->undos && facts.hints == old->hints &&
      facts.helped == old->helped)
    return FALSE;

  local->plan.least_revision = MAX (local->plan.least_revision, entry->summary.revision);
  local->entry.game = with_facts (longer ? entry->game : ours, &facts, cursor);
  rd_game_set_receipt (local->entry.game, rd_game_get_receipt (ours));
  g_object_unref (ours);

  return TRUE;
}

static gboolean
merge_labels (RdSummary *ours, const RdSummary *other)
{
  const gboolean star = other->starred && !ours->starred;
  const gboolean name = other->name[0] != '\0' && ours->name[0] == '\0';

  ours->starred |= star;

  if (name)
    rd_summary_set_name (ours, other->name);

  return star || name;
}

/* The newcomer's own score is a record too, should the merged game fall short of it. */
static gboolean
merge_records (Update *local, const RdEntry *entry, RdDatabase *db)
{
  const guint n_before = local->entry.records->len;

  for (guint i = 0; i <= entry->records->len; i++)
    {
      RdGame *line = i < entry->records->len ? entry->records->pdata[i] : entry->game;

      if (rd_records_would_keep (db, local->entry.summary.id, line) ||
          rd_records_find_damaged (db, local->entry.summary.id, line) != 0)
        g_ptr_array_add (local->entry.records, g_object_ref (line));
    }

  return local->entry.records->len > n_before;
}

/* @fork is negative unless the library has another line of this game. Returns the batch's index. */
static guint
add_new (RdMerge *self, const RdEntry *entry, gint64 fork)
{
  RdFacts facts = *rd_game_get_facts (entry->game);
  g_autoptr (RdGame) game = NULL;
  guint index;

  facts.untouched = FALSE;
  game = with_facts (entry->game, &facts, entry->summary.cursor);

  if (fork >= 0)
    rd_game_mark_branch (game, (guint) fork);

  index = rd_batch_add (self->batch, &(RdRow){
                                         .game = game,
                                         .number = entry->summary.id,
                                         .reuse_number = self->reuse_numbers,
                                         .revision = entry->summary.revision,
                                         .added = entry->summary.added,
                                         .starred = entry->summary.starred,
                                         .name = entry->summary.name,
                                     });

  for (guint i = 0; i < entry->records->len; i++)
    rd_batch_add_record (self->batch, entry->records->pdata[i],
                         count_shared (game, entry->records->pdata[i]));

  /* A branch is never unassisted, but this line was. */
  if (fork >= 0 && facts.ranked && rd_facts_are_unassisted (&facts))
    rd_batch_add_record (self->batch, entry->game, entry->summary.length);

  return index;
}

gboolean
rd_merge_add (RdMerge *self,
              const RdEntry *entry,
              gboolean is_current,
              RdMerged *outcome,
              GError **error)
{
  RdDatabase *db = rd_store_begin (self->store, RD_ACCESS_READ);
  gint64 fork = -1;
  g_autoptr (Update) local = find_match (self, db, entry->game, &fork);
  gboolean changed = FALSE;
  gint64 id = 0;
  guint index = 0;

  if (local != NULL)
    {
      id = local->entry.summary.id;
      changed |= merge_records (local, entry, db);
      changed |= merge_play (local, entry);
      changed |= merge_labels (&local->entry.summary, &entry->summary);
    }

  if (!rd_database_end (db, error))
    return FALSE;

  *outcome = local == NULL ? RD_MERGED_ADDED : changed ? RD_MERGED_UPDATED : RD_MERGED_UNCHANGED;

  if (local == NULL)
    index = add_new (self, entry, fork);
  else if (changed)
    {
      Update *update = g_steal_pointer (&local);

      g_hash_table_replace (self->updates, &update->entry.summary.id, update);
    }

  if (is_current && *outcome != RD_MERGED_UNCHANGED)
    {
      self->has_current = TRUE;
      self->current_id = id;
      self->current_index = index;
    }

  return !rd_batch_is_full (self->batch) || rd_batch_flush (self->batch, error);
}

static void
apply (RdMerge *self, Update *update, RdDatabase *db)
{
  sqlite3_stmt *label = rd_database_prepare (db,
                                             "UPDATE games SET starred = starred OR :starred, name "
                                             "= iif(name = '', :name, name) WHERE id = :id");
  const RdEntry *entry = &update->entry;
  gint64 id = entry->summary.id;

  /* Help alone leaves the revision as it is, so that a game in play need not branch. */
  if (update->played)
    {
      rd_plan_apply (&update->plan, db, self->batch);
      id = update->plan.receipt.id;
    }
  else
    rd_records_merge_help (db, id, rd_game_get_facts (entry->game));

  rd_database_bind (label, ":id", id);
  rd_database_bind (label, ":starred", entry->summary.starred);
  rd_database_bind_text (label, ":name", entry->summary.name);

  if (rd_database_run (db, label) == 0 || entry->records->len == 0)
    return;

  for (guint i = 0; i < entry->records->len; i++)
    rd_records_drop_damaged (db, id, entry->records->pdata[i]);

  /* Unless the game has just been written, its moves may have changed since they were read. */
  for (guint i = 0; i < entry->records->len; i++)
    rd_records_add (db, id,
                    update->played && update->plan.place != RD_PLACE_COUNTS ? entry->game : NULL,
                    entry->records->pdata[i]);

  rd_records_prune (db, id);
}

static void
adopt_current (const RdMerge *self, RdDatabase *db)
{
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT id, length = 0 AND disposable FROM games"
                               " WHERE id = (SELECT current FROM state) AND deleted IS NULL");
  RdCurrent current = { .takeover = RD_TAKEOVER_DISCARD };

  if (rd_database_step (db, query))
    {
      if (!sqlite3_column_int (query, 1))
        return;

      current.former = sqlite3_column_int64 (query, 0);
    }

  rd_store_set_current (db,
                        self->current_id != 0
                            ? self->current_id
                            : rd_batch_get_receipt (self->batch, self->current_index).id,
                        &current);
}

gboolean
rd_merge_commit (RdMerge *self, const GArray *days, GError **error)
{
  g_autoptr (GList) updates = g_hash_table_get_values (self->updates);
  RdDatabase *db;

  if (!rd_batch_flush (self->batch, error))
    return FALSE;

  for (const GList *link = updates; link != NULL; link = link->next)
    {
      Update *update = link->data;

      update->plan.game = update->entry.game;

      if (update->played && !rd_plan_stage (&update->plan, self->store, self->batch, error))
        return FALSE;
    }

  if (g_cancellable_set_error_if_cancelled (rd_progress_get_cancellable (self->progress), error))
    return FALSE;

  db = rd_store_begin (self->store, RD_ACCESS_SLICE);
  rd_batch_publish (self->batch);

  for (const GList *link = updates; link != NULL; link = link->next)
    apply (self, link->data, db);

  for (guint i = 0; i < days->len; i++)
    rd_rows_insert_day (db, (RdDay) g_array_index (days, gint64, i));

  if (self->has_current)
    adopt_current (self, db);

  return rd_database_end (db, error);
}

#include "store/backup/rd-merge.h"

#include "store/games/rd-records.h"
#include "store/games/rd-revisions.h"
#include "store/games/rd-store-cards.h"

typedef struct
{
  RdDatabase *db;
  gboolean reuse_numbers;
  const RdProgress *progress; /* of the game at hand */
  GHashTable *added;          /* ids; the source has these as games of their own */

  gint64 old_current;
  gboolean may_leave_current; /* it is blank, or the source has all that was played in it */
} Merge;

/* How a game of the library stands to a newcomer with its identity, from worst to best. */
typedef enum
{
  KIN_NONE,
  KIN_PARTED,
  KIN_SHORTER, /* along the same line */
  KIN_LONGER,
  KIN_EARLIER, /* the newcomer came from it */
  KIN_LATER,
  KIN_SAME_MOVES,
} Kinship;

static guint
count_shared (RdGame *a, RdGame *b)
{
  return rd_history_count_shared (rd_game_get_history (a), rd_game_get_history (b));
}

/* The same moves with other facts. The caller owns the result. */
static RdGame *
with_facts (RdGame *game, const RdFacts *facts)
{
  return rd_game_new_full (rd_history_copy (rd_game_get_history (game), rd_game_get_length (game)),
                           facts, rd_game_get_cursor (game));
}

static gboolean
has_seen (const RdEntry *self, const RdEntry *other)
{
  gboolean seen = rd_revision_leads_to (other->summary.revision, self->summary.revision);

  for (guint i = 0; i < self->revisions->len && !seen; i++)
    seen = rd_revision_leads_to (other->summary.revision,
                                 g_array_index (self->revisions, gint64, i));

  return seen;
}

static gboolean
came_from (const RdEntry *self, const RdEntry *other)
{
  return has_seen (self, other) && !has_seen (other, self);
}

static Kinship
compare (const RdEntry *ours, const RdEntry *theirs)
{
  const guint shared = count_shared (ours->game, theirs->game);

  if (shared == ours->summary.length && shared == theirs->summary.length)
    return KIN_SAME_MOVES;

  if (came_from (ours, theirs))
    return KIN_LATER;

  if (came_from (theirs, ours))
    return KIN_EARLIER;

  if (shared == theirs->summary.length)
    return KIN_LONGER;

  return shared == ours->summary.length ? KIN_SHORTER : KIN_PARTED;
}

/* Fills in @ours with the closest game that has the identity of @theirs. If it finds one that
 * cannot be read, it sets @damaged. */
static Kinship
find_kin (const Merge *self, const RdEntry *theirs, RdEntry *ours, gint64 *damaged)
{
  sqlite3_stmt *query = rd_database_prepare (
      self->db, "SELECT id FROM games WHERE family = :family AND identity = :identity"
                " AND deleted IS NULL AND record_of IS NULL ORDER BY id");
  Kinship closest = KIN_NONE;

  rd_database_bind (query, ":family", (gint64) theirs->summary.facts.family);
  rd_database_bind (query, ":identity", (gint64) theirs->summary.facts.identity);

  while (rd_database_step (self->db, query))
    {
      const gint64 id = sqlite3_column_int64 (query, 0);
      g_auto (RdEntry) other = { 0 };

      if (g_hash_table_contains (self->added, &id))
        continue;

      other.game = rd_store_read_game (self->db, id, &other.summary, self->progress, NULL);

      if (other.game == NULL)
        {
          *damaged = id;
          continue;
        }

      rd_entry_read_changes (&other, self->db);

      if (compare (&other, theirs) > closest)
        {
          closest = compare (&other, theirs);
          rd_entry_clear (ours);
          *ours = other;
          other = (RdEntry){ 0 };
        }
    }

  return closest;
}

static gboolean
can_read (const Merge *self, gint64 id)
{
  g_autoptr (RdGame) game = rd_store_read_game (self->db, id, NULL, self->progress, NULL);

  return game != NULL;
}

/* Tries first what keeps the moves that game @id has made since its good copy. */
static void
mend (const Merge *self, gint64 id, const RdEntry *copy)
{
  sqlite3_stmt *forget = rd_database_prepare (self->db, "DELETE FROM revisions WHERE game = :id");
  const guint length = copy->summary.length;

  rd_rows_insert_moves (self->db, id, copy->game, 0, self->progress);

  if (can_read (self, id))
    return;

  rd_rows_delete_moves (self->db, id, 0, length);
  rd_rows_insert_moves (self->db, id, copy->game, 0, self->progress);

  if (can_read (self, id))
    return;

  rd_records_hand_over_moves (self->db, id, length);
  rd_rows_delete_moves (self->db, id, length, G_MAXUINT);
  rd_rows_update (self->db, copy->game, id, copy->summary.revision);
  rd_records_drop_damaged (self->db, id, NULL);
  rd_database_bind (forget, ":id", id);
  rd_database_run (self->db, forget);
}

/* The leading moves that both have made, and in the same times. */
static guint
count_identical (RdGame *a, RdGame *b)
{
  const guint shared = count_shared (a, b);
  guint count = 0;

  while (count < shared && rd_history_get_move (rd_game_get_history (a), count)->millis ==
                               rd_history_get_move (rd_game_get_history (b), count)->millis)
    count++;

  return count;
}

static gboolean
should_follow (const RdEntry *ours, const RdEntry *theirs, Kinship kinship)
{
  if (kinship != KIN_SAME_MOVES)
    return kinship == KIN_EARLIER || kinship == KIN_SHORTER;

  if (ours->summary.cursor == theirs->summary.cursor || came_from (ours, theirs))
    return FALSE;

  return came_from (theirs, ours) || theirs->summary.revision > ours->summary.revision;
}

/* Returns whether anything has changed. Help alone leaves the revision as it is, so that a game in
 * play need not branch. */
static gboolean
merge_play (const Merge *self, RdEntry *ours, const RdEntry *theirs, Kinship kinship)
{
  const gboolean follows = should_follow (ours, theirs, kinship);
  const RdFacts *old = &ours->summary.facts;
  const RdFacts *other = &theirs->summary.facts;
  gint64 revision = rd_revision_start_run (ours->summary.revision);
  g_autoptr (RdGame) merged = NULL;
  RdFacts facts = *old;

  facts.undos = MAX (old->undos, other->undos);
  facts.hints = MAX (old->hints, other->hints);
  facts.helped |= other->helped;
  facts.celebrated |= other->celebrated;
  facts.ranked &= other->ranked || (!follows && kinship != KIN_SAME_MOVES);
  facts.untouched &= !follows;

  if (!follows && facts.ranked == old->ranked && facts.celebrated == old->celebrated)
    {
      rd_records_merge_help (self->db, ours->summary.id, &facts);

      return facts.undos != old->undos || facts.hints != old->hints || facts.helped != old->helped;
    }

  /* With their very revision, whatever they play next comes from ours. */
  if ((follows || came_from (theirs, ours)) && theirs->summary.revision > ours->summary.revision)
    revision = theirs->summary.revision;

  merged = with_facts (follows ? theirs->game : ours->game, &facts);
  rd_game_set_receipt (merged, rd_game_get_receipt (ours->game));
  rd_revisions_add (self->db, ours->summary.id, ours->summary.revision);
  rd_records_rewrite_game (self->db, merged, count_identical (merged, ours->game), revision,
                           self->progress);
  g_set_object (&ours->game, merged);

  return TRUE;
}

/* Labels from before changes were dated only fill a gap. */
static gboolean
merge_labels (const Merge *self, const RdEntry *ours, const RdEntry *theirs)
{
  const RdEntry *star = theirs->starred_at > ours->starred_at ||
                                (ours->starred_at == 0 && !ours->summary.starred)
                            ? theirs
                            : ours;
  const RdEntry *name = theirs->named_at > ours->named_at ||
                                (ours->named_at == 0 && ours->summary.name[0] == '\0')
                            ? theirs
                            : ours;
  const gboolean changed = star->summary.starred != ours->summary.starred ||
                           !g_str_equal (name->summary.name, ours->summary.name);
  sqlite3_stmt *update;

  if (!changed && star->starred_at == ours->starred_at && name->named_at == ours->named_at)
    return FALSE;

  update = rd_database_prepare (
      self->db, "UPDATE games SET starred = :starred, starred_at = :starred_at,"
                " name = :name, named_at = :named_at, disposable = 0 WHERE id = :id");
  rd_database_bind (update, ":id", ours->summary.id);
  rd_database_bind (update, ":starred", star->summary.starred);
  rd_database_bind (update, ":starred_at", star->starred_at);
  rd_database_bind_text (update, ":name", name->summary.name);
  rd_database_bind (update, ":named_at", name->named_at);
  rd_database_run (self->db, update);

  return changed;
}

/* The newcomer's own score is a record too, should the merged game fall short of it. */
static gboolean
merge_records (const Merge *self, const RdEntry *ours, const RdEntry *theirs)
{
  gboolean changed = FALSE;

  for (guint i = 0; i <= theirs->records->len; i++)
    {
      RdGame *line = i < theirs->records->len ? theirs->records->pdata[i] : theirs->game;

      changed |= rd_records_drop_damaged (self->db, ours->summary.id, line);
      changed |= rd_records_add (self->db, ours->summary.id, ours->game, line);
    }

  rd_records_prune (self->db, ours->summary.id);

  return changed;
}

/* Makes @ours the new game. If it had one, the newcomer is a branch of that. */
static void
add (const Merge *self, RdEntry *ours, const RdEntry *theirs)
{
  RdFacts facts = theirs->summary.facts;
  RdRow row = {
    .number = theirs->summary.id,
    .reuse_number = self->reuse_numbers,
    .revision = theirs->summary.revision,
    .added = theirs->summary.added,
  };

  facts.untouched = FALSE;
  row.game = with_facts (theirs->game, &facts);

  if (ours->game != NULL)
    rd_game_mark_branch (row.game, count_shared (ours->game, row.game));

  rd_entry_clear (ours);
  *ours = (RdEntry){ .game = row.game, .summary.revision = row.revision };
  ours->summary.id = rd_rows_insert (self->db, &row, self->progress).id;
  g_hash_table_add (self->added, g_memdup2 (&ours->summary.id, sizeof (gint64)));
}

/* Counts the game in @result. Returns its id if it brought new play, and otherwise 0. */
static gint64
merge_game (Merge *self, const RdEntry *theirs, RdRestored *result)
{
  g_auto (RdEntry) ours = { 0 };
  gint64 damaged = 0;
  Kinship kinship = find_kin (self, theirs, &ours, &damaged);
  gboolean played = kinship <= KIN_PARTED;
  gboolean changed;
  gint64 id;

  if (kinship <= KIN_PARTED && damaged != 0)
    {
      mend (self, damaged, theirs);
      rd_entry_clear (&ours);
      kinship = find_kin (self, theirs, &ours, &damaged);
    }

  if (kinship > KIN_PARTED && ours.summary.id == self->old_current)
    self->may_leave_current |= has_seen (theirs, &ours);

  if (kinship <= KIN_PARTED)
    add (self, &ours, theirs);
  else
    played |= merge_play (self, &ours, theirs, kinship);

  id = ours.summary.id;
  changed = merge_records (self, &ours, theirs);
  changed |= merge_labels (self, &ours, theirs);

  for (guint i = 0; i < theirs->revisions->len; i++)
    rd_revisions_add (self->db, id, g_array_index (theirs->revisions, gint64, i));

  if (theirs->summary.revision != ours.summary.revision)
    rd_revisions_add (self->db, id, theirs->summary.revision);

  if (rd_game_get_receipt (theirs->game)->deleted)
    rd_rows_set_deleted (self->db, id, TRUE);
  else if (kinship <= KIN_PARTED)
    result->added++;
  else if (played || changed)
    result->updated++;
  else
    result->unchanged++;

  return played ? id : 0;
}

/* Only the first attempt at a day ranks, wherever it was made. */
static void
merge_days (RdDatabase *db, RdSalvage *source)
{
  g_autoptr (GArray) attempts = rd_salvage_list_attempts (source);
  sqlite3_stmt *insert =
      rd_database_prepare (db, "INSERT INTO played_days VALUES (:day, :family, :attempted)"
                               " ON CONFLICT DO UPDATE SET family = :family, attempted = :attempted"
                               " WHERE (:attempted, :family) < (attempted, family)");

  for (guint i = 0; i < attempts->len; i++)
    {
      const RdAttempt *attempt = &g_array_index (attempts, RdAttempt, i);

      rd_database_bind (insert, ":day", attempt->day);
      rd_database_bind (insert, ":family", attempt->family);
      rd_database_bind (insert, ":attempted", attempt->time);
      rd_database_run (db, insert);
    }

  rd_database_execute (db, RD_UNRANK_LATER_ATTEMPTS);
}

static void
merge_cards (RdDatabase *db, RdSalvage *source)
{
  g_autoptr (GArray) cards = rd_salvage_list_cards (source);

  for (guint i = 0; cards != NULL && i < cards->len; i++)
    rd_store_merge_card (db, &g_array_index (cards, RdCard, i));
}

RdRestored
rd_merge (RdDatabase *db,
          RdSalvage *source,
          const GArray *ids,
          gboolean reuse_numbers,
          const RdProgress *progress)
{
  g_autoptr (GHashTable) added = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  sqlite3_stmt *query =
      rd_database_prepare (db, "SELECT id, length = 0 AND disposable FROM games"
                               " WHERE id = (SELECT current FROM state) AND deleted IS NULL");
  Merge self = { db, reuse_numbers, .added = added, .may_leave_current = TRUE };
  RdRestored result = { .uncounted = !rd_salvage_is_complete (source) };
  gint64 new_current = 0;

  while (rd_database_step (db, query))
    {
      self.old_current = sqlite3_column_int64 (query, 0);
      self.may_leave_current = sqlite3_column_int (query, 1);
    }

  merge_days (db, source);
  merge_cards (db, source);

  for (guint i = 0; i < ids->len; i++)
    {
      const gint64 id = g_array_index (ids, gint64, i);
      g_auto (RdEntry) entry = { 0 };
      RdProgressPart part;
      gint64 played;

      self.progress = rd_progress_part (&part, progress, i, ids->len);
      result.unreadable += rd_salvage_read (source, id, &entry, self.progress) == RD_FOUND_DAMAGE;

      /* A cancelled read looks like damage, so this comes before anything is concluded from it. */
      if (!rd_database_report (db, progress, i + 1, ids->len))
        break;

      played = entry.game != NULL ? merge_game (&self, &entry, &result) : 0;

      if (id == rd_salvage_get_current (source))
        new_current = played;
    }

  if (new_current != 0 && self.may_leave_current)
    rd_store_set_current (
        db, new_current,
        &(RdCurrent){ .takeover = RD_TAKEOVER_DISCARD, .former = self.old_current });

  return result;
}

/* Reads every game that can be read from a private copy of a games file, of any version and in any
 * state. Each game is replayed, so a wrong one is never given out. */

#pragma once

#include "store/rd-store-private.h"

G_BEGIN_DECLS

typedef struct _RdSalvage RdSalvage;

typedef enum
{
  RD_FOUND_NOTHING, /* it was deleted, or is not worth keeping */
  RD_FOUND_WHOLE,
  RD_FOUND_INCOMPLETE, /* the game, but perhaps not all of its records */
  RD_FOUND_DAMAGE,
} RdFound;

/* A game with all that a file knows of it. */
typedef struct
{
  RdGame *game;
  RdSummary summary;
  GPtrArray *records; /* of RdGame */
  GArray *revisions;  /* as in rd-revisions.h */
  gint64 starred_at;
  gint64 named_at;
} RdEntry;

/* The first attempt at a day's game. */
typedef struct
{
  gint64 day;
  gint64 family;
  gint64 time;
} RdAttempt;

void rd_entry_clear (RdEntry *self);

/* Fills in the last three members, inside the caller's transaction. */
void rd_entry_read_changes (RdEntry *self, RdDatabase *db);

/* Says that a file is no games file, and returns FALSE. */
gboolean rd_salvage_refuse (GError **error);

/* Fails with G_IO_ERROR_INVALID_DATA if the file is one in which no game can even be looked for. */
RdSalvage *rd_salvage_new (const char *path, gboolean even_deleted, GError **error);
void rd_salvage_free (RdSalvage *self);

/* The ids that may be games, as gint64 in rising order. They belong to the salvage. */
const GArray *rd_salvage_get_ids (const RdSalvage *self);

/* Whether it is certain that the file has no others. */
gboolean rd_salvage_is_complete (const RdSalvage *self);

/* The current game, and the number that tells this library from others. Each is 0 if there is none,
 * or it cannot be read. */
gint64 rd_salvage_get_current (const RdSalvage *self);
gint64 rd_salvage_get_library (const RdSalvage *self);

/* The caller owns these arrays of RdAttempt and of RdCard. The second may be NULL. */
GArray *rd_salvage_list_attempts (const RdSalvage *self);
GArray *rd_salvage_list_cards (const RdSalvage *self);

/* Reads no moves. Returns FALSE if there is no such game, or its row cannot be read. */
gboolean rd_salvage_peek (const RdSalvage *self, gint64 id, RdSummary *summary);

/* Fills in @entry unless the result is NOTHING or DAMAGE. */
RdFound rd_salvage_read (RdSalvage *self, gint64 id, RdEntry *entry, const RdProgress *progress);

/* What reading game @id has given. */
RdFound rd_salvage_get_found (const RdSalvage *self, gint64 id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSalvage, rd_salvage_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdEntry, rd_entry_clear)

G_END_DECLS

/* Reads every game that can be read from a private copy of a games file, of any version and in any
 * state. Each game is replayed, so a wrong one is never given out. */

#pragma once

#include "store/rd-store-private.h"

G_BEGIN_DECLS

typedef struct _RdSalvage RdSalvage;

typedef enum
{
  RD_FOUND_WHOLE,
  RD_FOUND_NOTHING,    /* it was deleted, or is not worth keeping */
  RD_FOUND_INCOMPLETE, /* the game, but perhaps not all of its records */
  RD_FOUND_DAMAGE,
} RdFound;

/* A game with all that a file knows of it. */
typedef struct
{
  RdGame *game;
  RdSummary summary;
  GPtrArray *records; /* of RdGame */
} RdEntry;

void rd_entry_clear (RdEntry *self);

/* Deleted games are left out, but for those of @holder, unless that is 0.
 *
 * Fails if no game can even be looked for. The error is never one of RD_STORE_ERROR's, which are
 * about the library's own file. */
RdSalvage *rd_salvage_new (const char *path, gint64 holder, GError **error);
void rd_salvage_free (RdSalvage *self);

/* The ids that may be games, as gint64 in rising order. They belong to the salvage. */
const GArray *rd_salvage_get_ids (const RdSalvage *self);

/* Whether it is certain that the file has no others. */
gboolean rd_salvage_is_complete (const RdSalvage *self);

/* The current game, and the number that tells this library from others. Each is 0 if there is none,
 * or it cannot be read. */
gint64 rd_salvage_get_current (const RdSalvage *self);
gint64 rd_salvage_get_library (const RdSalvage *self);

/* The days, as gint64, whose game has been attempted. The caller owns the array. */
GArray *rd_salvage_list_days (const RdSalvage *self);

/* Fills in @entry unless the result is NOTHING or DAMAGE. */
RdFound rd_salvage_read (RdSalvage *self, gint64 id, RdEntry *entry, const RdProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSalvage, rd_salvage_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdEntry, rd_entry_clear)

G_END_DECLS

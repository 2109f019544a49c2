/* Merges games from another copy of the library into this one. Merging the same again changes
 * nothing.
 *
 * A game is known by its family and identity. If one side's state came from the other's, or has
 * gone further along the same line, it is the result. Otherwise the newcomer is added as a branch.
 * Help counts on either side, the records of both stand, and the later star and name win. */

#pragma once

#include "store/backup/rd-salvage.h"

G_BEGIN_DECLS

/* Numbers of games. */
typedef struct
{
  guint added;
  guint updated;
  guint unchanged;
  guint unreadable;
  gboolean uncounted; /* there may be more that are unreadable */
} RdRestored;

/* Merges the games of @source with these @ids, inside the caller's transaction. A game keeps its
 * number if the library has never used it or, with @reuse_numbers, is not using it now. @progress
 * may be NULL. */
RdRestored rd_merge (RdDatabase *db,
                     RdSalvage *source,
                     const GArray *ids,
                     gboolean reuse_numbers,
                     const RdProgress *progress);

G_END_DECLS

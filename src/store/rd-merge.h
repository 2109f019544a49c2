/* Merges games from another copy of the library into this one, all or none. Nothing is ever
 * removed, and merging the same again changes nothing.
 *
 * A game is known by its family and identity. If one side has gone further along the same line, the
 * result has too. If the lines part, the newcomer is added as a branch. Help counts on either side,
 * and the records of both stand. */

#pragma once

#include "store/rd-salvage.h"

G_BEGIN_DECLS

typedef struct _RdMerge RdMerge;

typedef enum
{
  RD_MERGED_ADDED,
  RD_MERGED_UPDATED,
  RD_MERGED_UNCHANGED,
} RdMerged;

/* @store and @progress, which may be NULL, must outlive the merge. A game keeps its number if the
 * library has never used it or, with @reuse_numbers, is not using it now. */
RdMerge *
rd_merge_new (RdStore *store, gboolean reuse_numbers, const RdProgress *progress, GError **error);
void rd_merge_free (RdMerge *self);

/* With @is_current, it becomes the current game if the library has none worth keeping. */
gboolean rd_merge_add (RdMerge *self,
                       const RdEntry *entry,
                       gboolean is_current,
                       RdMerged *outcome,
                       GError **error);

/* Until this, nobody sees any change. @days, from rd_salvage_list_days(), count as attempted. */
gboolean rd_merge_commit (RdMerge *self, const GArray *days, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdMerge, rd_merge_free)

G_END_DECLS

/* Writes many moves without keeping anyone else from writing. They go in slices, into rows that
 * stay hidden until one short transaction shows them all. A batch that is not published leaves
 * nothing behind; if its process dies, the next sweep sees to that. */

#pragma once

#include "store/rd-rows.h"

G_BEGIN_DECLS

typedef struct _RdBatch RdBatch;

/* @store and @progress, which may be NULL, must outlive the batch. */
RdBatch *rd_batch_new (RdStore *store, const RdProgress *progress);
void rd_batch_free (RdBatch *self);

/* Waits until no other import or restore is deciding what the library lacks, and keeps them waiting
 * until the batch is freed. */
gboolean rd_batch_take_turn (RdBatch *self, GError **error);

/* These queue work, and return its index. The first adds a game, and the second a record of the
 * game that was added last. The third writes the moves of @game beyond the @length that row @id has
 * at @revision, where nobody reads them. */
guint rd_batch_add (RdBatch *self, const RdRow *row);
guint rd_batch_add_record (RdBatch *self, RdGame *line, guint shared);
guint rd_batch_extend (RdBatch *self, RdGame *game, gint64 id, gint64 revision, guint length);

/* Whether enough is queued to fill a slice. */
gboolean rd_batch_is_full (const RdBatch *self);

/* Writes what is queued. Call it between transactions. */
gboolean rd_batch_flush (RdBatch *self, GError **error);

/* The receipt of an added game, once it is written. */
RdReceipt rd_batch_get_receipt (const RdBatch *self, guint index);

/* Whether an extension has been given up, because its game changed meanwhile. */
gboolean rd_batch_is_overtaken (const RdBatch *self, guint index);

/* The rest run inside the caller's last transaction. */

/* Whether the moves of an extension are all still there. */
gboolean rd_batch_holds (RdBatch *self, guint index);

/* Shows the added games. */
void rd_batch_publish (RdBatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdBatch, rd_batch_free)

G_END_DECLS

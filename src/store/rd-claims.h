/* How the writers of one games file, in any thread or process, take turns and know of each other.
 *
 * A claim is a lock on a byte far beyond the file's end. The system drops it when its holder dies,
 * so nothing here rests on a clock. Where the system refuses locks, a claim does nothing. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Any greater number is a token, with which a writer marks the rows that it holds. */
typedef enum
{
  RD_CLAIM_WAITING, /* a move waits to be written */
  RD_CLAIM_SYNCING, /* the writer is waiting for the disk */
  RD_CLAIM_MERGING, /* an import or a restore is deciding what is new; only one may */
  RD_N_CLAIMS,
} RdClaim;

typedef struct _RdClaims RdClaims;

RdClaims *rd_claims_new (const char *path);
void rd_claims_free (RdClaims *self);

/* Fails only for RD_CLAIM_MERGING, while another has it. */
gboolean rd_claims_take (RdClaims *self, gint64 claim);
void rd_claims_release (RdClaims *self, gint64 claim);

/* Takes a token that nobody else has. */
gint64 rd_claims_take_token (RdClaims *self);

/* Whether it is held other than through @self. */
gboolean rd_claims_is_held_elsewhere (RdClaims *self, gint64 claim);

/* Waits until nobody else is moving the files beside @path around. Closing the descriptor, which
 * may be -1, lets the next one in. */
int rd_claims_lock_folder (const char *path);

G_END_DECLS

/* Builds a new games file in place of a damaged one. It belongs in the background. */

#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* Numbers of games. */
typedef struct
{
  guint salvaged;
  guint from_backups;
  guint lost;
  gboolean uncounted; /* more may be lost */
  char *damaged_path; /* where the damaged file is kept; the caller frees it */
} RdRepaired;

/* Takes what can be read from the file, the trash included, and the rest from the automatic
 * backups. The damaged file is kept, with its log. @progress may be NULL. */
gboolean
rd_store_repair (RdStore *self, RdRepaired *result, const RdProgress *progress, GError **error);

G_END_DECLS

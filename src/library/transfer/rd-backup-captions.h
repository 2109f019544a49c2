/* What a backup, a restore or a repair came to, in whole sentences. The caller frees the text. */

#pragma once

#include "store/backup/rd-merge.h"
#include "store/backup/rd-repair.h"

G_BEGIN_DECLS

/* For a backup whose games with these @ids, at least one, are damaged. */
char *rd_caption_damaged_backup (const GArray *ids);

char *rd_caption_restored (const RdRestored *restored);
char *rd_caption_repaired (const RdRepaired *repaired);

G_END_DECLS

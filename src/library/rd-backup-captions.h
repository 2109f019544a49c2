/* What a restore or a repair came to, in whole sentences. The caller frees the text. */

#pragma once

#include "store/rd-store-backup.h"

G_BEGIN_DECLS

char *rd_caption_restored (const RdRestored *restored);
char *rd_caption_repaired (const RdRepaired *repaired);

G_END_DECLS

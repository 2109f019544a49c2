/* The automatic backups: making one a day, and choosing which to keep. They are numbered as they
 * are made, since their dates may be out of order. */

#pragma once

#include "store/rd-store.h"

G_BEGIN_DECLS

/* Makes the backup of @today, unless that is the latest or there is no game to keep. Of the earlier
 * ones it keeps the latest, and any that it may not replace. @progress may be NULL. */
gboolean rd_store_back_up_daily (RdStore *self,
                                 GDateTime *today,
                                 const RdProgress *progress,
                                 GError **error);

/* The paths of the backups of the library with this number, latest first. For 0, it is the library
 * that was backed up last. The caller owns them. */
GStrv rd_store_list_backups (RdStore *self, gint64 library);

G_END_DECLS

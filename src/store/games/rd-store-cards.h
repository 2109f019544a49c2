/* What the player has practised: a card for each mistake that has been tried as an exercise. */

#pragma once

#include "store/db/rd-database.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* A plain value. The board and the odds tell it from others. */
typedef struct
{
  RdBoard board;
  RdOdds odds;
  RdDirection played;
  guint misses;
  RdDay missed;   /* when it was last missed; 0 once it has been got */
  gint64 changed; /* in microseconds since 1970 */
} RdCard;

/* Every RdCard, the longest untouched first. The caller owns the array. */
GArray *rd_store_list_cards (RdStore *self, GError **error);

/* Stores @card in place of its former self. */
gboolean rd_store_put_card (RdStore *self, const RdCard *card, GError **error);

/* Inside the caller's transaction, stores @card unless the one that is there changed later. */
void rd_store_merge_card (RdDatabase *db, const RdCard *card);

G_END_DECLS

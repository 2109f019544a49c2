/* What a game has come to, and what to do next. */

#pragma once

#include "library/rd-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_RESULT_CARD (rd_result_card_get_type ())
G_DECLARE_FINAL_TYPE (RdResultCard, rd_result_card, RD, RESULT_CARD, AdwBin)

/* Shows the game in play, which must be over. */
void rd_result_card_show (RdResultCard *self, RdLibrary *library);

/* Says it to a screen reader. */
void rd_result_card_speak (RdResultCard *self);

/* Does what the last button does: a new game, or the same race again. */
void rd_result_card_go_on (RdResultCard *self);

void rd_result_card_set_wide (RdResultCard *self, gboolean wide);

G_END_DECLS

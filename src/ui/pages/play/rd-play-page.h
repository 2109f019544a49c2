/* The page where the session's game is played.
 *
 * Signal: "record" (), when the game passes the best score of another. */

#pragma once

#include "store/rd-session.h"
#include "ui/input/rd-keys.h"
#include "ui/rd-autoplay.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_PLAY_PAGE (rd_play_page_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayPage, rd_play_page, RD, PLAY_PAGE, AdwBin)

GtkWidget *rd_play_page_new (RdSession *session, RdAutoplay *autoplay);

void rd_play_page_move (RdPlayPage *self, RdDirection direction);
void rd_play_page_hint (RdPlayPage *self);
gboolean rd_play_page_handle_key (RdPlayPage *self, const RdKey *key);

/* Reads the best score again, after games were changed elsewhere. */
void rd_play_page_refresh (RdPlayPage *self);

/* The family that last set a record while this page watched, or 0. */
guint64 rd_play_page_get_record_family (RdPlayPage *self);

/* Has a screen reader speak @text along with the move. */
void rd_play_page_say (RdPlayPage *self, const char *text);

G_END_DECLS

/* The page where a game is watched. It runs on a copy, so watching changes nothing. */

#pragma once

#include "store/rd-session.h"
#include "ui/input/rd-keys.h"
#include "ui/widgets/rd-job-bar.h"

G_BEGIN_DECLS

typedef enum
{
  RD_REPLAY_WATCH,  /* play from the start */
  RD_REPLAY_REVIEW, /* stop at the last turning point */
} RdReplayMode;

#define RD_TYPE_REPLAY_PAGE (rd_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (RdReplayPage, rd_replay_page, RD, REPLAY_PAGE, AdwBin)

GtkWidget *rd_replay_page_new (RdSession *session, RdJobBar *jobs);

void rd_replay_page_open (RdReplayPage *self, RdGame *game, RdReplayMode mode);

/* The copy, with its cursor at the position on show. It belongs to the page. */
RdGame *rd_replay_page_get_game (RdReplayPage *self);

void rd_replay_page_hint (RdReplayPage *self);
gboolean rd_replay_page_handle_key (RdReplayPage *self, const RdKey *key);

G_END_DECLS

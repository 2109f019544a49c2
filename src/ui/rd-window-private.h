/* What the parts of the window share. */

#pragma once

#include "files/rd-files.h"
#include "store/rd-autosave.h"
#include "ui/rd-autoplay.h"
#include "ui/rd-job-bar.h"
#include "ui/rd-play-page.h"
#include "ui/rd-replay-page.h"
#include "ui/rd-window.h"

G_BEGIN_DECLS

typedef enum
{
  RD_PAGE_PLAY,
  RD_PAGE_GAMES,
  RD_PAGE_SCORES,
  RD_PAGE_REPLAY,
} RdPage;

struct _RdWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *content;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  RdJobBar *jobs;
  GtkWidget *fault_bar;
  GtkLabel *fault_label;
  GtkWidget *retry_button;
  GtkWidget *move_aside_button;

  RdStore *store;
  RdSession *session;
  RdAutosave *autosave;
  RdAutoplay *autoplay;
  GSignalGroup *game_signals;

  GtkWidget *pages[RD_PAGE_REPLAY + 1]; /* each is built when first needed */
  RdPage page;
  RdPage page_behind_replay;

  AdwToast *notice;      /* weak */
  RdGame *previous_game; /* where the notice's button leads */
  AdwToast *deletion;    /* weak */
  GArray *deleted_ids;

  gboolean catching_up;
  gint64 damaged_id; /* a current game that has been reported already */
  GtkFileChooserNative *chooser;
  gboolean closing;
};

/* rd-window.c */

void rd_window_show_page (RdWindow *self, RdPage page);
void rd_window_show_replay (RdWindow *self, RdGame *game, RdReplayMode mode);
void rd_window_go_back (RdWindow *self);

/* Makes the visible page read the store again. */
void rd_window_refresh_page (RdWindow *self);

/* Both take plain text. A notice replaces the one before it, and belongs to the window. An alert
 * about a cancellation is not shown. */
AdwToast *rd_window_notify (RdWindow *self, const char *text);
void rd_window_alert (RdWindow *self, const char *heading, const GError *error);

/* rd-window-actions.c */

void rd_window_install_actions (RdWindow *self);
void rd_window_update_actions (RdWindow *self);

/* rd-window-games.c */

typedef enum
{
  RD_ERRAND_RESUME,
  RD_ERRAND_CONTINUE,
  RD_ERRAND_REPLAY,
  RD_ERRAND_EXPORT,
} RdErrand;

/* Loads a game without blocking, then runs @errand on it. @format is for exports. */
void rd_window_fetch (RdWindow *self, gint64 id, RdErrand errand, RdExport format);

/* Turns to the store's current game, if that is not the one on show. */
void rd_window_catch_up (RdWindow *self);

void rd_window_new_game (RdWindow *self);

/* Plays @game. With a @notice, offers the way back to the game that was left. */
void rd_window_play (RdWindow *self, RdGame *game, const char *notice);
void rd_window_offer_way_back (RdWindow *self, const char *notice);

void rd_window_delete_game (RdWindow *self, gint64 id);
void rd_window_restore_games (RdWindow *self);

/* rd-window-import.c */

void rd_window_accept_drops (RdWindow *self);
void rd_window_choose_files (RdWindow *self);
void rd_window_paste (RdWindow *self);

/* rd-window-export.c */

/* A new file chooser in place of any open one. It belongs to the window. */
GtkFileChooser *
rd_window_new_chooser (RdWindow *self, const char *title, GtkFileChooserAction action);

/* Asks where to write the first @n_moves moves of @game. */
void rd_window_export (RdWindow *self, RdGame *game, guint n_moves, RdExport format);

/* Exports each game with unsaved moves, then closes the window. */
void rd_window_export_unsaved (RdWindow *self);

/* rd-window-faults.c */

void rd_window_watch_faults (RdWindow *self);
void rd_window_move_aside (RdWindow *self);

/* Returns FALSE, and asks the player, if closing would lose moves. */
gboolean rd_window_may_close (RdWindow *self);

G_END_DECLS

/* What the parts of the window share. */

#pragma once

#include "files/rd-export.h"
#include "files/rd-files.h"
#include "store/rd-autosave.h"
#include "ui/pages/play/rd-play-page.h"
#include "ui/pages/replay/rd-replay-page.h"
#include "ui/rd-autoplay.h"
#include "ui/rd-window.h"
#include "ui/widgets/rd-job-bar.h"
#include "ui/widgets/rd-toaster.h"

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

  GtkWidget *focus_behind_replay; /* weak */

  RdToaster *toaster;
  RdGame *previous_game; /* where "Go Back" leads */

  AdwToast *deletion; /* the offer to restore these: */
  GArray *deleted_ids;
  RdGame *deleted_in_play;

  GCancellable *fetching; /* the game that the player last asked for */
  gboolean catching_up;
  gint64 damaged_id; /* a current game that has been reported already */
  GtkFileChooserNative *chooser;
  gboolean flushing;
  guint inhibit_cookie;
};

/* rd-window.c */

void rd_window_show_page (RdWindow *self, RdPage page);
void rd_window_show_replay (RdWindow *self, RdGame *game, RdReplayMode mode);
void rd_window_go_back (RdWindow *self);

/* Makes the visible page read the store again. */
void rd_window_refresh_page (RdWindow *self);

/* Both take plain text. A notice is spoken too, and may have a button. An alert about a
 * cancellation is not shown. */
AdwToast *rd_window_notify (RdWindow *self, const char *text, const char *button_label);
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
void rd_window_fetch (RdWindow *self, gint64 id, RdErrand errand, const RdExportFormat *format);

/* Turns to the store's current game, if that is not the one on show. */
void rd_window_catch_up (RdWindow *self);

void rd_window_new_game (RdWindow *self);

/* Plays @game. With a @notice, offers the way back to the game that was left. */
void rd_window_play (RdWindow *self, RdGame *game, const char *notice);
/* Remembers the game in play as the one to go back to; then offers that. */
void rd_window_leave_game (RdWindow *self);
void rd_window_offer_way_back (RdWindow *self, const char *notice);

/* A new game with the player's choices, which the caller owns. */
RdGame *rd_window_deal (void);

/* rd-window-deletion.c */

void rd_window_delete_game (RdWindow *self, gint64 id);
void rd_window_restore_games (RdWindow *self);

/* Ends the chance to restore them. */
void rd_window_purge_games (RdWindow *self);

/* rd-window-import.c */

void rd_window_accept_drops (RdWindow *self);
void rd_window_choose_files (RdWindow *self);
void rd_window_paste (RdWindow *self);

/* rd-window-export.c */

/* A new file chooser in place of any open one. It belongs to the window. */
GtkFileChooser *
rd_window_new_chooser (RdWindow *self, const char *title, GtkFileChooserAction action);

/* Asks where to write the first @n_moves moves of @game. */
void rd_window_export (RdWindow *self, RdGame *game, guint n_moves, const RdExportFormat *format);

/* Exports an unsaved @game whole, then goes on with rd_window_rescue_and_close(). */
void rd_window_rescue (RdWindow *self, RdGame *game);

/* rd-window-faults.c */

void rd_window_watch_faults (RdWindow *self);
void rd_window_move_aside (RdWindow *self);

/* Tells the player why a job on another thread failed, and heeds any damage that it met. */
void rd_window_report_failure (RdWindow *self, const char *heading, const GError *error);

/* Exports each game with unsaved moves, then closes the window. */
void rd_window_rescue_and_close (RdWindow *self);

/* Returns FALSE, and asks the player, if closing would lose moves. */
gboolean rd_window_may_close (RdWindow *self);

G_END_DECLS

/* The game in play, for the window and the command line alike. It decides when play branches, and
 * keeps every changed game until the store has it.
 *
 * Read-only properties: "game", NULL at first, and "paused", while a race's clock is stopped.
 *
 * Signals:
 *   "changed" ()            there is something new to save
 *   "branched" ()           play went on in a branch, to keep another line whole
 *   "switched" (RdSwitch)   the player turned to another game
 *
 * Returned pointers belong to the session. */

#pragma once

#include "library/rd-jobs.h"

G_BEGIN_DECLS

/* Why the player turned to another game. */
typedef enum
{
  RD_SWITCH_CONTINUE,
  RD_SWITCH_BACK, /* to the game just left */
  RD_SWITCH_NEW_GAME,
  RD_SWITCH_BRANCH,
  RD_SWITCH_POSITION, /* from a file */
  RD_SWITCH_COACH,
  RD_SWITCH_RACE,
} RdSwitch;

#define RD_TYPE_SWITCH (rd_switch_get_type ())
GType rd_switch_get_type (void);

#define RD_TYPE_SESSION (rd_session_get_type ())
G_DECLARE_FINAL_TYPE (RdSession, rd_session, RD, SESSION, GObject)

RdSession *rd_session_new (RdStore *store);
RdStore *rd_session_get_store (RdSession *self);
RdGame *rd_session_get_game (RdSession *self);

/* The game just left, or NULL. */
RdGame *rd_session_get_previous (RdSession *self);
void rd_session_forget_previous (RdSession *self);

/* The size and odds of the games that rd_session_deal() makes. The caller owns those. */
void rd_session_set_rules (RdSession *self, const RdRules *rules);
RdGame *rd_session_deal (RdSession *self);

/* Plays @game from now on, and makes it the current game. A disposable one is discarded. */
void rd_session_start (RdSession *self, RdGame *game);

/* The same by the player's choice, so the game that is left becomes the previous one. */
void rd_session_switch (RdSession *self, RdGame *game, RdSwitch reason);

/* Plays @game, but discards nothing, and writes nothing until @game changes. */
void rd_session_resume (RdSession *self, RdGame *game);

/* Plays a stored game without making it current. If it is, its branch will be. */
void rd_session_visit (RdSession *self, RdGame *game);

/* These return FALSE if nothing slides. The first takes the time since the move before, and the
 * second measures it. A script's move has no time, and unranks the game that is in play when the
 * session is saved. */
gboolean rd_session_move (RdSession *self, RdDirection direction, guint32 millis);
gboolean rd_session_move_now (RdSession *self, RdDirection direction);
gboolean rd_session_move_by_script (RdSession *self, RdDirection direction);

/* Call when the player leaves the board or comes back to it. The time away does not count, and a
 * race stays paused until the next move. A move ends the absence too. */
void rd_session_set_away (RdSession *self, gboolean away);

/* Only a race that is under way can be paused. It is so when it comes into play, and a move ends
 * the pause. */
gboolean rd_session_get_paused (RdSession *self);
void rd_session_set_paused (RdSession *self, gboolean paused);

/* The playing time that the next move would add if it were made now. */
guint rd_session_get_pause_millis (RdSession *self);

/* Counts a hint against any game, played or not. */
void rd_session_count_hint (RdSession *self, RdGame *game);

/* The game with this @id, if it is in play or unsaved, when the store's copy may be stale. */
RdGame *rd_session_find (RdSession *self, gint64 id);

/* If the file has lost the game in play, as when an older copy took its place, counts that game as
 * unsaved and returns TRUE. Call it before the game is let go. Starting another does so itself. */
gboolean rd_session_rescue (RdSession *self);

/* Counts @game as unsaved, which was deleted and is wanted back. If it @was_in_play, it returns
 * into play unless the game that took its place has been played. */
void rd_session_take_back (RdSession *self, RdGame *game, gboolean was_in_play);

/* Forgets the unsaved changes of a game that has been deleted. */
void rd_session_forget (RdSession *self, RdGame *game);

/* The RdGames with unsaved changes, oldest first. */
GPtrArray *rd_session_get_unsaved (RdSession *self);

/* Copies of those, in an array that the caller owns. */
GPtrArray *rd_session_copy_unsaved (RdSession *self);

/* Saves what is unsaved, all or nothing. Not to be called while a save runs in the background. */
gboolean rd_session_save (RdSession *self, const RdProgress *progress, GError **error);

/* The same in the background, for very long games. Play may go on meanwhile, so the games
 * count as unsaved until the next save, which is short. */
void rd_session_save_async (RdSession *self,
                            RdJobs *jobs,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean rd_session_save_finish (RdSession *self, GAsyncResult *result, GError **error);

G_END_DECLS

#include "ui/app/rd-notices.h"

#include "captions/rd-coach-captions.h"
#include "library/lists/rd-standing.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

static void
offer_way_back (RdNavigator *navigator, const char *text)
{
  RdSession *session = rd_library_get_session (rd_navigator_get_library (navigator));

  if (rd_session_get_previous (session) != NULL)
    rd_toaster_show_with_button (GTK_WIDGET (navigator), text, _ ("_Go Back"), "win.previous-game");
}

static const char *
announce_new_game (const RdFacts *facts)
{
  if (facts->day == 0)
    return _ ("New game started");

  return facts->ranked ? _ ("Today’s Game") : _ ("Today’s Game, for practice");
}

static void
announce_attempt (RdNavigator *navigator, RdGame *game)
{
  const RdTile tile = rd_library_find_aim (rd_navigator_get_library (navigator), game);
  g_autofree char *aim = tile != RD_TILE_NONE ? rd_caption_aim (tile) : NULL;

  offer_way_back (navigator, aim != NULL ? aim : _ ("Another attempt"));
}

static void
switched_cb (RdNavigator *navigator, RdSwitch reason, RdSession *session)
{
  if (reason == RD_SWITCH_NEW_GAME)
    offer_way_back (navigator,
                    announce_new_game (rd_game_get_facts (rd_session_get_game (session))));
  else if (reason == RD_SWITCH_BRANCH)
    announce_attempt (navigator, rd_session_get_game (session));
  else if (reason == RD_SWITCH_POSITION)
    offer_way_back (navigator, _ ("Position opened"));
}

static void
branched_cb (GtkWidget *navigator)
{
  rd_toaster_show_over (navigator, _ ("The undone moves are kept in Games"));
}

static void
running_changed_cb (RdNavigator *navigator, GParamSpec *pspec, RdAutoplay *autoplay)
{
  if (!rd_autoplay_get_running (autoplay))
    offer_way_back (navigator, _ ("The coach has stopped"));
}

static void
resume_failed_cb (GtkWidget *navigator, const GError *error)
{
  rd_alert_show_error (navigator, _ ("Cannot Open the Game"), error);
}

static void
follow (RdNavigator *navigator, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, navigator, G_CONNECT_SWAPPED);
}

void
rd_notices_add (RdNavigator *navigator)
{
  RdLibrary *library = rd_navigator_get_library (navigator);
  RdSession *session = rd_library_get_session (library);
  GSignalGroup *game_signals = g_signal_group_new (RD_TYPE_GAME);

  /* A notice would cover the figures that a game over brings. */
  g_signal_group_connect_object (game_signals, "notify::over", G_CALLBACK (rd_toaster_dismiss),
                                 navigator, G_CONNECT_SWAPPED);
  g_object_bind_property (session, "game", game_signals, "target", G_BINDING_SYNC_CREATE);
  g_object_set_data_full (G_OBJECT (navigator), "rd-game-signals", game_signals, g_object_unref);

  /* After the window has turned to the board, which dismisses any notice. */
  g_signal_connect_object (session, "switched", G_CALLBACK (switched_cb), navigator,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  follow (navigator, session, "notify::game", G_CALLBACK (rd_toaster_dismiss));
  follow (navigator, session, "branched", G_CALLBACK (branched_cb));
  follow (navigator, rd_library_get_autoplay (library), "notify::running",
          G_CALLBACK (running_changed_cb));
  follow (navigator, rd_library_get_saver (library), "resume-failed",
          G_CALLBACK (resume_failed_cb));
}

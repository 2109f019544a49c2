#include "ui/actions/rd-page-actions.h"

#include "ui/actions/rd-challenge-actions.h"
#include "ui/dialogs/rd-export-dialog.h"
#include "ui/input/rd-transfer.h"
#include "ui/pages/study/rd-study-page.h"
#include "ui/rd-settings.h"

static RdGame *
get_game_in_play (RdNavigator *navigator)
{
  return rd_session_get_game (rd_library_get_session (rd_navigator_get_library (navigator)));
}

/* Right after a deletion, Undo means that on every page. */
static gboolean
undoes_deletion (RdNavigator *navigator)
{
  return rd_trash_get_latest (rd_library_get_trash (rd_navigator_get_library (navigator)));
}

/* Runs the page's action of the same name. FALSE if it has none. */
static gboolean
forward (GSimpleAction *action, GVariant *parameter, RdNavigator *navigator)
{
  GActionMap *actions = rd_page_get_actions (rd_navigator_get_page (navigator));
  GAction *own = g_action_map_lookup_action (actions, g_action_get_name (G_ACTION (action)));

  if (own != NULL)
    g_action_activate (own, parameter);

  return own != NULL;
}

static void
forward_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  forward (action, parameter, navigator);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  if (undoes_deletion (navigator))
    gtk_widget_activate_action (navigator, "win.undelete", NULL);
  else
    forward (action, parameter, navigator);
}

static void
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  if (!forward (action, parameter, navigator))
    rd_navigator_show_replay (navigator, get_game_in_play (navigator), FALSE);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  if (!forward (action, parameter, navigator))
    rd_navigator_show_replay (navigator, get_game_in_play (navigator), TRUE);
}

static void
export_cb (GSimpleAction *action, GVariant *format, gpointer navigator)
{
  RdGame *game = rd_page_get_game (rd_navigator_get_page (navigator));

  rd_export_dialog_run (navigator, rd_navigator_get_library (navigator), game,
                        g_variant_get_string (format, NULL), game != get_game_in_play (navigator));
}

static void
race_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_challenge_race (navigator, rd_navigator_get_library (navigator),
                     rd_page_get_game (rd_navigator_get_page (navigator)));
}

static void
share_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_challenge_share (navigator, rd_navigator_get_library (navigator),
                      rd_page_get_game (rd_navigator_get_page (navigator)));
}

static void
copy_cb (GSimpleAction *action, GVariant *format, gpointer navigator)
{
  rd_transfer_copy (navigator, rd_page_get_game (rd_navigator_get_page (navigator)),
                    g_variant_get_string (format, NULL));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  rd_transfer_paste (navigator);
}

static void
study_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  RdPage *page = rd_navigator_get_page (navigator);

  rd_study_take (rd_study_page_open (navigator), rd_page_get_game (page),
                 rd_page_get_original (page));
}

static void
set_up_cb (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  const RdRules rules = rd_settings_get_rules ();

  rd_study_clear (rd_study_page_open (navigator), &rules);
}

/* These mean nothing except on a page that has them. */
static const char *const forwarded[] = { "redo",  "hint",      "autoplay", "play-on", "race-again",
                                         "pause", "try-again", "solve",    "practice" };

static void
enable (GtkRoot *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), enabled);
}

static gboolean
is_enabled_on (RdPage *page, const char *name, gboolean otherwise)
{
  GAction *own = g_action_map_lookup_action (rd_page_get_actions (page), name);

  return own != NULL ? g_action_get_enabled (own) : otherwise;
}

static gboolean
has_moves (RdGame *game)
{
  return game != NULL && rd_game_get_length (game) > 0;
}

static void
update (RdNavigator *navigator)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (navigator));
  RdPage *page = rd_navigator_get_page (navigator);

  if (window == NULL || page == NULL)
    return;

  const GtkWidget *focus = gtk_root_get_focus (window);
  const gboolean can_replay = has_moves (get_game_in_play (navigator));
  const gboolean editing = RD_IS_STUDY_PAGE (page);
  RdGame *game = rd_page_get_game (page);

  for (guint i = 0; i < G_N_ELEMENTS (forwarded); i++)
    enable (window, forwarded[i], is_enabled_on (page, forwarded[i], FALSE));

  enable (window, "undo", undoes_deletion (navigator) || is_enabled_on (page, "undo", FALSE));
  enable (window, "replay", is_enabled_on (page, "replay", can_replay));
  enable (window, "review", is_enabled_on (page, "review", can_replay));
  enable (window, "export", !editing && game != NULL);
  enable (window, "share", !editing && game != NULL);
  enable (window, "race", !editing && has_moves (game));
  enable (window, "study",
          !editing && rd_settings_allow_help (RD_HELP_COACH, rd_page_get_original (page)));

  /* A dialog may lie inside the window, whose shortcuts would take these keys from its text. */
  enable (window, "copy", game != NULL && !GTK_IS_EDITABLE (focus) && !GTK_IS_LABEL (focus));
  enable (window, "paste", !GTK_IS_EDITABLE (focus));
}

static void
follow (RdNavigator *navigator, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), navigator,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
rd_page_actions_add (RdNavigator *navigator)
{
  static const GActionEntry entries[] = {
    { .name = "undo", .activate = undo_cb },
    { .name = "replay", .activate = replay_cb },
    { .name = "review", .activate = review_cb },
    { .name = "export", .activate = export_cb, .parameter_type = "s" },
    { .name = "race", .activate = race_cb },
    { .name = "share", .activate = share_cb },
    { .name = "copy", .activate = copy_cb, .parameter_type = "s" },
    { .name = "paste", .activate = paste_cb },
    { .name = "study", .activate = study_cb },
    { .name = "set-up", .activate = set_up_cb },
  };
  RdLibrary *library = rd_navigator_get_library (navigator);
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (navigator)));

  g_action_map_add_action_entries (window, entries, G_N_ELEMENTS (entries), navigator);

  for (guint i = 0; i < G_N_ELEMENTS (forwarded); i++)
    g_action_map_add_action_entries (
        window, &(GActionEntry){ .name = forwarded[i], .activate = forward_cb }, 1, navigator);

  follow (navigator, navigator, "turned");
  follow (navigator, navigator, "actions-changed");
  follow (navigator, window, "notify::focus-widget");
  follow (navigator, rd_library_get_session (library), "notify::game");
  follow (navigator, rd_library_get_session (library), "changed");
  follow (navigator, rd_library_get_trash (library), "notify::latest");
  rd_settings_follow ("allow-help", G_CALLBACK (update), navigator);
  update (navigator);
}

#include "ui/rd-position-actions.h"

#include "ui/input/rd-transfer.h"
#include "ui/pages/study/rd-study-page.h"
#include "ui/rd-settings.h"

static void
copy_cb (GSimpleAction *action, GVariant *format, gpointer navigator)
{
  rd_transfer_copy (navigator, rd_page_get_game (rd_navigator_get_page (navigator)),
                    g_variant_get_string (format, NULL));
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

  rd_draft_clear (rd_study_get_draft (rd_study_page_open (navigator)), &rules);
}

static void
enable (GtkRoot *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), enabled);
}

/* A dialog may lie inside the window, whose shortcut would take Ctrl+C from its text. */
static void
update (RdNavigator *navigator)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (navigator));
  RdPage *page = rd_navigator_get_page (navigator);
  GtkWidget *focus;

  if (window == NULL || page == NULL)
    return;

  focus = gtk_root_get_focus (window);
  enable (window, "copy",
          rd_page_get_game (page) != NULL && !GTK_IS_EDITABLE (focus) && !GTK_IS_LABEL (focus));
  enable (window, "study",
          !RD_IS_STUDY_PAGE (page) &&
              rd_settings_allow_help (RD_HELP_COACH, rd_page_get_original (page)));
}

static void
follow (RdNavigator *navigator, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), navigator,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
rd_position_actions_add (RdNavigator *navigator)
{
  static const GActionEntry entries[] = {
    { .name = "copy", .activate = copy_cb, .parameter_type = "s" },
    { .name = "study", .activate = study_cb },
    { .name = "set-up", .activate = set_up_cb },
  };
  RdSession *session;
  GtkRoot *window;

  g_return_if_fail (RD_IS_NAVIGATOR (navigator));

  session = rd_library_get_session (rd_navigator_get_library (navigator));
  window = gtk_widget_get_root (GTK_WIDGET (navigator));
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries),
                                   navigator);

  follow (navigator, navigator, "notify::page");
  follow (navigator, window, "notify::focus-widget");
  follow (navigator, session, "notify::game");
  follow (navigator, session, "changed");
  rd_settings_follow ("allow-help", G_CALLBACK (update), navigator);
  update (navigator);
}

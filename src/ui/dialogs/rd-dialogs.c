#include "config.h"

#include "ui/dialogs/rd-dialogs.h"

#include "ui/rd-compat.h"

#include <glib/gi18n.h>

/* An entry without keys begins a group. */
static const struct
{
  const char *title;
  const char *keys;
} shortcuts[] = {
  { N_ ("Playing"), NULL },
  { N_ ("Move"), "Left+Up+Down+Right" },
  { N_ ("Move with the left hand"), "w+a+s+d" },
  { N_ ("Move as in Vim"), "h+j+k+l" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("New game, once this one is over"), "Return" },
  { N_ ("Go back to the game just left"), "<Control><Shift>n" },
  { N_ ("Watch Replay"), "<Control>r" },
  { N_ ("Today’s Game"), "<Control>d" },
  { N_ ("Pause a race"), "space" },

  { N_ ("Replay"), NULL },
  { N_ ("Play or pause"), "space" },
  { N_ ("Step back or forward"), "Left Right" },
  { N_ ("Slower or faster"), "Down Up" },
  { N_ ("Go to the start or the end"), "Home End" },
  { N_ ("Review"), "r" },
  { N_ ("Previous or next key moment"), "Page_Up Page_Down" },
  { N_ ("Show what each move of a mistake leaves"), "c" },
  { N_ ("Play from Here"), "<Control>Return" },

  { N_ ("Watching the Coach"), NULL },
  { N_ ("Play or pause"), "space" },
  { N_ ("One move"), "period" },
  { N_ ("Slower or faster"), "minus plus" },
  { N_ ("Stop"), "Escape" },

  { N_ ("Set Up a Position"), NULL },
  { N_ ("From an empty board"), "<Control>e" },
  { N_ ("From this board"), "<Control><Shift>e" },
  { N_ ("Type a tile"), "0...9" },
  { N_ ("Double or halve the tile"), "plus minus" },
  { N_ ("Go to the next cell"), "space" },
  { N_ ("Slide the board"), "<Shift>Left" },
  { N_ ("Rotate or mirror"), "r m" },

  { N_ ("Games"), NULL },
  { N_ ("Star the game"), "s" },
  { N_ ("Name the game"), "F2" },
  { N_ ("Show or hide its other attempts"), "plus minus" },
  { N_ ("Delete the game"), "Delete" },

  { N_ ("Screen Reader"), NULL },
  { N_ ("Read the board"), "b" },
  { N_ ("Read a row"), "1...8" },
  { N_ ("Read a column"), "<Shift>1...8" },

  { N_ ("General"), NULL },
  { N_ ("Learn"), "<Control>l" },
  { N_ ("Games"), "<Control>g" },
  { N_ ("High Scores"), "<Control>t" },
  { N_ ("Progress"), "<Control><Shift>t" },
  { N_ ("Back"), "Escape" },
  { N_ ("Open Games"), "<Control>o" },
  { N_ ("Copy the position"), "<Control>c" },
  { N_ ("Paste a board or a game"), "<Control>v" },
  { N_ ("Export Game"), "<Control>s" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

/* GtkShortcutsWindow does not fit a narrow screen, so these are plain rows. */
static AdwPreferencesPage *
new_shortcuts_page (void)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      g_autofree char *title = g_markup_escape_text (_ (shortcuts[i].title), -1);

      if (shortcuts[i].keys == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          adw_preferences_page_add (page, group);
        }
      else
        {
          AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

          adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                        shortcuts[i].keys, "valign",
                                                        GTK_ALIGN_CENTER, NULL));
          adw_preferences_group_add (group, GTK_WIDGET (row));
        }
    }

  return g_object_ref_sink (page);
}

void
rd_dialogs_present_shortcuts (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  rd_compat_present_page (parent, _ ("Keyboard Shortcuts"), new_shortcuts_page);
}

void
rd_dialogs_present_about (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  rd_compat_present_about (
      parent, "application-name", "Redouble", "application-icon", RD_APP_ID, "version", RD_VERSION,
      "developer-name", _ ("The Redouble developers"), "license-type", GTK_LICENSE_MIT_X11,
      "comments", _ ("A 2048 that remembers every move. 2048 was created by Gabriele Cirulli."),
      /* Translators: say who or what made this translation. */
      "translator-credits", _ ("translator-credits"), NULL);
}

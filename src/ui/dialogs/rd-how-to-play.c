#include "ui/dialogs/rd-how-to-play.h"

#include "ui/board/rd-tile-picture.h"
#include "ui/rd-compat.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define TILE_SIDE 42
#define LESSON_AFTER 3

static const struct
{
  RdTile tile;
  const char *title;
  const char *text;
} topics[] = {
  { 1, N_ ("Slide"),
    N_ ("Press an arrow key, or swipe. Every tile slides that way, and a new one appears.") },
  { 3, N_ ("Merge"), N_ ("Two equal tiles that meet become one, and you score their sum.") },
  { 11, N_ ("Reach 2048"),
    N_ ("Then play on until no move is left. Small boards have a smaller goal.") },
  { 9, N_ ("Keep a Corner"),
    N_ ("Hold your biggest tile in one corner, and line up the next biggest beside it.") },
  { 2, N_ ("Too Hard?"), N_ ("Beside New Game, choose Classic or Gentle. They deal fewer 4s.") },
  { 4, N_ ("Ask for a Hint"),
    N_ ("The arrow is the best move. A tick marks one that is fine, a triangle one that is risky, "
        "and a cross one that loses.") },
  { 6, N_ ("Learn from Every Game"),
    N_ ("Every game is kept. Review it to see where it turned, and practise your mistakes.") },
  { 5, N_ ("Challenge a Friend"),
    N_ ("Today’s Game has the same tiles for everyone. You can also share the code of a finished "
        "game, or race its replay.") },
};

static void
lesson_activated_cb (GtkWidget *row)
{
  gtk_widget_activate_action (GTK_WIDGET (rd_compat_close_dialog (row)), "win.lesson", "s",
                              "corner");
}

static GtkWidget *
new_lesson_row (void)
{
  GtkWidget *row = rd_template_new_row (rd_tile_picture_new (10, TILE_SIDE),
                                        _ ("Take the First Lesson"),
                                        _ ("A few short exercises in holding the corner."));

  g_signal_connect (row, "activated", G_CALLBACK (lesson_activated_cb), NULL);

  return row;
}

static AdwPreferencesPage *
new_page (void)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      g_autofree char *title = g_markup_escape_text (_ (topics[i].title), -1);
      g_autofree char *text = g_markup_escape_text (_ (topics[i].text), -1);
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", text,
                                        NULL);

      adw_action_row_add_prefix (row, rd_tile_picture_new (topics[i].tile, TILE_SIDE));
      adw_preferences_group_add (group, GTK_WIDGET (row));

      if (i == LESSON_AFTER)
        adw_preferences_group_add (group, new_lesson_row ());
    }

  adw_preferences_page_add (page, group);

  return g_object_ref_sink (page);
}

void
rd_how_to_play_present (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  rd_compat_present_page (parent, _ ("How to Play"), new_page);
}

#include "ui/pages/games/rd-game-row.h"

#include "captions/rd-captions.h"
#include "ui/board/rd-thumbnail.h"
#include "ui/dialogs/rd-export-dialog.h"
#include "ui/dialogs/rd-name-dialog.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define BOARD_SIDE 68

struct _RdGameRow
{
  AdwBin parent_instance;

  GtkBox *box;
  GtkWidget *thumbnail;
  GtkLabel *name;
  GtkLabel *score;
  GtkWidget *star;
  GtkWidget *state;
  GtkLabel *details;
  GtkLabel *origin;
  GtkLabel *date;
  GtkWidget *fold_button;
  AdwButtonContent *fold_content;
  GtkWidget *open_button;
  GtkMenuButton *menu_button;

  RdSummary game;
  RdBoard board;
};

G_DEFINE_FINAL_TYPE (RdGameRow, rd_game_row, ADW_TYPE_BIN)

static void
append_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* Menus are costly, and most rows never show theirs. */
static void
create_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  const RdGameRow *self = user_data;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) labels = g_menu_new ();
  g_autoptr (GMenu) files = g_menu_new ();
  g_autoptr (GMenu) danger = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  append_item (menu, _ ("_Continue"), "win.continue-game", g_variant_new_int64 (self->game.id));
  append_item (menu, _ ("Watch _Replay"), "win.replay-game", g_variant_new_int64 (self->game.id));

  if (self->game.millis > 0)
    append_item (menu, _ ("Race This _Game"), "win.race-game", g_variant_new_int64 (self->game.id));

  g_menu_append (labels, self->game.starred ? _ ("_Unstar") : _ ("_Star"), "row.star");
  g_menu_append (labels, _ ("_Name…"), "row.name");
  rd_export_dialog_fill_menu (files, self->game.id);
  append_item (danger, _ ("_Delete"), "win.delete-game", g_variant_new_int64 (self->game.id));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (labels));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (files));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (danger));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static const char *
get_origin (const RdFacts *facts)
{
  if (facts->imported)
    return _ ("Imported");

  return facts->ranked ? NULL : _ ("Not in High Scores");
}

static char *
name_parent (const RdSummary *branch)
{
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, branch->parent);
  g_autofree char *move = rd_caption_number (branch->facts.fork);

  if (branch->parent == 0)
    return g_strdup (_ ("Another attempt"));

  if (branch->parent_name != NULL)
    /* Translators: the name that the player gave a game, and the number of a move. */
    return g_strdup_printf (_ ("Another attempt at “%s”, from move %s"), branch->parent_name, move);

  /* Translators: the number of a game, and of a move. */
  return g_strdup_printf (_ ("Another attempt at game %s, from move %s"), id, move);
}

static char *
name_rival (const RdSummary *race)
{
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, race->rival);

  if (race->rival == 0)
    return g_strdup (_ ("Race against a deleted game"));

  if (race->rival_name != NULL)
    /* Translators: %s is the name that the player gave a game. */
    return g_strdup_printf (_ ("Race against “%s”"), race->rival_name);

  return g_strdup_printf (_ ("Race against game %s"), id);
}

/* One line for each way in which @game is tied to others. */
static char *
describe_ties (const RdSummary *game)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  g_autofree char *best = rd_caption_number (game->best_attempt);

  if (game->facts.day != 0)
    g_ptr_array_add (lines, rd_caption_day (game->facts.day));

  if (game->facts.branch)
    g_ptr_array_add (lines, name_parent (game));

  if (rd_facts_are_of_race (&game->facts))
    g_ptr_array_add (lines, name_rival (game));

  if (game->best_attempt > 0)
    /* Translators: %s is a score. */
    g_ptr_array_add (lines, g_strdup_printf (_ ("Best race against it: %s"), best));

  return g_strjoinv ("\n", (GStrv) lines->pdata);
}

static void
set_spoken_name (RdGameRow *self)
{
  const char *parts[] = {
    self->game.name,
    self->game.starred ? C_ ("game state", "Starred") : "",
    gtk_label_get_text (self->score),
    rd_caption_state (&self->board),
    gtk_label_get_text (self->details),
    gtk_label_get_text (self->date),
  };
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i][0] != '\0')
      g_string_append_printf (spoken, "%s%s", spoken->len > 0 ? ", " : "", parts[i]);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);

  /* The focus is on the list's own widget around the row, and Orca skips one without a name. */
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str, -1);
}

static gboolean
is_for_watching (const RdSummary *summary)
{
  return summary->length > 0 && rd_board_is_over (&summary->at_end.board);
}

const char *
rd_game_row_get_action (const RdSummary *summary)
{
  return is_for_watching (summary) ? "win.replay-game" : "win.continue-game";
}

static void
show_button (RdGameRow *self, const RdSummary *summary)
{
  const gboolean watch = is_for_watching (summary);
  const char *label = watch ? _ ("Watch Replay") : _ ("Continue");

  gtk_button_set_icon_name (GTK_BUTTON (self->open_button),
                            watch ? "rd-replay-symbolic" : "rd-play-symbolic");
  gtk_widget_set_tooltip_text (self->open_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->open_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->open_button),
                                  rd_game_row_get_action (summary));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->open_button), "x", summary->id);
}

static void
show_fold (RdGameRow *self, const RdSummary *summary)
{
  g_autofree char *label = g_strdup_printf (
      ngettext ("%u other attempt", "%u other attempts", summary->n_folded), summary->n_folded);

  rd_template_set_class (GTK_WIDGET (self), "follows", summary->follows);
  gtk_widget_set_visible (self->fold_button, summary->n_folded > 0);

  if (summary->n_folded == 0)
    return;

  g_object_set (self->fold_content, "label", label, "icon-name",
                summary->unfolded ? "pan-down-symbolic" : "pan-end-symbolic", NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->fold_button), GTK_ACCESSIBLE_STATE_EXPANDED,
                               summary->unfolded, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->fold_button), "t", summary->facts.family);
}

void
rd_game_row_show (RdGameRow *self, const RdSummary *summary)
{
  const RdPosition *position = rd_summary_get_position (summary);
  const gboolean finished = rd_board_is_over (&position->board);
  const gboolean won = rd_board_has_goal (&position->board);
  const RdTile best = rd_board_best_tile (&position->board);
  g_autofree char *score = rd_caption_number (position->score);
  g_autofree char *rules = rd_caption_rules (
      &(RdRules){ position->board.columns, position->board.rows, summary->facts.odds });
  g_autofree char *tile = rd_caption_tile (best);
  /* Translators: the value of a game's best tile, then its size and odds. */
  g_autofree char *details = g_strdup_printf (_ ("Tile %s · %s"), tile, rules);
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, summary->id);
  g_autofree char *date = rd_caption_date (summary->date);
  /* Translators: the number by which a game is known. */
  g_autofree char *number = g_strdup_printf (_ ("Game %s"), id);
  g_autofree char *footnote = g_strjoin (" · ", number, date, get_origin (&summary->facts), NULL);
  g_autofree char *ties = describe_ties (summary);
  const char *tone = won ? "won" : finished ? "over" : "going";

  g_return_if_fail (RD_IS_GAME_ROW (self));

  self->game = *summary;
  self->board = position->board;

  gtk_label_set_text (self->name, summary->name);
  gtk_widget_set_visible (GTK_WIDGET (self->name), summary->name[0] != '\0');
  gtk_widget_set_visible (self->star, summary->starred);
  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->details, details);
  gtk_label_set_text (self->date, footnote);
  gtk_label_set_text (self->origin, ties);
  gtk_widget_set_visible (GTK_WIDGET (self->origin), *ties != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, ties,
                                  -1);
  /* The button says whether a won game goes on. */
  gtk_label_set_text (GTK_LABEL (self->state),
                      won ? C_ ("game state", "Won") : rd_caption_state (&position->board));
  gtk_widget_set_css_classes (self->state, (const char *[]){ "badge", tone, NULL });
  set_spoken_name (self);
  show_button (self, summary);
  show_fold (self, summary);
  rd_thumbnail_show (self->thumbnail, &self->board, 0);

  if (gtk_menu_button_get_menu_model (self->menu_button) != NULL)
    gtk_menu_button_set_menu_model (self->menu_button, NULL);
}

const RdSummary *
rd_game_row_get_game (RdGameRow *self)
{
  g_return_val_if_fail (RD_IS_GAME_ROW (self), NULL);

  return &self->game;
}

static void
star_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const RdSummary *game = &RD_GAME_ROW (widget)->game;

  gtk_widget_activate_action (widget, "win.star-game", "(xb)", game->id, !game->starred);
}

static void
name_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  rd_name_dialog_present (GTK_WINDOW (gtk_widget_get_root (widget)), &RD_GAME_ROW (widget)->game);
}

gboolean
rd_game_row_handle_key (RdGameRow *self, const RdKey *key)
{
  g_return_val_if_fail (RD_IS_GAME_ROW (self), FALSE);

  if (key->value == GDK_KEY_Menu || (key->value == GDK_KEY_F10 && key->modifiers == GDK_SHIFT_MASK))
    gtk_menu_button_popup (self->menu_button);
  else if (key->value == GDK_KEY_s && key->modifiers == 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "row.star", NULL);
  else if (self->game.n_folded > 0 && key->modifiers == 0 &&
           key->value == (self->game.unfolded ? GDK_KEY_minus : GDK_KEY_plus))
    gtk_widget_activate_action (GTK_WIDGET (self), "games.unfold", "t", self->game.facts.family);
  else if (key->value == GDK_KEY_F2)
    gtk_widget_activate_action (GTK_WIDGET (self), "row.name", NULL);
  else if (key->value == GDK_KEY_Delete && !key->repeated)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.delete-game", "x", self->game.id);
  else
    return FALSE;

  return TRUE;
}

static void
rd_game_row_class_init (RdGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "row.star", NULL, star_action);
  gtk_widget_class_install_action (widget_class, "row.name", NULL, name_action);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("game-row"));
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, box);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, fold_button);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, fold_content);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, name);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, score);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, star);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, state);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, details);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, origin);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, date);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, open_button);
  gtk_widget_class_bind_template_child (widget_class, RdGameRow, menu_button);
}

static void
rd_game_row_init (RdGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->thumbnail = rd_thumbnail_new (BOARD_SIDE);
  gtk_box_prepend (self->box, self->thumbnail);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_cb, self, NULL);
}

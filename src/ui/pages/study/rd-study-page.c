#include "ui/pages/study/rd-study-page.h"

#include "captions/rd-captions.h"
#include "captions/rd-coach-captions.h"
#include "ui/a11y/rd-narration.h"
#include "ui/a11y/rd-speech.h"
#include "ui/actions/rd-position-menu.h"
#include "ui/app/rd-install.h"
#include "ui/board/rd-stage.h"
#include "ui/pages/study/rd-board-editor.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-odds-chooser.h"
#include "ui/widgets/rd-template.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

struct _RdStudyPage
{
  RdPage parent_instance;

  RdFigure *score;
  GtkMenuButton *rules;
  GtkAdjustment *columns;
  GtkAdjustment *rows;
  RdOddsChooser *odds;
  RdBoardEditor *editor;
  GtkLabel *status;
  GMenu *study_menu;

  RdStudy *study;
  gboolean filling; /* the rules are being changed by us, not by the player */
};

G_DEFINE_FINAL_TYPE (RdStudyPage, rd_study_page, RD_TYPE_PAGE)

static const char *const slide_actions[RD_N_DIRECTIONS] = {
  [RD_DIRECTION_UP] = "study.slide-up",
  [RD_DIRECTION_DOWN] = "study.slide-down",
  [RD_DIRECTION_LEFT] = "study.slide-left",
  [RD_DIRECTION_RIGHT] = "study.slide-right",
};

static void
say (RdStudyPage *self, const char *text)
{
  if (*text != '\0' && gtk_widget_get_mapped (GTK_WIDGET (self)))
    rd_speech_say (GTK_WIDGET (self), text);
}

static void
say_position (RdStudyPage *self)
{
  g_autofree char *text = rd_narrate_position (&rd_study_get_setup (self->study)->position);

  say (self, text);
}

/* The caller frees the text. */
static char *
describe_state (const RdStudyPage *self)
{
  switch (rd_study_get_state (self->study))
    {
    case RD_STUDY_EMPTY:
      return g_strdup (_ ("Click a cell, type its number, or paste a board."));
    case RD_STUDY_OVER:
      return g_strdup (_ ("No move is left here."));
    case RD_STUDY_AWAITS_TILE:
      return g_strdup (_ ("Place the new tile: click for a 2, right-click for a 4, or type it."));
    case RD_STUDY_HELP_OFF:
      return g_strdup (_ ("The coach is silent while Undo and Hints is off in Preferences."));
    case RD_STUDY_RATED:
      return rd_caption_advice (rd_study_get_advice (self->study));
    case RD_STUDY_THINKING:
    default:
      return g_strdup ("");
    }
}

static void
rules_chosen_cb (RdStudyPage *self)
{
  const RdRules rules = {
    (guint) gtk_adjustment_get_value (self->columns),
    (guint) gtk_adjustment_get_value (self->rows),
    rd_odds_chooser_get (self->odds),
  };

  if (self->study != NULL && !self->filling)
    rd_study_set_rules (self->study, &rules);
}

static void
show_rules (RdStudyPage *self)
{
  const RdRules rules = rd_study_get_rules (self->study);
  g_autofree char *label = rd_caption_rules (&rules);

  self->filling = TRUE;
  gtk_menu_button_set_label (self->rules, label);
  gtk_adjustment_set_value (self->columns, rules.columns);
  gtk_adjustment_set_value (self->rows, rules.rows);
  rd_odds_chooser_set (self->odds, rules.odds);
  self->filling = FALSE;
}

static void
allow_help_changed_cb (RdStudyPage *self)
{
  rd_study_set_allow_help (self->study,
                           g_settings_get_boolean (rd_install_get_settings (), "allow-help"));
}

static void
study_changed_cb (RdStudyPage *self)
{
  const RdPosition *position = &rd_study_get_setup (self->study)->position;
  g_autofree char *status = describe_state (self);

  if (!g_str_equal (status, gtk_label_get_text (self->status)))
    say (self, status);

  gtk_label_set_text (self->status, status);
  rd_template_set_class (GTK_WIDGET (self->status), "dim-label",
                         rd_study_get_state (self->study) != RD_STUDY_RATED);
  rd_figure_take_text (self->score, rd_caption_number (position->score));
  gtk_widget_set_visible (GTK_WIDGET (self->score), position->score > 0);

  rd_page_enable_action (RD_PAGE (self), "undo", rd_study_can_undo (self->study));
  rd_page_enable_action (RD_PAGE (self), "redo", rd_study_can_redo (self->study));
  rd_page_enable_action (RD_PAGE (self), "play-on", rd_study_can_play (self->study));
}

static void
counted_cb (RdStudyPage *self)
{
  rd_toaster_show_over (GTK_WIDGET (self), _ ("Counted as a hint in your game"));
}

static void
slide (RdStudyPage *self, RdDirection direction)
{
  g_autofree char *refusal = NULL;

  if (rd_study_slide (self->study, direction))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->editor));
      return;
    }

  refusal = rd_verdict_explain (RD_VERDICT_MOVES_NOTHING,
                                &(RdMove){ .direction = (guint8) direction });
  say (self, refusal);
}

static void
slide_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (g_str_equal (name, slide_actions[direction]))
      slide (RD_STUDY_PAGE (widget), direction);
}

/* For the edits that may change any cell. */
static void
edit_board (RdStudyPage *self, void (*edit) (RdStudy *study))
{
  edit (self->study);
  say_position (self);
}

static void
rotate_cb (RdStudyPage *self)
{
  edit_board (self, rd_study_rotate);
}

static void
mirror_cb (RdStudyPage *self)
{
  edit_board (self, rd_study_mirror);
}

static void
clear_cb (RdStudyPage *self)
{
  const RdRules rules = rd_study_get_rules (self->study);

  rd_study_clear (self->study, &rules);
  rd_board_editor_go_to_start (self->editor);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  edit_board (self, rd_study_undo);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  edit_board (self, rd_study_redo);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdStudyPage *self = user_data;

  say (self, gtk_label_get_text (self->status));
}

static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdStudyPage *self = user_data;

  rd_study_play (self->study);
}

/* A digit is meant for the board, even if a button still has the focus. */
static gboolean
edit_cell (RdStudyPage *self, const RdKey *key)
{
  if (g_unichar_isdigit (gdk_keyval_to_unicode (key->value)))
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));

  return rd_board_editor_handle_key (self->editor, key);
}

static gboolean
rd_study_page_handle_key (RdPage *page, const RdKey *key)
{
  RdStudyPage *self = RD_STUDY_PAGE (page);
  RdDirection direction;

  /* These letters come first, as a layout may have them in the place of WASD. */
  if (key->modifiers == 0 && key->value == GDK_KEY_b)
    say_position (self);
  else if (key->modifiers == 0 && key->value == GDK_KEY_r)
    rotate_cb (self);
  else if (key->modifiers == 0 && key->value == GDK_KEY_m)
    mirror_cb (self);
  else if (edit_cell (self, key))
    return TRUE;
  else if (key->modifiers == GDK_SHIFT_MASK && rd_key_get_direction (key, &direction))
    slide (self, direction);
  else
    return FALSE;

  return TRUE;
}

static RdGame *
rd_study_page_get_game (RdPage *page)
{
  return rd_study_get_game (RD_STUDY_PAGE (page)->study);
}

static gboolean
rd_study_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_STUDY_PAGE (widget)->editor));
}

static void
rd_study_page_constructed (GObject *object)
{
  RdStudyPage *self = RD_STUDY_PAGE (object);

  G_OBJECT_CLASS (rd_study_page_parent_class)->constructed (object);

  self->study = rd_study_new (rd_page_get_library (RD_PAGE (self)));
  rd_board_editor_follow (self->editor, self->study);
  g_signal_connect_object (self->study, "changed", G_CALLBACK (study_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->study, "counted", G_CALLBACK (counted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->study, "edited", G_CALLBACK (show_rules), self, G_CONNECT_SWAPPED);
  rd_settings_follow ("allow-help", G_CALLBACK (allow_help_changed_cb), self);
  allow_help_changed_cb (self);
}

static void
rd_study_page_dispose (GObject *object)
{
  g_clear_object (&RD_STUDY_PAGE (object)->study);

  G_OBJECT_CLASS (rd_study_page_parent_class)->dispose (object);
}

static void
rd_study_page_class_init (RdStudyPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdPageClass *page_class = RD_PAGE_CLASS (klass);

  object_class->constructed = rd_study_page_constructed;
  object_class->dispose = rd_study_page_dispose;

  widget_class->grab_focus = rd_study_page_grab_focus;
  page_class->handle_key = rd_study_page_handle_key;
  page_class->get_game = rd_study_page_get_game;

  for (guint i = 0; i < G_N_ELEMENTS (slide_actions); i++)
    gtk_widget_class_install_action (widget_class, slide_actions[i], NULL, slide_action);

  g_type_ensure (RD_TYPE_BOARD_EDITOR);
  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_STAGE);
  g_type_ensure (RD_TYPE_ODDS_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("study-page"));
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, score);
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, rules);
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, columns);
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, rows);
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, odds);
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, editor);
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, status);
  gtk_widget_class_bind_template_child (widget_class, RdStudyPage, study_menu);
  gtk_widget_class_bind_template_callback (widget_class, rules_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, rotate_cb);
  gtk_widget_class_bind_template_callback (widget_class, mirror_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
}

static void
rd_study_page_init (RdStudyPage *self)
{
  static const GActionEntry actions[] = {
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "play-on", .activate = play_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  rd_position_menu_add_copies (self->study_menu);
}

RdStudy *
rd_study_page_open (RdNavigator *navigator)
{
  RdStudyPage *self;

  g_return_val_if_fail (RD_IS_NAVIGATOR (navigator), NULL);

  rd_navigator_show (navigator, "study", NULL);
  self = RD_STUDY_PAGE (rd_navigator_get_page (navigator));
  rd_board_editor_go_to_start (self->editor);

  return self->study;
}

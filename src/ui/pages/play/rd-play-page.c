#include "ui/pages/play/rd-play-page.h"

#include "captions/rd-captions.h"
#include "ui/actions/rd-position-menu.h"
#include "ui/board/rd-arrows.h"
#include "ui/board/rd-board-view.h"
#include "ui/dialogs/rd-solve-offer.h"
#include "ui/input/rd-swipe.h"
#include "ui/pages/play/rd-best-figure.h"
#include "ui/pages/play/rd-coach-controls.h"
#include "ui/pages/play/rd-ladder.h"
#include "ui/pages/play/rd-new-game-popover.h"
#include "ui/pages/play/rd-race-panel.h"
#include "ui/pages/play/rd-result-card.h"
#include "ui/pages/play/rd-status-strip.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-motion.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* The result waits for the last slide, and a breath more. */
#define RESULT_DELAY_MILLIS 350

struct _RdPlayPage
{
  RdPage parent_instance;

  GtkWidget *undo_buttons;
  RdStage *stage;
  RdFigure *score;
  GtkWidget *over_label;
  RdBestFigure *best;
  RdBoardView *board;
  GtkStack *footer;
  GtkWidget *playing;
  RdLadder *ladder;
  GtkStack *status;
  RdStatusStrip *strip;
  GtkLabel *coach_status;
  RdRacePanel *race_panel;
  GtkWidget *controls;
  GtkWidget *hint_button;
  RdCoachControls *coach_controls;
  GtkWidget *games_label;
  GtkWidget *scores_label;
  RdResultCard *result;
  AdwBin *notice_area;
  AdwBin *upper_notice_area; /* while the footer is full */
  GMenu *position_section;

  /* The library's. */
  RdSession *session;
  RdHints *hints;
  RdAutoplay *autoplay;
  RdRace *race;

  RdSwipe *swipe;
  GSignalGroup *game_signals;
  guint check_focus_id;
  gboolean shows_result;
  guint result_id;
};

G_DEFINE_FINAL_TYPE (RdPlayPage, rd_play_page, RD_TYPE_PAGE)

static RdGame *
get_game (const RdPlayPage *self)
{
  return rd_session_get_game (self->session);
}

static gboolean
is_over (const RdPlayPage *self)
{
  return get_game (self) != NULL && rd_game_is_over (get_game (self));
}

static RdGame *
get_rival (const RdPlayPage *self)
{
  return self->race != NULL ? rd_race_get_rival (self->race) : NULL;
}

/* Deleting or restoring another game changes this one's rank. */
static void
update_result (RdPlayPage *self)
{
  if (is_over (self))
    rd_result_card_show (self->result, rd_page_get_library (RD_PAGE (self)));

  gtk_widget_set_visible (self->over_label, self->shows_result);
  gtk_stack_set_visible_child (self->footer,
                               self->shows_result ? GTK_WIDGET (self->result) : self->playing);
}

static void
score_changed_cb (RdPlayPage *self)
{
  rd_figure_take_text (self->score,
                       rd_caption_number (rd_game_get_position (get_game (self))->score));
}

/* Below the board there is one row, so the coach's buttons leave Games and High Scores an icon. */
static void
arrange_controls (RdPlayPage *self)
{
  const gboolean wide = rd_stage_get_wide (self->stage);
  const gboolean crowded = !wide && rd_autoplay_get_running (self->autoplay);
  const gboolean has_ladder = wide && get_rival (self) == NULL;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->controls),
                                  wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_halign (self->controls, wide ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  rd_template_set_class (self->controls, "crowded", crowded);
  gtk_widget_set_visible (self->games_label, !crowded);
  gtk_widget_set_visible (self->scores_label, !crowded);
  gtk_widget_set_visible (GTK_WIDGET (self->ladder), has_ladder);
  gtk_widget_set_vexpand (GTK_WIDGET (self->status), !has_ladder);
  rd_race_panel_set_wide (self->race_panel, wide);
  rd_result_card_set_wide (self->result, wide);
}

static const char *
choose_status (const RdPlayPage *self)
{
  if (get_rival (self) != NULL)
    return "race";

  return rd_autoplay_get_running (self->autoplay) ? "coach" : "playing";
}

static void
update_controls (RdPlayPage *self)
{
  RdGame *game = get_game (self);
  const gboolean over = is_over (self);
  const gboolean coach = rd_autoplay_get_running (self->autoplay) && !over;
  const gboolean may_undo = rd_settings_allow_help (RD_HELP_UNDO, game);
  const gboolean may_ask = rd_settings_allow_help (RD_HELP_COACH, game) && !over;

  gtk_stack_set_visible_child_name (self->status, choose_status (self));
  gtk_widget_set_visible (self->undo_buttons, may_undo || game == NULL);
  gtk_widget_set_visible (self->hint_button,
                          (may_ask || over) && !coach && get_rival (self) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->coach_controls), coach);
  arrange_controls (self);
  update_result (self);
  rd_page_move_notices (RD_PAGE (self), over || get_rival (self) != NULL ? self->upper_notice_area
                                                                         : self->notice_area);

  rd_page_enable_action (RD_PAGE (self), "undo", may_undo && rd_game_get_cursor (game) > 0);
  rd_page_enable_action (RD_PAGE (self), "redo",
                         game != NULL && rd_game_get_cursor (game) < rd_game_get_length (game));
  rd_page_enable_action (RD_PAGE (self), "hint", may_ask);
  rd_page_enable_action (RD_PAGE (self), "autoplay", may_ask);
  rd_page_enable_action (RD_PAGE (self), "race-again", get_rival (self) != NULL);
  rd_page_enable_action (RD_PAGE (self), "pause",
                         get_rival (self) != NULL && rd_game_get_cursor (game) > 0 && !over);
}

static void
stepped_cb (RdPlayPage *self, const RdStep *step)
{
  if (!step->backward && step->slide.points > 0)
    rd_figure_show_gain (self->score, step->slide.points);
}

static void
result_due_cb (gpointer user_data)
{
  RdPlayPage *self = user_data;

  self->result_id = 0;
  self->shows_result = TRUE;
  update_result (self);
}

static void
over_changed_cb (RdPlayPage *self)
{
  g_clear_handle_id (&self->result_id, g_source_remove);
  self->shows_result = FALSE;

  if (is_over (self))
    self->result_id = g_timeout_add_once (
        rd_motion_scale_millis (GTK_WIDGET (self), RESULT_DELAY_MILLIS), result_due_cb, self);

  update_controls (self);

  if (is_over (self))
    rd_result_card_speak (self->result);

  /* The focus may have been on a button that has just gone. */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
game_changed_cb (RdPlayPage *self)
{
  RdGame *game = get_game (self);

  g_clear_handle_id (&self->result_id, g_source_remove);
  self->shows_result = is_over (self);
  rd_board_view_set_game (self->board, game);
  g_signal_group_set_target (self->game_signals, game);
  rd_solve_offer_update (RD_PAGE (self));
  update_controls (self);

  if (game != NULL)
    score_changed_cb (self);
}

static void
move (RdPlayPage *self, RdDirection direction)
{
  g_autofree char *refusal = NULL;

  if (get_game (self) == NULL)
    return;

  if (rd_autoplay_get_running (self->autoplay))
    {
      rd_autoplay_stop (self->autoplay);
      return;
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->board));

  if (rd_session_move_now (self->session, direction))
    return;

  refusal = rd_verdict_explain (RD_VERDICT_MOVES_NOTHING,
                                &(RdMove){ .direction = (guint8) direction });
  rd_board_view_say (self->board, is_over (self) ? _ ("Game over.") : refusal);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *direction)
{
  move (RD_PLAY_PAGE (widget), g_variant_get_uint32 (direction));
}

static void
hinted_cb (RdPlayPage *self, const RdGame *game, const RdAdvice *advice)
{
  if (game != get_game (self))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  rd_board_view_show_hint (self->board, advice);
  rd_status_strip_show_hint (self->strip, advice);
}

/* The player is away on another page, in a dialog, or in another window. */
static void
update_away (RdPlayPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  gboolean shown;

  g_object_get (self, "shown", &shown, NULL);
  rd_session_set_away (self->session,
                       !shown || root == NULL || !gtk_window_is_active (GTK_WINDOW (root)) ||
                           (focus != NULL && !gtk_widget_is_ancestor (focus, widget)));
}

static void
check_focus_cb (gpointer user_data)
{
  RdPlayPage *self = user_data;

  self->check_focus_id = 0;
  update_away (self);
}

/* Not at once, as the focus also leaves for a moment after a popover has closed. */
static void
focus_changed_cb (RdPlayPage *self)
{
  if (self->check_focus_id == 0)
    self->check_focus_id = g_idle_add_once (check_focus_cb, self);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdPlayPage *self = user_data;

  rd_autoplay_stop (self->autoplay);
  rd_game_undo (get_game (self), 1);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdPlayPage *self = user_data;

  rd_game_redo (get_game (self), 1);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdPlayPage *self = user_data;

  rd_hints_ask (self->hints, get_game (self), NULL);
}

static void
autoplay_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdPlayPage *self = user_data;

  rd_autoplay_start (self->autoplay);
}

static void
race_again_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdPlayPage *self = user_data;

  rd_race_start (self->race, get_rival (self), NULL);
}

static void
pause_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdPlayPage *self = user_data;
  const gboolean paused = !rd_session_get_paused (self->session);

  rd_session_set_paused (self->session, paused);
  rd_board_view_say (self->board, paused ? _ ("Paused") : _ ("The race is on"));
}

static void
rd_play_page_leave (RdPage *page)
{
  const RdPlayPage *self = RD_PLAY_PAGE (page);

  rd_autoplay_set_paused (self->autoplay, TRUE);
  rd_hints_cancel (self->hints);
}

/* An Enter that was already down when the game ended is not an answer to the ending. */
static gboolean
asks_for_new_game (const RdPlayPage *self, const RdKey *key)
{
  return (key->value == GDK_KEY_Return || key->value == GDK_KEY_KP_Enter) && key->modifiers == 0 &&
         !key->repeated && is_over (self) && gtk_widget_is_focus (GTK_WIDGET (self->board));
}

static gboolean
asks_for_pause (const RdPlayPage *self, const RdKey *key)
{
  return get_rival (self) != NULL && key->modifiers == 0 && !key->repeated &&
         (key->value == GDK_KEY_Pause ||
          (key->value == GDK_KEY_space && gtk_widget_is_focus (GTK_WIDGET (self->board))));
}

static gboolean
rd_play_page_handle_key (RdPage *page, const RdKey *key)
{
  RdPlayPage *self = RD_PLAY_PAGE (page);
  RdDirection direction;

  if (rd_autoplay_get_running (self->autoplay))
    return rd_coach_controls_handle_key (self->coach_controls, key);

  if (rd_board_view_handle_key (self->board, key))
    return TRUE;

  if (rd_key_get_direction (key, &direction))
    move (self, direction);
  else if (asks_for_new_game (self, key))
    rd_result_card_go_on (self->result);
  else if (asks_for_pause (self, key))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.pause", NULL);
  else
    return FALSE;

  return TRUE;
}

static RdGame *
rd_play_page_get_game (RdPage *page)
{
  return get_game (RD_PLAY_PAGE (page));
}

static gboolean
rd_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_PLAY_PAGE (widget)->board));
}

static void
rd_play_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_play_page_parent_class)->root (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (focus_changed_cb), widget, G_CONNECT_SWAPPED);
}

static void
rd_play_page_constructed (GObject *object)
{
  RdPlayPage *self = RD_PLAY_PAGE (object);
  RdLibrary *library = rd_page_get_library (RD_PAGE (self));

  G_OBJECT_CLASS (rd_play_page_parent_class)->constructed (object);

  self->session = rd_library_get_session (library);
  self->hints = rd_library_get_hints (library);
  self->autoplay = rd_library_get_autoplay (library);
  self->race = rd_library_get_race (library);

  g_signal_connect_object (self->session, "notify::game", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hints, "hinted", G_CALLBACK (hinted_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autoplay, "notify::running", G_CALLBACK (update_controls), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->race, "notify::rival", G_CALLBACK (update_controls), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::shown", G_CALLBACK (update_away), NULL);
  g_signal_connect_object (library, "changed", G_CALLBACK (update_result), self, G_CONNECT_SWAPPED);
  rd_settings_follow ("allow-help", G_CALLBACK (update_controls), self);
  rd_best_figure_follow (self->best, library);
  rd_status_strip_follow (self->strip, library, self->board);
  rd_ladder_follow (self->ladder, self->session);
  rd_race_panel_follow (self->race_panel, library);
  rd_coach_controls_follow (self->coach_controls, self->autoplay, self->board, self->coach_status);
  rd_solve_offer_add_to (RD_PAGE (self));

  game_changed_cb (self);
}

static void
rd_play_page_dispose (GObject *object)
{
  RdPlayPage *self = RD_PLAY_PAGE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->swipe);

  G_OBJECT_CLASS (rd_play_page_parent_class)->dispose (object);
  g_clear_handle_id (&self->check_focus_id, g_source_remove);
  g_clear_handle_id (&self->result_id, g_source_remove);
}

static void
rd_play_page_class_init (RdPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdPageClass *page_class = RD_PAGE_CLASS (klass);

  object_class->constructed = rd_play_page_constructed;
  object_class->dispose = rd_play_page_dispose;

  widget_class->grab_focus = rd_play_page_grab_focus;
  widget_class->root = rd_play_page_root;
  page_class->leave = rd_play_page_leave;
  page_class->handle_key = rd_play_page_handle_key;
  page_class->get_game = rd_play_page_get_game;

  gtk_widget_class_install_action (widget_class, "page.move", "u", move_action);

  g_type_ensure (RD_TYPE_BEST_FIGURE);
  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_COACH_CONTROLS);
  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_LADDER);
  g_type_ensure (RD_TYPE_NEW_GAME_POPOVER);
  g_type_ensure (RD_TYPE_RACE_PANEL);
  g_type_ensure (RD_TYPE_RESULT_CARD);
  g_type_ensure (RD_TYPE_STAGE);
  g_type_ensure (RD_TYPE_STATUS_STRIP);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("play-page"));
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, undo_buttons);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, score);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, over_label);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, best);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, footer);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, playing);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, ladder);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, strip);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, coach_status);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, race_panel);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, controls);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, coach_controls);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, games_label);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, scores_label);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, result);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, notice_area);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, upper_notice_area);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, position_section);
  gtk_widget_class_bind_template_callback (widget_class, update_controls);
  gtk_widget_class_bind_template_callback (widget_class, focus_changed_cb);
}

static void
rd_play_page_init (RdPlayPage *self)
{
  static const GActionEntry actions[] = {
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "autoplay", .activate = autoplay_cb },
    { .name = "race-again", .activate = race_again_cb },
    { .name = "pause", .activate = pause_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  gtk_box_prepend (GTK_BOX (self->controls), rd_race_panel_get_button (self->race_panel));
  rd_arrows_add (self->stage, self->playing);
  rd_position_menu_fill (self->position_section);

  self->swipe = rd_swipe_new (GTK_WIDGET (self), GTK_WIDGET (self->stage));
  g_signal_connect_swapped (self->swipe, "swiped", G_CALLBACK (move), self);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::score",
                                  G_CALLBACK (score_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::over", G_CALLBACK (over_changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::can-undo",
                                  G_CALLBACK (update_controls), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::can-redo",
                                  G_CALLBACK (update_controls), self);
}

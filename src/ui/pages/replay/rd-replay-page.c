#include "ui/pages/replay/rd-replay-page.h"

#include "captions/rd-captions.h"
#include "ui/actions/rd-position-menu.h"
#include "ui/dialogs/rd-solve-offer.h"
#include "ui/pages/replay/rd-review-card.h"
#include "ui/pages/replay/rd-transport.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-board-view.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-stage.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

struct _RdReplayPage
{
  RdPage parent_instance;

  GtkWidget *play_on_button;
  GtkWidget *again_button;
  RdFigure *score;
  RdFigure *move;
  RdBoardView *board;
  RdReviewCard *review;
  RdTransport *transport;
  GMenu *replay_menu;

  RdReplay *replay;
  RdGame *game; /* the replay's */
  GSignalGroup *replay_signals;
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (RdReplayPage, rd_replay_page, RD_TYPE_PAGE)

static RdPlayback *
get_playback (RdReplayPage *self)
{
  return rd_transport_get_playback (self->transport);
}

static void
update_tempo (RdReplayPage *self)
{
  RdPlayback *playback = get_playback (self);

  rd_board_view_set_tempo (self->board, rd_playback_get_playing (playback)
                                            ? (guint) MAX (rd_playback_get_interval (playback), 1)
                                            : 0);
}

/* Each phrase is whole, so that it cannot be taken for the other kind. */
static const char *
name_move (RdDirection direction, gboolean made)
{
  static const char *const last[RD_N_DIRECTIONS] = { N_ ("Moved up"), N_ ("Moved down"),
                                                     N_ ("Moved left"), N_ ("Moved right") };
  static const char *const next[RD_N_DIRECTIONS] = { N_ ("Next: up"), N_ ("Next: down"),
                                                     N_ ("Next: left"), N_ ("Next: right") };

  return _ (made ? last[direction] : next[direction]);
}

/* Names the move that led here or, where the review speaks of it, the next one. */
static void
show_move (RdReplayPage *self)
{
  const RdMistake *mistake = rd_replay_get_current_mistake (self->replay);
  const gboolean ahead = mistake != NULL || rd_replay_get_current_cost (self->replay) != NULL;
  const guint index = rd_game_get_cursor (self->game) + (ahead ? 1 : 0);
  g_autofree char *number = rd_caption_number (index);
  g_autofree char *length = rd_caption_number (rd_game_get_length (self->game));
  /* Translators: how far a replay has come, as in "Move 57 of 302". */
  g_autofree char *caption =
      g_strdup_printf (ahead ? _ ("Before move %s of %s") : _ ("Move %s of %s"), number, length);
  const char *name = C_ ("position", "Start");

  if (index > 0)
    name = name_move (rd_history_get_move (rd_game_get_history (self->game), index - 1)->direction,
                      !ahead);

  g_object_set (self->move, "caption", caption, NULL);
  rd_figure_take_text (self->move, g_strdup (name));
  rd_template_set_class (GTK_WIDGET (self->move), "mistake", mistake != NULL);
  rd_template_set_class (self->play_on_button, "suggested-action", mistake != NULL);
}

static void
update_actions (RdReplayPage *self)
{
  const gboolean may_branch = rd_settings_allow_help (RD_HELP_BRANCH, self->game) &&
                              !rd_game_is_over (self->game);

  rd_page_enable_action (RD_PAGE (self), "play-on", may_branch);
  rd_page_enable_action (RD_PAGE (self), "hint",
                         rd_settings_allow_help (RD_HELP_COACH, self->game));
}

/* Where the review's card offers to play on, the header does not. */
static void
arrange_header (RdReplayPage *self)
{
  const gboolean offered = rd_replay_get_reviewing (self->replay) &&
                           rd_review_card_offers_retry (self->review);
  guint last_good;

  gtk_widget_set_visible (self->play_on_button, !offered);
  gtk_widget_set_visible (self->again_button,
                          !offered && rd_replay_get_last_good (self->replay, &last_good));
}

static void
show_review (RdReplayPage *self)
{
  const RdMistake *mistake = rd_replay_get_current_mistake (self->replay);
  const char *explanation = rd_review_card_explain (self->review, self->replay);

  arrange_header (self);

  if (mistake != NULL)
    rd_board_view_show_mistake (self->board, mistake->played, mistake->better);

  if (rd_replay_get_findings (self->replay) != NULL &&
      !rd_playback_get_playing (get_playback (self)))
    rd_board_view_say (self->board, explanation);
}

/* It says nothing aloud, as it happens many times a second. */
static void
outlook_changed_cb (RdReplayPage *self)
{
  guint last_good;
  const gboolean may_retry = rd_replay_get_last_good (self->replay, &last_good);

  rd_transport_show_review (self->transport);
  rd_review_card_explain (self->review, self->replay);
  rd_page_enable_action (RD_PAGE (self), "try-again", may_retry);
  arrange_header (self);
}

static void
cursor_changed_cb (RdReplayPage *self)
{
  show_move (self);
  rd_figure_take_text (self->score, rd_caption_number (rd_game_get_position (self->game)->score));
  update_actions (self);
  update_tempo (self);

  if (rd_replay_get_reviewing (self->replay))
    show_review (self);
}

static void
stepped_cb (RdReplayPage *self, const RdStep *step)
{
  if (!step->backward && step->slide.points > 0)
    rd_figure_show_gain (self->score, step->slide.points);
}

/* A step is spoken by the board. A jump needs words of its own. */
static void
jumped_cb (RdReplayPage *self)
{
  g_autofree char *moves = rd_caption_moves (rd_game_get_cursor (self->game));

  if (!rd_playback_get_playing (get_playback (self)))
    rd_board_view_say (self->board, moves);
}

static void
go_to_stop (RdReplayPage *self, gboolean after)
{
  guint n_moves;

  if (rd_replay_find_stop (self->replay, after, &n_moves))
    rd_transport_seek (self->transport, n_moves);
}

static void
stop_action (GtkWidget *widget, const char *name, GVariant *after)
{
  go_to_stop (RD_REPLAY_PAGE (widget), g_variant_get_boolean (after));
}

static void
wide_changed_cb (RdReplayPage *self, GParamSpec *pspec, RdStage *stage)
{
  rd_review_card_set_wide (self->review, rd_stage_get_wide (stage));
}

static void
reviewing_changed_cb (RdReplayPage *self)
{
  if (rd_replay_get_reviewing (self->replay))
    rd_playback_set_playing (get_playback (self), FALSE);

  outlook_changed_cb (self);
  rd_board_view_set_advice (self->board, NULL);
  cursor_changed_cb (self);
  gtk_widget_set_visible (GTK_WIDGET (self->review), rd_replay_get_reviewing (self->replay));
}

static void
reviewed_cb (RdReplayPage *self)
{
  const RdMistake *costliest = rd_replay_get_costliest_mistake (self->replay);

  outlook_changed_cb (self);

  if (costliest == NULL || rd_replay_get_current_mistake (self->replay) != NULL)
    cursor_changed_cb (self);
  else
    rd_transport_seek (self->transport, costliest->move - 1);

  rd_solve_offer_mention (RD_PAGE (self));
}

static void
rd_replay_page_solved (RdPage *page)
{
  RdReplayPage *self = RD_REPLAY_PAGE (page);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !rd_replay_get_reviewing (self->replay))
    return;

  rd_replay_set_reviewing (self->replay, FALSE);
  rd_replay_set_reviewing (self->replay, TRUE);
}

static void
hinted_cb (RdReplayPage *self, const RdGame *game, const RdAdvice *advice)
{
  if (game == self->game)
    rd_board_view_show_hint (self->board, advice);
}

static void
play_on_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdReplayPage *self = user_data;

  rd_replay_play_on (self->replay);
}

static void
try_again_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdReplayPage *self = user_data;

  rd_replay_try_again (self->replay);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdReplayPage *self = user_data;

  rd_playback_set_playing (get_playback (self), FALSE);
  rd_replay_ask_hint (self->replay);
}

static void
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdReplayPage *self = user_data;

  rd_transport_seek (self->transport, 0);
  rd_playback_set_playing (get_playback (self), TRUE);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const RdReplayPage *self = user_data;

  rd_replay_set_reviewing (self->replay, TRUE);
}

/* A review starts from the end, and any other replay plays from the start. */
static void
rd_replay_page_enter (RdPage *page, GObject *subject)
{
  RdReplayPage *self = RD_REPLAY_PAGE (page);

  g_set_object (&self->replay, RD_REPLAY (subject));
  self->game = rd_replay_get_game (self->replay);

  if (rd_replay_get_reviewing (self->replay))
    rd_game_seek (self->game, rd_game_get_length (self->game));

  /* The board first: it clears the arrows that this page then draws. */
  rd_board_view_set_game (self->board, self->game);
  rd_transport_set_replay (self->transport, self->replay);
  rd_solve_offer_update (page);
  g_signal_group_set_target (self->game_signals, self->game);
  g_signal_group_set_target (self->replay_signals, self->replay);
  reviewing_changed_cb (self);

  rd_playback_set_playing (get_playback (self), !rd_replay_get_reviewing (self->replay));
}

static void
rd_replay_page_leave (RdPage *page)
{
  RdReplayPage *self = RD_REPLAY_PAGE (page);

  rd_playback_set_playing (get_playback (self), FALSE);
  rd_hints_cancel (rd_library_get_hints (rd_page_get_library (page)));

  if (rd_replay_get_findings (self->replay) == NULL)
    rd_replay_set_reviewing (self->replay, FALSE);
}

static gboolean
rd_replay_page_handle_key (RdPage *page, const RdKey *key)
{
  RdReplayPage *self = RD_REPLAY_PAGE (page);

  if (key->value == GDK_KEY_space &&
      GTK_IS_BUTTON (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))))
    return FALSE;

  /* The transport comes last: it takes WASD by position, where a layout may have these letters. */
  if (key->modifiers == 0 && key->value == GDK_KEY_r)
    rd_replay_set_reviewing (self->replay, !rd_replay_get_reviewing (self->replay));
  else if (key->modifiers == 0 &&
           (key->value == GDK_KEY_Page_Up || key->value == GDK_KEY_Page_Down))
    go_to_stop (self, key->value == GDK_KEY_Page_Down);
  else if (key->modifiers == 0 && key->value == GDK_KEY_c && rd_review_card_compare (self->review))
    return TRUE;
  else
    return rd_board_view_handle_key (self->board, key) ||
           rd_transport_handle_key (self->transport, key);

  return TRUE;
}

static RdGame *
rd_replay_page_get_game (RdPage *page)
{
  return RD_REPLAY_PAGE (page)->game;
}

static RdGame *
rd_replay_page_get_original (RdPage *page)
{
  RdReplay *replay = RD_REPLAY_PAGE (page)->replay;

  return replay != NULL ? rd_replay_get_original (replay) : NULL;
}

static gboolean
rd_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_REPLAY_PAGE (widget)->board));
}

static void
rd_replay_page_constructed (GObject *object)
{
  RdReplayPage *self = RD_REPLAY_PAGE (object);

  G_OBJECT_CLASS (rd_replay_page_parent_class)->constructed (object);

  g_signal_connect_object (rd_library_get_hints (rd_page_get_library (RD_PAGE (self))), "hinted",
                           G_CALLBACK (hinted_cb), self, G_CONNECT_SWAPPED);
  rd_settings_follow ("allow-help", G_CALLBACK (update_actions), self);
  rd_solve_offer_add_to (RD_PAGE (self));
}

static void
rd_replay_page_dispose (GObject *object)
{
  RdReplayPage *self = RD_REPLAY_PAGE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->replay_signals);
  g_clear_object (&self->replay);

  G_OBJECT_CLASS (rd_replay_page_parent_class)->dispose (object);
}

static void
rd_replay_page_class_init (RdReplayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdPageClass *page_class = RD_PAGE_CLASS (klass);

  object_class->constructed = rd_replay_page_constructed;
  object_class->dispose = rd_replay_page_dispose;
  widget_class->grab_focus = rd_replay_page_grab_focus;
  page_class->enter = rd_replay_page_enter;
  page_class->leave = rd_replay_page_leave;
  page_class->handle_key = rd_replay_page_handle_key;
  page_class->get_game = rd_replay_page_get_game;
  page_class->get_original = rd_replay_page_get_original;
  page_class->solved = rd_replay_page_solved;

  gtk_widget_class_install_action (widget_class, "replay.stop", "b", stop_action);

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_REVIEW_CARD);
  g_type_ensure (RD_TYPE_STAGE);
  g_type_ensure (RD_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("replay-page"));
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, play_on_button);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, score);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, move);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, review);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, transport);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, replay_menu);
  gtk_widget_class_bind_template_callback (widget_class, wide_changed_cb);
}

static void
rd_replay_page_init (RdReplayPage *self)
{
  static const GActionEntry actions[] = {
    { .name = "play-on", .activate = play_on_cb },
    { .name = "try-again", .activate = try_again_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "replay", .activate = replay_cb },
    { .name = "review", .activate = review_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  rd_position_menu_add_set_up (self->replay_menu);
  rd_position_menu_add_transfers (self->replay_menu, 2);

  g_signal_connect_object (get_playback (self), "notify", G_CALLBACK (update_tempo), self,
                           G_CONNECT_SWAPPED);

  self->replay_signals = g_signal_group_new (RD_TYPE_REPLAY);
  g_signal_group_connect_swapped (self->replay_signals, "notify::reviewing",
                                  G_CALLBACK (reviewing_changed_cb), self);
  g_signal_group_connect_swapped (self->replay_signals, "reviewed", G_CALLBACK (reviewed_cb), self);
  g_signal_group_connect_swapped (self->replay_signals, "outlook-changed",
                                  G_CALLBACK (outlook_changed_cb), self);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (jumped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (cursor_changed_cb), self);
}

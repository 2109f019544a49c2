#include "ui/pages/replay/rd-replay-page.h"

#include "captions/rd-captions.h"
#include "captions/rd-coach-captions.h"
#include "library/coaching/rd-practice.h"
#include "ui/actions/rd-position-menu.h"
#include "ui/board/rd-board-view.h"
#include "ui/board/rd-stage.h"
#include "ui/dialogs/rd-solve-offer.h"
#include "ui/pages/rd-navigator.h"
#include "ui/pages/replay/rd-review-card.h"
#include "ui/pages/replay/rd-story.h"
#include "ui/pages/replay/rd-transport.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* For the card and the name of the graph. */
#define REVIEW_HEIGHT 126

struct _RdReplayPage
{
  RdPage parent_instance;

  GtkWidget *title;
  GtkWidget *hint_button;
  GtkWidget *play_on_button;
  GtkStack *stack;
  RdStory *story;
  RdStage *stage;
  RdFigure *score;
  RdFigure *move;
  RdBoardView *board;
  RdReviewCard *review;
  RdTransport *transport;
  AdwBin *notice_area;
  AdwBin *lower_notice_area; /* for the story */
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

static gboolean
shows_story (const RdReplayPage *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->story);
}

/* Counts the move that led here or, where the review speaks of it, the next one. */
static void
show_move (RdReplayPage *self)
{
  const gboolean ahead = rd_replay_get_current_mistake (self->replay) != NULL ||
                         rd_replay_get_current_cost (self->replay) != NULL ||
                         rd_replay_is_at_lost_corner (self->replay);
  g_autofree char *length = rd_caption_number (rd_game_get_length (self->game));
  g_autofree char *number = rd_caption_number (rd_game_get_cursor (self->game) + (ahead ? 1 : 0));

  rd_figure_take_text (self->move, g_strjoin ("/", number, length, NULL));
}

static void
update_actions (RdReplayPage *self)
{
  const gboolean may_branch = rd_settings_allow_help (RD_HELP_BRANCH, self->game);
  const GArray *drills = rd_replay_get_drills (self->replay);
  guint last_good;

  rd_page_enable_action (RD_PAGE (self), "play-on", may_branch && !rd_game_is_over (self->game));
  rd_page_enable_action (
      RD_PAGE (self), "try-again",
      may_branch && rd_replay_get_findings (self->replay) != NULL &&
          (!rd_game_is_over (self->game) || rd_replay_get_last_good (self->replay, &last_good)));
  rd_page_enable_action (RD_PAGE (self), "hint",
                         rd_settings_allow_help (RD_HELP_COACH, self->game));
  rd_page_enable_action (RD_PAGE (self), "practice", drills != NULL && drills->len > 0);
}

static void
arrange_header (RdReplayPage *self)
{
  const RdTile aim = rd_replay_get_aim (self->replay);
  g_autofree char *label = aim != RD_TILE_NONE ? rd_caption_aim (aim)
                                               : g_strdup (_ ("Play from _Here"));

  rd_template_set_label (self->play_on_button, label);
  rd_template_set_class (self->play_on_button, "suggested-action",
                         rd_replay_get_current_mistake (self->replay) != NULL ||
                             rd_replay_is_at_last_good (self->replay));
  gtk_widget_set_visible (self->play_on_button, !shows_story (self));
  gtk_widget_set_visible (self->hint_button, !shows_story (self));
  gtk_widget_set_visible (self->title, shows_story (self));
}

static void
turn_to (RdReplayPage *self, gpointer view)
{
  if (gtk_stack_get_visible_child (self->stack) == view)
    return;

  gtk_stack_set_visible_child (self->stack, view);
  rd_page_move_notices (RD_PAGE (self),
                        shows_story (self) ? self->lower_notice_area : self->notice_area);
  arrange_header (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_story (RdReplayPage *self)
{
  rd_playback_set_playing (get_playback (self), FALSE);
  rd_replay_set_reviewing (self->replay, TRUE);
  rd_story_show (self->story, self->replay);
  turn_to (self, self->story);

  if (rd_replay_get_findings (self->replay) != NULL)
    rd_story_speak (self->story);
}

static void
show_review (RdReplayPage *self)
{
  rd_review_card_explain (self->review, self->replay, self->board);

  if (rd_replay_get_findings (self->replay) != NULL && !shows_story (self) &&
      !rd_playback_get_playing (get_playback (self)))
    rd_review_card_speak (self->review);
}

/* It says nothing aloud, as it happens many times a second. */
static void
outlook_changed_cb (RdReplayPage *self)
{
  rd_transport_show_review (self->transport);
  update_actions (self);
  arrange_header (self);

  if (shows_story (self))
    rd_story_show (self->story, self->replay);

  if (rd_replay_get_current_mistake (self->replay) == NULL)
    rd_review_card_explain (self->review, self->replay, self->board);
}

static void
cursor_changed_cb (RdReplayPage *self)
{
  show_move (self);
  rd_figure_take_text (self->score, rd_caption_number (rd_game_get_position (self->game)->score));
  update_actions (self);
  arrange_header (self);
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

  if (!rd_playback_get_playing (get_playback (self)) && !shows_story (self))
    rd_board_view_say (self->board, moves);
}

static void
chosen_cb (RdReplayPage *self, guint n_moves)
{
  turn_to (self, self->stage);

  if (n_moves == rd_game_get_cursor (self->game))
    show_review (self);
  else
    rd_transport_seek (self->transport, n_moves);
}

static void
go_to_stop (RdReplayPage *self, gboolean after)
{
  guint n_moves;

  if (rd_replay_find_stop (self->replay, after, &n_moves))
    chosen_cb (self, n_moves);
}

static void
stop_action (GtkWidget *widget, const char *name, GVariant *after)
{
  go_to_stop (RD_REPLAY_PAGE (widget), g_variant_get_boolean (after));
}

static void
reviewing_changed_cb (RdReplayPage *self)
{
  const gboolean reviewing = rd_replay_get_reviewing (self->replay);

  if (!reviewing)
    turn_to (self, self->stage);

  outlook_changed_cb (self);
  rd_board_view_set_marks (self->board, NULL);
  cursor_changed_cb (self);
  gtk_widget_set_visible (GTK_WIDGET (self->review), reviewing);
  rd_stage_set_extra_footer (self->stage, reviewing ? REVIEW_HEIGHT : 0);
}

/* Behind the story, the board waits at the costliest mistake. */
static void
reviewed_cb (RdReplayPage *self)
{
  const RdMistake *costliest = rd_findings_get_costliest (rd_replay_get_findings (self->replay));

  outlook_changed_cb (self);

  if (shows_story (self) && costliest != NULL)
    rd_transport_seek (self->transport, costliest->move - 1);

  cursor_changed_cb (self);

  if (shows_story (self))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      rd_story_speak (self->story);
    }

  rd_solve_offer_mention (RD_PAGE (self));
}

static void
rd_replay_page_solved (RdPage *page)
{
  RdReplayPage *self = RD_REPLAY_PAGE (page);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !rd_replay_get_reviewing (self->replay))
    return;

  rd_replay_set_reviewing (self->replay, FALSE);
  show_story (self);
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

  turn_to (self, self->stage);
  rd_playback_set_playing (get_playback (self), FALSE);
  rd_replay_ask_hint (self->replay);
}

static void
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdReplayPage *self = user_data;

  turn_to (self, self->stage);
  rd_transport_seek (self->transport, 0);
  rd_playback_set_playing (get_playback (self), TRUE);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_story (self);
}

static void
practice_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdReplayPage *self = user_data;
  g_autoptr (RdPractice) practice = rd_practice_new (rd_page_get_library (RD_PAGE (self)),
                                                     rd_replay_get_drills (self->replay));

  rd_navigator_show (rd_navigator_find (self), "practice", G_OBJECT (practice));
}

/* A review opens on its story, and any other replay plays from the start. */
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

  if (rd_replay_get_reviewing (self->replay))
    show_story (self);
  else
    rd_playback_set_playing (get_playback (self), TRUE);
}

/* In a review, the way back leads through the story. */
static gboolean
rd_replay_page_go_back (RdPage *page)
{
  RdReplayPage *self = RD_REPLAY_PAGE (page);

  if (shows_story (self) || !rd_replay_get_reviewing (self->replay))
    return FALSE;

  show_story (self);

  return TRUE;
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

  if (shows_story (self) ||
      (key->value == GDK_KEY_space &&
       GTK_IS_BUTTON (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))))))
    return FALSE;

  /* The transport comes last: it takes WASD by position, where a layout may have these letters. */
  if (key->modifiers == 0 && key->value == GDK_KEY_r)
    show_story (self);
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
  const RdReplayPage *self = RD_REPLAY_PAGE (widget);

  return gtk_widget_grab_focus (shows_story (self) ? GTK_WIDGET (self->story)
                                                   : GTK_WIDGET (self->board));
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
  page_class->go_back = rd_replay_page_go_back;
  page_class->handle_key = rd_replay_page_handle_key;
  page_class->get_game = rd_replay_page_get_game;
  page_class->get_original = rd_replay_page_get_original;
  page_class->solved = rd_replay_page_solved;

  gtk_widget_class_install_action (widget_class, "replay.stop", "b", stop_action);

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_REVIEW_CARD);
  g_type_ensure (RD_TYPE_STAGE);
  g_type_ensure (RD_TYPE_STORY);
  g_type_ensure (RD_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("replay-page"));
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, play_on_button);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, title);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, story);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, notice_area);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, lower_notice_area);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, score);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, move);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, review);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, transport);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, replay_menu);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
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
    { .name = "practice", .activate = practice_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  rd_position_menu_fill (self->replay_menu);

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

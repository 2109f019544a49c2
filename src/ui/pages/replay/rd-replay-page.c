#include "ui/pages/replay/rd-replay-page.h"

#include "render/rd-captions.h"
#include "ui/pages/replay/rd-review-card.h"
#include "ui/pages/replay/rd-transport.h"
#include "ui/rd-advisor.h"
#include "ui/widgets/rd-board-view.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-stage.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdReplayPage
{
  AdwBin parent_instance;

  GtkWidget *branch_button;
  RdFigure *score;
  RdFigure *move;
  RdBoardView *board;
  RdReviewCard *review;
  RdTransport *transport;

  RdSession *session;
  RdJobBar *jobs;
  RdAdvisor *advisor;

  RdGame *original;
  RdGame *game;
  GSignalGroup *game_signals;
  gboolean reviewing;
};

G_DEFINE_FINAL_TYPE (RdReplayPage, rd_replay_page, ADW_TYPE_BIN)

static GParamSpec *reviewing_prop;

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

static char *
name_direction (RdDirection direction)
{
  static const char *const arrows[RD_N_DIRECTIONS] = { "↑", "↓", "←", "→" };

  return g_strjoin (" ", rd_direction_get_label (direction), arrows[direction], NULL);
}

/* Names the move that led here or, at a turning point, the one in question. */
static void
show_move (RdReplayPage *self)
{
  const RdTurningPoint *point = rd_review_card_get_current (self->review);
  const guint index = point != NULL ? point->move : rd_game_get_cursor (self->game);
  g_autofree char *number = rd_caption_number (index);
  g_autofree char *length = rd_caption_number (rd_game_get_length (self->game));
  /* Translators: how far a replay has come, as in "Move 57 of 302". */
  g_autofree char *caption = g_strdup_printf (
      point != NULL ? _ ("Before move %s of %s") : _ ("Move %s of %s"), number, length);

  g_object_set (self->move, "caption", caption, NULL);

  if (index == 0)
    rd_figure_take_text (self->move, g_strdup (C_ ("position", "Start")));
  else
    rd_figure_take_text (
        self->move,
        name_direction (
            rd_history_get_move (rd_game_get_history (self->game), index - 1)->direction));
}

static void
show_review (RdReplayPage *self)
{
  const RdTurningPoint *point = rd_review_card_get_current (self->review);
  const char *explanation = rd_review_card_explain (self->review);

  if (point == NULL)
    return;

  rd_board_view_show_arrow (self->board, RD_ARROW_MISTAKE, point->played);
  rd_board_view_show_arrow (self->board, RD_ARROW_ADVICE, point->better);

  if (!rd_playback_get_playing (get_playback (self)))
    rd_board_view_say (self->board, explanation);
}

static void
cursor_changed_cb (RdReplayPage *self)
{
  show_move (self);
  rd_figure_take_text (self->score, rd_caption_number (rd_game_get_position (self->game)->score));
  gtk_widget_set_sensitive (self->branch_button, !rd_game_is_over (self->game));
  update_tempo (self);

  if (self->reviewing)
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
go_to_turning_point (RdReplayPage *self, gboolean after)
{
  const RdTurningPoint *point = rd_review_card_get_neighbor (self->review, after);

  if (point != NULL)
    rd_transport_seek (self->transport, point->move - 1);
}

static void
turning_point_action (GtkWidget *widget, const char *name, GVariant *after)
{
  go_to_turning_point (RD_REPLAY_PAGE (widget), g_variant_get_boolean (after));
}

static void
set_reviewing (RdReplayPage *self, gboolean reviewing)
{
  if (reviewing == self->reviewing)
    return;

  self->reviewing = reviewing;

  if (reviewing)
    {
      rd_playback_set_playing (get_playback (self), FALSE);
      rd_review_card_start (self->review, self->game, self->jobs);
    }
  else
    {
      rd_review_card_stop (self->review);
      rd_timeline_set_turning_points (rd_transport_get_timeline (self->transport), NULL);
      rd_board_view_clear_arrows (self->board);
      show_move (self);
    }

  g_object_notify_by_pspec (G_OBJECT (self), reviewing_prop);
}

static void
reviewed_cb (RdReplayPage *self)
{
  const GArray *points = rd_review_card_get_points (self->review);

  if (points == NULL)
    {
      set_reviewing (self, FALSE);
      return;
    }

  rd_timeline_set_turning_points (rd_transport_get_timeline (self->transport), points);

  if (points->len == 0)
    rd_board_view_say (self->board, rd_review_card_explain (self->review));
  else if (rd_review_card_get_current (self->review) != NULL)
    cursor_changed_cb (self);
  else
    rd_transport_seek (self->transport,
                       g_array_index (points, RdTurningPoint, points->len - 1).move - 1);
}

static void
branch_clicked_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.branch", NULL);
}

void
rd_replay_page_hint (RdReplayPage *self)
{
  rd_playback_set_playing (get_playback (self), FALSE);
  rd_advisor_ask (self->advisor, self->game);
}

static void
advised_cb (RdReplayPage *self, guint direction)
{
  /* Advice can no longer change how a finished game went. */
  if (rd_board_view_show_hint (self->board, direction) && !rd_game_is_finished (self->original))
    {
      rd_session_count_hint (self->session, self->original);
      rd_game_count_hint (self->game); /* for a branch to inherit */
    }
}

gboolean
rd_replay_page_handle_key (RdReplayPage *self, const RdKey *key)
{
  if (rd_transport_handle_key (self->transport, key) || rd_board_view_handle_key (self->board, key))
    return TRUE;

  if (key->modifiers != 0)
    return FALSE;

  if (key->value == GDK_KEY_r)
    set_reviewing (self, !self->reviewing);
  else if (key->value == GDK_KEY_Page_Up || key->value == GDK_KEY_Page_Down)
    go_to_turning_point (self, key->value == GDK_KEY_Page_Down);
  else
    return FALSE;

  return TRUE;
}

void
rd_replay_page_open (RdReplayPage *self, RdGame *game, RdReplayMode mode)
{
  set_reviewing (self, FALSE);
  rd_advisor_cancel (self->advisor);

  g_set_object (&self->original, game);
  g_clear_object (&self->game);
  self->game = rd_game_copy (game);
  rd_game_seek (self->game, mode == RD_REPLAY_WATCH ? 0 : rd_game_get_length (game));

  /* The board first: it clears the arrows that this page then draws. */
  rd_board_view_set_game (self->board, self->game);
  rd_transport_set_game (self->transport, self->game);
  g_signal_group_set_target (self->game_signals, self->game);
  cursor_changed_cb (self);

  if (mode == RD_REPLAY_WATCH)
    rd_playback_set_playing (get_playback (self), TRUE);
  else
    set_reviewing (self, TRUE);
}

RdGame *
rd_replay_page_get_game (RdReplayPage *self)
{
  return self->game;
}

static gboolean
rd_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_REPLAY_PAGE (widget)->board));
}

static void
rd_replay_page_unmap (GtkWidget *widget)
{
  RdReplayPage *self = RD_REPLAY_PAGE (widget);

  rd_advisor_cancel (self->advisor);
  rd_review_card_stop (self->review);

  GTK_WIDGET_CLASS (rd_replay_page_parent_class)->unmap (widget);
}

static void
rd_replay_page_dispose (GObject *object)
{
  RdReplayPage *self = RD_REPLAY_PAGE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->advisor);
  g_clear_object (&self->game);
  g_clear_object (&self->original);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_replay_page_parent_class)->dispose (object);
}

static void
rd_replay_page_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (pspec == reviewing_prop)
    g_value_set_boolean (value, RD_REPLAY_PAGE (object)->reviewing);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_replay_page_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (pspec == reviewing_prop)
    set_reviewing (RD_REPLAY_PAGE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
rd_replay_page_class_init (RdReplayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rd_replay_page_dispose;
  object_class->get_property = rd_replay_page_get_property;
  object_class->set_property = rd_replay_page_set_property;
  widget_class->focus = rd_keys_move_focus;
  widget_class->grab_focus = rd_replay_page_grab_focus;
  widget_class->unmap = rd_replay_page_unmap;

  reviewing_prop = g_param_spec_boolean ("reviewing", NULL, NULL, FALSE,
                                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS |
                                             G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_property (object_class, 1, reviewing_prop);

  gtk_widget_class_install_property_action (widget_class, "replay.review", "reviewing");
  gtk_widget_class_install_action (widget_class, "replay.turning-point", "b", turning_point_action);

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_REVIEW_CARD);
  g_type_ensure (RD_TYPE_STAGE);
  g_type_ensure (RD_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("replay-page"));
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, branch_button);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, score);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, move);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, review);
  gtk_widget_class_bind_template_child (widget_class, RdReplayPage, transport);
  gtk_widget_class_bind_template_callback (widget_class, reviewed_cb);
  gtk_widget_class_bind_template_callback (widget_class, branch_clicked_cb);
}

static void
rd_replay_page_init (RdReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (get_playback (self), "notify", G_CALLBACK (update_tempo), self,
                           G_CONNECT_SWAPPED);

  self->advisor = rd_advisor_new ();
  g_signal_connect_swapped (self->advisor, "advised", G_CALLBACK (advised_cb), self);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (jumped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (cursor_changed_cb), self);
}

GtkWidget *
rd_replay_page_new (RdSession *session, RdJobBar *jobs)
{
  RdReplayPage *self = g_object_new (RD_TYPE_REPLAY_PAGE, NULL);

  self->session = g_object_ref (session);
  self->jobs = jobs; /* a sibling in the same window */

  return GTK_WIDGET (self);
}

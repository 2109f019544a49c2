#include "ui/pages/play/rd-play-page.h"

#include "render/rd-captions.h"
#include "ui/input/rd-swipe.h"
#include "ui/pages/play/rd-new-game-popover.h"
#include "ui/rd-advisor.h"
#include "ui/widgets/rd-board-view.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-stage.h"
#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

struct _RdPlayPage
{
  AdwBin parent_instance;

  GtkWidget *stage;
  RdFigure *score;
  RdFigure *best;
  RdBoardView *board;
  GtkStack *footing;
  GtkLabel *verdict;

  RdSession *session;
  RdAutoplay *autoplay;
  RdAdvisor *advisor;
  RdSwipe *swipe;
  GSignalGroup *game_signals;

  gint64 last_move_time;
  gboolean leading; /* the game holds the best score */
  gboolean has_rival;
  guint64 record_family;
};

G_DEFINE_FINAL_TYPE (RdPlayPage, rd_play_page, ADW_TYPE_BIN)

static guint record_signal;

static RdGame *
get_game (RdPlayPage *self)
{
  return rd_session_get_game (self->session);
}

static void
update_best (RdPlayPage *self, RdGame *game)
{
  const RdRanking ranking = { .rules = rd_game_get_rules (game) };
  g_autoptr (GArray) top = rd_store_rank (rd_session_get_store (self->session), &ranking, 2, NULL);
  g_autofree char *rules = rd_caption_rules (&ranking.rules);
  /* Translators: above the best score. %s is a size and odds, as in "4×4 · Brisk". */
  g_autofree char *caption = g_strdup_printf (_ ("Best · %s"), rules);
  /* The game's own score is taken from memory, as it may not have been saved. */
  const guint64 own = rd_game_get_facts (game)->ranked
                          ? rd_history_get_end (rd_game_get_history (game))->score
                          : 0;
  guint64 rival = 0;

  for (guint i = 0; top != NULL && i < top->len; i++)
    {
      const RdSummary *other = &g_array_index (top, RdSummary, i);

      if (other->id != rd_game_get_receipt (game)->id)
        rival = MAX (rival, other->at_end.score);
    }

  self->leading = own > rival;
  self->has_rival = rival > 0;

  g_object_set (self->best, "caption", caption, NULL);
  rd_figure_take_text (self->best, rd_caption_number (MAX (own, rival)));

  if (self->leading && self->has_rival)
    gtk_widget_add_css_class (GTK_WIDGET (self->best), "record");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->best), "record");
}

void
rd_play_page_refresh (RdPlayPage *self)
{
  RdGame *game = get_game (self);
  const gboolean coach = rd_autoplay_is_running (self->autoplay);
  const char *footing = coach ? "coach" : "tools";

  rd_board_view_set_tempo (self->board, coach ? RD_AUTOPLAY_MILLIS : 0);

  if (game == NULL)
    return;

  rd_figure_take_text (self->score, rd_caption_number (rd_game_get_position (game)->score));
  update_best (self, game);

  if (rd_game_is_over (game))
    {
      gtk_label_set_label (self->verdict,
                           self->leading ? _ ("Game Over: a New Record!") : _ ("Game Over"));
      footing = "over";
    }

  gtk_stack_set_visible_child_name (self->footing, footing);
}

static void
restart_clock (RdPlayPage *self)
{
  self->last_move_time = g_get_monotonic_time ();
}

static void
stepped_cb (RdPlayPage *self, const RdStep *step, RdGame *game)
{
  const gboolean was_chasing = self->has_rival && !self->leading;

  restart_clock (self);
  rd_play_page_refresh (self);

  if (step->backward)
    return;

  if (step->slide.points > 0)
    rd_figure_show_gain (self->score, step->slide.points);

  if (self->leading)
    self->record_family = rd_game_get_facts (game)->family;

  if (self->leading && was_chasing)
    g_signal_emit (self, record_signal, 0);
}

static void
over_cb (RdPlayPage *self)
{
  if (rd_game_is_over (get_game (self)))
    rd_board_view_say (self->board, gtk_label_get_text (self->verdict));

  /* The focus may have been on a button that has just gone. */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
game_changed_cb (RdPlayPage *self)
{
  rd_advisor_cancel (self->advisor);
  rd_board_view_set_game (self->board, get_game (self));
  g_signal_group_set_target (self->game_signals, get_game (self));
  restart_clock (self);
  rd_play_page_refresh (self);
}

void
rd_play_page_move (RdPlayPage *self, RdDirection direction)
{
  gint64 millis = (g_get_monotonic_time () - self->last_move_time) / 1000;
  g_autofree char *refusal = NULL;

  if (get_game (self) == NULL)
    return;

  if (rd_autoplay_is_running (self->autoplay))
    {
      rd_autoplay_stop (self->autoplay);
      return;
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->board));

  /* A game's clock starts with its first move. */
  if (rd_game_get_cursor (get_game (self)) == 0)
    millis = 0;

  if (rd_session_move (self->session, direction, (guint32) MIN (millis, RD_MILLIS_UNKNOWN - 1)))
    return;

  refusal = rd_verdict_explain (RD_VERDICT_MOVES_NOTHING,
                                &(RdMove){ .direction = (guint8) direction });
  rd_board_view_say (self->board, rd_game_is_over (get_game (self))
                                      ? gtk_label_get_text (self->verdict)
                                      : refusal);
}

gboolean
rd_play_page_handle_key (RdPlayPage *self, const RdKey *key)
{
  RdDirection direction;

  if (rd_autoplay_is_running (self->autoplay))
    rd_autoplay_stop (self->autoplay);
  else if (rd_key_get_direction (key, &direction))
    rd_play_page_move (self, direction);
  else
    return rd_board_view_handle_key (self->board, key);

  return TRUE;
}

void
rd_play_page_hint (RdPlayPage *self)
{
  rd_advisor_ask (self->advisor, get_game (self));
}

static void
advised_cb (RdPlayPage *self, guint direction)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));

  if (rd_board_view_show_hint (self->board, direction))
    rd_session_count_hint (self->session, get_game (self));
}

static void
swiped_cb (RdPlayPage *self, guint direction)
{
  rd_play_page_move (self, direction);
}

static void
stop_clicked_cb (RdPlayPage *self)
{
  rd_autoplay_stop (self->autoplay);
}

guint64
rd_play_page_get_record_family (RdPlayPage *self)
{
  return self->record_family;
}

void
rd_play_page_say (RdPlayPage *self, const char *text)
{
  rd_board_view_say (self->board, text);
}

static gboolean
rd_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_PLAY_PAGE (widget)->board));
}

static void
rd_play_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_play_page_parent_class)->map (widget);

  restart_clock (RD_PLAY_PAGE (widget));
  rd_play_page_refresh (RD_PLAY_PAGE (widget));
}

static void
rd_play_page_dispose (GObject *object)
{
  RdPlayPage *self = RD_PLAY_PAGE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->swipe);
  g_clear_object (&self->advisor);
  g_clear_object (&self->autoplay);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_play_page_parent_class)->dispose (object);
}

static void
rd_play_page_class_init (RdPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_play_page_dispose;
  widget_class->focus = rd_keys_move_focus;
  widget_class->grab_focus = rd_play_page_grab_focus;
  widget_class->map = rd_play_page_map;

  record_signal = g_signal_new ("record", RD_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_FIGURE);
  g_type_ensure (RD_TYPE_NEW_GAME_POPOVER);
  g_type_ensure (RD_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("play-page"));
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, score);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, best);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, footing);
  gtk_widget_class_bind_template_child (widget_class, RdPlayPage, verdict);
  gtk_widget_class_bind_template_callback (widget_class, stop_clicked_cb);
}

static void
rd_play_page_init (RdPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->swipe = rd_swipe_new (GTK_WIDGET (self), self->stage);
  g_signal_connect_swapped (self->swipe, "swiped", G_CALLBACK (swiped_cb), self);

  self->advisor = rd_advisor_new ();
  g_signal_connect_swapped (self->advisor, "advised", G_CALLBACK (advised_cb), self);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (rd_play_page_refresh),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::over", G_CALLBACK (over_cb), self);
}

GtkWidget *
rd_play_page_new (RdSession *session, RdAutoplay *autoplay)
{
  RdPlayPage *self = g_object_new (RD_TYPE_PLAY_PAGE, NULL);

  self->session = g_object_ref (session);
  self->autoplay = g_object_ref (autoplay);

  g_signal_connect_object (session, "notify::game", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (autoplay, "notify::running", G_CALLBACK (rd_play_page_refresh), self,
                           G_CONNECT_SWAPPED);
  game_changed_cb (self);

  return GTK_WIDGET (self);
}

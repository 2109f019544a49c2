#include "ui/pages/play/rd-status-strip.h"

#include "captions/rd-captions.h"
#include "captions/rd-coach-captions.h"
#include "library/lists/rd-standing.h"
#include "ui/app/rd-install.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* Whoever has made this many moves needs the tips no more. */
#define MOVES_WITH_TIPS 12

#define NEWS_MILLIS 5000

struct _RdStatusStrip
{
  AdwBin parent_instance;

  GtkLabel *note;
  GtkLabel *tip;
  GtkWidget *facts;
  GtkWidget *unranked;
  GtkLabel *day;
  GtkLabel *goal;
  GtkLabel *moves;
  GtkLabel *clock;

  RdLibrary *library;
  RdSession *session; /* the library's */
  RdBoardView *board;
  GSignalGroup *game_signals;
  RdTile aim; /* of another attempt, or none */
  guint tick_id;
  guint news_id;
};

G_DEFINE_FINAL_TYPE (RdStatusStrip, rd_status_strip, ADW_TYPE_BIN)

static void update (RdStatusStrip *self);

static void
tick_cb (gpointer user_data)
{
  RdStatusStrip *self = user_data;

  self->tick_id = 0;
  update (self);
}

/* The clock stands still before the first move, and once a pause has stopped counting. */
static void
show_clock (RdStatusStrip *self, RdGame *game)
{
  const guint cursor = rd_game_get_cursor (game);
  const guint pause = rd_session_get_pause_millis (self->session);
  const guint64 millis = rd_history_millis_at (rd_game_get_history (game), cursor) + pause;

  rd_template_take_text (self->moves, rd_caption_moves (cursor));
  rd_template_take_text (self->clock, rd_caption_duration (millis));

  if (cursor > 0 && pause < RD_LONGEST_PAUSE_MILLIS && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick_id = g_timeout_add_once (1000 - (guint) (millis % 1000), tick_cb, self);
}

static void
show_goal (RdStatusStrip *self, const RdBoard *board, gboolean as_tip)
{
  const RdTile goal = self->aim != RD_TILE_NONE ? self->aim : rd_board_get_goal (board);
  const gboolean worth_saying = (goal != RD_TILE_WINNING || self->aim != RD_TILE_NONE) &&
                                rd_board_best_tile (board) < goal;
  g_autofree char *tile = rd_caption_tile (goal);

  /* Translators: %s is the value of a tile. */
  rd_template_take_text (self->goal, worth_saying ? g_strdup_printf (_ ("Goal: %s"), tile) : NULL);
  /* Translators: %s is the value of a tile. Keep it to one line of a narrow window. */
  rd_template_take_text (
      self->tip,
      as_tip ? g_strdup_printf (_ ("Swipe or use the arrow keys to merge tiles into %s."), tile)
             : NULL);
}

static void
update (RdStatusStrip *self)
{
  GSettings *settings = rd_install_get_settings ();
  RdGame *game = rd_session_get_game (self->session);
  const gboolean noting = gtk_widget_get_visible (GTK_WIDGET (self->note));
  const RdFacts *facts;
  gboolean tips;

  g_clear_handle_id (&self->tick_id, g_source_remove);

  if (game == NULL)
    return;

  facts = rd_game_get_facts (game);
  tips = g_settings_get_boolean (settings, "show-tips");

  if (tips && rd_game_get_length (game) >= MOVES_WITH_TIPS)
    {
      g_settings_set_boolean (settings, "show-tips", FALSE);
      tips = FALSE;
    }

  /* Saying that a game does not count, or is the day's, comes first. */
  tips = tips && facts->ranked && facts->day == 0;

  gtk_widget_set_visible (self->facts, !tips && !noting);
  gtk_widget_set_visible (self->unranked, !facts->ranked);
  rd_template_take_text (self->day, facts->day != 0 ? rd_caption_day_or_today (facts->day) : NULL);
  show_goal (self, &rd_game_get_position (game)->board, tips && !noting);

  if (g_settings_get_boolean (settings, "show-clock"))
    show_clock (self, game);
  else
    {
      rd_template_take_text (self->moves, NULL);
      rd_template_take_text (self->clock, NULL);
    }
}

/* Takes @text, which may be NULL. */
static void
set_note (RdStatusStrip *self, char *text, const char *style)
{
  g_clear_handle_id (&self->news_id, g_source_remove);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note), (const char *[]){ style, NULL });
  rd_template_take_text (self->note, text);
  update (self);
}

static void
news_over_cb (gpointer user_data)
{
  RdStatusStrip *self = user_data;

  self->news_id = 0;
  set_note (self, NULL, NULL);
}

/* Takes @text. The last move's news is left to the result. */
static void
tell (RdStatusStrip *self, char *text)
{
  if (!rd_game_is_over (rd_session_get_game (self->session)))
    rd_board_view_say (self->board, text);

  set_note (self, text, "news");
  self->news_id = g_timeout_add_once (NEWS_MILLIS, news_over_cb, self);
}

static void
reached_cb (RdStatusStrip *self, guint tile)
{
  g_autofree char *value = rd_caption_tile ((RdTile) tile);

  rd_board_view_celebrate (self->board);
  /* Translators: %s is the value of a tile. */
  tell (self, g_strdup_printf (_ ("You made %s! Keep going."), value));
}

static void
beaten_cb (RdStatusStrip *self)
{
  tell (self, g_strdup (_ ("New record!")));
}

static void
stepped_cb (RdStatusStrip *self, const RdStep *step, RdGame *game)
{
  const RdFacts *facts = rd_game_get_facts (game);
  const guint64 score = rd_game_get_position (game)->score;

  if (step->backward)
    return;

  if (facts->rival.score > 0 && score > facts->rival.score &&
      score - step->slide.points <= facts->rival.score)
    tell (self,
          g_strdup (rd_facts_are_of_race (facts) ? _ ("You have won the race!")
                                                 : _ ("You have beaten your friend’s score!")));

  /* The game itself tells of the board's goal, and of what lies beyond it. */
  if (rd_board_best_tile (&step->before) + 1 == self->aim &&
      rd_board_best_tile (&step->after) == self->aim && !rd_board_has_goal (&step->after))
    reached_cb (self, self->aim);
}

static void
cursor_changed_cb (RdStatusStrip *self)
{
  if (self->news_id == 0)
    gtk_widget_set_visible (GTK_WIDGET (self->note), FALSE);

  update (self);
}

static void
bind_cb (RdStatusStrip *self, RdGame *game)
{
  self->aim = rd_library_find_aim (self->library, game);
  set_note (self, NULL, NULL);
}

void
rd_status_strip_show_hint (RdStatusStrip *self, const RdAdvice *advice)
{
  g_return_if_fail (RD_IS_STATUS_STRIP (self));

  set_note (self, rd_caption_why (advice), "reason");
}

/* Whoever turns the clock on wants to see it. */
static void
clock_toggled_cb (RdStatusStrip *self)
{
  g_settings_set_boolean (rd_install_get_settings (), "show-tips", FALSE);
  update (self);
}

/* The session's clock restarts once the page is back, so that is when to read it. */
static void
rd_status_strip_map (GtkWidget *widget)
{
  RdStatusStrip *self = RD_STATUS_STRIP (widget);

  GTK_WIDGET_CLASS (rd_status_strip_parent_class)->map (widget);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  self->tick_id = g_timeout_add_once (0, tick_cb, self);
}

static void
rd_status_strip_dispose (GObject *object)
{
  RdStatusStrip *self = RD_STATUS_STRIP (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_handle_id (&self->news_id, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->board);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_status_strip_parent_class)->dispose (object);
}

static void
rd_status_strip_class_init (RdStatusStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_status_strip_dispose;
  widget_class->map = rd_status_strip_map;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("status-strip"));
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, note);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, tip);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, facts);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, unranked);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, day);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, goal);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, moves);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, clock);
}

static void
rd_status_strip_init (RdStatusStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (bind_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (cursor_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "reached", G_CALLBACK (reached_cb), self);
  g_signal_group_connect_data (self->game_signals, "stepped", G_CALLBACK (stepped_cb), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
rd_status_strip_follow (RdStatusStrip *self, RdLibrary *library, RdBoardView *board)
{
  g_return_if_fail (RD_IS_STATUS_STRIP (self));
  g_return_if_fail (RD_IS_LIBRARY (library));

  self->library = g_object_ref (library);
  self->session = rd_library_get_session (library);
  self->board = g_object_ref (board);
  g_object_bind_property (self->session, "game", self->game_signals, "target",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (rd_library_get_best_score (library), "beaten", G_CALLBACK (beaten_cb),
                           self, G_CONNECT_SWAPPED);
  rd_settings_follow ("show-clock", G_CALLBACK (clock_toggled_cb), self);
}

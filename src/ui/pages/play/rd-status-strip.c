#include "ui/pages/play/rd-status-strip.h"

#include "captions/rd-captions.h"
#include "ui/app/rd-install.h"
#include "ui/rd-settings.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* Whoever has made this many moves needs the tips no more. */
#define MOVES_WITH_TIPS 12

struct _RdStatusStrip
{
  AdwBin parent_instance;

  GtkWidget *tips;
  GtkLabel *goal_tip;
  GtkWidget *odds_tip;
  GtkWidget *facts;
  GtkWidget *unranked;
  GtkLabel *day;
  GtkLabel *goal;
  GtkLabel *moves;
  GtkLabel *clock;

  RdSession *session;
  GSignalGroup *game_signals;
  guint tick_id;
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
show_goal (RdStatusStrip *self, const RdBoard *board)
{
  const RdTile goal = rd_board_get_goal (board);
  const gboolean worth_saying = goal != RD_TILE_WINNING && !rd_board_has_goal (board);
  g_autofree char *tile = rd_caption_tile (goal);

  /* Translators: %s is the value of a tile. */
  rd_template_take_text (self->goal, worth_saying ? g_strdup_printf (_ ("Goal: %s"), tile) : NULL);
  /* Translators: %s is the value of a tile. Keep it to one line of a narrow window. */
  rd_template_take_text (
      self->goal_tip,
      g_strdup_printf (_ ("Swipe or use the arrow keys to merge tiles into %s."), tile));
}

static char *
name_day (RdDay day)
{
  if (day == 0)
    return NULL;

  return day == rd_day_today () ? g_strdup (_ ("Today’s Game")) : rd_caption_day (day);
}

static void
update (RdStatusStrip *self)
{
  GSettings *settings = rd_install_get_settings ();
  RdGame *game = rd_session_get_game (self->session);
  gboolean tips;

  g_clear_handle_id (&self->tick_id, g_source_remove);

  if (game == NULL)
    return;

  tips = g_settings_get_boolean (settings, "show-tips");

  if (tips && rd_game_get_length (game) >= MOVES_WITH_TIPS)
    {
      g_settings_set_boolean (settings, "show-tips", FALSE);
      tips = FALSE;
    }

  /* Saying that a game does not count, or is the day's, comes first. */
  tips = tips && rd_game_get_facts (game)->ranked && rd_game_get_facts (game)->day == 0;

  gtk_widget_set_visible (self->tips, tips);
  gtk_widget_set_visible (self->odds_tip, rd_game_get_facts (game)->odds == RD_ODDS_BRISK);
  gtk_widget_set_visible (self->facts, !tips);
  gtk_widget_set_visible (self->unranked, !rd_game_get_facts (game)->ranked);
  rd_template_take_text (self->day, name_day (rd_game_get_facts (game)->day));
  show_goal (self, &rd_game_get_position (game)->board);

  if (g_settings_get_boolean (settings, "show-clock"))
    show_clock (self, game);
  else
    {
      rd_template_take_text (self->moves, NULL);
      rd_template_take_text (self->clock, NULL);
    }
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
  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rd_status_strip_parent_class)->dispose (object);
}

static void
rd_status_strip_class_init (RdStatusStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_status_strip_dispose;
  widget_class->map = rd_status_strip_map;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("status-strip"));
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, tips);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, goal_tip);
  gtk_widget_class_bind_template_child (widget_class, RdStatusStrip, odds_tip);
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
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (update), self);
}

void
rd_status_strip_follow (RdStatusStrip *self, RdSession *session)
{
  g_return_if_fail (RD_IS_STATUS_STRIP (self));
  g_return_if_fail (RD_IS_SESSION (session));

  self->session = g_object_ref (session);
  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  rd_settings_follow ("show-clock", G_CALLBACK (clock_toggled_cb), self);
}

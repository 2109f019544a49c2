#include "ui/pages/play/rd-best-figure.h"

#include "captions/rd-captions.h"
#include "library/lists/rd-standing.h"
#include "ui/pages/play/rd-race-tables.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

struct _RdBestFigure
{
  AdwBin parent_instance;

  RdFigure *figure;
  RdLibrary *library;
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (RdBestFigure, rd_best_figure, ADW_TYPE_BIN)

static void
show (RdBestFigure *self, const char *caption, const char *value)
{
  g_object_set (self->figure, "caption", caption, NULL);
  rd_figure_take_text (self->figure, g_strdup (value));
}

static void
show_rival (RdBestFigure *self, RdRace *race)
{
  RdGame *rival = rd_race_get_rival (race);
  g_autofree char *score = rd_caption_number (rd_game_get_position (rival)->score);
  g_autofree char *final =
      rd_caption_number (rd_history_get_end (rd_game_get_history (rival))->score);
  /* Translators: above a rival's score so far. %s is its final score. */
  g_autofree char *caption = g_strdup_printf (_ ("Rival · ends on %s"), final);

  if (rd_race_get_outcome (race) == RD_OUTCOME_OPEN)
    show (self, caption, score);
  else
    show (self, _ ("Race Over"), rd_outcome_get_label (rd_race_get_outcome (race)));
}

static void
show_best (RdBestFigure *self, RdGame *game)
{
  const RdRules rules = rd_game_get_rules (game);
  g_autofree char *name = rd_caption_rules (&rules);
  g_autofree char *best =
      rd_caption_number (rd_best_score_get_score (rd_library_get_best_score (self->library)));
  g_autofree char *caption = NULL;

  if (!rd_game_is_over (game))
    {
      /* Translators: above the best score. %s is a size and odds, as in "4×4 · Brisk". */
      caption = g_strdup_printf (_ ("Best · %s"), name);
      show (self, caption, best);
    }
  else if (rd_library_is_at_new_record (self->library))
    show (self, _ ("Game Over"), _ ("New Record!"));
  else
    {
      /* Translators: %s is the best score. */
      caption = g_strdup_printf (_ ("Best %s"), best);
      show (self, caption, _ ("Game Over"));
    }
}

static void
update (RdBestFigure *self)
{
  RdGame *game = rd_session_get_game (rd_library_get_session (self->library));
  RdRace *race = rd_library_get_race (self->library);
  const gboolean racing = rd_race_get_rival (race) != NULL;

  if (racing)
    show_rival (self, race);
  else if (game != NULL)
    show_best (self, game);

  rd_template_set_class (GTK_WIDGET (self->figure), "record",
                         !racing &&
                             rd_best_score_get_record (rd_library_get_best_score (self->library)));
}

static void
rd_best_figure_dispose (GObject *object)
{
  RdBestFigure *self = RD_BEST_FIGURE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_best_figure_parent_class)->dispose (object);
}

static void
rd_best_figure_class_init (RdBestFigureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_best_figure_dispose;
}

static void
rd_best_figure_init (RdBestFigure *self)
{
  self->figure = g_object_new (RD_TYPE_FIGURE, "xalign", 1.0, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->figure));

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::over", G_CALLBACK (update), self);
}

void
rd_best_figure_follow (RdBestFigure *self, RdLibrary *library)
{
  g_return_if_fail (RD_IS_BEST_FIGURE (self));
  g_return_if_fail (RD_IS_LIBRARY (library));

  self->library = g_object_ref (library);

  g_signal_connect_object (rd_library_get_best_score (library), "notify", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_race (library), "notify::rival", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_race (library), "ticked", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (rd_library_get_session (library), "game", self->game_signals, "target",
                          G_BINDING_SYNC_CREATE);
}

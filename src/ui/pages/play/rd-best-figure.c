#include "ui/pages/play/rd-best-figure.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-figure.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

struct _RdBestFigure
{
  AdwBin parent_instance;

  RdFigure *figure;
  RdLibrary *library;
};

G_DEFINE_FINAL_TYPE (RdBestFigure, rd_best_figure, ADW_TYPE_BIN)

/* The usual board needs no name. */
static char *
name_best (RdGame *game)
{
  const RdRules rules = rd_game_get_rules (game);
  g_autofree char *name = rd_caption_rules (&rules);

  if (rd_rules_equal (&rules, &RD_RULES_DEFAULT))
    return g_strdup (C_ ("score", "Best"));

  /* Translators: above the best score. %s is a size and a difficulty, as in "5×5 · Gentle". */
  return g_strdup_printf (_ ("Best · %s"), name);
}

static void
update (RdBestFigure *self)
{
  RdGame *game = rd_session_get_game (rd_library_get_session (self->library));
  RdBestScore *best = rd_library_get_best_score (self->library);
  const guint64 to_beat = game != NULL ? rd_game_get_facts (game)->rival.score : 0;
  g_autofree char *caption = NULL;

  if (game == NULL)
    return;

  caption = to_beat > 0 ? g_strdup (_ ("Score to Beat")) : name_best (game);
  g_object_set (self->figure, "caption", caption, NULL);
  rd_figure_take_text (self->figure,
                       rd_caption_number (to_beat > 0 ? to_beat : rd_best_score_get_score (best)));
  rd_template_set_class (GTK_WIDGET (self->figure), "record",
                         to_beat == 0 && rd_best_score_get_record (best));
}

static void
rd_best_figure_dispose (GObject *object)
{
  RdBestFigure *self = RD_BEST_FIGURE (object);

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
}

void
rd_best_figure_follow (RdBestFigure *self, RdLibrary *library)
{
  g_return_if_fail (RD_IS_BEST_FIGURE (self));
  g_return_if_fail (RD_IS_LIBRARY (library));

  self->library = g_object_ref (library);

  g_signal_connect_object (rd_library_get_best_score (library), "notify", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_session (library), "notify::game", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);
}

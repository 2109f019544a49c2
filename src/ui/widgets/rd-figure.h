/* A large figure under a small caption, such as the score.
 *
 * Properties: "caption", and "xalign" as for a label. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_FIGURE (rd_figure_get_type ())
G_DECLARE_FINAL_TYPE (RdFigure, rd_figure, RD, FIGURE, AdwBin)

/* Takes @text. */
void rd_figure_take_text (RdFigure *self, char *text);

/* Floats "+points" up beside the figure. */
void rd_figure_show_gain (RdFigure *self, guint64 points);

G_END_DECLS

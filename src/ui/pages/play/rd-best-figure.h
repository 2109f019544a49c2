/* The score to beat: the best one, a friend's, or the rival's in a race. */

#pragma once

#include "library/rd-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_BEST_FIGURE (rd_best_figure_get_type ())
G_DECLARE_FINAL_TYPE (RdBestFigure, rd_best_figure, RD, BEST_FIGURE, AdwBin)

/* Call it once. */
void rd_best_figure_follow (RdBestFigure *self, RdLibrary *library);

G_END_DECLS

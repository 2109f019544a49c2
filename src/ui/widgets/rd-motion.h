/* Animations that redraw a widget, as fast as the system and the player's preferences want. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A linear animation from 0 to 1 that redraws @widget. The caller owns it. */
AdwAnimation *rd_motion_new (GtkWidget *widget);

/* How long a motion of @millis at normal speed should take: 0 if the player wants none. */
guint rd_motion_scale_millis (GtkWidget *widget, guint millis);

/* Starts @animation afresh, cutting short a run in progress. */
void rd_motion_play (AdwAnimation *animation, guint millis);

gboolean rd_motion_is_playing (AdwAnimation *animation);

G_END_DECLS

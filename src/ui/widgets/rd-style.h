/* How widgets look and move: their templates, and what the system and the player's preferences
 * say about colour and motion. */

#pragma once

#include "render/rd-palette.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_RESOURCES "/io/github/redouble/Redouble/"
#define RD_TEMPLATE(name) RD_RESOURCES name ".ui"

/* Applies the style that the player prefers, and the sheets that go with it, from now on. */
void rd_style_init (void);

RdTheme rd_style_get_theme (void);
GdkRGBA rd_style_get_rgba (RdColor color, float alpha);

/* Redraws @widget whenever the theme changes. */
void rd_style_follow (GtkWidget *widget);

void rd_style_set_class (GtkWidget *widget, const char *name, gboolean present);

/* Takes @text. NULL hides the label. */
void rd_style_take_text (GtkLabel *label, char *text);

/* A linear animation from 0 to 1 that redraws @widget. The caller owns it. */
AdwAnimation *rd_style_new_animation (GtkWidget *widget);

/* How long a motion of @millis at normal speed should take: 0 if the player wants none. */
guint rd_style_scale_millis (GtkWidget *widget, guint millis);

/* Starts @animation afresh, cutting short a run in progress. */
void rd_style_play (AdwAnimation *animation, guint millis);

gboolean rd_style_is_playing (AdwAnimation *animation);

G_END_DECLS

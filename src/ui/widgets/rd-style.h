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

G_END_DECLS

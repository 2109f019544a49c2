/* Light or dark, and high contrast: what the system and the player's preferences say of colour. */

#pragma once

#include "render/rd-palette.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Applies the style that the player prefers, and the sheets that go with it, from now on. */
void rd_theme_init (void);

RdTheme rd_theme_get (void);
GdkRGBA rd_theme_get_rgba (RdColor color, float alpha);

/* Redraws @widget whenever the theme changes. */
void rd_theme_follow (GtkWidget *widget);

G_END_DECLS

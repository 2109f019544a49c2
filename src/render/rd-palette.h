/* The colours of the board and its tiles, as 0xRRGGBB. */

#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

typedef guint32 RdColor;

typedef enum
{
  RD_THEME_LIGHT = 0,
  RD_THEME_DARK = 1 << 0,
  RD_THEME_HIGH_CONTRAST = 1 << 1,

  /* The tiles' colours: one of these, or else the warm ones of a sunset. */
  RD_THEME_LAGOON = 1 << 2,
  RD_THEME_BERRY = 2 << 2,
} RdTheme;

#define RD_N_THEMES 12

typedef struct
{
  RdColor page;
  RdColor board;
  RdColor cell;
  RdColor ink; /* text on the page, and outlines */
  RdColor accent;
  RdColor advice; /* the coach's move */
  RdColor light;  /* around the tiles that a reason names */
  RdColor danger; /* a move that risked the game */
} RdPalette;

/* Static storage. */
const RdPalette *rd_palette_get (RdTheme theme);

RdColor rd_palette_tile (RdTheme theme, RdTile tile);
RdColor rd_palette_numeral (RdTheme theme, RdTile tile);

/* @share of the way from @a to @b. */
RdColor rd_color_mix (RdColor a, RdColor b, double share);

/* The contrast ratio of WCAG 2, from 1 to 21. */
double rd_color_contrast (RdColor a, RdColor b);

G_END_DECLS

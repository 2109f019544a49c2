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
} RdTheme;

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

/* The contrast ratio of WCAG 2, from 1 to 21. */
double rd_color_contrast (RdColor a, RdColor b);

G_END_DECLS

#include "render/rd-palette.h"

#include <math.h>

#define SOFT_DARK 0x5a4632
#define WARM_DARK 0x7a3300
#define BLACK 0x000000
#define WHITE 0xffffff

#define FIRST_JEWEL 12

/* The hues of the 2014 game up to 64, deep enough from 16 on for white numerals. Its five golds
 * would be one colour, so three run from straw to amber, 1024 is a rose, and the purest gold is
 * left to 2048. Each tile beyond has a jewel colour of its own. */
static const RdColor tiles[] = {
  [1] = 0xeee4da,  /* 2 */
  [2] = 0xf0dfbd,  /* 4 */
  [3] = 0xf9b572,  /* 8 */
  [4] = 0xf06e14,  /* 16 */
  [5] = 0xf4564a,  /* 32 */
  [6] = 0xd61f26,  /* 64 */
  [7] = 0xfcefb0,  /* 128 */
  [8] = 0xfbd878,  /* 256 */
  [9] = 0xffad33,  /* 512 */
  [10] = 0xee4f8f, /* 1024 */
  [11] = 0xffd500, /* 2048 */
  [12] = 0x1fa36b, /* 4096 */
  [13] = 0x1487c9, /* 8192 */
  [14] = 0x4b45cf, /* 16384 */
  [15] = 0xb85ae0, /* 32768 */
  [16] = 0x0b7a7f, /* 65536 */
  [17] = 0x8f1838, /* 131072 */
};

/* In the dark, the two palest tiles would outshine the ones that matter. */
static const RdColor dark_tiles[] = {
  [1] = 0x70675f,
  [2] = 0x8f7a5b,
};

static const RdPalette palettes[] = {
  [RD_THEME_LIGHT] = { 0xfaf8ef, 0xbbada0, 0xcdc1b4, 0x5a4632, 0xe8863a, 0x1b7f5c, 0x1a5fb4, 0xc01c28 },
  [RD_THEME_DARK] = { 0x211e1b, 0x36312c, 0x453f39, 0xf2e9dd, 0xf2a65f, 0x1b7f5c, WHITE, 0xed4a52 },
  [RD_THEME_HIGH_CONTRAST] = { WHITE, 0xbbada0, 0xd6ccc1, BLACK, 0xa8480f, 0x0f6848, 0x1a5fb4, 0xa51d2d },
  [RD_THEME_DARK |
      RD_THEME_HIGH_CONTRAST] = { BLACK, 0x2b2723, 0x453f39, WHITE, 0xf2a65f, 0x0f6848, 0x99c1f1, 0xed4a52 },
};

const RdPalette *
rd_palette_get (RdTheme theme)
{
  return &palettes[theme];
}

RdColor
rd_palette_tile (RdTheme theme, RdTile tile)
{
  if ((theme & RD_THEME_DARK) && tile < G_N_ELEMENTS (dark_tiles))
    return dark_tiles[tile];

  if (tile < FIRST_JEWEL)
    return tiles[tile];

  return tiles[FIRST_JEWEL + (gsize) (tile - FIRST_JEWEL) % (G_N_ELEMENTS (tiles) - FIRST_JEWEL)];
}

RdColor
rd_palette_numeral (RdTheme theme, RdTile tile)
{
  const RdColor fill = rd_palette_tile (theme, tile);

  /* One of black and white always reaches 4.58:1. */
  if (theme & RD_THEME_HIGH_CONTRAST)
    return rd_color_contrast (fill, WHITE) > rd_color_contrast (fill, BLACK) ? WHITE : BLACK;

  if (rd_color_contrast (fill, WHITE) >= 3)
    return WHITE;

  /* A grey brown would look muddy on a bright tile. */
  return tile > 2 ? WARM_DARK : SOFT_DARK;
}

static double
linear_channel (RdColor color, int shift)
{
  const double value = (color >> shift & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
luminance (RdColor color)
{
  return 0.2126 * linear_channel (color, 16) + 0.7152 * linear_channel (color, 8) +
         0.0722 * linear_channel (color, 0);
}

double
rd_color_contrast (RdColor a, RdColor b)
{
  const double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

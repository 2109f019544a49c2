#include "render/rd-palette.h"

#include <math.h>

#define SOFT_DARK 0x5a4632
#define SOFT_LIGHT 0xfffcf7
#define BLACK 0x000000
#define WHITE 0xffffff

#define FIRST_JEWEL 12

/* The hues of the 2014 game up to 64. Its golds are spread from straw to bronze, so that 2048 is
 * the brightest, and each tile beyond has a jewel colour of its own. */
static const RdColor tiles[] = {
  [1] = 0xeee4da,  /* 2 */
  [2] = 0xede0c8,  /* 4 */
  [3] = 0xf2b179,  /* 8 */
  [4] = 0xf59563,  /* 16 */
  [5] = 0xf67c5f,  /* 32 */
  [6] = 0xf65e3b,  /* 64 */
  [7] = 0xf6e198,  /* 128 */
  [8] = 0xf0c663,  /* 256 */
  [9] = 0xe8a22c,  /* 512 */
  [10] = 0xbd7b14, /* 1024 */
  [11] = 0xedc22e, /* 2048 */
  [12] = 0x3d9a6c, /* 4096 */
  [13] = 0x2389a6, /* 8192 */
  [14] = 0x4466c4, /* 16384 */
  [15] = 0x8b52bd, /* 32768 */
  [16] = 0xc23f7f, /* 65536 */
  [17] = 0x7a2436, /* 131072 */
};

/* In the dark, the two palest tiles would outshine the ones that matter. */
static const RdColor dark_tiles[] = {
  [1] = 0x70675f,
  [2] = 0x8f7a5b,
};

static const RdPalette palettes[] = {
  [RD_THEME_LIGHT] = { 0xfaf8ef, 0xbbada0, 0xcdc1b4, 0x5a4632, 0xe8863a, 0x1b7f5c, 0xc01c28 },
  [RD_THEME_DARK] = { 0x211e1b, 0x36312c, 0x453f39, 0xf2e9dd, 0xf2a65f, 0x1b7f5c, 0xed4a52 },
  [RD_THEME_HIGH_CONTRAST] = { WHITE, 0xbbada0, 0xd6ccc1, BLACK, 0xa8480f, 0x0f6848, 0xa51d2d },
  [RD_THEME_DARK |
      RD_THEME_HIGH_CONTRAST] = { BLACK, 0x2b2723, 0x453f39, WHITE, 0xf2a65f, 0x0f6848, 0xed4a52 },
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

  return rd_color_contrast (fill, SOFT_LIGHT) >= 3 ? SOFT_LIGHT : SOFT_DARK;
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

#include "render/rd-palette.h"

#include <math.h>

#define BLACK 0x000000
#define WHITE 0xffffff
#define GOLD 0xffc917

#define N_STEPS (RD_TILE_WINNING - 1)
#define N_JEWELS 6

/* A numeral is white where that has this much contrast, and else its tile's colour, darkened. */
#define WHITE_CONTRAST 3.3
#define DARKENING 0.74

/* From 2 to 1024, in the light style and then in the dark. Each step stands further from the page
 * than the last. Each also moves between yellow and blue, which most colour-blind eyes can see. */
static const RdColor ladders[][2][N_STEPS] = {
  { { 0xfcf6ec, 0xf9e4b9, 0xfac787, 0xf9a04a, 0xef7321, 0xe34a2c, 0xcb234a, 0xa41a63, 0x721a7f,
      0x3c1a82 },
    { 0x45455d, 0x53447b, 0x7f389b, 0xae2175, 0xce2854, 0xe24130, 0xf06a1b, 0xfa920d, 0xf8b65d,
      0xfbdea0 } },
  { { 0xf5f8ed, 0xe2efbf, 0xb7e790, 0x6ed797, 0x27bea5, 0x0b9ca4, 0x067fab, 0x025eb8, 0x2836af,
      0x262666 },
    { 0x3b485e, 0x384c86, 0x2d50b8, 0x0871c1, 0x048db3, 0x00a7a9, 0x1fc094, 0x6cd671, 0xb0e562,
      0xe4f4b8 } },
  { { 0xfff4f3, 0xe5dbfc, 0xc4c4fe, 0xa9a5fd, 0x9f79f8, 0xad4cd3, 0xb52698, 0xaa0855, 0x910929,
      0x501135 },
    { 0x593d4d, 0x813139, 0xac1926, 0xbf1172, 0xc12db5, 0xab55ec, 0x9f86f4, 0x9babfe, 0xa2cffe,
      0xcbeff9 } },
};

/* 2048 is gold in every palette, and each tile beyond has a jewel colour. */
static const RdColor jewels[2][N_JEWELS] = {
  { 0x0b5d3b, 0x191720, 0x5e0f0a, 0x0a3f52, 0x5a3d08, 0x4d4d52 },
  { 0x00c46a, 0xffffff, 0xff5c7a, 0x00dcf0, 0xc4f000, 0xff8cf0 },
};

static const RdPalette palettes[] = {
  [RD_THEME_LIGHT] = { 0xfaf8ef, 0xc5b7a6, 0xd6cabb, 0x5a4632, 0xe8863a, 0x1b7f5c, 0x1a5fb4,
                       0xc01c28 },
  [RD_THEME_DARK] = { 0x211e1b, 0x2e2a26, 0x38332e, 0xf2e9dd, 0xf2a65f, 0x1b7f5c, WHITE, 0xed4a52 },
  [RD_THEME_HIGH_CONTRAST] = { WHITE, 0xbbada0, 0xd6ccc1, BLACK, 0xa8480f, 0x0f6848, 0x1a5fb4,
                               0xa51d2d },
  [RD_THEME_DARK | RD_THEME_HIGH_CONTRAST] = { BLACK, 0x24211d, 0x38332e, WHITE, 0xf2a65f, 0x0f6848,
                                               0x99c1f1, 0xed4a52 },
};

const RdPalette *
rd_palette_get (RdTheme theme)
{
  return &palettes[theme % RD_THEME_LAGOON];
}

RdColor
rd_palette_tile (RdTheme theme, RdTile tile)
{
  const guint dark = theme & RD_THEME_DARK;

  g_return_val_if_fail (tile != RD_TILE_NONE, BLACK);

  if (tile < RD_TILE_WINNING)
    return ladders[theme / RD_THEME_LAGOON][dark][tile - 1];

  return tile == RD_TILE_WINNING ? GOLD : jewels[dark][(tile - RD_TILE_WINNING - 1) % N_JEWELS];
}

RdColor
rd_palette_numeral (RdTheme theme, RdTile tile)
{
  const RdColor fill = rd_palette_tile (theme, tile);

  /* One of black and white always reaches 4.58:1. */
  if (theme & RD_THEME_HIGH_CONTRAST)
    return rd_color_contrast (fill, WHITE) > rd_color_contrast (fill, BLACK) ? WHITE : BLACK;

  if (rd_color_contrast (fill, WHITE) < WHITE_CONTRAST)
    return rd_color_mix (fill, 0x140a00, DARKENING);

  return tile > RD_TILE_WINNING ? GOLD : WHITE;
}

RdColor
rd_color_mix (RdColor a, RdColor b, double share)
{
  RdColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (RdColor) lround ((a >> shift & 0xff) * (1 - share) + (b >> shift & 0xff) * share)
             << shift;

  return mixed;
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

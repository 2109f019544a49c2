#include "core/rd-rules.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *label;
  RdChance four;
} odds_table[RD_N_ODDS] = {
  /* Translators: the odds under which almost half of all new tiles are 4s. */
  [RD_ODDS_BRISK] = { "brisk", NC_ ("odds", "Brisk"), { 4, 9 } },
  /* Translators: the odds of the original game, where one new tile in ten is a 4. */
  [RD_ODDS_CLASSIC] = { "classic", NC_ ("odds", "Classic"), { 1, 10 } },
  /* Translators: the easiest odds, under which every new tile is a 2. */
  [RD_ODDS_GENTLE] = { "gentle", NC_ ("odds", "Gentle"), { 0, 1 } },
};

RdChance
rd_odds_chance_of_four (RdOdds odds)
{
  return odds_table[odds].four;
}

const char *
rd_odds_to_name (RdOdds odds)
{
  return odds_table[odds].name;
}

gboolean
rd_odds_from_name (const char *name, RdOdds *odds)
{
  for (guint i = 0; i < G_N_ELEMENTS (odds_table); i++)
    if (g_ascii_strcasecmp (name, odds_table[i].name) == 0)
      {
        *odds = (RdOdds) i;
        return TRUE;
      }

  return FALSE;
}

const char *
rd_odds_get_label (RdOdds odds)
{
  return g_dpgettext2 (NULL, "odds", odds_table[odds].label);
}

static gboolean
parse_side (const char *text, guint64 *side)
{
  return g_ascii_string_to_unsigned (text, 10, RD_MIN_SIDE, RD_MAX_SIDE, side, NULL);
}

gboolean
rd_rules_parse_size (RdRules *self, const char *text)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", 2);
  guint64 columns;
  guint64 rows;

  if (sides[0] == NULL || !parse_side (sides[0], &columns) ||
      !parse_side (sides[1] != NULL ? sides[1] : sides[0], &rows))
    return FALSE;

  self->columns = (guint) columns;
  self->rows = (guint) rows;

  return TRUE;
}

gboolean
rd_rules_equal (const RdRules *self, const RdRules *other)
{
  return self->columns == other->columns && self->rows == other->rows && self->odds == other->odds;
}

RdTile
rd_board_get_goal (const RdBoard *board)
{
  /* By the number of cells. A board of N cells can hold a tile of 2^(N+1) at most. */
  static const RdTile goals[] = { [4] = 4, [6] = 6, [8] = 7, [9] = 8, [10] = 9, [12] = 10 };
  const guint n_cells = rd_board_n_cells (board);

  return n_cells < G_N_ELEMENTS (goals) ? goals[n_cells] : RD_TILE_WINNING;
}

gboolean
rd_board_has_goal (const RdBoard *board)
{
  return rd_board_best_tile (board) >= rd_board_get_goal (board);
}

RdTile
rd_rules_get_first_big_tile (const RdRules *self)
{
  RdBoard board;

  rd_board_init (&board, self->columns, self->rows);

  return (RdTile) MAX (rd_board_get_goal (&board) - 4, 3);
}

#include "library/racing/rd-splits.h"

static guint64
measure_race_time (const RdHistory *history, guint n_moves)
{
  return rd_history_millis_at (history, n_moves) - rd_history_millis_at (history, MIN (n_moves, 1));
}

guint64
rd_splits_millis_at (RdGame *game, guint n_moves)
{
  g_return_val_if_fail (RD_IS_GAME (game), 0);

  return measure_race_time (rd_game_get_history (game), n_moves);
}

guint
rd_splits_count_moves (RdGame *game, guint64 millis)
{
  g_return_val_if_fail (RD_IS_GAME (game), 0);

  return rd_history_count_within (rd_game_get_history (game), measure_race_time, millis);
}

/* When @game made @tile, if that was within @n_moves moves. */
static guint64
time_tile (RdGame *game, RdTile tile, guint n_moves)
{
  const RdMilestone *made = rd_history_find_tile (rd_game_get_history (game), tile);

  return made != NULL && made->n_moves <= n_moves ? rd_splits_millis_at (game, made->n_moves)
                                                  : RD_NEVER;
}

GArray *
rd_splits_compare (RdGame *own, RdGame *rival)
{
  g_return_val_if_fail (RD_IS_GAME (own), NULL);
  g_return_val_if_fail (RD_IS_GAME (rival), NULL);

  const RdRules rules = rd_game_get_rules (own);
  const RdTile given =
      rd_board_best_tile (&rd_history_get_start (rd_game_get_history (own))->board);
  GArray *splits = g_array_new (FALSE, FALSE, sizeof (RdSplit));

  for (RdTile tile = MAX (rd_rules_get_first_big_tile (&rules), given + 1); tile <= RD_TILE_MAX;
       tile++)
    {
      const RdSplit split = {
        .tile = tile,
        .own = time_tile (own, tile, rd_game_get_cursor (own)),
        .rival = time_tile (rival, tile, rd_game_get_length (rival)),
        .rival_is_there = time_tile (rival, tile, rd_game_get_cursor (rival)) != RD_NEVER,
      };

      if (split.own == RD_NEVER && split.rival == RD_NEVER)
        break;

      g_array_append_val (splits, split);
    }

  return splits;
}

/* The player's own tile settles a split, as the rival's time is known beforehand. */
const RdSplit *
rd_splits_find_latest (const GArray *splits)
{
  const RdSplit *latest = NULL;
  guint64 latest_time = 0;

  for (guint i = 0; i < splits->len; i++)
    {
      const RdSplit *split = &g_array_index (splits, RdSplit, i);
      const guint64 time = split->own != RD_NEVER ? split->own : split->rival;

      if ((split->own != RD_NEVER || split->rival_is_there) && time >= latest_time)
        {
          latest = split;
          latest_time = time;
        }
    }

  return latest;
}

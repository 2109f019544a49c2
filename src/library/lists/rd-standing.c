#include "library/lists/rd-standing.h"

#include "store/games/rd-store-deals.h"

RdStanding
rd_library_get_standing (RdLibrary *self, RdGame *game)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), (RdStanding){ 0 });

  const RdSummary own = rd_summary_of_game (game);
  g_autoptr (GArray) table = NULL;
  RdStanding standing = { 1, 1 };
  gboolean reached = FALSE;

  if (own.facts.ranked)
    table = rd_store_rank (rd_library_get_store (self),
                           &(RdRanking){ .rules = rd_game_get_rules (game) }, 0, NULL);

  if (table == NULL)
    return (RdStanding){ 0 };

  for (guint i = 0; i < table->len; i++)
    {
      const RdSummary *row = &g_array_index (table, RdSummary, i);
      const gboolean is_own = row->facts.family == own.facts.family;

      /* A lower score comes first only while the game is not saved. */
      reached |= is_own || row->at_end.score < own.at_end.score;
      standing.place += !reached;
      standing.n_places += !is_own;
    }

  return standing;
}

guint64
rd_library_get_latest_family (RdLibrary *self)
{
  RdSession *session;
  RdGame *latest;

  g_return_val_if_fail (RD_IS_LIBRARY (self), 0);

  session = rd_library_get_session (self);
  latest = rd_session_get_game (session);

  if (latest != NULL && rd_game_is_blank (latest))
    latest = rd_session_get_previous (session);

  return latest != NULL ? rd_game_get_facts (latest)->family : 0;
}

gboolean
rd_library_is_new_record (RdLibrary *self, guint64 family)
{
  return rd_library_get_latest_family (self) == family &&
         rd_best_score_get_record_family (rd_library_get_best_score (self)) == family;
}

gboolean
rd_library_is_at_new_record (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  RdBestScore *best = rd_library_get_best_score (self);
  RdGame *game = rd_session_get_game (rd_library_get_session (self));

  return game != NULL && rd_best_score_get_record (best) &&
         rd_best_score_get_score (best) == rd_game_get_position (game)->score &&
         rd_library_is_new_record (self, rd_game_get_facts (game)->family);
}

gboolean
rd_library_find_first_attempt (RdLibrary *self, RdGame *game, RdPosition *ending)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  const RdFacts *facts = rd_game_get_facts (game);
  RdSummary parent;

  if (facts->parent == 0)
    return FALSE;

  parent = rd_store_find_listed (rd_library_get_store (self), facts->family, facts->parent);
  *ending = parent.at_end;

  return parent.id != 0 && rd_board_is_over (&ending->board);
}

RdTile
rd_attempt_get_aim (const RdPosition *first_ending)
{
  return (RdTile) (rd_board_best_tile (&first_ending->board) + 1);
}

RdTile
rd_library_find_aim (RdLibrary *self, RdGame *game)
{
  RdPosition first;

  return rd_library_find_first_attempt (self, game, &first) ? rd_attempt_get_aim (&first)
                                                            : RD_TILE_NONE;
}

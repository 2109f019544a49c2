#include "library/rd-standing.h"

RdStanding
rd_library_get_standing (RdLibrary *self, RdGame *game)
{
  g_autoptr (GArray) rows = NULL;
  RdStanding standing = { 1, 1 };
  RdSummary own;

  g_return_val_if_fail (RD_IS_LIBRARY (self), (RdStanding){ 0 });
  g_return_val_if_fail (RD_IS_GAME (game), (RdStanding){ 0 });

  own = rd_summary_of_game (game);

  if (own.facts.ranked)
    rows = rd_store_rank (rd_library_get_store (self),
                          &(RdRanking){ .rules = rd_game_get_rules (game) }, 0, NULL);

  if (rows == NULL)
    return (RdStanding){ 0 };

  for (guint i = 0; i < rows->len; i++)
    {
      const RdSummary *row = &g_array_index (rows, RdSummary, i);
      const gboolean older = own.id == 0 || row->id < own.id;
      const gboolean ahead = row->at_end.score > own.at_end.score ||
                             (row->at_end.score == own.at_end.score && older);

      if (row->id == own.id)
        continue;

      if (ahead)
        standing.place++;

      if (ahead || row->facts.family != own.facts.family)
        standing.n_places++;
    }

  return standing;
}

gboolean
rd_library_is_new_record (RdLibrary *self, guint64 family)
{
  RdSession *session;
  RdGame *latest;

  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  session = rd_library_get_session (self);
  latest = rd_session_get_game (session);

  if (latest != NULL && rd_game_is_blank (latest))
    latest = rd_session_get_previous (session);

  return latest != NULL && rd_game_get_facts (latest)->family == family &&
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

#include "store/games/rd-summary.h"

RdSummary
rd_summary_of_game (RdGame *game)
{
  const RdHistory *history = rd_game_get_history (game);
  const RdFacts *facts = rd_game_get_facts (game);

  return (RdSummary){
    .id = rd_game_get_receipt (game)->id,
    .revision = rd_game_get_receipt (game)->revision,
    .facts = *facts,
    .date = facts->started != RD_TIME_UNKNOWN ? facts->started
                                              : g_get_real_time () / G_USEC_PER_SEC,
    .length = rd_history_get_length (history),
    .cursor = rd_game_get_cursor (game),
    .at_cursor = *rd_game_get_position (game),
    .at_end = *rd_history_get_end (history),
    .millis = rd_history_millis_at (history, rd_history_get_length (history)),
  };
}

const RdPosition *
rd_summary_get_position (const RdSummary *self)
{
  return rd_board_is_over (&self->at_end.board) ? &self->at_end : &self->at_cursor;
}

gboolean
rd_summary_gains_by_deal (const RdSummary *self, RdGame *newcomer)
{
  const RdBoard *end = &self->at_end.board;
  const RdDeal deal = { { end->columns, end->rows, self->facts.odds }, self->facts.seed };

  return self->facts.ranked && !rd_board_is_over (end) && rd_game_has_deal (newcomer, &deal) &&
         self->facts.family != rd_game_get_facts (newcomer)->family;
}

void
rd_summary_set_name (RdSummary *self, const char *name)
{
  g_autofree char *text = g_utf8_make_valid (name, -1);

  for (char *p = text; *p != '\0'; p++)
    if (g_ascii_iscntrl (*p))
      *p = ' ';

  g_strchomp (g_utf8_strncpy (self->name, g_strchug (text), RD_MAX_NAME_LENGTH));
}

/* The revision covers what play changes in this game. The rest may change from outside it. */
gboolean
rd_summary_is_same (const RdSummary *self, const RdSummary *other)
{
  return self->id == other->id && self->revision == other->revision &&
         self->facts.hints == other->facts.hints && self->facts.helped == other->facts.helped &&
         self->length == other->length && self->parent == other->parent &&
         self->parent_name == other->parent_name && self->rival == other->rival &&
         self->rival_name == other->rival_name && self->best_attempt == other->best_attempt &&
         self->n_folded == other->n_folded && self->unfolded == other->unfolded &&
         self->follows == other->follows && self->starred == other->starred &&
         g_str_equal (self->name, other->name);
}

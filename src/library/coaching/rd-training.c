#include "library/coaching/rd-training.h"

#define MOST_DUE 10

/* Branches are passed over, as they repeat the moves of their games. This allows for them. */
#define GAMES_LOOKED_AT 100

static gboolean
is_same_card (const RdCard *card, const RdCard *other)
{
  return card->odds == other->odds && rd_board_equal (&card->board, &other->board);
}

static const RdCard *
find_card (const GArray *cards, const RdCard *card)
{
  for (guint i = 0; i < cards->len; i++)
    if (is_same_card (&g_array_index (cards, RdCard, i), card))
      return &g_array_index (cards, RdCard, i);

  return NULL;
}

static void
add_drill (GArray *drills, const RdCard *card)
{
  RdDrill drill = { .card = *card };

  if (!rd_exercise_make (&drill.exercise, &card->board, card->odds, card->played))
    return;

  if (card->misses > 0)
    drill.exercise = rd_exercise_turn (&drill.exercise,
                                       1 + (card->misses - 1) % (RD_N_SYMMETRIES - 1));

  g_array_append_val (drills, drill);
}

void
rd_training_add_drills (GArray *drills, RdGame *game, const RdFindings *findings)
{
  for (guint i = 0; rd_game_is_finished (game) && i < findings->mistakes->len; i++)
    {
      const RdMistake *mistake = &g_array_index (findings->mistakes, RdMistake, i);

      add_drill (
          drills,
          &(RdCard){
              .board = rd_history_position_at (rd_game_get_history (game), mistake->move - 1).board,
              .odds = rd_game_get_facts (game)->odds,
              .played = mistake->played });
    }
}

gboolean
rd_training_review (GArray *drills, RdGame *game, const RdProgress *progress, GError **error)
{
  g_auto (RdFindings) findings = { 0 };

  if (!rd_game_is_finished (game))
    return TRUE;

  if (!rd_mistakes_find (rd_game_get_history (game), rd_game_get_facts (game)->odds, progress,
                         &findings, error))
    return FALSE;

  rd_training_add_drills (drills, game, &findings);

  return TRUE;
}

/* Up to @limit RdGames, newest first, of any size if @side is 0. Damaged ones are left out. */
static GPtrArray *
load_recent (RdStore *store, guint side, guint limit, const RdProgress *progress, GError **error)
{
  const RdGameFilter filter = { side, side, RD_GAMES_FINISHED, RD_GAMES_BY_DATE };
  g_autoptr (GArray) summaries = rd_store_filter (store, &filter, GAMES_LOOKED_AT, NULL, error);
  GPtrArray *games;

  if (summaries == NULL)
    return NULL;

  games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < summaries->len && games->len < limit; i++)
    {
      const RdSummary *summary = &g_array_index (summaries, RdSummary, i);
      RdGame *game = !summary->facts.branch && summary->length > 0 &&
                             summary->length <= RD_MANY_MOVES
                         ? rd_store_load (store, summary->id, progress, NULL)
                         : NULL;

      if (game != NULL)
        g_ptr_array_add (games, game);
    }

  return games;
}

gboolean
rd_training_add_due (GArray *due,
                     RdStore *store,
                     RdDay today,
                     const RdProgress *progress,
                     GError **error)
{
  g_autoptr (GArray) cards = rd_store_list_cards (store, error);
  g_autoptr (GPtrArray)
      games = cards != NULL ? load_recent (store, 0, RD_RECENT_GAMES, progress, error) : NULL;

  if (games == NULL)
    return FALSE;

  for (guint i = 0; i < cards->len && due->len < MOST_DUE; i++)
    {
      const RdCard *card = &g_array_index (cards, RdCard, i);

      if (card->missed != 0 && card->missed != today)
        add_drill (due, card);
    }

  for (guint i = 0; i < games->len && due->len < MOST_DUE; i++)
    {
      g_autoptr (GArray) drills = g_array_new (FALSE, FALSE, sizeof (RdDrill));
      RdProgressPart part;

      if (!rd_training_review (drills, games->pdata[i],
                               rd_progress_part (&part, progress, i, games->len), error))
        return FALSE;

      for (guint j = 0; j < drills->len && due->len < MOST_DUE; j++)
        {
          const RdDrill *drill = &g_array_index (drills, RdDrill, j);

          if (find_card (cards, &drill->card) == NULL)
            {
              g_array_append_vals (due, drill, 1);
              g_array_append_vals (cards, &drill->card, 1);
            }
        }
    }

  return TRUE;
}

gboolean
rd_training_read_habits (RdStore *store,
                         RdHabits *recent,
                         RdHabits *earlier,
                         const RdProgress *progress,
                         GError **error)
{
  g_autoptr (GPtrArray)
      games = load_recent (store, 4, (earlier != NULL ? 2 : 1) * RD_RECENT_GAMES, progress, error);

  for (guint i = 0; games != NULL && i < games->len; i++)
    {
      RdGame *game = games->pdata[i];
      RdProgressPart part;

      if (!rd_habits_add (i < RD_RECENT_GAMES ? recent : earlier, rd_game_get_history (game),
                          rd_game_get_facts (game)->odds,
                          rd_progress_part (&part, progress, i, games->len), error))
        return FALSE;
    }

  return games != NULL;
}

gboolean
rd_training_note (RdStore *store, const RdDrill *drill, gboolean got, RdDay today, GError **error)
{
  g_autoptr (GArray) cards = rd_store_list_cards (store, error);
  const RdCard *known = cards != NULL ? find_card (cards, &drill->card) : NULL;
  RdCard card = known != NULL ? *known : drill->card;

  if (cards == NULL)
    return FALSE;

  /* On the day of a miss, the answer is still fresh, and getting it proves nothing. */
  if (card.missed == today)
    return TRUE;

  card.misses += !got;
  card.missed = got ? 0 : today;
  card.changed = MAX (g_get_real_time (), card.changed + 1);

  return rd_store_put_card (store, &card, error);
}

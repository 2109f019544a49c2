/* Saves the games of a session. */

#include "store/rd-plan.h"
#include "store/rd-records.h"

static guint64
count_moves (GPtrArray *games)
{
  guint64 n_moves = 0;

  for (guint i = 0; i < games->len; i++)
    n_moves += rd_game_get_length (games->pdata[i]);

  return n_moves;
}

gboolean
rd_store_is_long_save (RdStore *self, GPtrArray *games)
{
  guint64 n_moves = 0;
  RdDatabase *db;

  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  if (count_moves (games) <= RD_MANY_MOVES)
    return FALSE;

  db = rd_store_begin (self, RD_ACCESS_READ);

  for (guint i = 0; i < games->len; i++)
    n_moves += rd_plan_decide (&(RdPlan){ .game = games->pdata[i], .is_current = TRUE }, db);

  /* A save that is going to fail is short. */
  return rd_database_end (db, NULL) && n_moves > RD_MANY_MOVES &&
         rd_store_ensure_undamaged (self, NULL);
}

/* Counts the help that @game has given and had since it was last saved. */
static void
share_help (RdDatabase *db, RdGame *game)
{
  rd_records_spread_help (db, game);

  if (rd_game_get_receipt (game)->id == 0)
    rd_records_charge_deal (db, game);

  if (rd_game_get_receipt (game)->n_moves < rd_game_get_length (game))
    rd_records_collect_help (db, rd_game_get_receipt (game)->id, TRUE);
}

/* Writes @n_plans games as if all of their help had come before any of their moves. */
static void
write_together (RdDatabase *db, RdPlan *plans, guint n_plans, RdBatch *batch)
{
  for (guint i = 0; i < n_plans; i++)
    share_help (db, plans[i].game);

  rd_batch_publish (batch);

  for (guint i = 0; i < n_plans; i++)
    rd_plan_apply (&plans[i], db, batch);

  for (guint i = 0; i < n_plans; i++)
    if (plans[i].place == RD_PLACE_NEW && !rd_game_is_finished (plans[i].game))
      rd_records_collect_help (db, plans[i].receipt.id, FALSE);
}

gboolean
rd_store_save (RdStore *self,
               GPtrArray *games,
               RdOrder order,
               const RdCurrent *current,
               const RdProgress *progress,
               GError **error)
{
  g_return_val_if_fail (RD_IS_STORE (self), FALSE);

  const gboolean in_background = rd_store_get_role (self) != RD_STORE_FOREGROUND;
  g_autoptr (RdBatch) batch = rd_batch_new (self, progress);
  g_autofree RdPlan *plans = g_new0 (RdPlan, games->len);
  gboolean switched = FALSE;
  RdDatabase *db;

  for (guint i = 0; i < games->len; i++)
    {
      plans[i] = (RdPlan){ .game = games->pdata[i],
                           .is_current = games->pdata[i] == current->game };

      if (in_background && rd_game_get_length (plans[i].game) > RD_SLICE_MOVES &&
          !rd_plan_stage (&plans[i], self, batch, error))
        return FALSE;

      /* What is written ahead appears all at once. */
      if (plans[i].staged)
        order = RD_ORDER_UNKNOWN;
    }

  db = rd_store_begin (self, RD_ACCESS_WRITE);

  if (order == RD_ORDER_UNKNOWN)
    write_together (db, plans, games->len, batch);
  else
    for (guint i = 0; i < games->len; i++)
      write_together (db, &plans[i], 1, batch);

  for (guint i = 0; i < games->len; i++)
    {
      plans[i].helped = rd_records_has_news_of_help (db, plans[i].receipt.id, plans[i].game);

      if (plans[i].is_current)
        switched = rd_store_set_current (db, plans[i].receipt.id, current);
    }

  if (!rd_database_end (db, error))
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    rd_plan_conclude (&plans[i]);

  if (switched && in_background)
    rd_store_sweep (self, NULL);

  return TRUE;
}

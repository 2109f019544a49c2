#include "library/lists/rd-fold.h"

static void
append_followers (GArray *folded, const GArray *games, const RdSummary *head)
{
  for (guint i = 0; i < games->len; i++)
    {
      RdSummary game = g_array_index (games, RdSummary, i);

      game.follows = TRUE;

      if (game.facts.family == head->facts.family && game.id != head->id)
        g_array_append_val (folded, game);
    }
}

GArray *
rd_fold_attempts (const GArray *games, guint64 unfolded)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_int64_hash, g_int64_equal); /* from 1 */
  g_autoptr (GArray) heads = g_array_new (FALSE, FALSE, sizeof (RdSummary));
  GArray *folded = g_array_sized_new (FALSE, FALSE, sizeof (RdSummary), games->len);

  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);
      const guint place = GPOINTER_TO_UINT (g_hash_table_lookup (places, &game->facts.family));
      RdSummary *head = place > 0 ? &g_array_index (heads, RdSummary, place - 1) : NULL;
      const guint n_folded = head != NULL ? head->n_folded + 1 : 0;

      if (head == NULL)
        {
          g_array_append_vals (heads, game, 1);
          g_hash_table_insert (places, (gpointer) &game->facts.family,
                               GUINT_TO_POINTER (heads->len));
          continue;
        }

      if (!game->facts.branch)
        *head = *game;

      head->n_folded = n_folded;
    }

  for (guint i = 0; i < heads->len; i++)
    {
      RdSummary *head = &g_array_index (heads, RdSummary, i);

      head->unfolded = head->n_folded > 0 && head->facts.family == unfolded;
      g_array_append_vals (folded, head, 1);

      if (head->unfolded)
        append_followers (folded, games, head);
    }

  return folded;
}

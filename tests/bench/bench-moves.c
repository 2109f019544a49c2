/* What a move and a seek cost, early and late in a long game.
 *
 *     bench-moves              prints the figures
 *     bench-moves N_GAMES      only fills the games file with that many finished games */

#include "library/session/rd-saver.h"
#include "support/rd-test.h"

#include <glib/gstdio.h>
#include <time.h>

#define N_SAMPLES 2000
#define N_MOVES 100000

static const RdRules large = { 8, 8, RD_ODDS_BRISK };

static double
now_millis (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);

  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
quantile (GArray *samples, double share)
{
  g_array_sort (samples, compare);

  return g_array_index (samples, double, (guint) (share * (samples->len - 1)));
}

/* Times one move with its commit, as the window makes it. */
static void
time_move (RdSession *session, GRand *rand, GArray *samples)
{
  double millis;
  gboolean moved;

  do
    {
      const double began = now_millis ();

      moved = rd_session_move (session, (RdDirection) g_rand_int_range (rand, 0, 4), 300);
      g_assert_true (rd_session_save (session, NULL, NULL));
      millis = now_millis () - began;
    }
  while (!moved);

  g_array_append_val (samples, millis);
}

static void
start (RdSession *session, guint32 seed, guint n_moves)
{
  g_autoptr (RdGame) game = rd_test_random_game (&large, seed, n_moves);

  g_assert_cmpuint (rd_game_get_length (game), ==, n_moves);
  rd_session_start (session, game);
  g_assert_true (rd_session_save (session, NULL, NULL));
}

static void
measure_seeks (RdGame *game, GRand *rand)
{
  g_autoptr (RdGame) replay = rd_game_copy (game);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      const double began = now_millis ();
      double millis;

      rd_game_seek (replay, (guint) g_rand_int_range (rand, 0, N_MOVES));
      millis = now_millis () - began;
      g_array_append_val (samples, millis);
    }

  g_print ("Seek in a 100,000-move game: median %.4f ms, 99th percentile %.4f ms (under 1)\n",
           quantile (samples, 0.5), quantile (samples, 0.99));
}

static void
measure (RdStore *store)
{
  g_autoptr (RdSession) early = rd_session_new (store);
  g_autoptr (RdSession) late = rd_session_new (store);
  g_autoptr (GArray) early_samples = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) late_samples = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GStatBuf info;

  start (late, 1, N_MOVES);
  rd_store_checkpoint (store);
  g_assert_cmpint (g_stat (rd_store_get_path (store), &info), ==, 0);
  g_print ("Disk: %.1f bytes a move (at most 32)\n", (double) info.st_size / N_MOVES);
  measure_seeks (rd_session_get_game (late), rand);

  /* In turns, so that both meet the same machine. */
  for (guint round = 0; round < N_SAMPLES / 10; round++)
    {
      start (early, round, 5);

      for (guint i = 0; i < 10; i++)
        time_move (early, rand, early_samples);

      for (guint i = 0; i < 10; i++)
        time_move (late, rand, late_samples);
    }

  g_print ("Rules plus commit: median %.3f ms at move 10, %.3f ms at move 100,000 (under 1); "
           "ratio %.2f; 99th percentile %.2f ms\n",
           quantile (early_samples, 0.5), quantile (late_samples, 0.5),
           quantile (late_samples, 0.5) / quantile (early_samples, 0.5),
           quantile (late_samples, 0.99));
}

static void
fill (RdStore *store, guint n_games)
{
  g_autoptr (RdSession) session = rd_session_new (store);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 1; i <= n_games; i++)
    {
      g_autoptr (RdGame) game = rd_game_new (&RD_RULES_DEFAULT);

      rd_test_play (game, rand, i < n_games ? G_MAXUINT : 10);
      rd_session_start (session, game);

      if (i % 100 == 0 || i == n_games)
        g_assert_true (rd_session_save (session, NULL, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);

  /* Never among somebody's own games. */
  g_assert_false (g_file_test (rd_store_get_path (store), G_FILE_TEST_EXISTS));

  if (argc > 1)
    fill (store, (guint) g_ascii_strtoull (argv[1], NULL, 10));
  else
    measure (store);

  return 0;
}

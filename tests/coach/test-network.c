#include "coach/train/rd-learner.h"
#include "support/rd-test.h"

#define SIZE_OF_MASKS (RD_NETWORK_WEIGHTS / 8)

static void
test_file_is_little_endian (void)
{
  static const guint8 first_block[] = { 0x02, 0, 0, 0, 0, 0, 0, 0x80, 0x34, 0x12, 0xfe, 0xff };
  g_autofree RdNetwork *network = g_new0 (RdNetwork, 1);
  g_autofree RdNetwork *decoded = NULL;
  g_autoptr (GBytes) bytes = NULL;

  network->weights[1] = 0x1234;
  network->weights[63] = -2;
  network->weights[RD_NETWORK_WEIGHTS - 1] = G_MININT16;
  bytes = rd_network_encode (network);
  decoded = rd_network_decode (bytes);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, SIZE_OF_MASKS + 3 * sizeof (gint16));
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), sizeof first_block, first_block,
                   sizeof first_block);
  g_assert_cmpmem (decoded, sizeof *decoded, network, sizeof *network);
}

static void
test_wrong_length_is_refused (void)
{
  static const gsize lengths[] = { 0, SIZE_OF_MASKS - 1, SIZE_OF_MASKS + 1 };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_take (g_malloc0 (lengths[i]), lengths[i]);
      g_autofree RdNetwork *network = rd_network_decode (bytes);

      g_assert_null (network);
    }
}

static GBytes *
train (guint64 seed, gsize max_size)
{
  g_autoptr (RdLearner) learner = rd_learner_new (seed);

  for (guint i = 0; i < 5; i++)
    rd_learner_play (learner);

  return rd_learner_export (learner, max_size);
}

static void
test_training_follows_its_seed (void)
{
  g_autoptr (GBytes) first = train (1, G_MAXSIZE);
  g_autoptr (GBytes) again = train (1, G_MAXSIZE);
  g_autoptr (GBytes) other = train (2, G_MAXSIZE);

  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, other));
}

static void
test_export_keeps_to_its_size (void)
{
  g_autoptr (GBytes) whole = train (1, G_MAXSIZE);
  g_autoptr (GBytes) pruned = train (1, g_bytes_get_size (whole) - 1);

  g_assert_cmpuint (g_bytes_get_size (pruned), <, g_bytes_get_size (whole));
  g_assert_cmpuint (g_bytes_get_size (pruned), >, SIZE_OF_MASKS);
}

static void
test_training_improves_play (void)
{
  g_autoptr (RdLearner) learner = rd_learner_new (1);
  guint64 points[5] = { 0 };

  for (guint game = 0; game < 100; game++)
    points[game / 20] += rd_learner_play (learner);

  g_assert_cmpuint (points[4], >, points[0] * 3 / 2);
}

static void
test_estimate_ignores_reflections (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RdNetwork *network = g_new (RdNetwork, 1);

  for (guint i = 0; i < RD_NETWORK_WEIGHTS; i++)
    network->weights[i] = (gint16) (rd_random_at (1, i) % 1000);

  for (guint i = 0; i < 100; i++)
    {
      const RdBoard board = rd_test_random_board (rand, 4, 4, RD_BITBOARD_MAX_TILE);
      RdBitboard packed = 0;
      int estimate;

      g_assert_true (rd_bitboard_pack (&board, &packed));
      estimate = rd_network_estimate (network, packed);

      g_assert_cmpint (rd_network_estimate (network, packed ^ 1), !=, estimate);
      g_assert_cmpint (rd_network_estimate (network, rd_bitboard_mirror (packed)), ==, estimate);
      g_assert_cmpint (rd_network_estimate (network, rd_bitboard_transpose (packed)), ==, estimate);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network/file-is-little-endian", test_file_is_little_endian);
  g_test_add_func ("/network/wrong-length-is-refused", test_wrong_length_is_refused);
  g_test_add_func ("/network/training-follows-its-seed", test_training_follows_its_seed);
  g_test_add_func ("/network/export-keeps-to-its-size", test_export_keeps_to_its_size);
  g_test_add_func ("/network/training-improves-play", test_training_improves_play);
  g_test_add_func ("/network/estimate-ignores-reflections", test_estimate_ignores_reflections);

  return g_test_run ();
}

#include "coach/rd-bitboard.h"
#include "support/rd-test.h"

#define N_BOARDS 20000

static RdBitboard
pack (RdBoard board)
{
  RdBitboard packed = 0;

  g_assert_true (rd_bitboard_pack (&board, &packed));

  return packed;
}

static void
test_slides_agree_with_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_BOARDS; i++)
    {
      const RdBoard board = rd_test_random_board (rand, 4, 4, 1 + i % (RD_BITBOARD_MAX_TILE - 1));
      const RdBitboardSlides slides = rd_bitboard_slide (pack (board), rd_row_slides_get ());

      for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
        {
          RdBoard slid = board;
          RdSlide slide;

          rd_board_slide (&slid, direction, &slide);
          g_assert_cmphex (slides.boards[direction], ==, pack (slid));
          g_assert_cmpuint (slides.points[direction], ==, slide.points);
        }
    }
}

static void
test_largest_tiles_merge_in_their_cell (void)
{
  const RdBoard board = rd_test_parse_board ("32768,32768,2,0/0,0,0,0/0,0,0,0/0,0,0,0");
  const RdBitboardSlides slides = rd_bitboard_slide (pack (board), rd_row_slides_get ());

  g_assert_cmphex (slides.boards[RD_DIRECTION_LEFT], ==, 0x001f);
  g_assert_cmphex (slides.boards[RD_DIRECTION_RIGHT], ==, 0x1f00);
  g_assert_cmpuint (slides.points[RD_DIRECTION_LEFT], ==, 65536);
}

static void
test_reflections_and_empty_cells (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 1000; i++)
    {
      const RdBoard board = rd_test_random_board (rand, 4, 4, 2 + i % (RD_BITBOARD_MAX_TILE - 1));
      const RdBoard transposed = rd_test_transpose (&board);
      const RdBoard turned = rd_test_mirror (&transposed);
      const RdBitboard packed = pack (board);

      g_assert_cmphex (rd_bitboard_transpose (packed), ==, pack (transposed));
      g_assert_cmphex (rd_bitboard_mirror (packed), ==, pack (rd_test_mirror (&board)));
      g_assert_cmphex (rd_bitboard_flip (packed), ==, pack (rd_test_transpose (&turned)));
      g_assert_cmpuint (rd_bitboard_count_empty (packed), ==, rd_board_count_empty (&board));
    }
}

static void
test_kinds_are_different_tiles (void)
{
  const RdBoard board = rd_test_parse_board ("2,2,0,4/0,0,0,0/4,8,0,0/0,0,0,32768");

  g_assert_cmpuint (rd_bitboard_count_kinds (pack (board)), ==, 4);
}

static void
test_pack_refuses_what_does_not_fit (void)
{
  const RdBoard large_tile = rd_test_parse_board ("65536,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  const RdBoard sixteen_cells = rd_test_parse_board ("2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0");
  RdBitboard packed;

  g_assert_false (rd_bitboard_pack (&large_tile, &packed));
  g_assert_false (rd_bitboard_pack (&sixteen_cells, &packed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bitboard/slides-agree-with-rules", test_slides_agree_with_rules);
  g_test_add_func ("/bitboard/largest-tiles-merge", test_largest_tiles_merge_in_their_cell);
  g_test_add_func ("/bitboard/reflections-and-empty-cells", test_reflections_and_empty_cells);
  g_test_add_func ("/bitboard/kinds", test_kinds_are_different_tiles);
  g_test_add_func ("/bitboard/pack-refuses", test_pack_refuses_what_does_not_fit);

  return g_test_run ();
}

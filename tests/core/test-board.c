#include "support/rd-test.h"

static void
test_reference_slides (void)
{
  g_autoptr (GBytes) file = rd_test_read_data ("slides.txt");
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (file, NULL), "\n", -1);
  guint count = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], " ", -1);
      RdDirection direction;
      RdBoard board;
      RdSlide slide;

      if (!rd_direction_from_letter (lines[i][0], &direction))
        continue;

      board = rd_test_parse_board (fields[1]);
      g_assert_cmpint (rd_board_slide (&board, direction, &slide), ==,
                       !g_str_equal (fields[1], fields[2]));
      rd_assert_board (&board, fields[2]);
      g_assert_cmpuint (slide.points, ==, g_ascii_strtoull (fields[3], NULL, 10));
      count++;
    }

  g_assert_cmpuint (count, ==, 424);
}

/* Every tile goes somewhere, and each cell ends as the sum of what arrived. */
static void
check_tiles_are_conserved (const RdBoard *before, RdDirection direction)
{
  guint64 arrived[RD_MAX_CELLS] = { 0 };
  guint64 points = 0;
  RdBoard after = *before;
  RdSlide slide;

  rd_board_slide (&after, direction, &slide);

  for (guint i = 0; i < rd_board_n_cells (before); i++)
    arrived[slide.to[i]] += rd_tile_value (before->cells[i]);

  for (guint i = 0; i < RD_MAX_CELLS; i++)
    {
      g_assert_cmpuint (arrived[i], ==, rd_tile_value (after.cells[i]));
      points += rd_slide_merged_at (&slide, i) ? arrived[i] : 0;
    }

  g_assert_cmpuint (slide.points, ==, points);
}

static void
check_symmetry (const RdBoard *board,
                RdBoard (*flip) (const RdBoard *),
                RdDirection direction,
                RdDirection flipped_direction)
{
  RdBoard slid = *board;
  RdBoard flipped = flip (board);

  rd_board_slide (&slid, direction, NULL);
  rd_board_slide (&flipped, flipped_direction, NULL);
  flipped = flip (&flipped);
  g_assert_true (rd_board_equal (&slid, &flipped));
}

static void
test_properties_at_every_size (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      for (guint i = 0; i < 100; i++)
        {
          const RdBoard board = rd_test_random_board (rand, columns, rows, 3);

          check_tiles_are_conserved (&board, i % RD_N_DIRECTIONS);
          check_symmetry (&board, rd_test_mirror, RD_DIRECTION_LEFT, RD_DIRECTION_RIGHT);
          check_symmetry (&board, rd_test_transpose, RD_DIRECTION_LEFT, RD_DIRECTION_UP);
          check_symmetry (&board, rd_test_transpose, RD_DIRECTION_RIGHT, RD_DIRECTION_DOWN);
        }
}

static void
test_points_pass_32_bits (void)
{
  RdBoard board = rd_test_parse_board ("1073741824,1073741824/1073741824,1073741824");
  RdSlide slide;

  rd_board_slide (&board, RD_DIRECTION_LEFT, &slide);
  rd_board_slide (&board, RD_DIRECTION_UP, &slide);
  rd_assert_board (&board, "4294967296,0/0,0");
  g_assert_cmpuint (slide.points, ==, 4294967296);
}

static void
test_over_when_nothing_slides (void)
{
  const RdBoard stuck = rd_test_parse_board ("2,4/4,2");
  const RdBoard mergeable = rd_test_parse_board ("2,4/2,8");

  g_assert_true (rd_board_is_over (&stuck));
  g_assert_false (rd_board_is_over (&mergeable));
}

static void
test_sizes_are_checked (void)
{
  static const char *const bad[] = { "", "1", "9", "4x", "x4", "4x9", "4x4x4", "-4", "four" };
  RdRules rules = RD_RULES_DEFAULT;

  g_assert_true (rd_rules_parse_size (&rules, "3X5"));

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (rd_rules_parse_size (&rules, bad[i]));

  g_assert_cmpuint (rules.columns, ==, 3);
  g_assert_cmpuint (rules.rows, ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/reference-slides", test_reference_slides);
  g_test_add_func ("/board/properties-at-every-size", test_properties_at_every_size);
  g_test_add_func ("/board/points-pass-32-bits", test_points_pass_32_bits);
  g_test_add_func ("/board/over-when-nothing-slides", test_over_when_nothing_slides);
  g_test_add_func ("/board/sizes-are-checked", test_sizes_are_checked);

  return g_test_run ();
}

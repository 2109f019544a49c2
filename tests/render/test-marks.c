/* How the coach's findings are drawn and worded. */

#include "captions/rd-coach-captions.h"
#include "render/rd-marks.h"
#include "render/rd-numeral.h"
#include "support/rd-test.h"

#define SIDE 400

/* Only where there is paint, and not in which colour. */
static cairo_surface_t *
paint_outline (const RdAdvice *advice)
{
  const RdBoard board = rd_test_parse_board ("0,0/0,0");
  const RdCanvas canvas = rd_canvas_fit (&board, RD_THEME_LIGHT, SIDE, SIDE, 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);

  rd_marks_paint (cr, &canvas, &(RdMarks){ .has_advice = TRUE, .advice = *advice });
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}

static guint
count_differences (const RdAdvice *one, const RdAdvice *other)
{
  cairo_surface_t *a = paint_outline (one);
  cairo_surface_t *b = paint_outline (other);
  guint n_pixels = 0;

  for (int i = 0; i < SIDE * cairo_image_surface_get_stride (a); i++)
    n_pixels += ABS (cairo_image_surface_get_data (a)[i] - cairo_image_surface_get_data (b)[i]) >
                128;

  cairo_surface_destroy (a);
  cairo_surface_destroy (b);

  return n_pixels;
}

static void
test_ratings_differ_in_shape (void)
{
  for (RdRating one = RD_RATING_FINE; one <= RD_RATING_LOSING; one++)
    for (RdRating other = RD_RATING_FINE; other < one; other++)
      {
        const RdAdvice a = { .moves[RD_DIRECTION_LEFT] = {
                                 .legal = TRUE, .rating = one, .loss = 0 } };
        const RdAdvice b = { .moves[RD_DIRECTION_LEFT] = {
                                 .legal = TRUE, .rating = other, .loss = 0 } };

        g_assert_cmpuint (count_differences (&a, &b), >, 100);
      }
}

static void
test_marks_cover_no_numeral (void)
{
  const RdAdvice advice = { .moves = { { .legal = TRUE },
                                       { .legal = TRUE, .rating = RD_RATING_RISKY },
                                       { .legal = TRUE, .rating = RD_RATING_LOSING },
                                       { .legal = TRUE, .rating = RD_RATING_FINE } } };

  for (guint i = 0; i < 7 * 17; i++)
    {
      const RdBoard board = { (guint8) (2 + i % 7), (guint8) (2 + i % 7), { 0 } };
      const RdCanvas canvas = rd_canvas_fit (&board, RD_THEME_LIGHT, SIDE, SIDE, 1);
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
      cairo_t *cr = cairo_create (surface);
      guint covered = 0;

      for (guint row = 0; row < board.rows; row++)
        for (guint column = 0; column < board.columns; column++)
          rd_numeral_trace (cr, (RdTile) (1 + i / 7), rd_canvas_get_x (&canvas, column),
                            rd_canvas_get_y (&canvas, row) - canvas.tile * 0.025, canvas.tile);

      cairo_clip (cr);
      rd_marks_paint (cr, &canvas, &(RdMarks){ .has_advice = TRUE, .advice = advice, .bad = 0xf });
      cairo_destroy (cr);

      for (int j = 0; j < SIDE * cairo_image_surface_get_stride (surface); j++)
        covered += cairo_image_surface_get_data (surface)[j] > 128;

      g_assert_cmpuint (covered, ==, 0);
      cairo_surface_destroy (surface);
    }
}

/* Takes @text. */
static void
assert_reads (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_a_hint_names_every_legal_move (void)
{
  RdAdvice advice = {
    .best = RD_DIRECTION_LEFT,
    .moves = { [RD_DIRECTION_UP] = { .legal = TRUE, .rating = RD_RATING_LOSING, .loss = 310.4 },
               [RD_DIRECTION_LEFT] = { .legal = TRUE, .rating = RD_RATING_BEST, .loss = 0 },
               [RD_DIRECTION_RIGHT] = { .legal = TRUE, .rating = RD_RATING_FINE, .loss = 0.44 } },
  };

  assert_reads (rd_caption_advice (&advice), "Hint: Left. Right is fine. Up is losing.");
  advice.exact = TRUE;
  assert_reads (rd_caption_advice (&advice), "Exact hint: Left. Right is fine. Cost in points: "
                                             "0.4. Up is losing. Cost in points: 310.");
}

static void
test_only_a_table_gives_a_mistake_a_figure (void)
{
  RdMistake mistake = { .played = RD_DIRECTION_DOWN,
                        .better = RD_DIRECTION_LEFT,
                        .loss = 120,
                        .judge = RD_JUDGE_NETWORK,
                        .reason = { RD_REASON_CORNER, RD_DIRECTION_DOWN, RD_DIRECTION_LEFT,
                                    .tile = 8 } };

  assert_reads (rd_caption_verdict (&mistake), "You played Down. Left was better.");
  assert_reads (rd_caption_mistake (&mistake),
                "Down pulls your 256 out of its corner. Left keeps your 256 in a corner.");
  mistake.judge = RD_JUDGE_TABLE;
  mistake.reason.kind = RD_REASON_NONE;
  assert_reads (rd_caption_mistake (&mistake),
                "The coach expects fewer points after Down. Cost in points: 120.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/ratings-differ-in-shape", test_ratings_differ_in_shape);
  g_test_add_func ("/marks/cover-no-numeral", test_marks_cover_no_numeral);
  g_test_add_func ("/captions/a-hint-names-every-legal-move", test_a_hint_names_every_legal_move);
  g_test_add_func ("/captions/only-a-table-gives-a-mistake-a-figure",
                   test_only_a_table_gives_a_mistake_a_figure);

  return g_test_run ();
}

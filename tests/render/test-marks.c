/* How the coach's findings are drawn and worded. */

#include "captions/rd-coach-captions.h"
#include "render/rd-marks.h"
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
        const RdAdvice a = { .moves[RD_DIRECTION_LEFT] = { TRUE, one, 0 } };
        const RdAdvice b = { .moves[RD_DIRECTION_LEFT] = { TRUE, other, 0 } };

        g_assert_cmpuint (count_differences (&a, &b), >, 100);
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
    .moves = { [RD_DIRECTION_UP] = { TRUE, RD_RATING_LOSING, 310.4 },
               [RD_DIRECTION_LEFT] = { TRUE, RD_RATING_BEST, 0 },
               [RD_DIRECTION_RIGHT] = { TRUE, RD_RATING_FINE, 0.44 } },
  };

  assert_reads (rd_caption_advice (&advice), "Hint: Left. Right is fine. Up is losing.");
  advice.exact = TRUE;
  assert_reads (rd_caption_advice (&advice), "Exact hint: Left. Right is fine. Cost in points: "
                                             "0.4. Up is losing. Cost in points: 310.");
}

static void
test_only_a_table_gives_a_mistake_a_figure (void)
{
  RdMistake mistake = { 1, RD_DIRECTION_DOWN, RD_DIRECTION_LEFT, 120, RD_JUDGE_NETWORK, { 0 } };

  assert_reads (rd_caption_mistake (&mistake),
                "The coach expects more from the board after Left than after Down.");
  mistake.reason = (RdReason){ .kind = RD_REASON_CORNER, .tile = 8 };
  assert_reads (rd_caption_mistake (&mistake),
                "Down took the 256 out of its corner. Left keeps it there.");
  mistake.judge = RD_JUDGE_TABLE;
  assert_reads (rd_caption_mistake_briefly (&mistake),
                "Exact cost of Down, in points: 120. Left is perfect play.");
  assert_reads (rd_caption_mistake (&mistake),
                "Exact cost of Down, in points: 120. Left is perfect play. "
                "Down took the 256 out of its corner. Left keeps it there.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/ratings-differ-in-shape", test_ratings_differ_in_shape);
  g_test_add_func ("/captions/a-hint-names-every-legal-move", test_a_hint_names_every_legal_move);
  g_test_add_func ("/captions/only-a-table-gives-a-mistake-a-figure",
                   test_only_a_table_gives_a_mistake_a_figure);

  return g_test_run ();
}

/* Solved boards, against a plain recursion that shares nothing with the solver but the rules. */

#include "coach/rd-coach.h"
#include "coach/search/rd-plain-search.h"
#include "coach/solver/rd-perfect.h"
#include "support/rd-test-cache.h"
#include "support/rd-test.h"

#include <glib/gstdio.h>

/* A table keeps 16 bits of each value. */
#define TOLERANCE 0.01

typedef RdDirection (*Player) (const RdBoard *board, RdOdds odds);

typedef struct
{
  RdOdds odds;
  Player player; /* NULL for perfect play */
  GHashTable *known;
} Reference;

static const RdRules small = { 3, 2, RD_ODDS_BRISK };

static Reference
make_reference (RdOdds odds, Player player)
{
  return (Reference){ odds, player, g_hash_table_new_full (NULL, NULL, NULL, g_free) };
}

static void
reference_clear (Reference *self)
{
  g_hash_table_unref (self->known);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reference, reference_clear)

static double value_board (Reference *self, const RdBoard *board);

/* The points to expect after @n_spawns more tiles have appeared on @board. */
static double
value_spawns (Reference *self, RdBoard board, guint n_spawns)
{
  const RdChance chance = rd_odds_chance_of_four (self->odds);
  const double four = (double) chance.numerator / chance.denominator;
  double sum = 0;

  if (n_spawns == 0)
    return value_board (self, &board);

  for (guint cell = 0; cell < rd_board_n_cells (&board); cell++)
    if (board.cells[cell] == RD_TILE_NONE)
      {
        board.cells[cell] = 1;
        sum += (1 - four) * value_spawns (self, board, n_spawns - 1);
        board.cells[cell] = 2;
        sum += four * value_spawns (self, board, n_spawns - 1);
        board.cells[cell] = RD_TILE_NONE;
      }

  return sum / rd_board_count_empty (&board);
}

static double
value_move (Reference *self, RdBoard board, RdDirection direction)
{
  RdSlide slide;

  if (!rd_board_slide (&board, direction, &slide))
    return 0;

  return (double) slide.points + value_spawns (self, board, 1);
}

static double
value_board (Reference *self, const RdBoard *board)
{
  const double *known;
  double value = 0;
  guint key = 0;

  for (guint cell = 0; cell < rd_board_n_cells (board); cell++)
    key = key * 16 + board->cells[cell];

  known = g_hash_table_lookup (self->known, GUINT_TO_POINTER (key));

  if (known != NULL)
    return *known;

  if (self->player != NULL && !rd_board_is_over (board))
    value = value_move (self, *board, self->player (board, self->odds));
  else
    for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
      {
        const double move = value_move (self, *board, direction);

        value = MAX (value, move);
      }

  g_hash_table_insert (self->known, GUINT_TO_POINTER (key), g_memdup2 (&value, sizeof value));

  return value;
}

/* The exact mean score of @player over every deal and every spawn. */
static double
value_player (const RdRules *rules, Player player)
{
  g_auto (Reference) reference = make_reference (rules->odds, player);
  RdBoard empty;

  rd_board_init (&empty, rules->columns, rules->rows);

  return value_spawns (&reference, empty, 2);
}

static double
prepare (const RdRules *rules)
{
  g_autoptr (GError) error = NULL;
  double score = 0;

  rd_perfect_prepare (rules, NULL, &score, &error);
  g_assert_no_error (error);

  return score;
}

static RdAdvice
advise (const char *text, RdOdds odds)
{
  const RdBoard board = rd_test_parse_board (text);
  RdAdvice advice;

  g_assert_true (rd_coach_advise (&board, odds, NULL, &advice, NULL));
  g_assert_true (rd_board_can_slide (&board, advice.best));

  return advice;
}

static void
test_expected_scores (void)
{
  static const struct
  {
    RdRules rules;
    double score;
  } boards[] = {
    { { 2, 2, RD_ODDS_CLASSIC }, 66.96 },  { { 2, 2, RD_ODDS_BRISK }, 57.32 },
    { { 3, 2, RD_ODDS_CLASSIC }, 480.26 }, { { 2, 3, RD_ODDS_BRISK }, 366.08 },
    { { 4, 2, RD_ODDS_BRISK }, 1574.26 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    g_assert_cmpfloat_with_epsilon (prepare (&boards[i].rules), boards[i].score, 0.005);
}

static void
assert_exact (const RdRules *rules)
{
  g_auto (Reference) reference = make_reference (rules->odds, NULL);

  for (guint32 seed = 1; seed <= 20; seed++)
    {
      g_autoptr (RdGame) game = rd_test_random_game (rules, seed, G_MAXUINT);

      for (guint i = 0; i < rd_game_get_length (game); i++)
        {
          const RdBoard board = rd_history_position_at (rd_game_get_history (game), i).board;
          const double best = value_board (&reference, &board);
          RdAdvice advice;

          g_assert_true (rd_coach_advise (&board, rules->odds, NULL, &advice, NULL));
          g_assert_true (advice.exact);

          for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
            if (rd_board_can_slide (&board, direction))
              g_assert_cmpfloat_with_epsilon (advice.moves[direction].loss,
                                              best - value_move (&reference, board, direction),
                                              TOLERANCE);
        }
    }
}

static void
test_every_cost_is_exact (void)
{
  assert_exact (&(RdRules){ 2, 2, RD_ODDS_BRISK });
  assert_exact (&(RdRules){ 3, 2, RD_ODDS_BRISK });
  assert_exact (&(RdRules){ 2, 3, RD_ODDS_CLASSIC });
}

static RdDirection
play_as_coach (const RdBoard *board, RdOdds odds)
{
  RdDirection direction = RD_DIRECTION_UP;

  g_assert_true (rd_coach_choose (board, odds, RD_EFFORT_QUICK, NULL, &direction, NULL));

  return direction;
}

static void
test_autoplay_gives_nothing_away (void)
{
  g_assert_cmpfloat_with_epsilon (value_player (&small, play_as_coach), value_player (&small, NULL),
                                  TOLERANCE);
}

static RdDirection
play_by_search (const RdBoard *board, RdOdds odds)
{
  return rd_plain_search (board, odds, RD_EFFORT_QUICK, 0, NULL);
}

static void
test_the_search_does_not_walk_into_losses (void)
{
  const RdRules rules = { 2, 2, RD_ODDS_BRISK };

  g_assert_cmpfloat (value_player (&rules, play_by_search), >, 0.9 * value_player (&rules, NULL));
}

static void
test_a_position_that_no_game_reaches_is_searched (void)
{
  g_assert_true (advise ("2,4,8/0,0,2", RD_ODDS_BRISK).exact);
  g_assert_false (advise ("128,128,128/128,0,0", RD_ODDS_BRISK).exact);
  g_assert_false (advise ("64,64,0/0,0,0", RD_ODDS_BRISK).exact);
  g_assert_false (advise ("4096,2,0/0,0,0", RD_ODDS_BRISK).exact);
}

static GBytes *
read_table (const char *name)
{
  g_autofree char *path = rd_test_cache_get_path (name);
  char *contents = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));

  return g_bytes_new_take (contents, size);
}

static void
write_table (const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = rd_test_cache_get_path (name);

  g_remove (path);
  g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
}

static void
assert_same_advice (const RdAdvice *advice, const RdAdvice *expected)
{
  g_assert_true (advice->exact);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    g_assert_cmpfloat (advice->moves[direction].loss, ==, expected->moves[direction].loss);
}

static void
test_damage_never_changes_an_answer (void)
{
  const RdRules rules = { 2, 2, RD_ODDS_CLASSIC };
  const RdAdvice expected = advise ("8,4/2,0", rules.odds);
  g_autoptr (GBytes) whole = read_table ("2x2-classic");
  const gsize size = g_bytes_get_size (whole);

  for (gsize i = 0; i < size; i++)
    {
      g_autofree guint8 *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GBytes) mended = NULL;
      RdAdvice advice;

      write_table ("2x2-classic", data, i);
      g_assert_true (rd_perfect_is_due (&rules));
      advice = advise ("8,4/2,0", rules.odds);
      assert_same_advice (&advice, &expected);

      data[i] ^= 0x40;
      write_table ("2x2-classic", data, size);
      advice = advise ("8,4/2,0", rules.odds);
      assert_same_advice (&advice, &expected);

      prepare (&rules);
      mended = read_table ("2x2-classic");
      g_assert_true (g_bytes_equal (mended, whole));
    }
}

static void
test_3x3_is_searched_until_it_is_solved (void)
{
  const RdRules rules = { 3, 3, RD_ODDS_BRISK };
  g_autoptr (GBytes) other = NULL;

  g_assert_false (advise ("2,0,0/0,4,0/0,0,0", rules.odds).exact);
  g_assert_true (rd_perfect_is_on_offer (&rules));
  g_assert_false (rd_perfect_is_due (&rules));
  g_assert_false (rd_perfect_is_on_offer (&small));
  g_assert_false (rd_perfect_is_on_offer (&RD_RULES_DEFAULT));

  prepare (&small);
  other = read_table ("3x2-brisk");
  write_table ("3x3-brisk", g_bytes_get_data (other, NULL), g_bytes_get_size (other));
  g_assert_false (advise ("2,0,0/0,4,0/0,0,0", rules.odds).exact);
  g_assert_true (rd_perfect_is_on_offer (&rules));
}

static void
cancel_late_cb (double fraction, gpointer cancellable)
{
  if (fraction > 0.75)
    g_cancellable_cancel (cancellable);
}

static void
test_a_cancelled_solve_leaves_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *path = rd_test_cache_get_path ("3x2-brisk");
  g_autoptr (GError) error = NULL;

  rd_test_cache_clear ();
  g_assert_false (rd_perfect_prepare (
      &small, &(RdProgress){ cancel_late_cb, cancellable, cancellable }, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

/* This runs last, since a table that cannot be saved stays in memory. */
static void
test_hints_need_no_cache_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "redouble", NULL);
  g_autoptr (GError) error = NULL;

  rd_test_cache_clear ();
  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));

  g_assert_true (advise ("2,4,8/0,0,2", small.odds).exact);
  g_assert_false (rd_perfect_prepare (&small, NULL, NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, folder));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/perfect/expected-scores", test_expected_scores);
  g_test_add_func ("/perfect/every-cost-is-exact", test_every_cost_is_exact);
  g_test_add_func ("/perfect/autoplay-gives-nothing-away", test_autoplay_gives_nothing_away);
  g_test_add_func ("/perfect/the-search-does-not-walk-into-losses",
                   test_the_search_does_not_walk_into_losses);
  g_test_add_func ("/perfect/a-position-that-no-game-reaches-is-searched",
                   test_a_position_that_no_game_reaches_is_searched);
  g_test_add_func ("/perfect/damage-never-changes-an-answer", test_damage_never_changes_an_answer);
  g_test_add_func ("/perfect/3x3-is-searched-until-it-is-solved",
                   test_3x3_is_searched_until_it_is_solved);
  g_test_add_func ("/perfect/a-cancelled-solve-leaves-nothing",
                   test_a_cancelled_solve_leaves_nothing);
  g_test_add_func ("/perfect/hints-need-no-cache-folder", test_hints_need_no_cache_folder);

  rd_test_cache_begin ();
  status = g_test_run ();
  rd_test_cache_end ();

  return status;
}

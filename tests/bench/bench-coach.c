/* Measures the coach: the slowest hint, the speed of a review, solving, and strength. Games are
 * seeded, so only the times differ between runs. All times are CPU time. */

#include "coach/rd-coach.h"
#include "coach/rd-shape.h"
#include "coach/review/rd-outlook.h"
#include "coach/solver/rd-perfect.h"
#include "support/rd-test-cache.h"
#include "support/rd-test.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define HINTS_PER_SIZE 8
#define REVIEWED_GAMES 5
#define REVIEWED_MOVES 2000
#define MOVES_PER_SLIP 30

typedef struct
{
  const char *name;
  RdRules rules;
  RdEffort effort;
  int short_sample;
  int full_sample;
  RdTile goal;
  gboolean stop_at_goal;
  const char *start; /* NULL for a dealt board */
  gboolean scatter;  /* whether the tiles of @start change places in each game */
} Trial;

#define UNTIDY "1024,512,256,128/64,32,16,8/4,2,0,0/0,0,0,0"
#define HUGE_TILES "131072,65536,0,0/0,0,0,0/0,0,2,0/0,0,0,0"

static const Trial trials[] = {
  { "quick", { 4, 4, RD_ODDS_CLASSIC }, RD_EFFORT_QUICK, 20, 100, 14, FALSE, NULL, FALSE },
  { "quick-brisk", { 4, 4, RD_ODDS_BRISK }, RD_EFFORT_QUICK, 8, 40, 14, FALSE, NULL, FALSE },
  { "quick-gentle", { 4, 4, RD_ODDS_GENTLE }, RD_EFFORT_QUICK, 8, 40, 14, FALSE, NULL, FALSE },
  { "normal", { 4, 4, RD_ODDS_CLASSIC }, RD_EFFORT_NORMAL, 2, 20, 14, FALSE, NULL, FALSE },
  { "untidy", { 4, 4, RD_ODDS_BRISK }, RD_EFFORT_NORMAL, 20, 100, 11, TRUE, UNTIDY, TRUE },
  { "huge-tiles", { 4, 4, RD_ODDS_CLASSIC }, RD_EFFORT_QUICK, 8, 30, 12, FALSE, HUGE_TILES, FALSE },
  { "3x3", { 3, 3, RD_ODDS_CLASSIC }, RD_EFFORT_QUICK, 20, 100, 9, FALSE, NULL, FALSE },
  { "4x2", { 4, 2, RD_ODDS_BRISK }, RD_EFFORT_QUICK, 100, 1000, 8, FALSE, NULL, FALSE },
  { "4x3", { 4, 3, RD_ODDS_BRISK }, RD_EFFORT_QUICK, 10, 40, 11, FALSE, NULL, FALSE },
  { "5x5", { 5, 5, RD_ODDS_BRISK }, RD_EFFORT_QUICK, 2, 5, 14, TRUE, NULL, FALSE },
};

static double
cpu_millis (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static double
time_hint (const RdBoard *board, RdOdds odds)
{
  const double start = cpu_millis ();
  RdDirection direction;

  rd_coach_choose (board, odds, RD_EFFORT_NORMAL, NULL, &direction, NULL);

  return cpu_millis () - start;
}

/* This must run first, to catch the loading of the weights. Any hint could be the first, so the
 * bound adds the two. */
static void
measure_hints (void)
{
  const RdBoard forced = rd_test_parse_board ("0,0,0,0/2,4,2,4/4,2,4,2/2,4,2,4");
  const double loading = time_hint (&forced, RD_ODDS_CLASSIC);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double slowest_4x4 = 0;
  double slowest = 0;

  for (guint columns = RD_MIN_SIDE; columns <= RD_MAX_SIDE; columns++)
    for (guint rows = RD_MIN_SIDE; rows <= RD_MAX_SIDE; rows++)
      {
        const gboolean is_4x4 = columns == 4 && rows == 4;
        double *record = is_4x4 ? &slowest_4x4 : &slowest;

        /* A first hint would include the solving. */
        for (RdOdds odds = RD_ODDS_BRISK; odds <= RD_ODDS_CLASSIC; odds++)
          if (rd_perfect_is_due (&(RdRules){ columns, rows, odds }))
            rd_perfect_prepare (&(RdRules){ columns, rows, odds }, NULL, NULL, NULL);

        for (guint i = 0; i < (is_4x4 ? 50 : 1) * HINTS_PER_SIZE; i++)
          {
            const RdBoard board = rd_test_random_board (rand, columns, rows, 1 + i % 8 * 2);
            const double millis = time_hint (&board, i % 3 ? RD_ODDS_BRISK : RD_ODDS_CLASSIC);

            *record = MAX (*record, millis);
          }
      }

  g_print ("Slowest hint: %.1f ms on 4x4 (%.1f of them to load), %.1f ms on the other sizes\n",
           loading + slowest_4x4, loading, slowest);
}

static RdBoard
set_up (const Trial *trial, guint64 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) seed);
  RdBoard board = trial->start != NULL ? rd_test_parse_board (trial->start)
                                       : rd_spawn_deal (&trial->rules, seed);

  for (int i = (int) rd_board_n_cells (&board) - 1; trial->scatter && i > 0; i--)
    {
      const int other = g_rand_int_range (rand, 0, i + 1);
      const RdTile tile = board.cells[i];

      board.cells[i] = board.cells[other];
      board.cells[other] = tile;
    }

  return board;
}

/* Lets the coach play a game. @best is the largest tile that it made. */
static RdHistory *
play (const Trial *trial, guint64 seed, RdTile *best)
{
  RdHistory *history = rd_history_new (&(RdPosition){ .board = set_up (trial, seed) });
  RdBoard board = rd_history_get_end (history)->board;
  RdDirection direction;

  *best = RD_TILE_NONE;

  while (!(trial->stop_at_goal && *best >= trial->goal) &&
         rd_coach_choose (&board, trial->rules.odds, trial->effort, NULL, &direction, NULL))
    {
      RdMove move = { .direction = (guint8) direction, .millis = RD_MILLIS_UNKNOWN };
      RdSlide slide;

      rd_board_slide (&board, direction, &slide);

      for (guint cell = 0; cell < rd_board_n_cells (&board); cell++)
        if (rd_slide_merged_at (&slide, cell))
          *best = MAX (*best, board.cells[cell]);

      move.spawn = rd_spawn_pick (&board, trial->rules.odds, seed,
                                  rd_history_get_length (history) + 1);
      g_assert_cmpint (rd_history_append (history, &move), ==, RD_VERDICT_LEGAL);
      board = rd_history_get_end (history)->board;
    }

  return history;
}

/* The coach with random slips, which give a review something to find. NULL if it loses early. */
static RdGame *
play_with_slips (RdOdds odds, guint32 seed)
{
  g_autoptr (RdGame) game = rd_game_new_seeded (&(RdRules){ 4, 4, odds }, seed);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  RdDirection direction;

  while (rd_game_get_length (game) < REVIEWED_MOVES)
    if (!rd_coach_choose (&rd_game_get_position (game)->board, odds, RD_EFFORT_QUICK, NULL,
                          &direction, NULL))
      return NULL;
    else if (g_rand_int_range (rand, 0, MOVES_PER_SLIP) == 0)
      rd_test_play (game, rand, 1);
    else
      rd_game_play (game, direction, RD_MILLIS_UNKNOWN);

  return g_steal_pointer (&game);
}

static double
time_outlook (const RdHistory *history, RdOdds odds, const GArray *mistakes)
{
  const double start = cpu_millis ();
  g_autoptr (GArray) outlook = rd_outlook_plan (history, mistakes);

  for (guint i = 0; i < outlook->len; i++)
    {
      const RdPosition position =
          rd_history_position_at (history, g_array_index (outlook, RdOutlookPoint, i).move);

      rd_outlook_estimate (&position.board, odds);
    }

  return cpu_millis () - start;
}

static void
measure_review (RdOdds odds)
{
  double slowest_mistakes = 0;
  double slowest_outlook = 0;
  guint n_games = 0;

  for (guint32 seed = 1; n_games < REVIEWED_GAMES; seed++)
    {
      g_autoptr (RdGame) game = play_with_slips (odds, seed);
      g_auto (RdFindings) findings = { 0 };
      double millis = cpu_millis ();

      if (game == NULL)
        continue;

      rd_mistakes_find (rd_game_get_history (game), odds, NULL, &findings, NULL);
      millis = cpu_millis () - millis;
      slowest_mistakes = MAX (slowest_mistakes, millis);
      millis = time_outlook (rd_game_get_history (game), odds, findings.mistakes);
      slowest_outlook = MAX (slowest_outlook, millis);
      n_games++;
    }

  g_print ("Slowest review of %d moves, %s: %.0f ms for mistakes, %.0f ms for the outlook\n",
           REVIEWED_MOVES, rd_odds_to_name (odds), slowest_mistakes, slowest_outlook);
}

/* The memory is the most that this process has held so far, so the boards go from small to large.
 */
static void
measure_solving (void)
{
  static const guint8 sizes[][2] = { { 2, 2 }, { 3, 2 }, { 4, 2 }, { 3, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (RdOdds odds = RD_ODDS_BRISK; odds <= RD_ODDS_CLASSIC; odds++)
      {
        const RdRules rules = { sizes[i][0], sizes[i][1], odds };
        g_autofree char *name = g_strdup_printf ("%ux%u-%s", rules.columns, rules.rows,
                                                 rd_odds_to_name (odds));
        g_autofree char *path = rd_test_cache_get_path (name);
        const double start = cpu_millis ();
        struct rusage usage;
        double score = 0;
        GStatBuf file;

        g_assert_true (rd_perfect_prepare (&rules, NULL, &score, NULL));
        g_assert_no_errno (getrusage (RUSAGE_SELF, &usage));
        g_assert_no_errno (g_stat (path, &file));
        g_print ("%-12s expects %7.2f; %6.2f s, %3.0f MB of memory, %7.3f MB on disk\n", name,
                 score, (cpu_millis () - start) / 1000, (double) usage.ru_maxrss * 1024 / 1e6,
                 (double) file.st_size / 1e6);
      }
}

/* Adds the positions whose best tile is 128 to 1024, and those of them that have it in a corner. */
static void
count_corners (const RdHistory *history, guint *n_positions, guint *n_kept)
{
  RdPosition position = *rd_history_get_start (history);

  for (guint i = 0; i < rd_history_get_length (history); i++)
    {
      rd_position_apply (&position, rd_history_get_move (history, i), NULL);

      if (rd_board_best_tile (&position.board) > 10)
        return;

      if (rd_board_best_tile (&position.board) >= 7)
        {
          *n_positions += 1;
          *n_kept += rd_shape_find_corner (&position.board) >= 0;
        }
    }
}

static void
measure_strength (const Trial *trial, int n_games, guint64 first_seed)
{
  const double start = cpu_millis ();
  double sum = 0;
  double squares = 0;
  double variance;
  guint n_moves = 0;
  int n_reached = 0;
  guint n_positions = 0;
  guint n_kept = 0;

  for (int i = 0; i < n_games; i++)
    {
      RdTile best;
      g_autoptr (RdHistory) history = play (trial, first_seed + (guint64) i, &best);
      const double score = (double) rd_history_get_end (history)->score;

      sum += score;
      squares += score * score;
      n_moves += rd_history_get_length (history);
      n_reached += best >= trial->goal;
      count_corners (history, &n_positions, &n_kept);
    }

  variance = (squares - sum * sum / n_games) / (n_games - 1);
  g_print (
      "%-12s %ux%u %-8s %-7s %5d %8.0f +- %-6.0f %6" G_GUINT64_FORMAT " in %-4d %7.3f %5.1f%%\n",
      trial->name, trial->rules.columns, trial->rules.rows, rd_odds_to_name (trial->rules.odds),
      trial->effort == RD_EFFORT_QUICK ? "quick" : "normal", n_games, sum / n_games,
      sqrt (variance / n_games), rd_tile_value (trial->goal), n_reached,
      (cpu_millis () - start) / n_moves, 100.0 * n_kept / MAX (n_positions, 1));
}

static const Trial *
find_trial (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    if (g_str_equal (trials[i].name, name))
      return &trials[i];

  return NULL;
}

int
main (int argc, char **argv)
{
  g_autofree char *only = NULL;
  gboolean full = FALSE;
  gboolean solve = FALSE;
  int n_games = 0;
  gint64 seed = 1;
  const GOptionEntry entries[] = {
    { "full", 0, 0, G_OPTION_ARG_NONE, &full, "Play the samples that docs/coach.md gives", NULL },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Play N games in each trial, at least 2", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Start each trial at seed N", "N" },
    { "solve", 0, 0, G_OPTION_ARG_NONE, &solve, "Solve the small boards first, 3x3 too", NULL },
    { "trial", 0, 0, G_OPTION_ARG_STRING, &only, "Run only one trial of strength", "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error) || argc > 1 || n_games < 0 ||
      n_games == 1 || (only != NULL && find_trial (only) == NULL))
    {
      g_printerr ("%s\n", error != NULL ? error->message : "No such trial or sample; try --help");
      return 2;
    }

  rd_test_cache_begin ();

  if (solve)
    measure_solving ();

  if (only == NULL)
    {
      measure_hints ();
      measure_review (RD_ODDS_CLASSIC);
      measure_review (RD_ODDS_BRISK);
    }

  g_print ("%-12s %-20s %5s %-18s %-14s %s\n", "Trial", "Game", "Games", "    Mean +- error",
           "  Tile made", "ms/move Corner");

  for (const Trial *trial = trials; trial < trials + G_N_ELEMENTS (trials); trial++)
    if (only == NULL || trial == find_trial (only))
      {
        const int sample = full ? trial->full_sample : trial->short_sample;

        measure_strength (trial, n_games > 0 ? n_games : sample, (guint64) seed);
      }

  rd_test_cache_end ();

  return EXIT_SUCCESS;
}

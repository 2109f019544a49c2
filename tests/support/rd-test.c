#include "support/rd-test.h"

RdBoard
rd_test_parse_board (const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  g_auto (GStrv) cells = g_strsplit_set (text, ",/", -1);
  RdBoard board;

  rd_board_init (&board, g_strv_length (cells) / g_strv_length (rows), g_strv_length (rows));
  g_assert_cmpuint (g_strv_length (cells), ==, rd_board_n_cells (&board));

  for (guint i = 0; cells[i] != NULL; i++)
    g_assert_true (rd_tile_from_value (g_ascii_strtoull (cells[i], NULL, 10), &board.cells[i]));

  return board;
}

char *
rd_test_print_board (const RdBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rd_board_n_cells (board); i++)
    {
      if (i > 0)
        g_string_append_c (text, i % board->columns == 0 ? '/' : ',');
      g_string_append_printf (text, "%" G_GUINT64_FORMAT, rd_tile_value (board->cells[i]));
    }

  return g_string_free (text, FALSE);
}

RdBoard
rd_test_random_board (GRand *rand, guint columns, guint rows, RdTile max_tile)
{
  RdBoard board;

  rd_board_init (&board, columns, rows);

  for (guint i = 0; i < columns * rows; i++)
    board.cells[i] = (RdTile) g_rand_int_range (rand, 0, max_tile + 1);

  return board;
}

RdBoard
rd_test_mirror (const RdBoard *board)
{
  RdBoard mirrored = *board;

  for (guint y = 0; y < board->rows; y++)
    for (guint x = 0; x < board->columns; x++)
      mirrored.cells[y * board->columns + x] = board->cells[(y + 1) * board->columns - 1 - x];

  return mirrored;
}

RdBoard
rd_test_transpose (const RdBoard *board)
{
  RdBoard flipped;

  rd_board_init (&flipped, board->rows, board->columns);

  for (guint y = 0; y < board->rows; y++)
    for (guint x = 0; x < board->columns; x++)
      flipped.cells[x * board->rows + y] = board->cells[y * board->columns + x];

  return flipped;
}

RdGame *
rd_test_game_from (const char *board)
{
  static guint64 n_games;
  const guint64 family = ++n_games;
  const RdPosition start = { .board = rd_test_parse_board (board) };
  const RdFacts facts = { .seed = 1, .family = family, .started = 1798191000, .ranked = TRUE };

  return rd_game_new_full (rd_history_new (&start), &facts, 0);
}

void
rd_test_play (RdGame *game, GRand *rand, guint n_moves)
{
  while (n_moves > 0 && !rd_game_is_over (game))
    {
      const RdDirection direction = (RdDirection) g_rand_int_range (rand, 0, RD_N_DIRECTIONS);

      if (rd_game_play (game, direction, (guint32) g_rand_int_range (rand, 50, 2000)))
        n_moves--;
    }
}

RdGame *
rd_test_random_game (const RdRules *rules, guint32 seed, guint n_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  RdGame *game = rd_game_new_seeded (rules, seed);

  rd_test_play (game, rand, n_moves);

  return game;
}

void
rd_assert_same_history (RdGame *game, RdGame *other)
{
  const RdHistory *a = rd_game_get_history (game);
  const RdHistory *b = rd_game_get_history (other);
  g_autofree char *start = rd_test_print_board (&rd_history_get_start (a)->board);

  g_assert_cmpint (rd_game_get_facts (game)->odds, ==, rd_game_get_facts (other)->odds);
  rd_assert_board (&rd_history_get_start (b)->board, start);
  g_assert_cmpuint (rd_history_get_start (a)->score, ==, rd_history_get_start (b)->score);
  g_assert_cmpuint (rd_history_get_length (a), ==, rd_history_get_length (b));

  for (guint i = 0; i < rd_history_get_length (a); i++)
    {
      const RdMove *x = rd_history_get_move (a, i);
      const RdMove *y = rd_history_get_move (b, i);

      g_assert_cmpuint (x->direction, ==, y->direction);
      g_assert_cmpuint (x->spawn.cell, ==, y->spawn.cell);
      g_assert_cmpuint (x->spawn.tile, ==, y->spawn.tile);
      g_assert_cmpuint (x->millis, ==, y->millis);
    }
}

GBytes *
rd_test_read_data (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", name, NULL);
  g_autoptr (GError) error = NULL;
  char *contents = NULL;
  gsize length = 0;

  g_file_get_contents (path, &contents, &length, &error);
  g_assert_no_error (error);

  return g_bytes_new_take (contents, length);
}

static gboolean
deadline_cb (gpointer place)
{
  g_error ("timed out waiting at %s", (const char *) place);

  return G_SOURCE_REMOVE;
}

guint
rd_test_add_deadline (const char *place)
{
  const char *patience = g_getenv ("REDOUBLE_TEST_PATIENCE");
  const guint seconds = patience != NULL ? (guint) g_ascii_strtoull (patience, NULL, 10) : 120;

  /* At a high priority, so that a busy loop cannot keep it from running. */
  return g_timeout_add_seconds_full (G_PRIORITY_HIGH, seconds, deadline_cb, (gpointer) place, NULL);
}

static GAsyncResult *latest_result;

void
rd_test_done_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_assert_null (latest_result);
  latest_result = g_object_ref (result);
}

GAsyncResult *
rd_test_wait (void)
{
  rd_test_wait_until (latest_result != NULL);
  g_idle_add_once (g_object_unref, latest_result);

  return g_steal_pointer (&latest_result);
}

void
rd_test_count_cb (guint *count)
{
  ++*count;
}

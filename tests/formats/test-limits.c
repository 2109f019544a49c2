#include "formats/rd-test-formats.h"

#include <string.h>
#include <unistd.h>

#define MEBIBYTE ((gsize) 1024 * 1024)

#define REPLAY_HEADER "redouble 1\nsize 2\nodds brisk\nboard\n2 .\n. .\n"
#define ANDSTATUS_HEADER                                                                           \
  "{\"type\":\"org.andstatus.game2048:GameRecord:1\",\"finalBoard\":{\"pieces\":[1,0,0,0]}"

typedef GBytes *(*WriteFunc) (RdGame *game, const RdProgress *progress, GError **error);

static const WriteFunc writers[] = { rd_formats_write_redouble, rd_formats_write_verse };

typedef struct
{
  double fraction;
  guint n_reports;
  GCancellable *cancel_halfway;
} Watcher;

static void
progress_cb (double fraction, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_cmpfloat (fraction, >=, watcher->fraction);
  watcher->fraction = fraction;
  watcher->n_reports++;

  if (fraction > 0.5)
    g_cancellable_cancel (watcher->cancel_halfway);
}

static void
check_reported_throughout (Watcher *watcher)
{
  g_assert_cmpuint (watcher->n_reports, >, 20);
  g_assert_cmpfloat (watcher->fraction, ==, 1);
  *watcher = (Watcher){ 0 };
}

static void
test_million_moves_report_progress (void)
{
  g_autoptr (RdGame) game = rd_test_long_game (1000000);
  Watcher watcher = { 0 };
  const RdProgress progress = { progress_cb, &watcher, NULL };

  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      g_autoptr (GBytes) bytes = writers[i](game, &progress, NULL);
      g_autoptr (RdGame) copy = NULL;

      check_reported_throughout (&watcher);
      copy = rd_formats_read (bytes, &progress, NULL);
      check_reported_throughout (&watcher);

      g_assert_cmpuint (rd_game_get_length (copy), ==, 1000000);
      g_assert_cmpuint (rd_game_get_position (copy)->score, ==, rd_game_get_position (game)->score);
    }
}

static void
check_stopped_halfway (Watcher *watcher, GError **error)
{
  g_assert_error (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (watcher->fraction, <, 0.9);
  g_clear_error (error);
  g_cancellable_reset (watcher->cancel_halfway);
  watcher->fraction = 0;
}

static void
test_work_can_be_cancelled (void)
{
  g_autoptr (RdGame) game = rd_test_long_game (100000);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watcher watcher = { .cancel_halfway = cancellable };
  const RdProgress progress = { progress_cb, &watcher, cancellable };

  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      g_autoptr (GBytes) bytes = writers[i](game, NULL, NULL);

      g_assert_null (writers[i](game, &progress, &error));
      check_stopped_halfway (&watcher, &error);
      g_assert_null (rd_formats_read (bytes, &progress, &error));
      check_stopped_halfway (&watcher, &error);
    }
}

/* @head, then as many of @filler as fit in @size, then @tail. */
static GBytes *
fill (gsize size, const char *head, const char *filler, const char *tail)
{
  const gsize filler_length = strlen (filler);
  const gsize length = (size - strlen (head) - strlen (tail)) / filler_length * filler_length;
  char *data = g_malloc (size + 1);
  char *p = g_stpcpy (data, head);

  for (const char *end = p + length; p < end;)
    p = g_stpcpy (p, filler);

  p = g_stpcpy (p, tail);

  return g_bytes_new_take (data, (gsize) (p - data));
}

static void
test_size_limit_is_exact (void)
{
  g_autoptr (GBytes) over = fill (RD_MAX_FILE_SIZE + 1, REPLAY_HEADER "moves 0\n#", "x", "");
  g_autoptr (GBytes) largest = g_bytes_new_from_bytes (over, 0, RD_MAX_FILE_SIZE);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (largest);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_formats_read_stream (stream, NULL, &error);

  g_assert_no_error (error);
  rd_assert_board (&rd_game_get_position (game)->board, "2,0/0,0");

  g_assert_null (rd_formats_read (over, NULL, &error));
  g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_TOO_LARGE);
}

static void
test_long_stream_is_given_up (void)
{
  g_autoptr (GBytes) part = fill (MEBIBYTE, "", "x", "");
  g_autoptr (GInputStream) stream = g_memory_input_stream_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 1000; i++)
    g_memory_input_stream_add_bytes (G_MEMORY_INPUT_STREAM (stream), part);

  g_assert_null (rd_formats_read_stream (stream, NULL, &error));
  g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_TOO_LARGE);
  g_assert_cmpuint (g_seekable_tell (G_SEEKABLE (stream)), <, RD_MAX_FILE_SIZE + MEBIBYTE);
}

static void
test_stream_errors_pass_through (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new ();
  g_autoptr (GError) error = NULL;

  g_input_stream_close (stream, NULL, NULL);
  g_assert_null (rd_formats_read_stream (stream, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CLOSED);
}

static void
test_large_file_is_not_read (void)
{
  g_autoptr (GFileIOStream) both = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &both, NULL);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (truncate (g_file_peek_path (file), RD_MAX_FILE_SIZE + 1));
  g_assert_null (rd_formats_read_stream (G_INPUT_STREAM (stream), NULL, &error));
  g_assert_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_TOO_LARGE);
  g_assert_cmpint (g_seekable_tell (G_SEEKABLE (stream)), ==, 0);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

/* The browser game's state, with @head and then arrays nested @depth deep as its first member. */
static char *
nest (const char *head, guint depth)
{
  g_autofree char *state = rd_test_read_text ("formats/original-gameState-100moves.json");
  g_autofree char *openers = g_strnfill (depth, '[');
  g_autofree char *closers = g_strnfill (depth, ']');
  g_autofree char *member = g_strconcat (head, "\"deep\":", openers, closers, ",", NULL);

  return rd_test_replace (state, head, member);
}

static void
test_only_used_json_is_bounded (void)
{
  g_autofree char *unused = nest ("{", 1000000);
  g_autofree char *deepest = nest ("\"position\":{", 62);
  g_autofree char *deeper = nest ("\"position\":{", 63);
  g_autoptr (RdGame) game = rd_test_import_text (unused);
  g_autoptr (RdGame) other = rd_test_import_text (deepest);

  g_assert_cmpuint (rd_game_get_position (game)->score, ==, 760);
  rd_assert_same_history (game, other);
  rd_assert_refused (deeper, RD_FORMAT_ERROR_TOO_LARGE, "*too large to be part of a game");
}

static void
test_long_nonsense_is_refused (void)
{
  static const char *const cases[][4] = {
    { REPLAY_HEADER "moves 4000000000\n", "\n", "", "*after 0 of 4000000000 moves" },
    { REPLAY_HEADER "moves\n", "R ", "1\nR", "*line 8: a move must be written like*" },
    { "redouble 1\nsize ", "4", "", "*line 2: a board must have*" },
    { "4x4-1_", "\xff", "", "2048verse replay, *" },
    { "replay_", "\xff", "", "Older 2048verse replay, *" },
    { "REPLAY_v1RPL_B64_", "A", "", "2048next replay, *checksum*" },
    { "", "2 . 4\n", "", "This is not a game*" },
    { "{\"grid\":", "[", "", "*the file is cut short" },
    { "{\"grid\":{\"size\":[", "0,", "0]}}", "*too large to be part of a game" },
    { "{\"grid\":{\"size\":[\"\\ud800\",\"", "[", "\"]}}", "*too large to be part of a game" },
    { ANDSTATUS_HEADER ",\"playersMoves\":[", "{},", "{}]}", "*a starting tile must be*" },
    { ANDSTATUS_HEADER "}", "{\"ply\":\"delay\"}", "{\"ply\":0}", "*: “ply” is missing*" },
    { "\"", "\\n", "\"", "The file is empty" },
    { "\"\\n\" ", "[", "", "This is not a game*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = fill (MEBIBYTE, cases[i][0], cases[i][1], cases[i][2]);
      g_autoptr (GError) error = NULL;

      g_assert_null (rd_formats_read (bytes, NULL, &error));

      if (!g_pattern_match_simple (cases[i][3], error->message))
        g_error ("Expected “%s”, got “%s”", cases[i][3], error->message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/million-moves-report-progress", test_million_moves_report_progress);
  g_test_add_func ("/limits/work-can-be-cancelled", test_work_can_be_cancelled);
  g_test_add_func ("/limits/size-limit-is-exact", test_size_limit_is_exact);
  g_test_add_func ("/limits/long-stream-is-given-up", test_long_stream_is_given_up);
  g_test_add_func ("/limits/stream-errors-pass-through", test_stream_errors_pass_through);
  g_test_add_func ("/limits/large-file-is-not-read", test_large_file_is_not_read);
  g_test_add_func ("/limits/only-used-json-is-bounded", test_only_used_json_is_bounded);
  g_test_add_func ("/limits/long-nonsense-is-refused", test_long_nonsense_is_refused);

  return g_test_run ();
}

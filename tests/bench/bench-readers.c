/* What it costs to read a game, and how that grows with the file.
 *
 *     bench-readers [PATTERN]                  the figures, of all shapes or those like "verse*"
 *     bench-readers --write SHAPE COUNT FILE   only writes one file
 *     bench-readers --read FILE                only measures one */

#include "formats/rd-test-formats.h"
#include "fuzz/rd-fuzz.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define N_MOVES 41000
#define N_RUNS 5

#define TILE "{\"piece\":%u,\"square\":{\"x\":%u,\"y\":%u}}"
#define PLACE "{\"seconds\":%u,\"moves\":[{\"move\":\"place\",\"first\":" TILE "}]}"

/* The app lists where each tile went. Its games take about 550 bytes a move, as these do. */
#define STEP                                                                                       \
  "{\"move\":\"one\",\"first\":{\"piece\":1,\"square\":{\"x\":3,\"y\":0}},"                        \
  "\"destination\":{\"x\":0,\"y\":0}}"
#define SLIDE                                                                                      \
  "{\"seconds\":%u,\"moves\":[" STEP "," STEP "," STEP "," STEP "," STEP "],\"player\":\"user\","  \
  "\"ply\":\"%s\"}"

typedef struct
{
  const char *name;
  guint count; /* of moves or repeats, in the larger of the two files */
  GBytes *(*write) (RdGame *game, const RdProgress *progress, GError **error);
  const char *parts[3]; /* without a writer: a head, what is repeated, and a tail */
} Shape;

typedef struct
{
  double seconds;
  double megabytes;
} Cost;

static GBytes *
write_andstatus (RdGame *game, const RdProgress *progress, GError **error)
{
  static const char *const names[RD_N_DIRECTIONS] = { "up", "down", "left", "right" };
  const RdHistory *history = rd_game_get_history (game);
  const RdTile *start = rd_history_get_start (history)->board.cells;
  GString *text = g_string_new ("{\"finalBoard\":{\"pieces\":[");

  for (guint i = 0; i < RD_MAX_CELLS; i++)
    g_string_append_printf (text, i > 0 ? ",%u" : "%u",
                            rd_history_get_end (history)->board.cells[i]);

  g_string_append (text, "]},\"type\":\"org.andstatus.game2048:GameRecord:2\"}\n");

  for (guint i = 0; i < RD_MAX_CELLS; i++)
    if (start[i] != RD_TILE_NONE)
      g_string_append_printf (text, PLACE, 0U, start[i], i % 8, i / 8);

  for (guint i = 0; i < rd_history_get_length (history); i++)
    {
      const RdMove *move = rd_history_get_move (history, i);

      g_string_append_printf (text, SLIDE PLACE, i, names[move->direction], i, move->spawn.tile,
                              move->spawn.cell % 8U, move->spawn.cell / 8U);
    }

  return g_string_free_to_bytes (text);
}

/* An 8x8 board with wide tiles, and long moves of one millisecond. */
static GBytes *
write_next (RdGame *game, const RdProgress *progress, GError **error)
{
  static const char turns[RD_N_DIRECTIONS] = { 0, 2, 3, 1 };
  const RdHistory *history = rd_game_get_history (game);
  const RdTile *start = rd_history_get_start (history)->board.cells;
  g_autoptr (GString) data = g_string_new ("RPL1\x88\x08\x02");

  for (guint i = 0; i < RD_MAX_CELLS; i++)
    if (start[i] != RD_TILE_NONE)
      g_string_append_c (data, (char) (2 * i + start[i] - 1));

  for (guint i = 0; i < rd_history_get_length (history); i++)
    {
      const RdMove *move = rd_history_get_move (history, i);
      const char record[] = { '\x85', turns[move->direction], (char) move->spawn.cell,
                              (char) (move->spawn.tile - 1), 1 };

      g_string_append_len (data, record, sizeof record);
    }

  return rd_fuzz_seal_next ((const guint8 *) data->str, data->len);
}

/* Ten times 41,000 moves of andstatus would be over the limit. */
static const Shape shapes[] = {
  { "replay", 10 * N_MOVES, .write = rd_formats_write_redouble },
  { "verse", 10 * N_MOVES, .write = rd_formats_write_verse },
  { "next", 10 * N_MOVES, .write = write_next },
  { "andstatus", N_MOVES, .write = write_andstatus },
  { "replay-comments", 10000000, .parts = { "redouble 1\n", "#\n", "" } },
  { "old-verse-lines", 20000000, .parts = { "replay_", "\n", "\xff" } },
  { "json-members", 2000000, .parts = { "{\"grid\":{", "\"a\":[0,{}],", "\"size\":2}}" } },
  { "json-brackets", 20000000, .parts = { "{\"grid\":", "[", "" } },
  { "prose", 4000000, .parts = { "", "é 2 .\n", "" } },
};

static void
write_shape (const Shape *shape, guint count, const char *path)
{
  g_autoptr (RdGame) game = shape->write != NULL ? rd_test_long_game (count) : NULL;
  g_autoptr (GBytes) bytes = game != NULL ? shape->write (game, NULL, NULL) : NULL;

  if (bytes == NULL)
    {
      GString *text = g_string_new (shape->parts[0]);

      for (guint i = 0; i < count; i++)
        g_string_append (text, shape->parts[1]);

      bytes = g_string_free_to_bytes (g_string_append (text, shape->parts[2]));
    }

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

/* getrusage() would count the memory of the parent as well. */
static void
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  const clock_t start = clock ();
  g_autoptr (RdGame) game = rd_formats_read_stream (G_INPUT_STREAM (stream), NULL, NULL);
  const double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  g_print ("%f s %f MB %u moves\n", seconds,
           g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) * 1024 / 1e6,
           game != NULL ? rd_game_get_length (game) : 0);
}

/* The best of some runs, each in a new process so that the peak is its own. */
static Cost
measure (const char *path, guint n_moves)
{
  const char *command[] = { "/proc/self/exe", "--read", path, NULL };
  Cost cost = { G_MAXDOUBLE, 0 };

  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autofree char *output = NULL;
      g_auto (GStrv) words = NULL;

      g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                                   &output, NULL, NULL, NULL));
      words = g_strsplit (output, " ", -1);
      g_assert_cmpuint (g_strv_length (words), ==, 6);
      g_assert_cmpuint (g_ascii_strtoull (words[4], NULL, 10), ==, n_moves);
      cost = (Cost){ MIN (cost.seconds, g_ascii_strtod (words[0], NULL)),
                     g_ascii_strtod (words[2], NULL) };
    }

  return cost;
}

static Cost
measure_shape (const Shape *shape, guint count, const char *path)
{
  write_shape (shape, count, path);

  return measure (path, shape->write != NULL ? count : 0);
}

static void
measure_shapes (const char *pattern)
{
  g_autofree char *folder = g_dir_make_tmp ("bench-readers-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "game", NULL);

  g_print (
      "CPU time and peak memory (41,000 moves: under 0.5 s; ten times the input: at most 12×)\n");

  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++)
    if (g_pattern_match_simple (pattern, shape->name))
      {
        const Cost small = measure_shape (shape, shape->count / 10, path);
        const Cost large = measure_shape (shape, shape->count, path);

        g_print ("%-16s %8u: %.3f s %3.0f MB   %8u: %.3f s %3.0f MB   time %4.1f×, memory %3.1f×\n",
                 shape->name, shape->count / 10, small.seconds, small.megabytes, shape->count,
                 large.seconds, large.megabytes, large.seconds / small.seconds,
                 large.megabytes / small.megabytes);
      }

  if (truncate (path, RD_MAX_FILE_SIZE + 1) == 0)
    g_print ("One byte over 64 MiB: refused in %.4f s\n", measure (path, 0).seconds);

  g_unlink (path);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  (void) setlocale (LC_CTYPE, "");

  if (argc == 3 && g_str_equal (argv[1], "--read"))
    read_file (argv[2]);
  else if (argc == 5 && g_str_equal (argv[1], "--write"))
    {
      for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
        if (g_str_equal (argv[2], shapes[i].name))
          write_shape (&shapes[i], (guint) g_ascii_strtoull (argv[3], NULL, 10), argv[4]);
    }
  else
    measure_shapes (argc > 1 ? argv[1] : "*");

  return 0;
}

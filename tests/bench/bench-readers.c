/* What it costs to read or refuse the worst files of 64 MiB.
 *
 *     bench-readers [PATTERN]            prints the figures, of all shapes or those like "verse*"
 *     bench-readers --write SHAPE FILE   only writes one shape
 *     bench-readers --read FILE          only measures one file */

#include "formats/rd-base64.h"
#include "formats/rd-formats.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>
#include <time.h>

#define TYPE "\"type\":\"org.andstatus.game2048:GameRecord:2\""
#define HEADER "{" TYPE ",\"finalBoard\":{\"pieces\":[2,0,0,0]}"
#define PLACE "{\"moves\":[{\"first\":{\"piece\":%u,\"square\":{\"x\":%u,\"y\":%u}}}]}"
#define TIMES_8(text) text text text text text text text text
#define TIMES_64(text) TIMES_8 (TIMES_8 (text))
#define LOAD(tile)                                                                                 \
  "{\"ply\":\"load\",\"moves\":[{\"board\":{\"pieces\":[" tile TIMES_8 ("," tile) "]}}]}"
#define REPLAY "redouble 1\nsize 2\nodds brisk\nboard\n2 .\n. .\nmoves\n"
#define NEXT "REPLAY_v1RPL_B64_"
#define TINY_VALUES "0,|[],|{},|\"\",|[0],|\"\\n\",|-1,| 1.5,|null,"
#define TINY_MEMBERS "\"\":0,|\"a\":[],|\"\\n\":\"\",|\"ply\\t\":{},| \"\":1.5,"

#define N_VERSE_MOVES ((guint) (RD_MAX_FILE_SIZE / 3 - 8))
#define ROOM_FOR_ENDS 1024
#define PLY_SIZE 250000

typedef struct _Shape Shape;

struct _Shape
{
  const char *name;
  void (*append) (GString *text, const Shape *shape, gsize size);
  const char *head;
  const char *fillers; /* parted by "|", and picked at random to defeat branch prediction */
  const char *tail;
  const char *encoding; /* to convert Latin-1 to, or NULL */
  guint percent;        /* of the largest file, that it may fill before that */
};

static void
append_fillers (GString *text, const Shape *shape, gsize size)
{
  g_auto (GStrv) fillers = g_strsplit (shape->fillers, "|", -1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const guint n_fillers = g_strv_length (fillers);

  while (text->len < size)
    g_string_append (text, fillers[g_rand_int (rand) % n_fillers]);
}

/* Plies of nearly the largest size, with their bulk at the deepest level that is read. */
static void
append_large_plies (GString *text, const Shape *shape, gsize size)
{
  while (text->len + PLY_SIZE < size)
    {
      g_string_append (text, "{\"ply\":\"load\",\"moves\":[{\"board\":{");
      append_fillers (text, shape, text->len + PLY_SIZE);
      g_string_append (text, "\"pieces\":[1,0,0,0]}}]},");
    }

  g_string_truncate (text, text->len - 1);
}

/* A long comment, and then the largest string that is unescaped. */
static void
append_escaped (GString *text, const Shape *shape, gsize size)
{
  while (text->len < size - RD_MAX_FILE_SIZE / 8)
    g_string_append_c (text, '\xff');

  g_string_append (text, "\n\"\\\"\\\\\\\"\\\\\\\\\\\\\\\"\\\\\\\\\\\\\\\\n");
  append_fillers (text, shape, size - ROOM_FOR_ENDS);
}

/* Random moves on the largest board, which are the slowest to replay. They go in a circle while it
 * is crowded, or the game would end too soon. */
static RdGame *
get_long_game (void)
{
  static const RdDirection circle[RD_N_DIRECTIONS] = {
    RD_DIRECTION_LEFT,
    RD_DIRECTION_DOWN,
    RD_DIRECTION_RIGHT,
    RD_DIRECTION_UP,
  };
  static RdGame *game;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  if (game == NULL)
    game = rd_game_new_seeded (&(RdRules){ 8, 8, RD_ODDS_CLASSIC }, 1);

  for (guint i = 0; rd_game_get_length (game) < N_VERSE_MOVES; i++)
    {
      const gboolean crowded = rd_board_count_empty (&rd_game_get_position (game)->board) < 24;
      const guint32 bits = g_rand_int (rand);

      g_assert_false (rd_game_is_over (game));
      rd_game_play (game, circle[(crowded ? i : bits) % RD_N_DIRECTIONS], bits >> 20);
    }

  return game;
}

static void
append_verse (GString *text, const Shape *shape, gsize size)
{
  g_autoptr (GBytes) bytes = rd_formats_write_verse (get_long_game (), NULL, NULL);

  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) (size - size % 3));
}

static void
append_replay (GString *text, const Shape *shape, gsize size)
{
  const RdHistory *history = rd_game_get_history (get_long_game ());

  g_string_append (text, "redouble 1\nsize 8\nodds classic\nboard\n");

  for (guint i = 0; i < RD_MAX_CELLS; i++)
    g_string_append_printf (text, "%u%c",
                            (guint) rd_tile_value (rd_history_get_start (history)->board.cells[i]),
                            i % 8 == 7 ? '\n' : ' ');

  g_string_append (text, "moves\n");

  for (guint i = 0; text->len < size; i++)
    {
      const RdMove *move = rd_history_get_move (history, i);

      g_string_append_printf (text, "%c %c%u %u\n", rd_direction_to_letter (move->direction),
                              'a' + move->spawn.cell % 8, move->spawn.cell / 8 + 1U,
                              (guint) rd_tile_value (move->spawn.tile));
    }
}

static void
append_andstatus (GString *text, const Shape *shape, gsize size)
{
  static const char *const names[RD_N_DIRECTIONS] = { "up", "down", "left", "right" };
  const RdHistory *history = rd_game_get_history (get_long_game ());
  const RdBoard *start = &rd_history_get_start (history)->board;
  g_autoptr (GString) header = g_string_new ("{" TYPE ",\"finalBoard\":{\"pieces\":[");
  RdPosition end;
  guint n_moves;

  for (guint i = 0; i < RD_MAX_CELLS; i++)
    if (start->cells[i] != RD_TILE_NONE)
      g_string_append_printf (text, PLACE, start->cells[i], i % 8, i / 8);

  for (n_moves = 0; text->len < size; n_moves++)
    {
      const RdMove *move = rd_history_get_move (history, n_moves);

      g_string_append_printf (text, "{\"ply\":\"%s\"}" PLACE, names[move->direction],
                              move->spawn.tile, move->spawn.cell % 8U, move->spawn.cell / 8U);
    }

  end = rd_history_position_at (history, n_moves);

  for (guint i = 0; i < RD_MAX_CELLS; i++)
    g_string_append_printf (header, "%u%s", end.board.cells[i], i < RD_MAX_CELLS - 1 ? "," : "]}}");

  g_string_prepend (text, header->str);
}

/* The fillers are records. Their checksum is right, so all are read before the last one fails. */
static void
append_next (GString *text, const Shape *shape, gsize size)
{
  g_autoptr (GString) data = g_string_new ("RPL1\x44\x02\x01\x01");
  g_autofree char *base64 = NULL;
  guint32 checksum;

  append_fillers (data, shape, size / 4 * 3);
  g_string_append_c (data, '\xff');
  checksum = GUINT32_TO_LE (rd_crc32 ((const guint8 *) data->str, data->len));
  g_string_append_len (data, (const char *) &checksum, sizeof checksum);
  base64 = g_base64_encode ((const guchar *) data->str, data->len);
  g_string_append (text, base64);
}

static const Shape shapes[] = {
  { "andstatus-valid", append_andstatus, "", NULL, "", NULL, 100 },
  { "andstatus-bad-end", append_andstatus, "", NULL, "{}", NULL, 100 },
  { "andstatus-tiny-plies", append_fillers, HEADER "}", "{\"ply\":\"delay\"}", "", NULL, 100 },
  { "andstatus-v1-tiny-plies", append_fillers, "[" HEADER ",\"playersMoves\":[",
    "{\"moveEnum\":\"delay\"},|{\"\\u0070ly\":\"empty\",\"seconds\":1e-320},", "{}]}]", NULL, 100 },
  { "andstatus-large-plies", append_large_plies, HEADER "}", "\"\":[0" TIMES_64 (",0") "],", "",
    NULL, 100 },
  { "andstatus-v1-large-plies", append_large_plies, "[" HEADER ",\"playersMoves\":[", TINY_MEMBERS,
    "]}]", NULL, 100 },
  { "andstatus-v1-mixed-text", append_large_plies, "[" HEADER ",\"playersMoves\":[",
    "\"\xff\":0,|\"\xa0\":[],|\t|\r|\"\":\"\\n\",", "]}]", NULL, 100 },
  { "andstatus-loads", append_fillers,
    "{" TYPE ",\"finalBoard\":{\"pieces\":[0" TIMES_8 (",0") "]}}",
    LOAD ("1") "|" LOAD ("1e0") "|" LOAD ("1.0"), "", NULL, 100 },
  { "andstatus-header-members", append_fillers, "[{", TINY_MEMBERS,
    TYPE ",\"finalBoard\":{\"pieces\":[2,0,0,0]}}]", NULL, 100 },
  { "andstatus-header-values", append_fillers, "[{\"bookmarks\":[", TINY_VALUES,
    "0]," TYPE ",\"finalBoard\":{\"pieces\":[2,0,0,0]}}]", NULL, 100 },
  { "andstatus-latin1-note", append_fillers, "[{\"note\":\"", "\xff|\xa4",
    "\"," TYPE ",\"finalBoard\":{\"pieces\":[2,0,0,0]}}]", NULL, 100 },
  { "browser-members", append_fillers, "{\"grid\":{", TINY_MEMBERS, "\"size\":2}}", NULL, 100 },
  { "browser-values", append_fillers, "{\"grid\":{\"cells\":[[[", TINY_VALUES, "0]]],\"size\":2}}",
    NULL, 100 },
  { "json-quotes", append_fillers, "{", "\"|\"f|\"g|d\"", "", NULL, 100 },
  { "replay-valid", append_replay, "", NULL, "", NULL, 100 },
  { "replay-bad-end", append_replay, "", NULL, "L a1 8", NULL, 100 },
  { "replay-unknown-keys", append_fillers, "redouble 1\n", "s\n|b\n|m #\n|sc\n", "", NULL, 100 },
  { "replay-comments", append_fillers, REPLAY, "#\n|\n| |#", "\nx", NULL, 100 },
  { "gnome-words", append_fillers, "2 2\n", "2| ", "", NULL, 100 },
  { "verse-valid", append_verse, "", NULL, "", NULL, 100 },
  { "verse-bad-end", append_verse, "", NULL, "00c", NULL, 100 },
  { "verse-untidy-bad-end", append_verse, "\t", NULL, "00c", NULL, 100 },
  { "verse-utf8-bad-end", append_verse, "", NULL, "!", "UTF-8", 66 },
  { "verse-utf16-bad-end", append_verse, "", NULL, "!", "UTF-16LE", 50 },
  { "verse-spaces", append_fillers, "4x4-1_", " |\n|\t|\r|\xa0", "!", NULL, 100 },
  { "old-verse-lines", append_fillers, "replay_", "\n|\r|\r\n", "\xff", NULL, 100 },
  { "next-bad-checksum", append_fillers, NEXT, "A|b|+|\n", "", NULL, 100 },
  { "next-too-many-moves", append_next, NEXT, "\x01\x01", "", NULL, 100 },
  { "next-undos", append_next, NEXT, "\x01\x01\x80\x01|\x01\x81\x01\x81\x01\x01|\x83\x01\x01x", "",
    NULL, 100 },
  { "grid-rows", append_fillers, "", "2 . 4\n", "", NULL, 100 },
  { "text-words", append_fillers, "", "a| |\xff", "", NULL, 100 },
  { "text-latin1", append_fillers, "", "\xff", "", NULL, 100 },
  { "text-comments", append_fillers, "'`'`", "#\n|//\n|\r|\t|#\xa0\n", "", NULL, 100 },
  { "text-utf8-spaces", append_fillers, "", "\u2003|\u200b|\u00a0|\r|\u4e00|a|\t", "\xe4", NULL,
    100 },
  { "text-utf16", append_fillers, "\xff\xfe", "\x01\x4e|\x03\x20|\x01\x30", "", NULL, 100 },
  { "text-utf32", append_fillers, "", "a|\xff| ", "", "UTF-32", 25 },
  { "text-escaped", append_escaped, "#", "a|b| ", "", NULL, 100 },
};

static void
write_shape (const Shape *shape, const char *path)
{
  const gsize size = RD_MAX_FILE_SIZE * shape->percent / 100 - ROOM_FOR_ENDS;
  g_autoptr (GString) text = g_string_new (shape->head);

  shape->append (text, shape, size);
  g_string_append (text, shape->tail);

  if (shape->encoding != NULL)
    {
      gsize length = 0;
      g_autofree char *converted = g_convert (text->str, (gssize) text->len, shape->encoding,
                                              "ISO-8859-1", NULL, &length, NULL);

      g_string_append_len (g_string_truncate (text, 0), converted, (gssize) length);
    }

  g_assert_cmpuint (text->len, <=, RD_MAX_FILE_SIZE);
  g_assert_true (g_file_set_contents_full (path, text->str, (gssize) text->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

/* getrusage() would count the memory of the parent as well. */
static double
get_peak_megabytes (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));

  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) * 1024 / 1e6;
}

static void
measure_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdGame) game = rd_formats_read_stream (G_INPUT_STREAM (stream), NULL, &error);

  g_print ("%5.2f s %4.0f MB  ", (double) clock () / CLOCKS_PER_SEC, get_peak_megabytes ());

  if (game != NULL)
    g_print ("read %u moves\n", rd_game_get_length (game));
  else
    g_print ("%s\n", error->message);
}

/* Each file is read by a new process, so that the peak is its own. */
static void
measure_shapes (const char *pattern)
{
  g_autofree char *folder = g_dir_make_tmp ("bench-readers-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "game", NULL);
  const char *command[] = { "/proc/self/exe", "--read", path, NULL };

  g_print ("CPU time and peak memory for 64 MiB (a refusal: under 2 s and 200 MB)\n");

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (g_pattern_match_simple (pattern, shapes[i].name))
      {
        g_autofree char *figures = NULL;
        int status = 0;

        write_shape (&shapes[i], path);
        g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                                     &figures, NULL, &status, NULL));
        g_assert_cmpint (status, ==, 0);
        g_print ("%-25s%s", shapes[i].name, figures);
        g_unlink (path);
      }

  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  (void) setlocale (LC_CTYPE, "");

  if (argc == 3 && g_str_equal (argv[1], "--read"))
    measure_file (argv[2]);
  else if (argc == 4 && g_str_equal (argv[1], "--write"))
    {
      for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
        if (g_str_equal (argv[2], shapes[i].name))
          write_shape (&shapes[i], argv[3]);
    }
  else
    measure_shapes (argc > 1 ? argv[1] : "*");

  return 0;
}

/* Random boards, written as people and programs write them. Each is read rightly or refused, and
 * every 4×4 is read. "-m thorough" tries many more. */

#include "formats/rd-test-formats.h"

#include <string.h>

#define PICK(rand, choices) (choices)[g_rand_int_range (rand, 0, G_N_ELEMENTS (choices))]

typedef struct
{
  const char *left;
  const char *between;
  const char *right;
  const char *rule[3]; /* its start, its part for each cell, and its end */
  gboolean has_gaps;   /* an empty cell may be blank */
  gboolean markdown;   /* the only rule is under the first row */
} Frame;

static const Frame frames[] = {
  { "", " ", "", .has_gaps = FALSE },
  { "  ", "  ", " ", .has_gaps = FALSE },
  { "> ", " ", "", .has_gaps = FALSE },
  { "", ",", "", .has_gaps = TRUE },
  { "", ";", "", .has_gaps = TRUE },
  { "\"", "\",\"", "\"", .has_gaps = TRUE },
  { "", "\t", "", .has_gaps = TRUE },
  { "", "\t", "\t", .has_gaps = FALSE },
  { "\t", "\t\t", "", .has_gaps = FALSE },
  { "", ", ", ",", .has_gaps = FALSE },
  { "[", ", ", "],", .has_gaps = FALSE },
  { "[", "][", "]", .has_gaps = TRUE },
  { "", " & ", " \\\\ \\hline", .has_gaps = TRUE },
  { "", " | ", "", .has_gaps = TRUE, .rule = { "", "----+", "" } },
  { "| ", " ", " |", .has_gaps = FALSE, .rule = { "+", "-----", "+" } },
  { "| ", " | ", " |", .has_gaps = TRUE },
  { "|", "|", "|", .has_gaps = TRUE, .rule = { "/", "----+", "\\" } },
  { "|", "|", "|", .has_gaps = TRUE, .rule = { "|", "----|", "" } },
  { "│ ", " │ ", " │", .has_gaps = TRUE, .rule = { "├", "────┼", "┤" } },
  { "| ", " | ", " |", .has_gaps = TRUE, .rule = { "|", " --- |", "" }, .markdown = TRUE },
  { "|", "|", "|", .has_gaps = TRUE, .rule = { "|", ":-:|", "" }, .markdown = TRUE },
  { "|", "|", "|", .has_gaps = TRUE, .rule = { "|", "-|", "" }, .markdown = TRUE },
};

static const char *const empties[] = {
  "", "", "0", "0", ".", "-", "_", "x", "o", "⬜", "·", "null"
};
static const char *const marks[][2] = { { "**", "**" }, { ">", "<" }, { "", "*" }, { "", ".0" } };
static const char *const line_ends[] = { "\n", "\n", "\r\n", "\r" };
static const char *const above[] = {
  "",
  "",
  "",
  "2048\n\n",
  "--- Pocket 2048 ---\n",
  "What should I do?\n",
  "Score: 128  Best: 256\n",
  "# My 2048 game\n",
  "```\n",
  "Stuck, again, on move 512:\n\n",
};
static const char *const below[] = { "", "", "", "Score: 16\n", "\nYour move [w/a/s/d]?", "\n\n" };

/* A slip is no cell, so a board with one must be refused. */
static const char *const slips[] = { "?",     "1o24", "24",      "oops",
                                     "#REF!", "🟧", "about 2", "2 maybe" };

/* Half are 4×4, and many have an empty edge. */
static RdBoard
make_board (GRand *rand)
{
  const gboolean usual = g_rand_boolean (rand);
  const double density = g_rand_double_range (rand, 0.3, 1.3);
  const gint32 empty_edge = g_rand_int_range (rand, 0, 10);
  RdBoard board;

  rd_board_init (&board, usual ? 4 : (guint) g_rand_int_range (rand, RD_MIN_SIDE, RD_MAX_SIDE + 1),
                 usual ? 4 : (guint) g_rand_int_range (rand, RD_MIN_SIDE, RD_MAX_SIDE + 1));

  while (rd_board_n_cells (&board) - rd_board_count_empty (&board) < 2)
    for (guint i = 0; i < rd_board_n_cells (&board); i++)
      {
        const guint x = i % board.columns;
        const guint y = i / board.columns;
        const gboolean edges[] = { x == 0, x + 1 == board.columns, y == 0, y + 1 == board.rows };

        if (g_rand_double (rand) < density && (empty_edge >= 4 || !edges[empty_edge]))
          board.cells[i] = (RdTile) g_rand_int_range (rand, 1, 14);
      }

  return board;
}

static void
append_rule (GString *text, const Frame *frame, guint columns, const char *line_end)
{
  if (frame->rule[0] == NULL)
    return;

  g_string_append (text, frame->rule[0]);

  for (guint x = 0; x < columns; x++)
    g_string_append (text, frame->rule[1]);

  g_string_append_printf (text, "%s%s", frame->rule[2], line_end);
}

/* Cell number @slip, if there is one, is written wrongly. */
static char *
type_board (GRand *rand, const RdBoard *board, guint slip)
{
  const Frame *frame = &PICK (rand, frames);
  const char *line_end = PICK (rand, line_ends);
  const char *const *mark = PICK (rand, marks);
  const char *empty = PICK (rand, empties);
  const guint marked_row = (guint) g_rand_int_range (rand, 0, 2 * board->rows);
  const int padding = g_rand_int_range (rand, -1, 2) * 5;
  GString *text = g_string_new (PICK (rand, above));

  for (guint i = 0; i < rd_board_n_cells (board); i++)
    {
      const guint x = i % board->columns;
      const guint y = i / board->columns;
      g_autofree char *tile = g_strdup_printf ("%s%u%s", y == marked_row ? mark[0] : "",
                                               (guint) rd_tile_value (board->cells[i]),
                                               y == marked_row ? mark[1] : "");
      const char *cell = board->cells[i] != RD_TILE_NONE     ? tile
                         : *empty != '\0' || frame->has_gaps ? empty
                                                             : ".";

      if (x == 0 && (y == 1 || !frame->markdown))
        append_rule (text, frame, board->columns, line_end);

      g_string_append_printf (text, "%s%*s", x == 0 ? frame->left : frame->between, padding,
                              i == slip ? PICK (rand, slips) : cell);

      if (x + 1 == board->columns)
        g_string_append_printf (text, "%s%s", frame->right, line_end);
    }

  if (!frame->markdown)
    append_rule (text, frame, board->columns, line_end);

  return g_string_free (g_string_append (text, PICK (rand, below)), FALSE);
}

static RdGame *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return rd_formats_read (bytes, NULL, error);
}

static guint
get_n_rounds (void)
{
  return g_test_thorough () ? 60000 : 3000;
}

/* A full 3×4 with closing commas is, letter for letter, a 4×4 with an empty column. Such a text is
 * read as the 4×4. So is one whose blank edge, or empty row in Markdown, can be taken either way.
 */
static gboolean
is_also_a_4x4 (const char *text, const RdBoard *board, const RdBoard *read)
{
  const guint n_cells = rd_board_n_cells (board);

  return read->columns == 4 && read->rows == 4 && n_cells != 16 &&
         n_cells - rd_board_count_empty (board) == 16 - rd_board_count_empty (read) &&
         g_regex_match_simple ("[,;\t&\"][ \"\\\\hline]*$|^[ \"]*[,;\t&]|^\\|[-| ]+$", text,
                               G_REGEX_MULTILINE, 0);
}

static void
test_boards_are_never_changed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);

  for (guint i = 0; i < get_n_rounds (); i++)
    {
      const RdBoard board = make_board (rand);
      g_autofree char *text = type_board (rand, &board, G_MAXUINT);
      g_autoptr (GError) error = NULL;
      g_autoptr (RdGame) game = read_text (text, &error);

      if (game == NULL && board.columns == 4 && board.rows == 4)
        g_error ("%s:\n%s", error->message, text);

      if (game != NULL && !rd_board_equal (&rd_game_get_position (game)->board, &board) &&
          !is_also_a_4x4 (text, &board, &rd_game_get_position (game)->board))
        g_error ("This %ux%u board was changed:\n%s", board.columns, board.rows, text);
    }
}

static void
test_slips_are_refused (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (22);

  for (guint i = 0; i < get_n_rounds (); i++)
    {
      RdBoard board = make_board (rand);
      const guint slip = (guint) g_rand_int_range (rand, 0, (gint32) rd_board_n_cells (&board));
      g_autofree char *text = NULL;
      g_autoptr (RdGame) game = NULL;

      /* A word with fewer than two tiles beside it could be a title. */
      if (board.columns == 2)
        continue;

      for (guint x = 0; x < 3; x++)
        board.cells[slip - slip % board.columns + x] = 3;

      text = type_board (rand, &board, slip);
      game = read_text (text, NULL);

      if (game != NULL)
        g_error ("A slip went unnoticed:\n%s", text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typing/boards-are-never-changed", test_boards_are_never_changed);
  g_test_add_func ("/typing/slips-are-refused", test_slips_are_refused);

  return g_test_run ();
}

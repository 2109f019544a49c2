#include "formats/boards/rd-grid-lines.h"

#include <string.h>

/* In respelled text, these end a row within a line, and end a line within a row. */
#define ROW_END "\v"
#define LINE_END "\f"

#define GAP " \t" LINE_END
#define MARKS ".·•∙⋅*#xXoO×∅○⬜⬛□▫◻☐"
#define DASHES "-–—−_"
#define RULE_SIGNS DASHES "+=:~/\\.*#‾¯"
#define DECORATIONS "*_~!+"

#define SHORTEST_ROW_OF_SPACES 12

#define FIRST_BOX_DRAWING 0x2500
#define LAST_BOX_DRAWING 0x259f

/* Lines of a frame. */
#define RULE "^[^\\w\\n]*[-=_─━═]{3}[^\\pL\\d\\n]*+$"
#define BARS "(?:^[ |]*\\| *+(\\n))?"

/* Other ways of writing, and the plain one. They are applied in order, and keep every line. */
static const char *const spellings[][2] = {
  /* A terminal's colours, arrows, comment signs, emoji and LaTeX */
  { "\\e\\[[\\d;]*[a-zA-Z]|[←↑→↓\\x{fe0f}]|^ *+(?://|# (?=[|+]))", "" },
  { "[⬜⬛]", " \\0 " },
  { "\\\\(?:begin|end)(?:\\{[^}\\n]*+\\})++|\\\\hline|\\$", "" },
  { "(?<=[\\d& ])\\\\\\\\", ROW_END },

  /* Titles that would pass for cells: "=== 2048 ===", "Board 4 x 4" */
  { RD_GRID_HEADING, "heading" },
  { "\\A(\\s*+(?:[#=~]++|[-*]{2,}+) *+)2048(?=[-=*~# ]*+$)", "\\1title" },
  { "(?<=\\pL\\pL |\\()([2-8]) x \\1(?=\\)| *+$| \\pL\\pL)", "size" },

  /* A score at the side of the board */
  { "^( *+[|│┃║+├].*[|│┃║+┤])[ \\t]++\\pL\\pL[^|│┃║\\n]*+$", "\\1" },
  { "(?<=[\\d.]) {3,}+\\pL++: *+\\d++ *+$", "" },

  /* Thousands, where they make a tile: its last three digits are never one themselves */
  { "\\b([1248])[,.' ](048|097|194|388)[,.' ](576|152|304|608)\\b", "\\1\\2\\3" },
  { "\\b(\\d{1,3})[,.' ](024|048|096|192|384|768|536|072|144|288)\\b", "\\1\\2" },

  /* A decimal comma in "2,0;4,0", and rows in "2 0 4 / 0 0 8" */
  { "(?<=^|[;\\t])( *+\\d++),0++(?=[;\\t])|(?<=[;\\t])( *+\\d++),0++ *+$", "\\1\\2" },
  { "((?:\\b\\d++|\\.)(?:[ ,]++(?:\\d++|\\.)){2}) *+[;/](?= *+[\\d.]++[ ,]++[\\d.])",
    "\\1" ROW_END },

  /* Bars, commas, and quotes or the marks around a new tile */
  { "[¦│┃║┆┊╎｜]", "|" },
  { "[;&，；、]", "," },
  { "[\"'`“”‘’<>]", " " },

  /* Cells that are drawn up to three lines high */
  { "(" RULE "\\n)" BARS "(?!" RULE ")( *+\\|.*+\\n)" BARS "(?=" RULE ")", "\\1\\3\\2\\4" },

  /* Labels: "A B C D" or "Col 1" above the columns; those of pandas; "Row 1:", "0: (4)" and R's
     "[1,]" */
  { "^[ ,|\\t]*+(?i:a[ ,|\\t]++b[ ,|\\t]++c(?:[ ,|\\t]++[d-h])*+)[ ,|\\t]*+$", "" },
  { "^[ ,|\\t]*+(?i:c(?:ol(?:umn)?)? ?\\d[ ,|\\t]*+){2,}+$", "" },
  { "^[ ,]++0[ ,]++1[ ,]++2[ ,]++3\\n0.(.*\\n)1.(.*\\n)2.(.*\\n)3.", "\\n\\1\\2\\3" },
  { "^ *+(?i:row|r|line) ?\\d ?[:=]|^\\d: \\(\\d\\)|\\[(?:\\d,|,\\d)\\]", "" },

  /* Calls, as in "array([" or "np.int64(2)", and brackets around one cell, as in "[2][ ]" */
  { "\\b\\pL[\\w.]*+[(!](?=[\\d[])", "(" },
  { "[[(] *+[])]", " . " },
  { "[[({] *+([^][(){},\\s]++) *+[])}]", " \\1 " },

  /* Lists: the name before one, items on lines of their own, and a row for each pair of brackets */
  { "^ *+\\pL(?:[^=:|\\n]*+[=:])?[^\\d[({|\\n]*+(?=(?:[[{]|\\([[(])[[({ ]*+(?:$|[\\d.]|null|None))",
    "" },
  { "^( *+[\\w.]++,?) *+\\n(?=[^][]{0,999}+\\])", "\\1" LINE_END },
  { "[])}][])}, \\t]*+", ROW_END },
  { "[[({]", " " },
};

static char *
respell (const char *text)
{
  static GRegex *regexes[G_N_ELEMENTS (spellings)];
  static gsize compiled;
  char *result = g_strdup (text);

  if (g_once_init_enter (&compiled))
    {
      for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
        regexes[i] = g_regex_new (spellings[i][0], G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);

      g_once_init_leave (&compiled, TRUE);
    }

  for (guint i = 0; i < G_N_ELEMENTS (spellings) && result != NULL; i++)
    {
      g_autofree char *before = result;

      result = g_regex_replace (regexes[i], before, -1, 0, spellings[i][1], 0, NULL);
    }

  return result;
}

static gboolean
is_made_of (const char *word, const char *characters, gboolean or_box_drawing)
{
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);

      if (g_utf8_strchr (characters, -1, c) == NULL &&
          !(or_box_drawing && c >= FIRST_BOX_DRAWING && c <= LAST_BOX_DRAWING))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_number (const char *word, guint64 *value)
{
  const char *digits = word + strspn (word, g_str_has_prefix (word, "..") ? "." : DECORATIONS);
  char *end;
  const double number = g_ascii_strtod (digits, &end);
  const char unit = g_ascii_tolower (*end);
  const gboolean has_unit = unit == 'k' || unit == 'm';

  if (!g_ascii_isdigit (*digits) || g_ascii_tolower (digits[1]) == 'x' ||
      !is_made_of (end + has_unit, DECORATIONS, FALSE))
    return FALSE;

  *value = number <= G_MAXUINT32 && number == (guint32) number ? (guint32) number : RD_NOT_A_NUMBER;

  /* Players call 65536 both "64k" and "65k". */
  for (RdTile tile = RD_TILE_MAX_START; has_unit && tile > 0; tile--)
    if (*value > 0 && (*value == rd_tile_value (tile) >> (unit == 'k' ? 10 : 20) ||
                       *value == rd_tile_value (tile) / (unit == 'k' ? 1000 : 1000000)))
      {
        *value = rd_tile_value (tile);
        break;
      }

  return TRUE;
}

static RdCell
read_cell (const char *word, int column)
{
  static const char *const empties[] = { "null", "none", "nil", "nan", "empty", NULL };
  g_autofree char *lower = g_ascii_strdown (word, -1);
  RdCell cell = {
    RD_CELL_OTHER, "", RD_NOT_A_NUMBER, { column, column + (int) g_utf8_strlen (word, -1) }
  };
  guint n_letters = 0;

  /* One Chinese character is a word. */
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)))
      n_letters += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;

  if (read_number (word, &cell.value))
    cell.kind = RD_CELL_NUMBER;
  else if (is_made_of (word, MARKS, FALSE) || g_strv_contains (empties, lower))
    cell.kind = RD_CELL_MARK;
  else if (is_made_of (word, RULE_SIGNS, TRUE))
    cell.kind = RD_CELL_STROKE;
  else if (n_letters > 1 && !(word[0] == '#' && g_ascii_isupper (word[1]))) /* as in #REF! */
    cell.kind = RD_CELL_WORD;

  if (cell.kind == RD_CELL_MARK || is_made_of (word, DASHES, FALSE))
    cell.value = 0;

  g_strlcpy (cell.text, word, sizeof cell.text);

  return cell;
}

static void
add_cell (RdGridLine *line, RdCell cell)
{
  if (line->length == RD_GRID_LINE_MAX_CELLS)
    return;

  line->first_filled = line->n_filled == 0 ? line->length : line->first_filled;
  line->framed = line->separator == '|' && line->length > 1 && cell.kind == RD_CELL_BLANK &&
                 line->cells[0].kind == RD_CELL_BLANK;
  line->cells[line->length++] = cell;
  line->counts[cell.kind]++;
  line->n_filled += cell.kind != RD_CELL_BLANK;
  line->spells_empty |= cell.kind != RD_CELL_BLANK && cell.value == 0;
}

/* Whatever lies between two separators, or beyond the outer ones, gives a cell at least. */
static RdGridLine *
split_line (const char *text, guint number)
{
  RdGridLine *line = g_new0 (RdGridLine, 1);
  const char *separator = "|,\t";
  char stops[] = "?" GAP;
  gboolean filled = FALSE;
  int column = 0;

  while (*separator != '\0' && strchr (text, *separator) == NULL)
    separator++;

  line->number = number;
  line->separator = stops[0] = (char) (*separator != '\0' ? *separator : ' ');

  for (const char *p = text;; p++, column++)
    {
      g_autofree char *word = g_strndup (p, strcspn (p, stops));

      if (*word != '\0')
        add_cell (line, read_cell (word, column));

      filled |= *word != '\0';
      p += strlen (word);
      column += (int) g_utf8_strlen (word, -1);

      if (*separator != '\0' && (*p == *separator || *p == '\0'))
        {
          if (!filled)
            add_cell (line, (RdCell){ .kind = RD_CELL_BLANK, .edges = { column, column } });

          line->n_separators += *p != '\0';
          filled = FALSE;
        }

      if (*p == '\0')
        return line;
    }
}

GPtrArray *
rd_grid_lines_split (const char *text)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *plain = respell (text);
  guint number = 0;

  for (const char *p = plain; p != NULL && *p != '\0'; p += *p != '\0')
    {
      g_autofree char *line = g_strndup (p, strcspn (p, "\n" ROW_END));

      if (line[strspn (line, " " LINE_END)] != '\0' || strlen (line) >= SHORTEST_ROW_OF_SPACES)
        g_ptr_array_add (lines, split_line (line, number));

      for (; *p != '\0' && *p != '\n' && *p != *ROW_END; p++)
        number += *p == *LINE_END;

      number += *p == '\n';
    }

  return lines;
}

/* Redouble's own replay file, as docs/file-formats.md defines it. */

#include "formats/rd-line.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT_VERSION 1

typedef enum
{
  KEY_SIZE,
  KEY_ODDS,
  KEY_STARTED,
  KEY_SCORE,
  KEY_SEED,
  KEY_BOARD,
  KEY_MOVES,
  KEY_UNKNOWN,
} Key;

static const char *const key_names[KEY_UNKNOWN] = {
  "size", "odds", "started", "score", "seed", "board", "moves",
};

typedef struct
{
  gboolean seen[KEY_UNKNOWN];
  guint64 n_moves; /* RD_NOT_A_NUMBER if the file does not say */
} Header;

static gboolean
recognise (const RdReader *reader)
{
  RdReader scout = *reader;
  RdLine line;

  return rd_line_read (&line, &scout) && g_ascii_strcasecmp (line.words[0], "redouble") == 0;
}

static gboolean
read_version (RdReader *reader, GError **error)
{
  RdLine line;
  guint64 version;

  rd_line_read (&line, reader);
  version = rd_parse_number (line.words[1]);

  if (version != RD_NOT_A_NUMBER && version > FORMAT_VERSION)
    return rd_refuse_newer (error);

  return (version == FORMAT_VERSION && line.n_words == 2) || rd_refuse_field (error, "redouble 1");
}

static Key
find_key (const char *word)
{
  Key key = KEY_SIZE;

  while (key < KEY_UNKNOWN && g_ascii_strcasecmp (word, key_names[key]) != 0)
    key++;

  return key;
}

static gboolean
require (const Header *header, Key key, GError **error)
{
  return header->seen[key] || rd_refuse_field (error, key_names[key]);
}

/* The words after the key, so that "4 x 4" and "2026-12-25 09:30:00" can be read. */
static char *
join_value (const RdLine *line)
{
  const char *words[RD_LINE_MAX_WORDS] = { NULL };

  for (guint i = 1; i < MIN (line->n_words, RD_LINE_MAX_WORDS); i++)
    words[i - 1] = line->words[i];

  return g_strjoinv (" ", (char **) words);
}

static gboolean
read_size (const char *value, RdPosition *start, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (value, "xX", 2);
  const guint n_sides = g_strv_length (sides);

  if (n_sides == 0)
    return rd_refuse_field (error, key_names[KEY_SIZE]);

  return rd_start_set_size (start, rd_parse_number (g_strstrip (sides[0])),
                            rd_parse_number (g_strstrip (sides[n_sides - 1])), error);
}

static gboolean
read_field (RdReader *reader, const RdLine *line, Key key, Header *header, GError **error)
{
  g_autofree char *value = join_value (line);

  switch (key)
    {
    case KEY_SIZE:
      return read_size (value, &reader->start, error);

    case KEY_ODDS:
      return rd_odds_from_name (value, &reader->odds) || rd_refuse_field (error, key_names[key]);

    case KEY_STARTED:
      reader->started = rd_parse_time (value);
      return reader->started != RD_TIME_UNKNOWN || rd_refuse_field (error, key_names[key]);

    case KEY_SCORE:
      return rd_start_set_score (&reader->start, rd_parse_number (value), error);

    case KEY_SEED:
      reader->seeded = g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT64, &reader->seed, NULL);
      return TRUE;

    case KEY_BOARD:
      return (*value == '\0' || rd_refuse_stray_text (error)) &&
             require (header, KEY_SIZE, error) && rd_lines_read_board (reader, error);

    case KEY_MOVES:
      header->n_moves = rd_parse_number (value);
      return require (header, KEY_ODDS, error) && require (header, KEY_BOARD, error) &&
             (*value == '\0' || header->n_moves <= G_MAXUINT ||
              rd_refuse_field (error, key_names[key]));

    case KEY_UNKNOWN:
    default:
      g_return_val_if_reached (FALSE);
    }
}

static gboolean
read_header (RdReader *reader, Header *header, GError **error)
{
  RdLine line;

  while (rd_line_read (&line, reader))
    {
      const Key key = find_key (line.words[0]);

      if (key == KEY_UNKNOWN)
        {
          /* One row too many must not pass for a key of the future. */
          if (line.words[0][0] == '.' || g_ascii_isdigit (line.words[0][0]))
            return rd_refuse_stray_text (error);

          continue;
        }

      /* No seed is refused, as files could hold any before the key had a meaning. */
      if (header->seen[key] && key != KEY_SEED)
        return rd_refuse_stray_text (error);

      if (!read_field (reader, &line, key, header, error))
        return FALSE;

      if (key == KEY_MOVES)
        return TRUE;

      header->seen[key] = TRUE;
    }

  return header->seen[KEY_BOARD] ? rd_refuse_field (error, key_names[KEY_MOVES])
                                 : rd_refuse_cut (error);
}

static gboolean
parse_move (const RdLine *line, const RdBoard *board, RdMove *move)
{
  const char *cell = line->words[1];
  const guint64 millis = rd_parse_number (line->words[3]);
  RdDirection direction;

  if (line->n_words != (millis == RD_NOT_A_NUMBER ? 3 : 4) || line->words[0][1] != '\0' ||
      !rd_direction_from_letter (line->words[0][0], &direction) ||
      !rd_tile_from_value (rd_parse_number (line->words[2]), &move->spawn.tile))
    return FALSE;

  move->direction = (guint8) direction;
  move->spawn.cell = rd_cell_at (board, (guint64) (g_ascii_tolower (cell[0]) - 'a'),
                                 rd_parse_number (cell + 1) - 1);
  move->millis = millis == RD_NOT_A_NUMBER ? RD_MILLIS_UNKNOWN
                                           : (guint32) MIN (millis, RD_MILLIS_UNKNOWN - 1);

  return TRUE;
}

static gboolean
read_game (RdReader *reader, GError **error)
{
  Header header = { 0 };
  guint n_moves = 0;
  RdLine line;

  if (!read_version (reader, error) || !read_header (reader, &header, error))
    return FALSE;

  for (; rd_line_read (&line, reader); n_moves++)
    {
      RdMove move;

      if (n_moves == header.n_moves)
        /* Translators: "moves" is a word in the file; leave it as it is. */
        return rd_refuse_invalid (error, _ ("there are more moves than the “moves” line counts"));

      if (line.n_words < 3 && reader->next >= reader->end)
        return rd_refuse_cut (error);

      if (!parse_move (&line, &reader->start.board, &move))
        /* Translators: leave the example as it is. */
        return rd_refuse_invalid (error,
                                  _ ("a move must be written like “L d4 2” or “L d4 2 350”"));

      if (!rd_reader_play (reader, &move, error))
        {
          reader->move = 0; /* its line is easier to find */
          return FALSE;
        }
    }

  return header.n_moves == RD_NOT_A_NUMBER || header.n_moves == n_moves ||
         rd_refuse_invalid (error,
                            ngettext ("the file is cut short after %u of %u move",
                                      "the file is cut short after %u of %u moves",
                                      (gulong) header.n_moves),
                            n_moves, (guint) header.n_moves);
}

const RdFormat rd_format_redouble = {
  /* Translators: the name of a file format. */
  .name = N_ ("Redouble replay"),
  .by_lines = TRUE,
  .recognise = recognise,
  .read = read_game,
};

static void
write_header (GString *text, RdGame *game)
{
  const RdFacts *facts = rd_game_get_facts (game);
  const RdPosition *start = rd_history_get_start (rd_game_get_history (game));
  const RdBoard *board = &start->board;
  g_autoptr (GDateTime) started = facts->started != RD_TIME_UNKNOWN
                                      ? g_date_time_new_from_unix_utc (facts->started)
                                      : NULL;

  g_string_append_printf (text, "redouble %d\nsize %ux%u\nodds %s\n", FORMAT_VERSION,
                          board->columns, board->rows, rd_odds_to_name (facts->odds));

  if (started != NULL)
    {
      g_autofree char *time = g_date_time_format_iso8601 (started);

      g_string_append_printf (text, "started %s\n", time);
    }

  if (start->score > 0)
    g_string_append_printf (text, "score %" G_GUINT64_FORMAT "\n", start->score);

  if (rd_facts_show_seed (facts, rd_game_is_finished (game)))
    g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", facts->seed);

  g_string_append (text, "board\n");

  for (guint i = 0; i < rd_board_n_cells (board); i++)
    {
      if (board->cells[i] == RD_TILE_NONE)
        g_string_append_c (text, '.');
      else
        g_string_append_printf (text, "%" G_GUINT64_FORMAT, rd_tile_value (board->cells[i]));

      g_string_append_c (text, (i + 1) % board->columns == 0 ? '\n' : ' ');
    }

  g_string_append_printf (text, "moves %u\n", rd_game_get_cursor (game));
}

static void
write_move (GString *text, const RdMove *move, guint columns)
{
  char line[sizeof "L d4 2 4294967294"];

  g_snprintf (line, sizeof line, "%c %c%u %u %u", rd_direction_to_letter (move->direction),
              'a' + move->spawn.cell % columns, move->spawn.cell / columns + 1,
              (guint) rd_tile_value (move->spawn.tile), move->millis);

  if (move->millis == RD_MILLIS_UNKNOWN)
    line[sizeof "L d4 2" - 1] = '\0';

  g_string_append (text, line);
  g_string_append_c (text, '\n');
}

GBytes *
rd_formats_write_redouble (RdGame *game, const RdProgress *progress, GError **error)
{
  const RdHistory *history = rd_game_get_history (game);
  const guint n_moves = rd_game_get_cursor (game);
  const guint columns = rd_game_get_rules (game).columns;
  g_autoptr (GString) text = g_string_new (NULL);

  write_header (text, game);

  for (guint i = 0; i < n_moves; i++)
    {
      if (!rd_progress_tick (progress, i, n_moves, error))
        return NULL;

      write_move (text, rd_history_get_move (history, i), columns);
    }

  return rd_finish_writing (g_steal_pointer (&text), progress, error);
}

#include "cli/rd-report.h"

#include "captions/rd-captions.h"
#include "cli/rd-status-line.h"
#include "library/racing/rd-challenge.h"
#include "store/games/rd-store-deals.h"

#include <glib/gi18n.h>
#include <stdio.h>

void
rd_report_set_board (JsonObject *object, const RdBoard *board)
{
  JsonArray *rows = json_array_new ();

  for (guint y = 0; y < board->rows; y++)
    {
      JsonArray *row = json_array_new ();

      for (guint x = 0; x < board->columns; x++)
        json_array_add_int_element (row,
                                    (gint64) rd_tile_value (board->cells[y * board->columns + x]));

      json_array_add_array_element (rows, row);
    }

  json_object_set_array_member (object, "board", rows);
}

static gint64
find_rival (RdLibrary *library, const RdSummary *game)
{
  return rd_facts_are_of_race (&game->facts)
             ? rd_store_find_rival (rd_library_get_store (library), &game->facts.rival)
             : 0;
}

static JsonObject *
game_to_json (RdLibrary *library, const RdSummary *game)
{
  const RdBoard *board = &game->at_cursor.board;
  g_autoptr (GDateTime) started = game->facts.started != RD_TIME_UNKNOWN
                                      ? g_date_time_new_from_unix_utc (game->facts.started)
                                      : NULL;
  g_autofree char *date = started != NULL ? g_date_time_format_iso8601 (started) : NULL;
  g_autofree char *code = rd_library_get_code (library, game);
  const gint64 rival = find_rival (library, game);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "id", game->id);
  json_object_set_int_member (object, "columns", board->columns);
  json_object_set_int_member (object, "rows", board->rows);
  json_object_set_string_member (object, "odds", rd_odds_to_name (game->facts.odds));
  json_object_set_string_member (object, "started", date);
  json_object_set_int_member (object, "moves", game->cursor);
  json_object_set_int_member (object, "length", game->length);
  json_object_set_int_member (object, "score", (gint64) game->at_cursor.score);
  json_object_set_boolean_member (object, "won", rd_board_has_goal (board));
  json_object_set_boolean_member (object, "over", rd_board_is_over (board));
  json_object_set_int_member (object, "undos", game->facts.undos);
  json_object_set_int_member (object, "hints", game->facts.hints);
  json_object_set_boolean_member (object, "branch", game->facts.branch);
  json_object_set_boolean_member (object, "ranked", game->facts.ranked);
  rd_report_set_board (object, board);
  json_object_set_string_member (object, "code", code);

  if (rival != 0)
    json_object_set_int_member (object, "rival", rival);
  else
    json_object_set_null_member (object, "rival");

  return object;
}

/* JSON is UTF-8 in any locale, so it bypasses g_print(). Write errors are caught at exit. */
static void
print_json (JsonNode *root)
{
  g_autofree char *text = json_to_string (root, FALSE);

  rd_status_line_clear ();
  (void) puts (text);
}

void
rd_report_object (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (root, object);
  print_json (root);
}

void
rd_report_array (JsonArray *array)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_ARRAY);

  json_node_take_array (root, array);
  print_json (root);
}

void
rd_report_line (char *text)
{
  rd_status_line_clear ();
  g_print ("%s\n", text);
  g_free (text);
}

void
rd_report_set_reason (JsonObject *object, const char *key, RdReasonKind kind)
{
  if (kind != RD_REASON_NONE)
    json_object_set_string_member (object, key, rd_reason_kind_to_name (kind));
  else
    json_object_set_null_member (object, key);
}

static void
print_json_games (RdLibrary *library, const GArray *summaries)
{
  JsonArray *games = json_array_new ();

  for (guint i = 0; i < summaries->len; i++)
    json_array_add_object_element (
        games, game_to_json (library, &g_array_index (summaries, RdSummary, i)));

  rd_report_array (games);
}

static int
display_width (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    width += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;

  return width;
}

void
rd_report_table (const GPtrArray *cells, const char *alignments, guint n_columns)
{
  g_autofree int *widths = g_new0 (int, n_columns);
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < cells->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], display_width (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++)
    {
      const char *cell = cells->pdata[i];
      const int padding = widths[i % n_columns] - display_width (cell);
      const int before = alignments[i % n_columns] == 'r' ? padding : 0;

      g_string_append_printf (line, "%*s%s%*s", before, "", cell, padding - before + 2, "");

      if (i % n_columns == n_columns - 1)
        {
          g_print ("%s\n", g_strchomp (line->str));
          g_string_truncate (line, 0);
        }
    }
}

static char *
print_value (guint64 value)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, value);
}

static char *
describe_rules (const RdSummary *game)
{
  return rd_caption_rules (
      &(RdRules){ game->at_end.board.columns, game->at_end.board.rows, game->facts.odds });
}

static void
print_origin (RdLibrary *library, const RdSummary *game)
{
  g_autofree char *code = rd_library_get_code (library, game);
  const gint64 rival = find_rival (library, game);

  if (rival != 0)
    {
      g_autofree char *id = print_value ((guint64) rival);

      g_print (" · ");
      /* Translators: %s is a game's number. */
      g_print (_ ("Race against game %s"), id);
    }

  if (code != NULL)
    {
      g_print (" · ");
      /* Translators: %s is the code that starts a game with the same tiles. */
      g_print (_ ("Code %s"), code);
    }
}

void
rd_report_game (RdLibrary *library, RdGame *game, gboolean json)
{
  const RdSummary summary = rd_summary_of_game (game);
  const RdBoard *board = &summary.at_cursor.board;
  g_autofree char *id = print_value ((guint64) summary.id);
  g_autofree char *rules = describe_rules (&summary);
  g_autofree char *moves = rd_caption_moves (summary.cursor);
  g_autofree char *score = rd_caption_score (summary.at_cursor.score);

  if (json)
    {
      rd_report_object (game_to_json (library, &summary));
      return;
    }

  rd_status_line_clear ();
  /* Translators: %s is a game's number. */
  g_print (_ ("Game %s"), id);
  g_print (" · %s · %s · %s · %s", rules, moves, score, rd_caption_state (board));
  print_origin (library, &summary);
  g_print ("\n\n");
  rd_report_board (board);
}

void
rd_report_board (const RdBoard *board)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < rd_board_n_cells (board); i++)
    {
      g_autofree char *value = rd_caption_tile (board->cells[i]);

      g_ptr_array_add (cells,
                       g_strdup_printf ("%4s", board->cells[i] != RD_TILE_NONE ? value : "."));
    }

  rd_report_table (cells, "rrrrrrrr", board->columns);
}

static void
print_games (const GArray *summaries, gboolean ranked)
{
  const char *const headings[] = { _ ("Rank"),  _ ("Game"),     _ ("Score"), _ ("Best Tile"),
                                   _ ("Moves"), _ ("Time"),     _ ("Board"), _ ("Date"),
                                   _ ("State"), _ ("Help Used") };
  const guint first = ranked ? 0 : 1;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  rd_status_line_clear ();

  if (summaries->len == 0)
    {
      g_print ("%s\n", _ ("No games yet"));
      return;
    }

  for (guint i = first; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, g_strdup (headings[i]));

  for (guint i = 0; i < summaries->len; i++)
    {
      const RdSummary *game = &g_array_index (summaries, RdSummary, i);

      if (ranked)
        g_ptr_array_add (cells, print_value (i + 1));

      g_ptr_array_add (cells, print_value ((guint64) game->id));
      g_ptr_array_add (cells, rd_caption_number (game->at_cursor.score));
      g_ptr_array_add (cells, rd_caption_tile (rd_board_best_tile (&game->at_cursor.board)));
      g_ptr_array_add (cells, rd_caption_number (game->cursor));
      g_ptr_array_add (cells, rd_caption_duration (game->millis));
      g_ptr_array_add (cells, describe_rules (game));
      g_ptr_array_add (cells, rd_caption_date (game->date));
      g_ptr_array_add (cells, g_strdup (rd_caption_state (&game->at_cursor.board)));
      g_ptr_array_add (cells, rd_caption_assistance (&game->facts));
    }

  rd_report_table (cells, &"rrrrrrllll"[first], G_N_ELEMENTS (headings) - first);
}

void
rd_report_games (RdLibrary *library, const GArray *summaries, gboolean json)
{
  if (json)
    print_json_games (library, summaries);
  else
    print_games (summaries, FALSE);
}

void
rd_report_scores (RdLibrary *library, GArray *summaries, gboolean json)
{
  for (guint i = 0; i < summaries->len; i++)
    {
      RdSummary *game = &g_array_index (summaries, RdSummary, i);

      game->cursor = game->length;
      game->at_cursor = game->at_end;
    }

  if (json)
    print_json_games (library, summaries);
  else
    print_games (summaries, TRUE);
}

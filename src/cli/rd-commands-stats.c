/* stats. */

#include "captions/rd-captions.h"
#include "cli/rd-commands.h"
#include "cli/rd-report.h"
#include "cli/rd-status-line.h"
#include "library/lists/rd-trend.h"

#include <glib/gi18n.h>
#include <math.h>

/* Smaller tiles can be dealt, and so need not be made. */
#define FIRST_TILE 3

static void
set_int_or_null (JsonObject *object, const char *key, gboolean known, guint64 value)
{
  if (known)
    json_object_set_int_member (object, key, (gint64) value);
  else
    json_object_set_null_member (object, key);
}

static void
print_json (const RdTrend *trend)
{
  JsonObject *object = json_object_new ();
  JsonArray *tiles = json_array_new ();

  for (guint i = 0; i < trend->tiles->len; i++)
    {
      const RdTileTrend *tile = &g_array_index (trend->tiles, RdTileTrend, i);
      JsonObject *item = json_object_new ();

      json_object_set_int_member (item, "tile", (gint64) rd_tile_value (tile->tile));
      json_object_set_int_member (item, "reached", (gint64) tile->n_recent + tile->n_earlier);
      set_int_or_null (item, "fastest_millis", tile->fastest.id != 0, tile->fastest.millis);
      json_array_add_object_element (tiles, item);
    }

  json_object_set_int_member (object, "finished", trend->games->len);

  if (trend->games->len > 0)
    json_object_set_double_member (object, "mean_score", trend->mean_score);
  else
    json_object_set_null_member (object, "mean_score");

  set_int_or_null (object, "best_score", trend->games->len > 0, trend->best_score);
  json_object_set_array_member (object, "tiles", tiles);
  rd_report_object (object);
}

static void
add_row (GPtrArray *cells, const char *name, guint64 number)
{
  g_ptr_array_add (cells, g_strdup (name));
  g_ptr_array_add (cells, rd_caption_number (number));
}

static void
print_text (const RdTrend *trend)
{
  const char *const headings[] = { _ ("Tile"), _ ("Games"), C_ ("percentage", "Share"),
                                   _ ("Fastest") };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  rd_status_line_clear ();

  if (trend->games->len == 0)
    {
      g_print ("%s\n", _ ("No ranked game has been finished yet"));
      return;
    }

  add_row (cells, C_ ("games", "Finished"), trend->games->len);
  add_row (cells, _ ("Average"), (guint64) round (trend->mean_score));
  add_row (cells, C_ ("score", "Best"), trend->best_score);
  rd_report_table (cells, "lr", 2);
  g_ptr_array_set_size (cells, 0);
  g_print ("\n");

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, g_strdup (headings[i]));

  for (guint i = 0; i < trend->tiles->len; i++)
    {
      const RdTileTrend *tile = &g_array_index (trend->tiles, RdTileTrend, i);
      const guint n_games = tile->n_recent + tile->n_earlier;

      g_ptr_array_add (cells, rd_caption_tile (tile->tile));
      g_ptr_array_add (cells, rd_caption_number (n_games));
      g_ptr_array_add (cells, rd_caption_percent ((double) n_games / trend->games->len));
      g_ptr_array_add (cells, tile->fastest.id != 0 ? rd_caption_duration (tile->fastest.millis)
                                                    : g_strdup ("–"));
    }

  rd_report_table (cells, "rrrr", G_N_ELEMENTS (headings));
}

gboolean
rd_command_stats (RdCommand *self, GError **error)
{
  RdStore *store = rd_library_get_store (self->library);
  RdRanking ranking = { .any_odds = self->odds == NULL };
  g_autoptr (RdResults) results = NULL;
  g_autoptr (RdTrend) trend = NULL;

  if (!rd_command_parse_rules (self, &ranking.rules, error))
    return FALSE;

  results = rd_store_read_results (store, &ranking, error);

  if (results == NULL)
    return FALSE;

  trend = rd_trend_new (results, FIRST_TILE);

  if (self->json)
    print_json (trend);
  else
    print_text (trend);

  return TRUE;
}

#include "library/racing/rd-challenge.h"

#include "captions/rd-captions.h"
#include "formats/rd-formats.h"
#include "store/games/rd-store-deals.h"

#include <glib/gi18n.h>
#include <string.h>

/* A message with a code in it is no longer than this. */
#define LONGEST_MESSAGE 4096

/* The stored games of @deal, and then the unsaved ones. */
static GArray *
list_games (RdLibrary *self, const RdDeal *deal)
{
  GArray *games = rd_store_list_deal (rd_library_get_store (self), deal, NULL);
  const GPtrArray *unsaved = rd_session_get_unsaved (rd_library_get_session (self));

  if (games == NULL)
    games = g_array_new (FALSE, FALSE, sizeof (RdSummary));

  for (guint i = 0; i < unsaved->len; i++)
    if (rd_game_has_deal (unsaved->pdata[i], deal))
      {
        const RdSummary game = rd_summary_of_game (unsaved->pdata[i]);

        g_array_append_val (games, game);
      }

  return games;
}

static gboolean
is_first_attempt (RdLibrary *self, RdDay day)
{
  const RdDeal deal = rd_deal_of_day (day);
  g_autoptr (GArray) games = list_games (self, &deal);

  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      if (game->length > 0 && !game->facts.imported)
        return FALSE;
    }

  return !rd_store_has_played_day (rd_library_get_store (self), day);
}

RdGame *
rd_library_deal_day (RdLibrary *self, RdDay day)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return rd_game_new_daily (day, day == rd_day_today () && is_first_attempt (self, day));
}

static gboolean
is_todays (const RdDeal *deal)
{
  const RdDeal todays = rd_deal_of_day (rd_day_today ());

  return rd_deal_equal (deal, &todays);
}

gboolean
rd_library_would_spend_today (RdLibrary *self, RdGame *rival)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);
  g_return_val_if_fail (RD_IS_GAME (rival), FALSE);

  const RdDay today = rd_day_today ();
  const RdDeal deal = rd_deal_of_day (today);

  return rd_game_has_deal (rival, &deal) && is_first_attempt (self, today);
}

RdGame *
rd_library_deal (RdLibrary *self, const RdDeal *deal)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  return is_todays (deal) ? rd_library_deal_day (self, rd_day_today ())
                          : rd_game_new_seeded (&deal->rules, deal->seed);
}

gint64
rd_library_find_attempt (RdLibrary *self, const RdDeal *deal)
{
  g_autoptr (GArray) games = NULL;
  gint64 id = 0;

  g_return_val_if_fail (RD_IS_LIBRARY (self), 0);

  if (!is_todays (deal))
    return 0;

  games = list_games (self, deal);

  /* The newest, as play may have gone on in a branch. */
  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      if (game->facts.ranked && rd_board_is_over (&game->at_end.board))
        return 0;

      if (game->facts.ranked)
        id = MAX (id, game->id);
    }

  return id;
}

gint64
rd_library_find_todays_result (RdLibrary *self)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), 0);

  const RdDeal deal = rd_deal_of_day (rd_day_today ());
  g_autoptr (GArray) games = list_games (self, &deal);
  const RdSummary *best = NULL;

  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);

      if (game->facts.ranked && rd_board_is_over (&game->at_cursor.board) &&
          (best == NULL || game->at_end.score > best->at_end.score))
        best = game;
    }

  return best != NULL ? best->id : 0;
}

RdGame *
rd_library_find_unsaved_attempt (RdLibrary *self, const RdDeal *deal)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  const GPtrArray *unsaved = rd_session_get_unsaved (rd_library_get_session (self));

  if (!is_todays (deal))
    return NULL;

  for (guint i = unsaved->len; i > 0; i--)
    {
      RdGame *game = unsaved->pdata[i - 1];

      if (rd_game_get_facts (game)->day == rd_day_today () && rd_game_get_facts (game)->ranked)
        return rd_game_is_finished (game) ? NULL : game;
    }

  return NULL;
}

static gboolean
is_secret (RdLibrary *self, const RdDeal *deal)
{
  g_autoptr (GArray) games = list_games (self, deal);
  gboolean going = FALSE;
  gboolean ended = FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      const RdSummary *game = &g_array_index (games, RdSummary, i);
      const gboolean over = rd_board_is_over (&game->at_end.board);

      if (!game->facts.ranked)
        continue;

      if (!over && rd_facts_are_unassisted (&game->facts))
        return TRUE;

      going |= !over;
      ended |= over;
    }

  return going && !ended;
}

char *
rd_library_get_code (RdLibrary *self, const RdSummary *game)
{
  const RdBoard *end = &game->at_end.board;
  const RdDeal deal = { { end->columns, end->rows, game->facts.odds }, game->facts.seed };

  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);

  if (!rd_facts_show_seed (&game->facts, rd_board_is_over (end)) ||
      ((!game->facts.ranked || game->facts.branch) && is_secret (self, &deal)))
    return NULL;

  return rd_deal_to_code (&deal);
}

RdGame *
rd_library_copy_for_others (RdLibrary *self, RdGame *game)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (RD_IS_GAME (game), NULL);

  const RdSummary summary = rd_summary_of_game (game);
  g_autofree char *code = rd_library_get_code (self, &summary);
  RdGame *copy = rd_game_copy (game);

  if (code == NULL)
    rd_game_conceal_seed (copy);

  return copy;
}

char *
rd_library_describe_result (RdLibrary *self, RdGame *game)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), NULL);
  g_return_val_if_fail (RD_IS_GAME (game), NULL);

  const RdSummary summary = rd_summary_of_game (game);
  const RdRules rules = rd_game_get_rules (game);
  g_autofree char *kind = rd_caption_rules (&rules);
  g_autofree char *day = summary.facts.day != 0 ? rd_caption_day (summary.facts.day) : NULL;
  g_autofree char *title = g_strjoin (" · ", _ ("Redouble"), kind, day, NULL);
  g_autofree char *score = rd_caption_score (summary.at_end.score);
  g_autofree char *tile = rd_caption_tile (rd_board_best_tile (&summary.at_end.board));
  /* Translators: %s is the value of a tile. */
  g_autofree char *best = g_strdup_printf (_ ("Best tile %s"), tile);
  g_autofree char *moves = rd_caption_moves (summary.length);
  g_autofree char *time = summary.millis > 0 ? rd_caption_duration (summary.millis) : NULL;
  g_autofree char *result = g_strjoin (" · ", score, best, moves, time, NULL);
  g_autofree char *help = rd_caption_help (game);
  g_autofree char *code = rd_library_get_code (self, &summary);
  /* Translators: in a message to a friend. %s is a code, which Redouble takes when it is pasted. */
  g_autofree char *invitation = code != NULL ? g_strdup_printf (_ ("Play the same tiles: %s"), code)
                                             : NULL;

  return g_strjoin ("\n", title, result, help, invitation, NULL);
}

RdCodeState
rd_challenge_read (GBytes *text, RdDeal *deal)
{
  g_autofree char *message = NULL;
  g_autoptr (RdGame) game = NULL;

  if (g_bytes_get_size (text) == 0 || g_bytes_get_size (text) > LONGEST_MESSAGE)
    return RD_CODE_ABSENT;

  message = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));

  /* Rows of numbers are a board, even one with a fault. */
  if (message[strspn (message, "0123456789 \t\r\n")] == '\0' &&
      strchr (g_strstrip (message), '\n') != NULL)
    return RD_CODE_ABSENT;

  game = rd_formats_read (text, NULL, NULL);

  /* The rows of a small board can pass for a code, but not with a letter in them. */
  if (game != NULL && (message[strspn (message, "0123456789- \t\r\n")] == '\0' ||
                       !rd_deal_from_code (deal, message)))
    return RD_CODE_ABSENT;

  return rd_deal_find_code (deal, message);
}

/* It is the first number on the line below the title, whose digits any mark may group. */
guint64
rd_challenge_read_score (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_auto (GStrv) parts = g_regex_split_simple (
      "Redouble · .*\\R+[^0-9\\n]*([0-9]{1,3}(?:[,.'’\\h]?[0-9]{3}){0,4})[^0-9\\n]*· ", valid, 0,
      0);
  guint64 score = 0;

  for (const char *p = g_strv_length (parts) > 1 ? parts[1] : ""; *p != '\0'; p++)
    if (g_ascii_isdigit (*p))
      score = score * 10 + (guint64) g_ascii_digit_value (*p);

  return score;
}

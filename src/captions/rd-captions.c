#include "captions/rd-captions.h"

#include <glib/gi18n.h>
#include <math.h>

char *
rd_caption_number (guint64 number)
{
  return g_strdup_printf ("%'" G_GUINT64_FORMAT, number);
}

char *
rd_caption_score (guint64 score)
{
  g_autofree char *number = rd_caption_number (score);

  /* Translators: this is also read back from pasted text, so keep one plain %s. */
  return g_strdup_printf (_ ("Score %s"), number);
}

char *
rd_caption_tile (RdTile tile)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, rd_tile_value (tile));
}

char *
rd_caption_moves (guint n_moves)
{
  g_autofree char *number = rd_caption_number (n_moves);

  return g_strdup_printf (ngettext ("%s move", "%s moves", n_moves), number);
}

char *
rd_caption_percent (double share)
{
  int percent = (int) round (share * 100);

  /* Only certainty may read as 0% or 100%. */
  if (share > 1e-9 && share < 1 - 1e-9)
    percent = CLAMP (percent, 1, 99);

  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%d%%"), percent);
}

char *
rd_caption_duration (guint64 millis)
{
  const guint seconds = (guint) MIN (millis / 1000, G_MAXUINT);

  if (seconds < 3600)
    /* Translators: minutes and seconds. */
    return g_strdup_printf (C_ ("duration", "%u:%02u"), seconds / 60, seconds % 60);

  /* Translators: hours, minutes and seconds. */
  return g_strdup_printf (C_ ("duration", "%u:%02u:%02u"), seconds / 3600, seconds / 60 % 60,
                          seconds % 60);
}

/* @date may be NULL. */
static char *
format_date (GDateTime *date)
{
  /* Translators: a date, in the notation of strftime. "%x" is the locale's own short form.
   * xgettext:no-c-format */
  return date != NULL ? g_date_time_format (date, C_ ("date", "%x")) : g_strdup ("");
}

static gboolean
same_day (GDateTime *a, GDateTime *b)
{
  return g_date_time_get_year (a) == g_date_time_get_year (b) &&
         g_date_time_get_day_of_year (a) == g_date_time_get_day_of_year (b);
}

char *
rd_caption_date (gint64 seconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (seconds);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (date == NULL)
    return g_strdup ("");

  if (same_day (date, now))
    /* Translators: a time of today, in the notation of strftime.
     * xgettext:no-c-format */
    return g_date_time_format (date, _ ("Today %H:%M"));

  return format_date (date);
}

char *
rd_caption_full_date (gint64 seconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (seconds);

  return format_date (date);
}

char *
rd_caption_day (RdDay day)
{
  g_autoptr (GDateTime) noon = g_date_time_new_local ((int) (day / 10000), (int) (day / 100 % 100),
                                                      (int) (day % 100), 12, 0, 0);

  /* Translators: the game that everyone gets on one day, in the notation of strftime. Name the
   * month, since this is shared with friends abroad.
   * xgettext:no-c-format */
  return noon != NULL ? g_date_time_format (noon, _ ("Game of %-d %b %Y")) : g_strdup ("");
}

char *
rd_caption_day_or_today (RdDay day)
{
  return day == rd_day_today () ? g_strdup (_ ("Today’s Game")) : rd_caption_day (day);
}

char *
rd_caption_size (const RdRules *rules)
{
  /* Translators: a board's columns and rows. */
  return g_strdup_printf (C_ ("board size", "%u×%u"), rules->columns, rules->rows);
}

char *
rd_caption_rules (const RdRules *rules)
{
  g_autofree char *size = rd_caption_size (rules);

  return g_strjoin (" · ", size, rd_odds_get_label (rules->odds), NULL);
}

char *
rd_caption_assistance (const RdFacts *facts)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (facts->undos > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u undo", "%u undos", facts->undos), facts->undos));

  if (facts->hints > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u hint", "%u hints", facts->hints), facts->hints));

  if (facts->helped)
    /* Translators: a kind of help, in a list with "2 undos" and "1 hint". */
    g_ptr_array_add (parts, g_strdup (_ ("tiles seen ahead")));

  if (facts->branch)
    /* Translators: a game that was continued from an earlier position of another. */
    g_ptr_array_add (parts, g_strdup (_ ("another attempt")));

  /* Translators: stands between the items of a list. */
  return g_strjoinv (C_ ("list separator", ", "), (GStrv) parts->pdata);
}

char *
rd_caption_help (RdGame *game)
{
  const RdFacts *facts = rd_game_get_facts (game);
  g_autofree char *assistance = rd_caption_assistance (facts);

  if (facts->imported)
    return g_strdup (_ ("Imported: any help is unknown"));

  if (rd_history_count_untimed (rd_game_get_history (game)) > 0)
    return g_strdup (_ ("Help: moves by the coach or a script"));

  /* Translators: %s is a list, as in "2 undos, 1 hint". */
  return *assistance != '\0' ? g_strdup_printf (_ ("Help: %s"), assistance)
                             : g_strdup (_ ("No help"));
}

const char *
rd_caption_state (const RdBoard *board)
{
  const gboolean over = rd_board_is_over (board);

  if (rd_board_has_goal (board))
    return over ? C_ ("game state", "Won") : C_ ("game state", "Won, playing");

  return over ? C_ ("game state", "Finished") : C_ ("game state", "In progress");
}

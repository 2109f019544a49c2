#include "formats/rd-heading.h"

#include <glib/gi18n.h>
#include <string.h>

#define TIMES "×"

static gboolean
check_size (const char *field, const RdBoard *board, GError **error)
{
  const char *times;
  const guint64 columns = rd_parse_digits (field, &times);
  const guint64 rows = g_str_has_prefix (times, TIMES) ? rd_parse_number (times + strlen (TIMES))
                                                       : RD_NOT_A_NUMBER;

  if (MAX (columns, rows) > RD_MAX_SIDE || (columns == board->columns && rows == board->rows))
    return TRUE;

  g_set_error (error, RD_FORMAT_ERROR, RD_FORMAT_ERROR_INVALID,
               /* Translators: two sizes, each as columns and rows. */
               _ ("the board is %u×%u, but its heading says %u×%u"), board->columns, board->rows,
               (guint) columns, (guint) rows);

  return FALSE;
}

static void
read_odds (const char *field, RdOdds *odds)
{
  if (!rd_odds_from_name (field, odds) && g_str_equal (field, rd_odds_get_label (RD_ODDS_BRISK)))
    *odds = RD_ODDS_BRISK;
}

/* @pattern has "%s" for the number, whose digits may be grouped in any way. */
static gboolean
read_score (const char *field, const char *pattern, RdPosition *start, GError **error)
{
  g_auto (GStrv) around = g_strsplit (pattern, "%s", 2);
  g_autoptr (GString) digits = g_string_new (NULL);

  if (around[1] == NULL || !g_str_has_prefix (field, around[0]) ||
      !g_str_has_suffix (field, around[1]))
    return TRUE;

  for (const char *p = field; *p != '\0'; p++)
    if (g_ascii_isdigit (*p))
      g_string_append_c (digits, *p);

  return rd_start_set_score (start, rd_parse_number (digits->str), error);
}

gboolean
rd_heading_read (const char *line, RdPosition *start, RdOdds *odds, GError **error)
{
  g_autofree char *text = g_strndup (line, strcspn (line, "\n"));
  g_auto (GStrv) fields = g_strsplit (text, "·", -1);

  for (guint i = 1; fields[0] != NULL && fields[i] != NULL; i++)
    {
      const char *field = g_strstrip (fields[i]);

      read_odds (field, odds);

      if (!check_size (field, &start->board, error) ||
          !read_score (field, "Score %s", start, error) ||
          !read_score (field, _ ("Score %s"), start, error))
        return FALSE;
    }

  return TRUE;
}

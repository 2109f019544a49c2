#include "files/rd-export.h"

#include "formats/rd-formats.h"
#include "render/rd-picture.h"

#include <glib/gi18n.h>
#include <string.h>

const RdExportFormat rd_export_formats[] = {
  { "redouble", ".redouble", N_ ("_Export Replay…"), .write_moves = rd_formats_write_redouble },
  { "verse", ".vrs", N_ ("Export for 2048_verse…"), .write_moves = rd_formats_write_verse },
  { "png", ".png", N_ ("Export P_icture…"), .draw_position = rd_picture_render },
  { "board", ".txt", NULL, .write_board = rd_formats_write_grid },
  { "code", ".txt", NULL, .write_board = rd_formats_write_code },
  { .name = NULL },
};

const RdExportFormat *
rd_export_format_from_name (const char *name)
{
  for (const RdExportFormat *format = rd_export_formats; format->name != NULL; format++)
    if (g_ascii_strcasecmp (name, format->name) == 0)
      return format;

  return NULL;
}

const RdExportFormat *
rd_export_format_from_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *extension = strrchr (name, '.');

  for (const RdExportFormat *format = rd_export_formats; format->name != NULL; format++)
    if (extension != NULL && format->write_board == NULL &&
        g_ascii_strcasecmp (extension, format->extension) == 0)
      return format;

  return NULL;
}

GBytes *
rd_export_position (const RdExportFormat *format, RdGame *game, RdTheme theme, GError **error)
{
  g_return_val_if_fail (format->write_moves == NULL, NULL);
  g_return_val_if_fail (RD_IS_GAME (game), NULL);

  if (format->draw_position != NULL)
    return format->draw_position (game, theme, error);

  return format->write_board (&rd_game_get_position (game)->board, error);
}

char *
rd_export_join_names (const char *separator)
{
  GString *names = g_string_new (rd_export_formats[0].name);

  for (const RdExportFormat *format = &rd_export_formats[1]; format->name != NULL; format++)
    g_string_append_printf (names, "%s%s", separator, format->name);

  return g_string_free (names, FALSE);
}

/* The formats that a game can be written in. Menus, file filters and --help are made from this
 * table, so a new format is its own file and one row in rd-export.c. */

#pragma once

#include "model/rd-game.h"
#include "model/rd-progress.h"
#include "render/rd-palette.h"

G_BEGIN_DECLS

/* Each format has one of these three functions. They take @game up to its cursor, and the caller
 * owns the bytes. */
typedef struct
{
  const char *name;      /* for scripts and actions */
  const char *extension; /* with its dot */
  const char *label;     /* of its menu item, untranslated; NULL if it is only copied */

  /* Writes every move, on any thread. */
  GBytes *(*write_moves) (RdGame *game, const RdProgress *progress, GError **error);

  /* Draws one position, on the main thread. */
  GBytes *(*draw_position) (RdGame *game, RdTheme theme, GError **error);

  /* Writes one board as text. */
  GBytes *(*write_board) (const RdBoard *board, GError **error);
} RdExportFormat;

/* Ends with a row whose name is NULL. The first is the default, and loses nothing of a game. */
extern const RdExportFormat rd_export_formats[];

/* These return NULL if no format has that name, in any case, or @file's extension. A board's
 * ".txt" could be anything, and chooses no format. */
const RdExportFormat *rd_export_format_from_name (const char *name);
const RdExportFormat *rd_export_format_from_file (GFile *file);

/* The position at @game's cursor, in a format that has no write_moves(). */
GBytes *
rd_export_position (const RdExportFormat *format, RdGame *game, RdTheme theme, GError **error);

/* Every format's name, with @separator between them. The caller frees the text. */
char *rd_export_join_names (const char *separator);

G_END_DECLS

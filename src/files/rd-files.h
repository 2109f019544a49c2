/* Games to and from the player's files, for the window and the command line alike. Errors begin
 * with the file's name. Callers own what is returned. */

#pragma once

#include "model/rd-progress.h"
#include "render/rd-paint.h"

G_BEGIN_DECLS

typedef enum
{
  RD_EXPORT_REDOUBLE,
  RD_EXPORT_VERSE,
  RD_EXPORT_PNG,
} RdExport;

/* The names are "redouble", "verse" and "png". */
gboolean rd_export_from_name (const char *name, RdExport *format);

/* Leaves @format alone if @file's extension is none of ours. */
void rd_export_guess (GFile *file, RdExport *format);

/* With its dot. */
const char *rd_export_get_extension (RdExport format);

/* @game up to its cursor. Pictures are drawn in @theme, and only on the main thread. */
GBytes *rd_export_game (RdGame *game,
                        RdExport format,
                        RdTheme theme,
                        const RdProgress *progress,
                        GError **error);

gboolean rd_files_is_sandboxed (void);

/* Fails, as reading would, if @file cannot be seen. */
gboolean rd_files_look_for (GFile *file, GError **error);

RdGame *rd_files_read (GFile *file, const RdProgress *progress, GError **error);

/* Replaces @file whole, or not at all. */
gboolean rd_files_write (GFile *file, GBytes *bytes, GError **error);

G_END_DECLS

/* Games to and from bytes, in every format that Redouble knows. Callers own what is returned.
 * These functions are safe on any thread, and every @progress may be NULL. */

#pragma once

#include "model/rd-game.h"
#include "model/rd-progress.h"

G_BEGIN_DECLS

#define RD_MAX_FILE_SIZE ((gsize) 64 * 1024 * 1024)

/* Longer text is never taken for a typed board or a board code. */
#define RD_MAX_TYPED_SIZE ((gsize) 16 * 1024)

#define RD_FORMAT_ERROR (rd_format_error_quark ())

typedef enum
{
  RD_FORMAT_ERROR_UNKNOWN,     /* not a game in any format that we read */
  RD_FORMAT_ERROR_INVALID,     /* cut, malformed or against the rules */
  RD_FORMAT_ERROR_UNSUPPORTED, /* a newer version, or a game with other rules */
  RD_FORMAT_ERROR_TOO_LARGE,
  RD_FORMAT_ERROR_CANNOT_HOLD, /* the game does not fit the format being written */
} RdFormatError;

GQuark rd_format_error_quark (void);

/* Reads a game in whichever format @bytes holds. An error names the format, the place and the
 * cause on one line; the caller adds the file's name. */
RdGame *rd_formats_read (GBytes *bytes, const RdProgress *progress, GError **error);

/* The same from a stream, which is given up on as soon as it passes RD_MAX_FILE_SIZE. */
RdGame *rd_formats_read_stream (GInputStream *stream, const RdProgress *progress, GError **error);

/* The game in @bytes if it is a position without moves, and short enough to be read at once; or
 * else NULL. @typed is whether it is a typed board or a board code, and not a saved game. */
RdGame *rd_formats_read_position (GBytes *bytes, gboolean *typed);

/* These write @game up to its cursor. */
GBytes *rd_formats_write_redouble (RdGame *game, const RdProgress *progress, GError **error);
GBytes *rd_formats_write_verse (RdGame *game, const RdProgress *progress, GError **error);

/* These write lines of text that rd_formats_read() reads back. */
GBytes *rd_formats_write_grid (const RdBoard *board, GError **error);
GBytes *rd_formats_write_code (const RdBoard *board, GError **error);

G_END_DECLS

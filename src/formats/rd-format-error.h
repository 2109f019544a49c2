/* The ways in which reading or writing a format fails. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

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

G_END_DECLS

/* Tells when the player, in a branch of a lost game, has made more moves than that game lasted.
 * It says so once, and not for the coach's moves.
 *
 * Signal: "outlasted" (). */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

#define RD_TYPE_RETRY (rd_retry_get_type ())
G_DECLARE_FINAL_TYPE (RdRetry, rd_retry, RD, RETRY, GObject)

/* Follows the game in play of @library, which must be in the foreground. */
RdRetry *rd_retry_new (RdLibrary *library);

G_END_DECLS

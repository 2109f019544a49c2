/* The star and the name that a player gives a game, in a library in the foreground. */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

gboolean rd_library_set_starred (RdLibrary *self, gint64 id, gboolean starred, GError **error);

/* Keeps one line of up to RD_MAX_NAME_LENGTH characters. An empty @name takes the name away. */
gboolean rd_library_set_name (RdLibrary *self, gint64 id, const char *name, GError **error);

G_END_DECLS

/* The tables of the games file, in every version that has been released. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

G_BEGIN_DECLS

/* Rows from this id on are records, so that games keep small numbers that follow each other. */
#define RD_FIRST_RECORD_ID 1000000001

/* Only the family that made a day's first attempt ranks with its deal. */
#define RD_UNRANK_LATER_ATTEMPTS                                                                   \
  "UPDATE games SET ranked = 0 WHERE day != 0 AND ranked"                                          \
  " AND family != (SELECT nullif(family, 0) FROM played_days WHERE day = games.day)"

typedef struct
{
  int application_id;
  int version;
  const char *const *migrations; /* number i takes version i to i + 1 */

  /* Number i lets version i be read like the newest, where it cannot be migrated. */
  const char *const *views;
} RdSchema;

extern const RdSchema rd_schema;

/* Takes the file at @handle from one version to a later one. Returns SQLite's result. */
int rd_schema_migrate (const RdSchema *self, sqlite3 *handle, int from, int to);

/* Whether the file at @handle has every table and column that its version should. */
gboolean rd_schema_is_present (const RdSchema *self, sqlite3 *handle);

G_END_DECLS

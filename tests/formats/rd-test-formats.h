/* What the tests of the file formats share. Callers own what is returned. */

#pragma once

#include "formats/rd-formats.h"
#include "support/rd-test.h"

G_BEGIN_DECLS

/* A change to a good text, and the message that refuses the result. */
typedef struct
{
  const char *find;
  const char *replace;
  RdFormatError code;
  const char *message;
} RdTestFault;

/* One file of each format and layout under tests/data, and then NULL. */
extern const char *const rd_test_fixtures[];

/* A file under tests/data as UTF-8. */
char *rd_test_read_text (const char *name);

/* @text with the first @find, which it must have, replaced. */
char *rd_test_replace (const char *text, const char *find, const char *replace);

/* These assert that they succeed. */
RdGame *rd_test_import (GBytes *bytes);
RdGame *rd_test_import_text (const char *text);
RdGame *rd_test_import_data (const char *name);

/* A message may have "*" for a part that does not matter. */
void rd_assert_refused (const char *text, RdFormatError code, const char *message);
void rd_assert_faults (const char *good, const RdTestFault *faults, gsize n_faults);

/* An 8x8 game of exactly @n_moves moves, each of under 256 milliseconds. */
RdGame *rd_test_long_game (guint n_moves);

G_END_DECLS

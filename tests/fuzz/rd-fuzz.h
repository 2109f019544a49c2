/* The fuzz target for every reader and writer. tests/fuzz/run drives it with libFuzzer, and
 * tests/formats/test-damage.c with the inputs that are kept. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Aborts unless @data is refused with a proper message, or is a game that survives being written
 * and read again. Returns 0. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* The text of a 2048next replay with these bytes before its checksum. The caller owns it. */
GBytes *rd_fuzz_seal_next (const guint8 *data, gsize size);

G_END_DECLS

/* What a format is made of, and the checks that all formats share. Private to this folder.
 *
 * A format's reader fails with a bare cause, such as "Left moves nothing", and leaves its RdReader
 * pointing at the fault. rd_formats_read() adds the format's name and the place. */

#pragma once

#include "formats/rd-formats.h"
#include "formats/rd-text.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* A place in text from rd_text_clean(), and the game as far as it has been read. */
typedef struct
{
  const char *text;
  const char *end;   /* only white space follows */
  const char *next;  /* the first character not yet read; at the outset, the game's first */
  const char *place; /* the start of what was read last */
  guint move;        /* from 1; unless it is 0, it is the place */
  const RdProgress *progress;
  JsonParser *json; /* NULL until it is needed */

  RdPosition start;
  RdHistory *history; /* NULL until @start is complete */
  RdOdds odds;
  gint64 started;
  gboolean seeded;
  guint64 seed;
} RdReader;

typedef struct
{
  const char *name;  /* marked for translation */
  gboolean by_lines; /* a place in it needs no column */
  gboolean typed;    /* a board that someone wrote down, in at most RD_MAX_TYPED_SIZE */
  gboolean latin1;   /* its files are in Latin-1, and only pasted text is in UTF-8 */
  gboolean (*recognise) (const RdReader *reader);
  gboolean (*read) (RdReader *reader, GError **error);
} RdFormat;

/* Makes the history, if there is none yet. Fails if the start has no tiles. */
gboolean rd_reader_begin (RdReader *self, GError **error);

/* Adds @move to the history, and reports progress. An illegal move becomes the place. */
gboolean rd_reader_play (RdReader *self, const RdMove *move, GError **error);

/* These set @error and return FALSE. */
gboolean rd_refuse (GError **error, RdFormatError code, const char *cause);
gboolean rd_refuse_invalid (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean rd_refuse_cut (GError **error);
gboolean rd_refuse_field (GError **error, const char *name);
gboolean rd_refuse_stray_text (GError **error);
gboolean rd_refuse_newer (GError **error);

/* What the setters below are given for something that is not a whole number. They refuse it. */
#define RD_NOT_A_NUMBER G_MAXUINT64

gboolean rd_start_set_size (RdPosition *start, guint64 columns, guint64 rows, GError **error);
gboolean rd_start_set_tile (RdPosition *start, guint cell, guint64 value, GError **error);
gboolean rd_start_set_score (RdPosition *start, guint64 score, GError **error);

/* The cell in column @x and row @y. Outside the board, a cell that no move can use. */
guint8 rd_cell_at (const RdBoard *board, guint64 x, guint64 y);

/* The direction that is this many quarter turns from up: 0 to 3. */
RdDirection rd_direction_clockwise (guint n_turns);

/* Puts a 2 or a 4 on an empty cell of a starting board. */
gboolean rd_start_place (RdPosition *start, RdSpawn spawn, GError **error);

/* The value of @text if it is all decimal digits; or RD_NOT_A_NUMBER. */
guint64 rd_parse_number (const char *text);

/* Seconds since 1970 for an ISO 8601 time, in UTC unless it has a zone; or RD_TIME_UNKNOWN. */
gint64 rd_parse_time (const char *text);

/* Refuses a board that could not be read again. */
gboolean rd_check_writable (const RdBoard *board, GError **error);

/* Takes what a writer wrote, and refuses it if it is too large to be read again. */
GBytes *rd_finish_writing (GString *text, const RdProgress *progress, GError **error);

G_END_DECLS

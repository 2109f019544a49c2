/* What Games, High Scores or Progress shows, read from the store by a job.
 *
 * Signal: "loaded" (), after each reading.
 *
 * Returned pointers belong to the list. */

#pragma once

#include "library/lists/rd-trend.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

typedef enum
{
  RD_LIST_GAMES,
  RD_LIST_SCORES,
  RD_LIST_PROGRESS,
} RdListKind;

typedef struct
{
  RdGameFilter filter; /* for the games */
  guint64 unfolded;    /* the family whose other attempts are listed too, or 0 */
  RdRanking ranking;   /* for the other two */
} RdQuery;

typedef struct
{
  GError *error;   /* if it is set, the rest may be NULL */
  GArray *choices; /* the RdRules of each size of game, or else of each ranking */
  guint n_damaged; /* games that are left out */
  RdTrend *trend;  /* of the progress, which has no rows */
} RdReading;

#define RD_TYPE_LIST_ROW (rd_list_row_get_type ())
G_DECLARE_FINAL_TYPE (RdListRow, rd_list_row, RD, LIST_ROW, GObject)

const RdSummary *rd_list_row_get_game (RdListRow *self);

/* Whether it tops a ranking with a score that has just been set. */
gboolean rd_list_row_is_new_record (RdListRow *self);

/* In a ranking, whether it is the game that was played last. */
gboolean rd_list_row_is_latest (RdListRow *self);

#define RD_TYPE_LIST (rd_list_get_type ())
G_DECLARE_FINAL_TYPE (RdList, rd_list, RD, LIST, GObject)

RdList *rd_list_new (RdLibrary *library, RdListKind kind);

/* Setting it empties the rows, and reads them from the top. */
const RdQuery *rd_list_get_query (RdList *self);
void rd_list_set_query (RdList *self, const RdQuery *query);

/* Unfolds @family in place of any other, or folds it again. The view keeps its place. */
void rd_list_toggle_fold (RdList *self, guint64 family);

/* Between these two calls, it is read again whenever the library has changed. */
void rd_list_follow (RdList *self);
void rd_list_pause (RdList *self);

/* It is all zero before the first reading, and lasts until the next. */
const RdReading *rd_list_get_reading (RdList *self);

/* The RdListRows. They come to match a reading a few at a time, between frames, and those that stay
 * the same are left alone, so that a view keeps its place. Finishing makes the rest match now. */
GListModel *rd_list_get_rows (RdList *self);
void rd_list_finish_rows (RdList *self);

G_END_DECLS

/* Reads what the Learn page shows, in the background. Every @cancellable may be NULL. */

#pragma once

#include "library/coaching/rd-training.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

typedef struct
{
  RdHabits recent;
  RdHabits earlier;
} RdHabitReport;

/* The results belong to @result. */
void rd_library_read_habits_async (RdLibrary *self,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
const RdHabitReport *
rd_library_read_habits_finish (RdLibrary *self, GAsyncResult *result, GError **error);

/* The RdDrills that are due. */
void rd_library_list_due_async (RdLibrary *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
GArray *rd_library_list_due_finish (RdLibrary *self, GAsyncResult *result, GError **error);

/* What turns a board that is built along the top row, from the left, into the way of the player's
 * recent games. It reads no moves. */
RdSymmetry rd_library_find_symmetry (RdLibrary *self);

G_END_DECLS

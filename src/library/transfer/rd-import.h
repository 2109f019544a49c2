/* Games that come into the library from files, pipes or pasted text. */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* A list of things to import. */
typedef struct _RdImport RdImport;

RdImport *rd_import_new (void);
void rd_import_free (RdImport *self);
void rd_import_add_file (RdImport *self, GFile *file);
void rd_import_add_bytes (RdImport *self, GBytes *bytes);

/* @stream is read on another thread. Errors begin with its @name. */
void rd_import_add_stream (RdImport *self, GInputStream *stream, const char *name);

/* Takes @import, and adds all of its games or none. The result is an array of RdGame, one for each
 * thing, in which a game that the library had already stands in for its duplicate. */
void rd_library_import_async (RdLibrary *self,
                              RdImport *import,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
GPtrArray *rd_library_import_finish (RdLibrary *self, GAsyncResult *result, GError **error);

/* If the import failed on a backup or a library, that file, which belongs to @result; else NULL. */
GFile *rd_library_import_get_backup (RdLibrary *self, GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdImport, rd_import_free)

G_END_DECLS

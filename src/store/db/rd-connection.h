/* Keeps a database connected to its file: it creates, vets and migrates the file, and connects
 * again whenever that has been replaced or changed behind SQLite's back.
 *
 * Call these between transactions. */

#pragma once

#include "store/db/rd-database.h"

G_BEGIN_DECLS

/* A failure becomes the error of @db. What cannot be written may still be read. */
void rd_connection_ensure (RdDatabase *db, RdAccess access);

/* Whether any connection has met damage in this very file. */
gboolean rd_connection_is_damaged (RdDatabase *db);

/* Call before freeing @db, which would move the log into whatever file is there by then. */
void rd_connection_let_go (RdDatabase *db);

G_END_DECLS

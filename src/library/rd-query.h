/* Something that is read from the stored games. While it is active, it is read again whenever the
 * library changes.
 *
 * Properties: "library", set at construction; and "active".
 *
 * Signal: "loaded" (), whenever it has something new to show. */

#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

#define RD_TYPE_QUERY (rd_query_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdQuery, rd_query, RD, QUERY, GObject)

struct _RdQueryClass
{
  GObjectClass parent_class;

  /* Reads @store. @opening is set for the first reading since the query became active. */
  void (*load) (RdQuery *self, RdStore *store, gboolean opening, GError **error);
};

void rd_query_set_active (RdQuery *self, gboolean active);

/* Why the last reading failed, or NULL. It belongs to the query. */
const GError *rd_query_get_error (RdQuery *self);

/* The rest is for subclasses. The last two do nothing unless the query is active. */

RdLibrary *rd_query_get_library (RdQuery *self);
void rd_query_reload (RdQuery *self);

/* Emits "loaded", for a change that needed no reading. */
void rd_query_note_change (RdQuery *self);

G_END_DECLS

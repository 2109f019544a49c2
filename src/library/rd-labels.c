#include "library/rd-labels.h"

gboolean
rd_library_set_starred (RdLibrary *self, gint64 id, gboolean starred, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  if (!rd_store_set_starred (rd_library_get_store (self), id, starred, error))
    return FALSE;

  rd_library_note_change (self);

  return TRUE;
}

gboolean
rd_library_set_name (RdLibrary *self, gint64 id, const char *name, GError **error)
{
  g_return_val_if_fail (RD_IS_LIBRARY (self), FALSE);

  if (!rd_store_set_name (rd_library_get_store (self), id, name, error))
    return FALSE;

  rd_library_note_change (self);

  return TRUE;
}

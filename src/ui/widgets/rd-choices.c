#include "ui/widgets/rd-choices.h"

void
rd_choices_set (GtkStringList *choices, guint position, const char *name)
{
  const char *old = gtk_string_list_get_string (choices, position);

  if (g_strcmp0 (old, name) != 0)
    gtk_string_list_splice (choices, position, old != NULL, (const char *[]){ name, NULL });
}

void
rd_choices_truncate (GtkStringList *choices, guint length)
{
  while (g_list_model_get_n_items (G_LIST_MODEL (choices)) > length)
    gtk_string_list_remove (choices, length);
}

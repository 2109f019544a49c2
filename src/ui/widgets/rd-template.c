#include "ui/widgets/rd-template.h"

void
rd_template_set_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
rd_template_take_text (GtkLabel *label, char *text)
{
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);

  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

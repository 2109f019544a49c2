/* Where the widgets' templates are, and some ways to fill one in. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_RESOURCES "/io/github/redouble/Redouble/"
#define RD_TEMPLATE(name) RD_RESOURCES name ".ui"

void rd_template_set_class (GtkWidget *widget, const char *name, gboolean present);

/* Takes @text. NULL hides the label. */
void rd_template_take_text (GtkLabel *label, char *text);

/* For a @button whose child is a label. A screen reader gets @label without its underscore. */
void rd_template_set_label (GtkWidget *button, const char *label);

/* A row of a list that leads somewhere: a @picture, two plain texts and an arrow. */
GtkWidget *rd_template_new_row (GtkWidget *picture, const char *title, const char *subtitle);

G_END_DECLS

/* Asks for the code of a deal, and starts it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rd_code_dialog_present (GtkWindow *parent);

G_END_DECLS

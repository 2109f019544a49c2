/* Keyboard Shortcuts and About. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rd_dialogs_present_shortcuts (GtkWindow *parent);
void rd_dialogs_present_about (GtkWindow *parent);

G_END_DECLS

/* Backing up, restoring and repairing, over the window of @widget, with what came of each. */

#pragma once

#include "library/rd-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* These ask for the file. */
void rd_backup_dialog_back_up (GtkWidget *widget, RdLibrary *library);
void rd_backup_dialog_restore (GtkWidget *widget, RdLibrary *library);

/* For a backup that was opened like a game: asks whether to restore it. */
void rd_backup_dialog_offer_restore (GtkWidget *widget, RdLibrary *library, GFile *file);

/* Does nothing unless the library needs it. */
void rd_backup_dialog_repair (GtkWidget *widget, RdLibrary *library);

G_END_DECLS

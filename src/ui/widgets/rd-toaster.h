/* Shows one toast at a time, each replacing the last. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct _RdToaster RdToaster;

/* @overlay must outlive the toaster. */
RdToaster *rd_toaster_new (AdwToastOverlay *overlay);
void rd_toaster_free (RdToaster *self);

/* Shows plain @text, with a button unless @button_label is NULL. The toast belongs to the toaster,
 * and may be set up further until the main loop runs again. */
AdwToast *rd_toaster_show (RdToaster *self, const char *text, const char *button_label);

void rd_toaster_dismiss (RdToaster *self);

G_END_DECLS

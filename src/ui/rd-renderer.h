/* Chooses between drawing on the GPU and drawing with Cairo. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call before GTK starts. */
void rd_renderer_choose (void);

G_END_DECLS

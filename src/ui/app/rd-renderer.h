/* Chooses between drawing on the GPU and drawing with Cairo. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether any device under @devices, which is "/dev" outside tests, can draw in 3D. */
gboolean rd_renderer_has_gpu (const char *devices);

/* Call before GTK starts. */
void rd_renderer_choose (void);

G_END_DECLS

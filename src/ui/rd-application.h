/* The application: one instance with one window. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_APPLICATION (rd_application_get_type ())
G_DECLARE_FINAL_TYPE (RdApplication, rd_application, RD, APPLICATION, AdwApplication)

/* Call before GTK starts, as it chooses the renderer. The caller owns the result. */
RdApplication *rd_application_new (void);

G_END_DECLS

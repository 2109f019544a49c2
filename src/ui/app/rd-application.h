/* The application: one instance with one window. It owns the library. */

#pragma once

#include "library/rd-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_APPLICATION (rd_application_get_type ())
G_DECLARE_FINAL_TYPE (RdApplication, rd_application, RD, APPLICATION, AdwApplication)

/* Call before GTK starts, as it chooses the renderer. The caller owns the result. */
RdApplication *rd_application_new (void);

/* NULL until the application has started up. */
RdLibrary *rd_application_get_library (RdApplication *self);

G_END_DECLS

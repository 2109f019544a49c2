/* Turns what happens in the library into toasts.
 *
 * Properties: "library" and "toaster", set at construction. */

#pragma once

#include "library/rd-library.h"
#include "ui/widgets/rd-toaster.h"

G_BEGIN_DECLS

#define RD_TYPE_NOTICES (rd_notices_get_type ())
G_DECLARE_FINAL_TYPE (RdNotices, rd_notices, RD, NOTICES, GObject)

RdNotices *rd_notices_new (RdLibrary *library, RdToaster *toaster);

G_END_DECLS

/* Says why games are not being saved, and offers the remedy. It is hidden while all is well.
 *
 * Property: "library", set at construction. Signal: "told" (const char *), with each new text. */

#pragma once

#include "library/rd-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_FAULT_BAR (rd_fault_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdFaultBar, rd_fault_bar, RD, FAULT_BAR, AdwBin)

GtkWidget *rd_fault_bar_new (RdLibrary *library);

G_END_DECLS

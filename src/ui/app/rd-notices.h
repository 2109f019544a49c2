/* Turns what happens in the library into toasts. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

/* Shows them in the window of @navigator, for as long as that lives. */
void rd_notices_add (RdNavigator *navigator);

G_END_DECLS

/* The window's actions whose meaning depends on the page on show. Scripts can run only the window's
 * own actions, so this is also how a page's actions reach them. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

/* Adds them to the window of @navigator, for as long as that lives. */
void rd_page_actions_add (RdNavigator *navigator);

G_END_DECLS

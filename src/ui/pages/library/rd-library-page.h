/* The player's games, as three views: Games, High Scores and Progress. Each view is a page of its
 * own within this one, and is built when it is first shown. */

#pragma once

#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

#define RD_TYPE_LIBRARY_PAGE (rd_library_page_get_type ())
G_DECLARE_FINAL_TYPE (RdLibraryPage, rd_library_page, RD, LIBRARY_PAGE, RdPage)

/* @view is "games", "scores" or "progress". */
void rd_library_page_open (RdNavigator *navigator, const char *view);

G_END_DECLS

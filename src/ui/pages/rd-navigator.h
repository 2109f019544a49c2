/* Shows one page at a time, and remembers the whole way back to the first.
 *
 * Signals:
 *   "turned" ()            another page is on show, or the same one afresh
 *   "actions-changed" ()   a page has enabled or disabled one of its actions */

#pragma once

#include "ui/pages/rd-page.h"

G_BEGIN_DECLS

#define RD_TYPE_NAVIGATOR (rd_navigator_get_type ())
G_DECLARE_FINAL_TYPE (RdNavigator, rd_navigator, RD, NAVIGATOR, AdwBin)

RdNavigator *rd_navigator_new (RdLibrary *library);

/* Each page is built when it is first shown. The first that is shown is home. */
void rd_navigator_add (RdNavigator *self, const char *name, GType page_type);

/* @subject may be NULL. A page is on the way back only once, and going home forgets the way. */
void rd_navigator_show (RdNavigator *self, const char *name, GObject *subject);
void rd_navigator_show_replay (RdNavigator *self, RdGame *game, gboolean reviewing);
void rd_navigator_go_back (RdNavigator *self);

/* Goes home for a while: until any page is shown afresh, Back from there returns to this one. */
void rd_navigator_visit_home (RdNavigator *self);

/* The navigator of the page that @widget is on. */
RdNavigator *rd_navigator_find (gpointer widget);

/* These belong to the navigator. */
RdLibrary *rd_navigator_get_library (RdNavigator *self);
RdPage *rd_navigator_get_page (RdNavigator *self);

G_END_DECLS

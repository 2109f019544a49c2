/* What every page of the window is made from. A page gets the library when it is built, and follows
 * it from then on.
 *
 * Properties: "library", set at construction; "shown", read-only; and "notice-area", which each
 * page sets to an empty AdwBin of its own, where toasts and progress hide nothing that matters. */

#pragma once

#include "library/lists/rd-list.h"
#include "ui/input/rd-keys.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_PAGE (rd_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (RdPage, rd_page, RD, PAGE, AdwBin)

/* Every method may be NULL. */
struct _RdPageClass
{
  AdwBinClass parent_class;

  /* The page is opened afresh, and not come back to. What @subject is, if anything, is up to the
   * page. It becomes "shown" afterwards. */
  void (*enter) (RdPage *self, GObject *subject);
  void (*leave) (RdPage *self);

  /* Goes back within the page, or returns FALSE if Back should leave it. */
  gboolean (*go_back) (RdPage *self);

  /* Sees every key first, wherever on the page the focus is. */
  gboolean (*handle_key) (RdPage *self, const RdKey *key);

  /* The game whose position is on show, if any; and, if that is a copy, its original. */
  RdGame *(*get_game) (RdPage *self);
  RdGame *(*get_original) (RdPage *self);

  /* A board has been solved at this page's request. */
  void (*solved) (RdPage *self);
};

/* These belong to the page. While it is shown, its actions stand behind the window's actions of the
 * same names. */
RdLibrary *rd_page_get_library (RdPage *self);
GActionMap *rd_page_get_actions (RdPage *self);

void rd_page_enable_action (RdPage *self, const char *name, gboolean enabled);

/* For a page whose free place changes. */
void rd_page_move_notices (RdPage *self, AdwBin *area);

/* A list that follows the library while the page is on screen, and calls @loaded_cb with the page
 * after each reading. The caller owns it. */
RdList *rd_page_add_list (RdPage *self, RdListKind kind, GCallback loaded_cb);

/* For the window. */
AdwBin *rd_page_get_notice_area (RdPage *self);
void rd_page_enter (RdPage *self, GObject *subject);
void rd_page_set_shown (RdPage *self, gboolean shown);
gboolean rd_page_go_back (RdPage *self);
gboolean rd_page_handle_key (RdPage *self, const RdKey *key);
RdGame *rd_page_get_game (RdPage *self);
RdGame *rd_page_get_original (RdPage *self);

G_END_DECLS

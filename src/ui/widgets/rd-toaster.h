/* Shows one toast at a time in an area within its child. A notice replaces the one before. An
 * offer stands until it is taken or runs out: a notice only covers it for a while.
 *
 * Signals:
 *   "told" (const char *)   there is a new notice or offer, with this text
 *   "offer-taken" ()        its button was pressed
 *   "offer-ended" ()        it ran out, or the player closed it */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_TOASTER (rd_toaster_get_type ())
G_DECLARE_FINAL_TYPE (RdToaster, rd_toaster, RD, TOASTER, AdwBin)

/* Toasts appear in @area from now on. */
void rd_toaster_set_area (RdToaster *self, AdwBin *area);

/* While @bar is visible, it takes the toasts' place. */
void rd_toaster_add_job_bar (RdToaster *self, GtkWidget *bar);

/* All text is plain. @button_label and @action_name may both be NULL. */
void rd_toaster_show_notice (RdToaster *self,
                             const char *text,
                             const char *button_label,
                             const char *action_name);
void rd_toaster_dismiss_notice (RdToaster *self);

/* Shows a notice in the toaster that @widget is in, if it still is in one. */
void rd_toaster_show_over (GtkWidget *widget, const char *text);

void rd_toaster_make_offer (RdToaster *self, const char *text, const char *button_label);
void rd_toaster_withdraw_offer (RdToaster *self);

G_END_DECLS

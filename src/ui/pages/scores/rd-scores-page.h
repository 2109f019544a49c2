/* The page of high scores: one ranking at a time, under its statistics. */

#pragma once

#include "store/rd-store.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_SCORES_PAGE (rd_scores_page_get_type ())
G_DECLARE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD, SCORES_PAGE, AdwBin)

GtkWidget *rd_scores_page_new (RdStore *store);

/* Chooses the ranking, and the family whose record is news. Takes effect at the next refresh. */
void rd_scores_page_choose (RdScoresPage *self, const RdRules *rules, guint64 record_family);

/* Reads the rankings again. */
void rd_scores_page_refresh (RdScoresPage *self);

G_END_DECLS

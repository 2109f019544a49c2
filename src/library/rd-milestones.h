/* Tells when the game in play makes a tile worth celebrating: its board's goal, and each better
 * one. Undoing such a tile and making it again is not news.
 *
 * Property: "session", set at construction.
 *
 * Signal: "reached" (guint tile), after the views have shown the move. */

#pragma once

#include "library/rd-session.h"

G_BEGIN_DECLS

#define RD_TYPE_MILESTONES (rd_milestones_get_type ())
G_DECLARE_FINAL_TYPE (RdMilestones, rd_milestones, RD, MILESTONES, GObject)

RdMilestones *rd_milestones_new (RdSession *session);

G_END_DECLS

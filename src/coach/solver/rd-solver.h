/* Solves a board of up to nine cells. It lists every position that play can reach, layer by layer,
 * and then values the layers from the last to the first. A position here is a board that has slid
 * and awaits its spawn, and its value is the points that perfect play still expects. */

#pragma once

#include "core/rd-rules.h"
#include "model/rd-progress.h"

G_BEGIN_DECLS

/* The table, as rd-table.h reads it, or NULL if cancelled. The caller owns it. @progress may be
 * NULL. */
GBytes *rd_solver_run (const RdRules *rules, const RdProgress *progress, GError **error);

G_END_DECLS

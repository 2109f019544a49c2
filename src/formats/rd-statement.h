/* The line of JavaScript with which players put a position into the browser game:
 * localStorage.setItem("gameState", '…'). It is only looked at, never run. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* If @text begins with such a statement, finds the state in it, quotes included. One that is cut
 * short ends where @text does. */
gboolean rd_statement_find_state (const char *text, const char **start, const char **end);

G_END_DECLS

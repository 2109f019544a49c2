/* GObject types for the enumerations of core/, which itself has no use for GObject. */

#pragma once

#include "core/rd-rules.h"

#include <glib-object.h>

G_BEGIN_DECLS

#define RD_TYPE_DIRECTION (rd_direction_get_type ())
GType rd_direction_get_type (void);

#define RD_TYPE_ODDS (rd_odds_get_type ())
GType rd_odds_get_type (void);

G_END_DECLS

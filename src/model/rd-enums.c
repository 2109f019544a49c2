#include "model/rd-enums.h"

G_DEFINE_ENUM_TYPE (RdDirection,
                    rd_direction,
                    G_DEFINE_ENUM_VALUE (RD_DIRECTION_UP, "up"),
                    G_DEFINE_ENUM_VALUE (RD_DIRECTION_DOWN, "down"),
                    G_DEFINE_ENUM_VALUE (RD_DIRECTION_LEFT, "left"),
                    G_DEFINE_ENUM_VALUE (RD_DIRECTION_RIGHT, "right"))

G_DEFINE_ENUM_TYPE (RdOdds,
                    rd_odds,
                    G_DEFINE_ENUM_VALUE (RD_ODDS_BRISK, "brisk"),
                    G_DEFINE_ENUM_VALUE (RD_ODDS_CLASSIC, "classic"))

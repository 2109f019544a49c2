/* The choices that set one kind of game apart from another: the board's size and the odds. */

#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

typedef enum
{
  RD_ODDS_BRISK,
  RD_ODDS_CLASSIC,
  RD_ODDS_GENTLE,
} RdOdds;

#define RD_N_ODDS 3

typedef struct
{
  guint columns;
  guint rows;
  RdOdds odds;
} RdRules;

typedef struct
{
  guint numerator;
  guint denominator;
} RdChance;

#define RD_RULES_DEFAULT ((RdRules){ 4, 4, RD_ODDS_BRISK })

RdChance rd_odds_chance_of_four (RdOdds odds);

/* The name that files and scripts use, such as "brisk". It is read in any case. */
const char *rd_odds_to_name (RdOdds odds);
gboolean rd_odds_from_name (const char *name, RdOdds *odds);

/* The translated name. */
const char *rd_odds_get_label (RdOdds odds);

/* Reads "N" or "COLUMNSxROWS". Returns FALSE, and leaves @self alone, unless both are in range. */
gboolean rd_rules_parse_size (RdRules *self, const char *text);
gboolean rd_rules_equal (const RdRules *self, const RdRules *other);

/* The tile to aim for: 2048, or less on a board that is too small for that. */
RdTile rd_board_get_goal (const RdBoard *board);
gboolean rd_board_has_goal (const RdBoard *board);

/* The smallest tile that counts as big: a sixteenth of the goal, and at least 8. */
RdTile rd_rules_get_first_big_tile (const RdRules *self);

G_END_DECLS

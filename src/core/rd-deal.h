/* A deal is all that decides a game's tiles: its size, its odds and its seed. Its code, and the
 * deal of each day, are contracts that docs/racing.md defines. */

#pragma once

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* Seeds of this many bits have a short code. */
#define RD_SHORT_SEED_BITS 40

typedef struct
{
  RdRules rules;
  guint64 seed;
} RdDeal;

/* A date as its eight digits, 20261225; or 0 for none. */
typedef guint32 RdDay;

typedef enum
{
  RD_CODE_ABSENT,
  RD_CODE_MISTYPED,
  RD_CODE_VALID,
} RdCodeState;

gboolean rd_deal_equal (const RdDeal *self, const RdDeal *other);

/* "74HW-PM8D-CC6X". The caller frees it. */
char *rd_deal_to_code (const RdDeal *self);

/* Reads @text as a code and nothing else, in any case, with or without spaces and dashes. */
gboolean rd_deal_from_code (RdDeal *self, const char *text);

/* The same, or else looks for a code, with its dashes, among other words. */
RdCodeState rd_deal_find_code (RdDeal *self, const char *text);

RdDeal rd_deal_of_day (RdDay day);

/* In the local time zone. */
RdDay rd_day_today (void);

/* Reads "2026-12-25". Returns 0 for anything else, or for a date that does not exist. */
RdDay rd_day_parse (const char *text);

G_END_DECLS

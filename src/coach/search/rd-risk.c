#include "coach/search/rd-risk.h"

/* Only a board with at most six empty cells is at risk, and this divides by each such count. */
#define SHARES_OF_CELLS 60

G_STATIC_ASSERT (RD_RISK_MAX_HORIZON <= 6);

typedef struct
{
  RdBoard slid;
  guint n_spawns;
  RdRisk risk;
} Outlook;

typedef struct
{
  RdChance four;
  RdRisk certainty;
  GHashTable *known; /* a set of Outlook, by board and number of spawns */
} Search;

static guint
outlook_hash (gconstpointer data)
{
  const Outlook *outlook = data;
  guint hash = outlook->n_spawns;

  for (guint cell = 0; cell < rd_board_n_cells (&outlook->slid); cell++)
    hash = hash * 31 + outlook->slid.cells[cell];

  return hash;
}

static gboolean
outlook_equal (gconstpointer a, gconstpointer b)
{
  const Outlook *one = a;
  const Outlook *other = b;

  return one->n_spawns == other->n_spawns && rd_board_equal (&one->slid, &other->slid);
}

/* How many merges a line is sure of: no spawn can come between two tiles that touch. */
static guint
count_pairs (const RdTile *cells, gsize stride, guint length)
{
  guint count = 0;

  for (gsize i = 1; i < length; i++)
    if (cells[i * stride] != RD_TILE_NONE && cells[i * stride] == cells[(i - 1) * stride])
      {
        count++;
        i++;
      }

  return count;
}

/* A spawn fills one cell and a merge frees one. So it takes at least this many spawns to get stuck
 * from @slid, for a player who makes the most merges on the next move. */
static guint
measure_room (const RdBoard *slid)
{
  guint across = 0;
  guint down = 0;

  for (gsize row = 0; row < slid->rows; row++)
    across += count_pairs (&slid->cells[row * slid->columns], 1, slid->columns);

  for (gsize column = 0; column < slid->columns; column++)
    down += count_pairs (&slid->cells[column], slid->columns, slid->rows);

  return rd_board_count_empty (slid) + MAX (across, down);
}

static RdRisk risk_of_spawns (Search *search, const RdBoard *slid, guint n_spawns);

/* The risk of the safest move on @board, with @n_spawns still to survive. The first riskless reply
 * settles it, so the roomiest are tried first. */
static RdRisk
risk_of_replies (Search *search, const RdBoard *board, guint n_spawns)
{
  RdBoard replies[RD_N_DIRECTIONS];
  guint rooms[RD_N_DIRECTIONS];
  RdRisk least = search->certainty;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdBoard *reply = &replies[direction];

      *reply = *board;
      rooms[direction] = rd_board_slide (reply, direction, NULL) ? measure_room (reply) : 0;

      if (rooms[direction] > n_spawns)
        return 0;
    }

  for (guint room = n_spawns; room > 0; room--)
    for (guint i = 0; i < RD_N_DIRECTIONS && least > 0; i++)
      if (rooms[i] == room)
        {
          const RdRisk risk = risk_of_spawns (search, &replies[i], n_spawns);

          least = MIN (least, risk);
        }

  return least;
}

static RdRisk
risk_of_spawns (Search *search, const RdBoard *slid, guint n_spawns)
{
  const RdChance four = search->four;
  Outlook outlook = { *slid, n_spawns, 0 };
  const Outlook *known = g_hash_table_lookup (search->known, &outlook);
  RdBoard board = *slid;

  if (known != NULL)
    return known->risk;

  for (guint cell = 0; cell < rd_board_n_cells (slid); cell++)
    if (slid->cells[cell] == RD_TILE_NONE)
      {
        board.cells[cell] = 1;
        outlook.risk += risk_of_replies (search, &board, n_spawns - 1) *
                        (four.denominator - four.numerator);
        board.cells[cell] = 2;
        outlook.risk += risk_of_replies (search, &board, n_spawns - 1) * four.numerator;
        board.cells[cell] = RD_TILE_NONE;
      }

  outlook.risk /= (RdRisk) four.denominator * rd_board_count_empty (slid);
  g_hash_table_add (search->known, g_memdup2 (&outlook, sizeof outlook));

  return outlook.risk;
}

/* Large enough that no division leaves a remainder, and below 2^56, so that no sum overflows. */
RdRisk
rd_risk_get_certainty (RdOdds odds)
{
  RdRisk certainty = 1;

  for (guint i = 0; i < RD_RISK_MAX_HORIZON; i++)
    certainty *= (RdRisk) SHARES_OF_CELLS * rd_odds_chance_of_four (odds).denominator;

  return certainty;
}

RdRisk
rd_risk_get_turning (RdOdds odds)
{
  return rd_risk_get_certainty (odds) / 10;
}

double
rd_risk_to_chance (RdRisk risk, RdOdds odds)
{
  return (double) risk / (double) rd_risk_get_certainty (odds);
}

RdRisk
rd_risk_of_move (const RdBoard *board, RdDirection direction, RdOdds odds, guint horizon)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (outlook_hash, outlook_equal, g_free, NULL);
  Search search = { rd_odds_chance_of_four (odds), rd_risk_get_certainty (odds), known };
  RdBoard slid = *board;
  const gboolean moved = rd_board_slide (&slid, direction, NULL);

  g_return_val_if_fail (moved && horizon <= RD_RISK_MAX_HORIZON, 0);

  return measure_room (&slid) > horizon ? 0 : risk_of_spawns (&search, &slid, horizon);
}

#include "captions/rd-reason-captions.h"

#include "captions/rd-captions.h"

#include <glib/gi18n.h>

static char *
describe_sure_tile (const RdReason *reason, const char *tile)
{
  const char *better = rd_direction_get_label (reason->better);
  const guint n_moves = reason->sure.n_moves;
  const char *moves[RD_SURE_MAX_MOVES + 1] = { NULL };
  g_autofree char *line = NULL;

  if (n_moves == 1)
    /* Translators: a direction, and the value of a tile. */
    return g_strdup_printf (_ ("%s makes %s at once."), better, tile);

  if (!reason->sure.has_line)
    /* Translators: a direction, the value of a tile, and a number from 2 to 6. */
    return g_strdup_printf (ngettext ("Starting with %s, you can make %s for sure in %u move.",
                                      "Starting with %s, you can make %s for sure in %u moves.",
                                      n_moves),
                            better, tile, n_moves);

  for (guint i = 0; i < n_moves; i++)
    moves[i] = rd_direction_get_label (reason->sure.line[i]);

  /* Translators: stands between the moves in "Left, Left, Up". */
  line = g_strjoinv (C_ ("moves", ", "), (GStrv) moves);

  /* Translators: moves such as "Left, Left, Up", and the value of a tile. */
  return g_strdup_printf (_ ("%s makes %s, wherever new tiles appear."), line, tile);
}

static char *
describe_last_cell (const RdReason *reason, const char *played)
{
  g_autofree char *tile = rd_caption_tile (reason->harm.tile);

  if (reason->ending.played == 1)
    /* Translators: %s is a direction. */
    return g_strdup_printf (_ ("%s leaves one free cell, and any tile there ends the game."),
                            played);

  /* Translators: a direction, and 2 or 4. */
  return g_strdup_printf (_ ("%s leaves one free cell, and a %s there ends the game."), played,
                          tile);
}

static char *
describe_risk (const char *direction, double chance)
{
  g_autofree char *percent = rd_caption_percent (chance);

  /* Translators: a direction, and a percentage. */
  return g_strdup_printf (_ ("After %s, the risk of being stuck within six moves is %s."),
                          direction, percent);
}

char *
rd_caption_harm (const RdReason *reason)
{
  const char *played = rd_direction_get_label (reason->played);
  g_autofree char *tile = rd_caption_tile (reason->tile);
  g_autofree char *larger = NULL;

  switch (reason->kind)
    {
    case RD_REASON_SURE_TILE:
      /* Translators: here and below, a direction and then the value of a tile. */
      return g_strdup_printf (_ ("%s gives up a sure %s."), played, tile);
    case RD_REASON_LAST_CELL:
      return describe_last_cell (reason, played);
    case RD_REASON_CORNER:
      return g_strdup_printf (_ ("%s pulls your %s out of its corner."), played, tile);
    case RD_REASON_FORCED_OUT:
      return g_strdup_printf (_ ("After %s, a new tile can force your %s out of its corner."),
                              played, tile);
    case RD_REASON_TO_CORNER:
      return g_strdup_printf (_ ("%s misses the chance to get your %s into a corner."), played,
                              tile);
    case RD_REASON_MERGE:
      return g_strdup_printf (_ ("%s moves two %ss out of line."), played, tile);
    case RD_REASON_LINE_UP:
      return g_strdup_printf (_ ("%s misses the chance to have two %ss in line."), played, tile);
    case RD_REASON_FULL_ROW:
      return g_strdup_printf (reason->is_column ? _ ("%s leaves a gap in the column of your %s.")
                                                : _ ("%s leaves a gap in the row of your %s."),
                              played, tile);
    case RD_REASON_BURIED:
      return g_strdup_printf (_ ("%s buries the %s among far larger tiles."), played, tile);
    case RD_REASON_APART:
      larger = rd_caption_tile (reason->larger);
      return g_strdup_printf (_ ("%s leaves the %s away from the %s."), played, tile, larger);
    case RD_REASON_ROOM:
      return g_strdup_printf (ngettext ("%s leaves only %u free cell.",
                                        "%s leaves only %u free cells.", reason->room.played),
                              played, reason->room.played);
    case RD_REASON_STUCK:
      return describe_risk (played, reason->risk.played);
    case RD_REASON_NONE:
    default:
      return g_strdup_printf (_ ("The coach expects fewer points after %s."), played);
    }
}

char *
rd_caption_merit (const RdReason *reason)
{
  const char *better = rd_direction_get_label (reason->better);
  g_autofree char *tile = rd_caption_tile (reason->tile);
  g_autofree char *larger = NULL;

  switch (reason->kind)
    {
    case RD_REASON_SURE_TILE:
      return describe_sure_tile (reason, tile);
    case RD_REASON_LAST_CELL:
      return g_strdup_printf (reason->ending.better == 0
                                  ? _ ("After %s, the next tile cannot end the game.")
                                  : _ ("After %s, the next tile is less likely to end the game."),
                              better);
    case RD_REASON_CORNER:
      /* Translators: here and below, a direction and then the value of a tile. */
      return g_strdup_printf (_ ("%s keeps your %s in a corner."), better, tile);
    case RD_REASON_FORCED_OUT:
      return g_strdup_printf (_ ("After %s, the next tile cannot force your %s out."), better,
                              tile);
    case RD_REASON_TO_CORNER:
      return g_strdup_printf (_ ("%s brings your %s into a corner."), better, tile);
    case RD_REASON_MERGE:
      return g_strdup_printf (_ ("%s merges the two %ss."), better, tile);
    case RD_REASON_LINE_UP:
      return g_strdup_printf (reason->is_new ? _ ("%s makes a second %s, in line with the first.")
                                             : _ ("%s lines up two %ss for the next move."),
                              better, tile);
    case RD_REASON_FULL_ROW:
      return g_strdup_printf (reason->is_column ? _ ("%s leaves the column of your %s full.")
                                                : _ ("%s leaves the row of your %s full."),
                              better, tile);
    case RD_REASON_BURIED:
      return g_strdup_printf (_ ("%s keeps the %s from being buried."), better, tile);
    case RD_REASON_APART:
      larger = rd_caption_tile (reason->larger);
      return g_strdup_printf (_ ("%s leaves the %s next to the %s."), better, tile, larger);
    case RD_REASON_ROOM:
      return g_strdup_printf (
          ngettext ("%s leaves %u free cell.", "%s leaves %u free cells.", reason->room.better),
          better, reason->room.better);
    case RD_REASON_STUCK:
      return describe_risk (better, reason->risk.better);
    case RD_REASON_NONE:
    default:
      return g_strdup_printf (_ ("The coach expects more after %s."), better);
    }
}

/* Where the harm is only the lack of the merit, it is not spelt out. */
char *
rd_caption_reason (const RdReason *reason)
{
  const RdReasonKind kind = reason->kind;
  g_autofree char *harm = rd_caption_harm (reason);
  g_autofree char *merit = rd_caption_merit (reason);

  if (kind == RD_REASON_LINE_UP || kind == RD_REASON_TO_CORNER || kind == RD_REASON_APART)
    /* Translators: a sentence such as "Left brings your 512 into a corner.", and a direction. */
    return g_strdup_printf (_ ("%s %s does not."), merit, rd_direction_get_label (reason->played));

  return g_strjoin (" ", harm, kind != RD_REASON_NONE ? merit : NULL, NULL);
}

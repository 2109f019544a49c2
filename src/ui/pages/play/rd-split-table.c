#include "ui/pages/play/rd-split-table.h"

#include "captions/rd-captions.h"
#include "ui/widgets/rd-tile-picture.h"

#include <glib/gi18n.h>

#define TILE_SIDE 30
#define COMPACT_ROWS 4

struct _RdSplitTable
{
  AdwBin parent_instance;

  gboolean compact;
  GArray *shown;
};

G_DEFINE_FINAL_TYPE (RdSplitTable, rd_split_table, ADW_TYPE_BIN)

enum
{
  PROP_0,
  PROP_COMPACT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

const char *
rd_split_get_style (const RdSplit *split)
{
  if (split->own < split->rival)
    return "ahead";

  return split->rival_is_there && split->rival < split->own ? "behind" : "pending";
}

static char *
name_margin (const RdSplit *split)
{
  return rd_caption_margin (MAX (split->own, split->rival) - MIN (split->own, split->rival));
}

char *
rd_split_describe (const RdSplit *split)
{
  g_autofree char *tile = rd_caption_tile (split->tile);
  g_autofree char *margin = name_margin (split);

  if (split->rival == RD_NEVER)
    /* Translators: in a race. %s is the value of a tile. */
    return g_strdup_printf (_ ("%s: only you got there"), tile);

  if (split->own == RD_NEVER)
    /* Translators: in a race. %s is the value of a tile. */
    return g_strdup_printf (_ ("%s: rival first"), tile);

  if (split->own == split->rival)
    /* Translators: in a race. %s is the value of a tile. */
    return g_strdup_printf (_ ("%s: a dead heat"), tile);

  if (split->own < split->rival)
    /* Translators: in a race. The value of a tile, then a time such as "3.2 s". */
    return g_strdup_printf (_ ("%s: you first, by %s"), tile, margin);

  /* Translators: in a race. The value of a tile, then a time such as "3.2 s". */
  return g_strdup_printf (_ ("%s: rival first, by %s"), tile, margin);
}

static char *
name_time (guint64 millis)
{
  return millis != RD_NEVER ? rd_caption_duration (millis) : g_strdup ("–");
}

static char *
name_lead (const RdSplitTable *self, const RdSplit *split)
{
  g_autofree char *margin = name_margin (split);
  g_autofree char *time = name_time (split->rival);

  if (split->own == RD_NEVER && !split->rival_is_there)
    /* Translators: %s is the time at which a rival made a tile. */
    return self->compact ? g_strdup_printf (_ ("Beat %s"), time) : g_strdup ("");

  if (split->own == RD_NEVER)
    return g_strdup (_ ("Rival first"));

  if (split->rival == RD_NEVER)
    return g_strdup (_ ("Only you"));

  if (split->own == split->rival)
    return g_strdup (_ ("Dead heat"));

  /* Translators: how the player stands in a race. %s is a time such as "3.2 s". */
  return g_strdup_printf (split->own < split->rival ? _ ("%s ahead") : _ ("%s behind"), margin);
}

/* Takes @text. */
static void
attach_label (GtkGrid *grid, int column, int row, char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (grid, label, column, row, 1, 1);
  g_free (text);
}

static void
attach_split (const RdSplitTable *self, GtkGrid *grid, int row, const RdSplit *split)
{
  attach_label (grid, 3, row, name_lead (self, split), rd_split_get_style (split));
  gtk_grid_attach (grid, rd_tile_picture_new (split->tile, TILE_SIDE), 0, row, 1, 1);

  if (split->own != RD_NEVER || split->rival_is_there)
    {
      g_autofree char *spoken = rd_split_describe (split);

      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_grid_get_child_at (grid, 3, row)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    }

  if (self->compact)
    return;

  attach_label (grid, 1, row, name_time (split->own), "numeric");
  attach_label (grid, 2, row, name_time (split->rival), "numeric");
}

/* The compact rows end with the player's next tile, if they can. */
static guint
find_first_compact_row (const GArray *splits)
{
  guint end = 0;

  while (end < splits->len && g_array_index (splits, RdSplit, end++).own != RD_NEVER)
    ;

  return MAX (end, COMPACT_ROWS) - COMPACT_ROWS;
}

static gboolean
is_shown (const RdSplitTable *self, const GArray *splits)
{
  if (self->shown == NULL || self->shown->len != splits->len)
    return FALSE;

  for (guint i = 0; i < splits->len; i++)
    {
      const RdSplit *a = &g_array_index (splits, RdSplit, i);
      const RdSplit *b = &g_array_index (self->shown, RdSplit, i);

      if (a->tile != b->tile || a->own != b->own || a->rival != b->rival ||
          a->rival_is_there != b->rival_is_there)
        return FALSE;
    }

  return TRUE;
}

void
rd_split_table_show (RdSplitTable *self, const GArray *splits)
{
  g_return_if_fail (RD_IS_SPLIT_TABLE (self));

  const guint first = self->compact ? find_first_compact_row (splits) : 0;
  const guint end = self->compact ? MIN (first + COMPACT_ROWS, splits->len) : splits->len;
  GtkGrid *grid;

  if (is_shown (self, splits))
    return;

  g_clear_pointer (&self->shown, g_array_unref);
  self->shown = g_array_copy ((GArray *) splits);
  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, NULL);

  if (splits->len == 0)
    attach_label (grid, 0, 0, g_strdup (_ ("No big tile yet")), "pending");
  else if (!self->compact)
    {
      attach_label (grid, 1, 0, g_strdup (_ ("You")), "heading");
      attach_label (grid, 2, 0, g_strdup (_ ("Rival")), "heading");
    }

  for (guint i = first; i < end; i++)
    attach_split (self, grid, (int) i + 1, &g_array_index (splits, RdSplit, i));

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static void
rd_split_table_finalize (GObject *object)
{
  g_clear_pointer (&RD_SPLIT_TABLE (object)->shown, g_array_unref);

  G_OBJECT_CLASS (rd_split_table_parent_class)->finalize (object);
}

static void
rd_split_table_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  switch (prop_id)
    {
    case PROP_COMPACT:
      RD_SPLIT_TABLE (object)->compact = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_split_table_class_init (RdSplitTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rd_split_table_finalize;
  object_class->set_property = rd_split_table_set_property;

  props[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                                              G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY |
                                                  G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "splits");
}

static void
rd_split_table_init (RdSplitTable *self)
{
}

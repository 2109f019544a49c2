#include "ui/board/rd-arrows.h"

#include "core/rd-board.h"
#include "ui/app/rd-install.h"

#define HEIGHT 48

static const struct
{
  RdDirection direction;
  const char *icon;
} arrows[] = {
  { RD_DIRECTION_LEFT, "rd-slide-left-symbolic" },
  { RD_DIRECTION_UP, "rd-slide-up-symbolic" },
  { RD_DIRECTION_DOWN, "rd-slide-down-symbolic" },
  { RD_DIRECTION_RIGHT, "rd-slide-right-symbolic" },
};

static void
visible_changed_cb (GtkWidget *row, GParamSpec *pspec, RdStage *stage)
{
  rd_stage_set_extra_footer (stage, gtk_widget_get_visible (row) ? HEIGHT : 0);
}

void
rd_arrows_add (RdStage *stage, GtkWidget *footer)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "visible", FALSE, "css-classes",
                                 (const char *[]){ "arrows", NULL }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    {
      const char *name = rd_direction_get_label (arrows[i].direction);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", arrows[i].icon,
                                        "tooltip-text", name, "focus-on-click", FALSE,
                                        "action-target", g_variant_new_uint32 (arrows[i].direction),
                                        "action-name", "page.move", NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_box_append (GTK_BOX (row), button);
    }

  /* Left is on the left in every language. */
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  gtk_box_prepend (GTK_BOX (footer), row);
  g_signal_connect_object (row, "notify::visible", G_CALLBACK (visible_changed_cb), stage, 0);
  g_settings_bind (rd_install_get_settings (), "arrow-buttons", row, "visible",
                   G_SETTINGS_BIND_GET);
}

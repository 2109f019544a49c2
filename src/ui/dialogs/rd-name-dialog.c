#include "ui/dialogs/rd-name-dialog.h"

#include "ui/rd-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *parent; /* it outlives the dialog */
  GtkEditable *entry;
  gint64 id;
} Request;

static void
save_cb (const Request *request)
{
  gtk_widget_activate_action (GTK_WIDGET (request->parent), "win.name-game", "(xs)", request->id,
                              gtk_editable_get_text (request->entry));
}

void
rd_name_dialog_present (GtkWindow *parent, const RdSummary *game)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "save", N_ ("_Save"), ADW_RESPONSE_SUGGESTED },
  };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", game->name, "max-length",
                                   RD_MAX_NAME_LENGTH, "activates-default", TRUE, NULL);
  GObject *dialog = rd_compat_present_alert (parent, _ ("Name the Game"), "", responses,
                                             G_N_ELEMENTS (responses));
  Request *request = g_new (Request, 1);

  *request = (Request){ parent, GTK_EDITABLE (entry), game->id };
  g_object_set_data_full (dialog, "request", request, g_free);
  g_signal_connect_swapped (dialog, "response::save", G_CALLBACK (save_cb), request);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  g_object_set (dialog, "extra-child", entry, "focus-widget", entry, NULL);
  gtk_widget_grab_focus (entry);
}

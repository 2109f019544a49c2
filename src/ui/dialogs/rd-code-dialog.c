#include "ui/dialogs/rd-code-dialog.h"

#include "captions/rd-captions.h"
#include "core/rd-deal.h"
#include "ui/rd-compat.h"

#include <glib/gi18n.h>

/* With its two dashes. */
#define SHORTEST_CODE 14

typedef struct
{
  GtkWindow *parent; /* it outlives the dialog */
  GObject *dialog;
  GtkEditable *entry;
  GtkLabel *verdict;
} Request;

static void
show_verdict (const Request *request, const char *text)
{
  gtk_label_set_text (request->verdict, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (request->entry),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
show_mistake (const Request *request)
{
  show_verdict (request, _ ("This code has a wrong or missing character."));
}

static void
changed_cb (const Request *request)
{
  const char *text = gtk_editable_get_text (request->entry);
  RdDeal deal;
  const gboolean valid = rd_deal_find_code (&deal, text) == RD_CODE_VALID;
  g_autofree char *rules = valid ? rd_caption_rules (&deal.rules) : g_strdup ("");

  rd_compat_enable_response (request->dialog, "start", valid);

  if (!valid && g_utf8_strlen (text, -1) >= SHORTEST_CODE)
    show_mistake (request);
  else
    show_verdict (request, rules);
}

static void
activate_cb (const Request *request)
{
  RdDeal deal;

  if (rd_deal_find_code (&deal, gtk_editable_get_text (request->entry)) != RD_CODE_VALID)
    show_mistake (request);
}

static void
start_cb (const Request *request)
{
  gtk_widget_activate_action (GTK_WIDGET (request->parent), "win.start-code", "s",
                              gtk_editable_get_text (request->entry));
}

void
rd_code_dialog_present (GtkWindow *parent)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "start", N_ ("_Start"), ADW_RESPONSE_SUGGESTED },
  };
  GtkBox *box;
  GtkWidget *entry;
  Request *request;

  g_return_if_fail (GTK_IS_WINDOW (parent));

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", "XXXX-XXXX-XXXX", "xalign", 0.5,
                        "activates-default", TRUE, "input-hints",
                        GTK_INPUT_HINT_UPPERCASE_CHARS | GTK_INPUT_HINT_NO_SPELLCHECK, NULL);

  request = g_new (Request, 1);
  *request = (Request){
    .parent = parent,
    .dialog =
        rd_compat_present_alert (parent, _ ("Play a Friend’s Game"),
                                 _ ("Enter the code that they shared, and you get the same tiles."),
                                 responses, G_N_ELEMENTS (responses)),
    .entry = GTK_EDITABLE (entry),
    .verdict = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL),
  };
  g_object_set_data_full (request->dialog, "request", request, g_free);
  g_signal_connect_swapped (request->dialog, "response::start", G_CALLBACK (start_cb), request);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (changed_cb), request);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (activate_cb), request);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Code"),
                                  -1);
  gtk_widget_add_css_class (GTK_WIDGET (request->verdict), "caption");
  gtk_box_append (box, entry);
  gtk_box_append (box, GTK_WIDGET (request->verdict));
  g_object_set (request->dialog, "extra-child", box, "focus-widget", entry, NULL);
  gtk_widget_grab_focus (entry);
  changed_cb (request);
}

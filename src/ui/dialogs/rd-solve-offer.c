#include "ui/dialogs/rd-solve-offer.h"

#include "captions/rd-captions.h"
#include "coach/solver/rd-perfect.h"
#include "library/coaching/rd-solve.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/rd-compat.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

#define RULES_KEY "rd-solve-rules"
#define MENTIONED_KEY "rd-solve-mentioned"

static RdJobs *
get_jobs (RdPage *page)
{
  return rd_library_get_jobs (rd_page_get_library (page));
}

static gboolean
is_on_offer (RdPage *page)
{
  RdGame *game = rd_page_get_game (page);
  const RdRules rules = game != NULL ? rd_game_get_rules (game) : RD_RULES_DEFAULT;

  return rd_solve_is_on_offer (get_jobs (page), &rules);
}

static void
solved_cb (GObject *jobs, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdPage) page = user_data;
  g_autoptr (GError) error = NULL;

  if (!rd_solve_finish (RD_JOBS (jobs), result, &error))
    {
      rd_alert_show_error (GTK_WIDGET (page), _ ("Cannot Solve the Board"), error);
      return;
    }

  rd_toaster_show_over (GTK_WIDGET (page), _ ("Solved. Hints are now exact."));

  if (RD_PAGE_GET_CLASS (page)->solved != NULL)
    RD_PAGE_GET_CLASS (page)->solved (page);
}

static void
confirmed_cb (GObject *dialog, const char *response, RdPage *page)
{
  const RdRules *rules = g_object_get_data (dialog, RULES_KEY);

  if (rd_solve_is_on_offer (get_jobs (page), rules))
    rd_solve_async (get_jobs (page), rules, solved_cb, g_object_ref (page));
}

static void
solve_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "solve", N_ ("_Solve"), ADW_RESPONSE_SUGGESTED },
  };
  const RdRules rules = rd_game_get_rules (rd_page_get_game (page));
  g_autofree char *name = rd_caption_rules (&rules);
  /* Translators: %s is a size and odds, as in "3×3 · Brisk". */
  g_autofree char *heading = g_strdup_printf (_ ("Solve %s?"), name);
  /* Translators: two numbers of megabytes. */
  g_autofree char *body = g_strdup_printf (
      _ ("Hints and reviews on this board will be exact. Solving takes up to a minute and %d MB of "
         "memory, and keeps %d MB in the cache folder. You can play meanwhile, or cancel."),
      RD_PERFECT_MEMORY_MB, RD_PERFECT_DISK_MB);
  GObject *dialog = rd_compat_present_alert (GTK_WINDOW (gtk_widget_get_root (page)), heading, body,
                                             responses, G_N_ELEMENTS (responses));

  g_object_set_data_full (dialog, RULES_KEY, g_memdup2 (&rules, sizeof rules), g_free);
  g_signal_connect_object (dialog, "response::solve", G_CALLBACK (confirmed_cb), page, 0);
}

void
rd_solve_offer_update (RdPage *page)
{
  rd_page_enable_action (page, "solve", is_on_offer (page));
}

void
rd_solve_offer_mention (RdPage *page)
{
  rd_solve_offer_update (page);

  if (!gtk_widget_get_mapped (GTK_WIDGET (page)) || !is_on_offer (page) ||
      g_object_get_data (G_OBJECT (page), MENTIONED_KEY) != NULL)
    return;

  g_object_set_data (G_OBJECT (page), MENTIONED_KEY, GINT_TO_POINTER (TRUE));
  rd_toaster_show_with_button (GTK_WIDGET (page), _ ("Hints can be exact"), _ ("So_lve…"),
                               "win.solve");
}

void
rd_solve_offer_add_to (RdPage *page)
{
  static const GActionEntry entry = { .name = "solve", .activate = solve_cb };

  g_return_if_fail (RD_IS_PAGE (page));

  g_action_map_add_action_entries (rd_page_get_actions (page), &entry, 1, page);
  g_signal_connect_object (get_jobs (page), "notify::shown", G_CALLBACK (rd_solve_offer_update),
                           page, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_hints (rd_page_get_library (page)), "hinted",
                           G_CALLBACK (rd_solve_offer_mention), page, G_CONNECT_SWAPPED);
}

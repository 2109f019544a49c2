#include "ui/dialogs/rd-solve-offer.h"

#include "captions/rd-captions.h"
#include "coach/rd-perfect.h"
#include "library/rd-solve.h"
#include "ui/dialogs/rd-alert.h"
#include "ui/rd-compat.h"
#include "ui/widgets/rd-toaster.h"

#include <glib/gi18n.h>

struct _RdSolveOffer
{
  GObject parent_instance;

  GtkWidget *page; /* weak */
  RdJobQueue *jobs;
  GSimpleAction *action;

  RdRules rules;    /* of the game on show */
  RdRules proposed; /* in the dialog */
  gboolean mentioned;
};

G_DEFINE_FINAL_TYPE (RdSolveOffer, rd_solve_offer, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
};

static guint solved_signal;

static gboolean
update_action (RdSolveOffer *self)
{
  const gboolean on_offer = rd_solve_is_on_offer (self->jobs, &self->rules);

  g_simple_action_set_enabled (self->action, on_offer);

  return on_offer;
}

static void
shown_job_changed_cb (RdSolveOffer *self)
{
  update_action (self);
}

static void
solved_cb (GObject *jobs, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdSolveOffer) self = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean solved = rd_solve_finish (RD_JOB_QUEUE (jobs), result, &error);

  if (self->page == NULL)
    return;

  if (solved)
    {
      rd_toaster_show_over (self->page, _ ("Solved. Hints are now exact."));
      g_signal_emit (self, solved_signal, 0);
    }
  else
    rd_alert_show_error (self->page, _ ("Cannot Solve the Board"), error);
}

static void
confirmed_cb (RdSolveOffer *self)
{
  if (rd_solve_is_on_offer (self->jobs, &self->proposed))
    rd_solve_async (self->jobs, &self->proposed, solved_cb, g_object_ref (self));
}

static void
activate_cb (RdSolveOffer *self)
{
  static const RdResponse responses[] = {
    { "cancel", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "solve", N_ ("_Solve"), ADW_RESPONSE_SUGGESTED },
  };
  GtkWindow *window = rd_alert_find_window (self->page);
  g_autofree char *rules = rd_caption_rules (&self->rules);
  /* Translators: %s is a size and odds, as in "3×3 · Brisk". */
  g_autofree char *heading = g_strdup_printf (_ ("Solve %s?"), rules);
  /* Translators: two numbers of megabytes. */
  g_autofree char *body = g_strdup_printf (
      _ ("Hints and reviews on this board will be exact. Solving takes up to a minute and %d MB of "
         "memory, and keeps %d MB in the cache folder. You can play meanwhile, or cancel."),
      RD_PERFECT_MEMORY_MB, RD_PERFECT_DISK_MB);

  if (window == NULL)
    return;

  self->proposed = self->rules;
  g_signal_connect_object (
      rd_compat_present_alert (window, heading, body, responses, G_N_ELEMENTS (responses)),
      "response::solve", G_CALLBACK (confirmed_cb), self, G_CONNECT_SWAPPED);
}

static void
rd_solve_offer_dispose (GObject *object)
{
  RdSolveOffer *self = RD_SOLVE_OFFER (object);

  g_clear_weak_pointer (&self->page);
  g_clear_object (&self->action);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_solve_offer_parent_class)->dispose (object);
}

static void
rd_solve_offer_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdSolveOffer *self = RD_SOLVE_OFFER (object);

  if (prop_id != PROP_GAME)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  else if (g_value_get_object (value) != NULL)
    {
      self->rules = rd_game_get_rules (g_value_get_object (value));
      update_action (self);
    }
}

static void
rd_solve_offer_class_init (RdSolveOfferClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rd_solve_offer_dispose;
  object_class->set_property = rd_solve_offer_set_property;

  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_object ("game", NULL, NULL, RD_TYPE_GAME,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  solved_signal = g_signal_new ("solved", RD_TYPE_SOLVE_OFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rd_solve_offer_init (RdSolveOffer *self)
{
  self->rules = RD_RULES_DEFAULT;
  self->action = g_simple_action_new ("solve", NULL);
  g_simple_action_set_enabled (self->action, FALSE);
  g_signal_connect_object (self->action, "activate", G_CALLBACK (activate_cb), self,
                           G_CONNECT_SWAPPED);
}

RdSolveOffer *
rd_solve_offer_add_to (RdPage *page)
{
  RdSolveOffer *self;

  g_return_val_if_fail (RD_IS_PAGE (page), NULL);

  self = g_object_new (RD_TYPE_SOLVE_OFFER, NULL);
  self->jobs = g_object_ref (rd_library_get_jobs (rd_page_get_library (page)));
  g_set_weak_pointer (&self->page, GTK_WIDGET (page));
  g_object_set_data_full (G_OBJECT (page), "solve-offer", self, g_object_unref);
  g_action_map_add_action (rd_page_get_actions (page), G_ACTION (self->action));

  g_signal_connect_object (self->jobs, "notify::shown", G_CALLBACK (shown_job_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_hints (rd_page_get_library (page)), "hinted",
                           G_CALLBACK (rd_solve_offer_mention), self, G_CONNECT_SWAPPED);

  return self;
}

void
rd_solve_offer_mention (RdSolveOffer *self)
{
  GtkWidget *toaster;

  g_return_if_fail (RD_IS_SOLVE_OFFER (self));

  if (self->page == NULL || !gtk_widget_get_mapped (self->page) || !update_action (self) ||
      self->mentioned)
    return;

  self->mentioned = TRUE;
  toaster = gtk_widget_get_ancestor (self->page, RD_TYPE_TOASTER);
  rd_toaster_show_notice (RD_TOASTER (toaster), _ ("Hints can be exact"), _ ("So_lve…"),
                          "win.solve");
}

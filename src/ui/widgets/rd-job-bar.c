#include "ui/widgets/rd-job-bar.h"

#include "ui/widgets/rd-style.h"

#include <glib/gi18n.h>

/* Work that ends sooner is never shown. */
#define POLL_MILLIS 150

struct _RdJobBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;
  GtkWidget *cancel_button;

  GSList *runs; /* newest first */
  gboolean saving;
  guint poll_id;
};

typedef struct
{
  RdJobBar *bar; /* NULL once the window has closed */
  const RdJobKind *kind;
  gpointer job;
  GCancellable *cancellable;
  int permille; /* atomic */
} Run;

G_DEFINE_FINAL_TYPE (RdJobBar, rd_job_bar, ADW_TYPE_BIN)

static gboolean
poll_cb (gpointer user_data)
{
  RdJobBar *self = user_data;
  Run *run = self->runs != NULL ? self->runs->data : NULL;

  gtk_label_set_label (self->label, run != NULL ? _ (run->kind->label) : _ ("Saving…"));
  gtk_widget_set_visible (self->cancel_button, run != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  if (run != NULL)
    gtk_progress_bar_set_fraction (self->progress, g_atomic_int_get (&run->permille) / 1000.0);
  else
    gtk_progress_bar_pulse (self->progress);

  return G_SOURCE_CONTINUE;
}

static void
update_polling (RdJobBar *self)
{
  if (self->runs == NULL && !self->saving)
    {
      g_clear_handle_id (&self->poll_id, g_source_remove);
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    }
  else if (self->poll_id == 0)
    self->poll_id = g_timeout_add (POLL_MILLIS, poll_cb, self);
}

static void
progress_cb (double fraction, gpointer user_data)
{
  g_atomic_int_set (&((Run *) user_data)->permille, (int) (fraction * 1000));
}

static void
work_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Run *run = task_data;
  const RdProgress progress = { progress_cb, run, run->cancellable };
  GError *error = NULL;

  if (run->kind->work (run->job, &progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finished_cb (GObject *application, GAsyncResult *result, gpointer user_data)
{
  g_autofree Run *run = user_data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);

  if (run->bar != NULL)
    {
      run->bar->runs = g_slist_remove (run->bar->runs, run);
      update_polling (run->bar);

      if (run->kind->done != NULL)
        run->kind->done (run->job, error);
    }

  run->kind->free (run->job);
  g_object_unref (run->cancellable);
  g_application_release (G_APPLICATION (application));
}

void
rd_job_bar_run (RdJobBar *self, const RdJobKind *kind, gpointer job, GCancellable *cancellable)
{
  GApplication *application = g_application_get_default ();
  Run *run = g_new0 (Run, 1);
  /* The task gets no cancellable: work that was completed must not be reported as cancelled. */
  g_autoptr (GTask) task = g_task_new (application, NULL, finished_cb, run);

  *run = (Run){ self, kind, job,
                cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new (), 0 };

  self->runs = g_slist_prepend (self->runs, run);
  update_polling (self);

  g_application_hold (application);
  g_task_set_task_data (task, run, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

void
rd_job_bar_set_saving (RdJobBar *self, gboolean saving)
{
  self->saving = saving;
  update_polling (self);
}

static void
cancel_clicked_cb (RdJobBar *self)
{
  if (self->runs != NULL)
    g_cancellable_cancel (((Run *) self->runs->data)->cancellable);
}

static void
orphan (gpointer run)
{
  ((Run *) run)->bar = NULL;
}

static void
rd_job_bar_dispose (GObject *object)
{
  RdJobBar *self = RD_JOB_BAR (object);

  g_slist_free_full (g_steal_pointer (&self->runs), orphan);
  g_clear_handle_id (&self->poll_id, g_source_remove);

  G_OBJECT_CLASS (rd_job_bar_parent_class)->dispose (object);
}

static void
rd_job_bar_class_init (RdJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_job_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("job-bar"));
  gtk_widget_class_bind_template_child (widget_class, RdJobBar, label);
  gtk_widget_class_bind_template_child (widget_class, RdJobBar, progress);
  gtk_widget_class_bind_template_child (widget_class, RdJobBar, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, cancel_clicked_cb);
}

static void
rd_job_bar_init (RdJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/widgets/rd-job-bar.h"

#include "ui/widgets/rd-template.h"

/* Work that ends sooner is never shown. */
#define POLL_MILLIS 150

struct _RdJobBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;
  GtkWidget *cancel_button;

  RdJobs *jobs;
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (RdJobBar, rd_job_bar, ADW_TYPE_BIN)

enum
{
  PROP_0,
  PROP_JOBS,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static gboolean
poll_cb (gpointer user_data)
{
  RdJobBar *self = user_data;
  const RdJob *job = rd_jobs_get_shown (self->jobs);

  if (job == NULL)
    return G_SOURCE_CONTINUE;

  gtk_label_set_label (self->label, job->label);
  gtk_widget_set_visible (self->cancel_button, job->cancellable != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  if (rd_job_get_fraction (job) > 0)
    gtk_progress_bar_set_fraction (self->progress, rd_job_get_fraction (job));
  else
    gtk_progress_bar_pulse (self->progress);

  return G_SOURCE_CONTINUE;
}

static void
shown_changed_cb (RdJobBar *self)
{
  if (rd_jobs_get_shown (self->jobs) == NULL)
    {
      g_clear_handle_id (&self->poll_id, g_source_remove);
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    }
  else if (self->poll_id == 0)
    self->poll_id = g_timeout_add (POLL_MILLIS, poll_cb, self);
}

static void
cancel_clicked_cb (RdJobBar *self)
{
  const RdJob *job = rd_jobs_get_shown (self->jobs);

  if (job != NULL)
    g_cancellable_cancel (job->cancellable);
}

static void
rd_job_bar_constructed (GObject *object)
{
  RdJobBar *self = RD_JOB_BAR (object);

  G_OBJECT_CLASS (rd_job_bar_parent_class)->constructed (object);

  g_signal_connect_object (self->jobs, "notify::shown", G_CALLBACK (shown_changed_cb), self,
                           G_CONNECT_SWAPPED);
  shown_changed_cb (self);
}

static void
rd_job_bar_dispose (GObject *object)
{
  RdJobBar *self = RD_JOB_BAR (object);

  g_clear_handle_id (&self->poll_id, g_source_remove);
  g_clear_object (&self->jobs);

  G_OBJECT_CLASS (rd_job_bar_parent_class)->dispose (object);
}

static void
rd_job_bar_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdJobBar *self = RD_JOB_BAR (object);

  switch (prop_id)
    {
    case PROP_JOBS:
      g_value_set_object (value, self->jobs);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_job_bar_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdJobBar *self = RD_JOB_BAR (object);

  switch (prop_id)
    {
    case PROP_JOBS:
      self->jobs = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_job_bar_class_init (RdJobBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rd_job_bar_constructed;
  object_class->dispose = rd_job_bar_dispose;
  object_class->get_property = rd_job_bar_get_property;
  object_class->set_property = rd_job_bar_set_property;

  props[PROP_JOBS] = g_param_spec_object ("jobs", NULL, NULL, RD_TYPE_JOBS,
                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                              G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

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

GtkWidget *
rd_job_bar_new (RdJobs *jobs)
{
  g_return_val_if_fail (RD_IS_JOBS (jobs), NULL);

  return g_object_new (RD_TYPE_JOB_BAR, "jobs", jobs, NULL);
}

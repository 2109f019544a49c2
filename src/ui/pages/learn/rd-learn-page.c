#include "ui/pages/learn/rd-learn-page.h"

#include "captions/rd-lesson-captions.h"
#include "coach/practice/rd-lessons.h"
#include "library/coaching/rd-learning.h"
#include "library/coaching/rd-practice.h"
#include "ui/board/rd-thumbnail.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define BOARD_SIDE 44

struct _RdLearnPage
{
  RdPage parent_instance;

  GtkLabel *habit;
  GtkLabel *trend;
  GtkWidget *habit_button;
  GtkLabel *due_text;
  GtkWidget *due_button;
  GtkListBox *lessons;

  GCancellable *reading;
  GArray *due; /* of RdDrill; NULL until they are known */
};

G_DEFINE_FINAL_TYPE (RdLearnPage, rd_learn_page, RD_TYPE_PAGE)

static void
show_habits (RdLearnPage *self, const RdHabitReport *report)
{
  const RdReasonKind focus = rd_habits_get_focus (&report->recent);
  const gboolean found = focus != RD_REASON_NONE;
  g_autofree char *lesson = NULL;

  rd_template_take_text (self->habit, rd_caption_focus (&report->recent));
  rd_template_take_text (
      self->trend, found ? rd_caption_trend (&report->recent, &report->earlier, focus) : NULL);
  gtk_widget_set_visible (self->habit_button, found);

  if (!found)
    return;

  /* Translators: %s is the title of a lesson. */
  lesson = g_strdup_printf (_ ("Lesson: %s"), rd_caption_lesson (rd_lesson_find (focus)).title);
  rd_template_set_label (self->habit_button, lesson);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->habit_button), "s",
                                    rd_reason_kind_to_name (focus));
}

/* After a cancellation, the page may be gone. */
static void
habits_read_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const RdHabitReport *report = rd_library_read_habits_finish (RD_LIBRARY (library), result,
                                                               &error);

  if (report != NULL)
    show_habits (user_data, report);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_label_set_text (RD_LEARN_PAGE (user_data)->habit, error->message);
}

/* @due may be NULL. Takes @text. */
static void
show_due (RdLearnPage *self, GArray *due, char *text)
{
  const gboolean any = due != NULL && due->len > 0;

  g_clear_pointer (&self->due, g_array_unref);
  self->due = due != NULL ? g_array_ref (due) : NULL;
  rd_template_take_text (self->due_text, text);
  gtk_widget_set_visible (self->due_button, due == NULL || any);
  rd_page_enable_action (RD_PAGE (self), "practice", any);
}

static char *
describe_due (guint count)
{
  if (count == 0)
    return g_strdup (
        _ ("Nothing to practise now. The clear mistakes of your finished games appear here."));

  return g_strdup_printf (ngettext ("%u mistake from your games is ready to practise.",
                                    "%u mistakes from your games are ready to practise.", count),
                          count);
}

static void
due_listed_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GArray *due = rd_library_list_due_finish (RD_LIBRARY (library), result, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_due (user_data, due, due != NULL ? describe_due (due->len) : g_strdup (error->message));
}

static void
stop_reading (RdLearnPage *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* The habit that was last found stays on show meanwhile, so that the page does not jump. */
static void
rd_learn_page_map (GtkWidget *widget)
{
  RdLearnPage *self = RD_LEARN_PAGE (widget);
  RdLibrary *library = rd_page_get_library (RD_PAGE (self));

  GTK_WIDGET_CLASS (rd_learn_page_parent_class)->map (widget);

  self->reading = g_cancellable_new ();
  show_due (self, NULL, g_strdup (_ ("Reviewing your recent games…")));
  rd_library_read_habits_async (library, self->reading, habits_read_cb, self);
  rd_library_list_due_async (library, self->reading, due_listed_cb, self);
}

static void
rd_learn_page_unmap (GtkWidget *widget)
{
  stop_reading (RD_LEARN_PAGE (widget));

  GTK_WIDGET_CLASS (rd_learn_page_parent_class)->unmap (widget);
}

static void
practice_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RdLearnPage *self = user_data;
  g_autoptr (RdPractice)
      practice = rd_practice_new (rd_page_get_library (RD_PAGE (self)), self->due);

  rd_navigator_show (rd_navigator_find (self), "practice", G_OBJECT (practice));
}

void
rd_learn_page_start_lesson (RdNavigator *navigator, const char *name)
{
  RdLibrary *library = rd_navigator_get_library (navigator);

  for (guint lesson = 0; lesson < RD_N_LESSONS; lesson++)
    if (g_str_equal (name, rd_reason_kind_to_name (rd_lesson_get_reason (lesson))))
      {
        g_autoptr (RdPractice)
            practice = rd_practice_new_lesson (library, lesson, rd_library_find_symmetry (library));

        rd_navigator_show (navigator, "learn", NULL);
        rd_navigator_show (navigator, "practice", G_OBJECT (practice));
      }
}

static gboolean
rd_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_LEARN_PAGE (widget)->habit));
}

static void
rd_learn_page_dispose (GObject *object)
{
  stop_reading (RD_LEARN_PAGE (object));
  g_clear_pointer (&RD_LEARN_PAGE (object)->due, g_array_unref);

  G_OBJECT_CLASS (rd_learn_page_parent_class)->dispose (object);
}

static void
rd_learn_page_class_init (RdLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_learn_page_dispose;
  widget_class->map = rd_learn_page_map;
  widget_class->unmap = rd_learn_page_unmap;
  widget_class->grab_focus = rd_learn_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("learn-page"));
  gtk_widget_class_bind_template_child (widget_class, RdLearnPage, habit);
  gtk_widget_class_bind_template_child (widget_class, RdLearnPage, trend);
  gtk_widget_class_bind_template_child (widget_class, RdLearnPage, habit_button);
  gtk_widget_class_bind_template_child (widget_class, RdLearnPage, due_text);
  gtk_widget_class_bind_template_child (widget_class, RdLearnPage, due_button);
  gtk_widget_class_bind_template_child (widget_class, RdLearnPage, lessons);
}

static GtkWidget *
new_lesson_row (guint lesson)
{
  const RdLessonWords words = rd_caption_lesson (lesson);
  const RdExercise example = rd_lesson_get_exercise (lesson, 0);
  GtkWidget *thumbnail = rd_thumbnail_new (BOARD_SIDE);
  GtkWidget *row = rd_template_new_row (thumbnail, words.title, words.rule);

  rd_thumbnail_show (thumbnail, &example.board, 0);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s",
                                    rd_reason_kind_to_name (example.reason));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.lesson");

  return row;
}

static void
rd_learn_page_init (RdLearnPage *self)
{
  static const GActionEntry action = { .name = "practice", .activate = practice_cb };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), &action, 1, self);

  for (guint lesson = 0; lesson < RD_N_LESSONS; lesson++)
    gtk_list_box_append (self->lessons, new_lesson_row (lesson));
}

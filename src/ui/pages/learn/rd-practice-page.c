#include "ui/pages/learn/rd-practice-page.h"

#include "captions/rd-captions.h"
#include "captions/rd-lesson-captions.h"
#include "captions/rd-reason-captions.h"
#include "coach/practice/rd-lessons.h"
#include "library/coaching/rd-practice.h"
#include "ui/board/rd-arrows.h"
#include "ui/board/rd-board-view.h"
#include "ui/input/rd-swipe.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

/* How long each step of a wrong move's harm stays on show. */
#define HARM_MILLIS 2200

struct _RdPracticePage
{
  RdPage parent_instance;

  AdwWindowTitle *title;
  RdStage *stage;
  GtkLabel *place;
  GtkProgressBar *progress;
  RdBoardView *board;
  GtkWidget *footer;
  GtkLabel *prompt;
  GtkLabel *text;
  GtkWidget *reveal_button;
  GtkWidget *next_button;

  RdPractice *practice;
  GSignalGroup *practice_signals;
  RdSwipe *swipe;
  guint harm_id;
};

G_DEFINE_FINAL_TYPE (RdPracticePage, rd_practice_page, RD_TYPE_PAGE)

static const RdSitting *
get_sitting (const RdPracticePage *self)
{
  return rd_practice_get_sitting (self->practice);
}

static char *
name_place (const RdSitting *sitting)
{
  if (sitting->phase == RD_PHASE_EXAMPLE)
    return g_strdup (_ ("An example"));

  return g_strdup_printf (sitting->is_lesson ? _ ("Exercise %u of %u") : _ ("Mistake %u of %u"),
                          sitting->number, sitting->length);
}

static char *
prompt (const RdSitting *sitting)
{
  g_autofree char *tile = rd_caption_tile (sitting->reason.tile);

  switch (sitting->phase)
    {
    case RD_PHASE_EXAMPLE:
      return rd_caption_merit (&sitting->reason);
    case RD_PHASE_ASKING:
      return sitting->is_lesson ? g_strdup (rd_caption_lesson (sitting->lesson).rule)
                                : rd_caption_task (&sitting->exercise);
    case RD_PHASE_GOING_ON:
      /* Translators: %s is the value of a tile. */
      return g_strdup_printf (_ ("Good. Now go on to %s."), tile);
    case RD_PHASE_WRONG:
      return g_strdup (_ ("Not that one."));
    case RD_PHASE_REWOUND:
      return g_strdup (_ ("Try another move."));
    case RD_PHASE_REVEALED:
      /* Translators: %s is a direction. */
      return g_strdup_printf (_ ("Play %s."), rd_direction_get_label (sitting->exercise.best));
    case RD_PHASE_RIGHT:
      return g_strdup (_ ("Well played!"));
    case RD_PHASE_FINISHED:
    default:
      return g_strdup_printf (_ ("Solved at the first try: %u of %u"), sitting->n_got,
                              sitting->length);
    }
}

static char *
sum_up (const RdSitting *sitting)
{
  const gboolean comes_back = !sitting->is_lesson && sitting->last_miss != RD_REASON_NONE;
  g_autofree char *tip = rd_caption_tip (comes_back ? sitting->last_miss
                                                    : sitting->exercise.reason);

  return g_strjoin ("\n", tip,
                    comes_back ? _ ("Those that you missed will be in Learn from tomorrow.") : NULL,
                    NULL);
}

/* NULL if there is no more to say. */
static char *
explain (const RdSitting *sitting)
{
  switch (sitting->phase)
    {
    case RD_PHASE_EXAMPLE:
      return g_strdup (rd_caption_lesson (sitting->lesson).text);
    case RD_PHASE_ASKING:
      if (sitting->is_back)
        return g_strdup (_ ("You missed this one before. The board has been turned."));

      return g_strdup (sitting->number == 1 ? _ ("Swipe, or press an arrow key.") : NULL);
    case RD_PHASE_GOING_ON:
      return NULL;
    case RD_PHASE_WRONG:
    case RD_PHASE_REWOUND:
      return rd_caption_harm (&sitting->reason);
    case RD_PHASE_REVEALED:
    case RD_PHASE_RIGHT:
      return rd_caption_merit (&sitting->reason);
    case RD_PHASE_FINISHED:
    default:
      return sum_up (sitting);
    }
}

static void
mark_board (RdPracticePage *self)
{
  const RdSitting *sitting = get_sitting (self);
  const RdBoard *before = &sitting->exercise.board;
  RdMarks marks = { 0 };

  if (sitting->phase == RD_PHASE_EXAMPLE)
    marks = rd_marks_of_choice (&sitting->reason);
  else if (sitting->phase == RD_PHASE_REVEALED)
    marks = (RdMarks){ .good = 1U << sitting->exercise.best, .lit = sitting->reason.tiles };
  else if (sitting->phase == RD_PHASE_REWOUND)
    marks.bad = 1U << sitting->reason.played;
  else if (sitting->phase == RD_PHASE_ASKING && !sitting->is_lesson)
    marks.bad = 1U << sitting->exercise.played;
  else if ((sitting->phase == RD_PHASE_WRONG || sitting->phase == RD_PHASE_RIGHT) &&
           rd_game_get_cursor (rd_practice_get_game (self->practice)) == 1)
    marks = rd_marks_of_outcome (&sitting->reason, before, sitting->phase == RD_PHASE_RIGHT);

  rd_board_view_set_marks (self->board, &marks);
}

static gboolean
has_next_lesson (const RdSitting *sitting)
{
  return sitting->is_lesson && sitting->lesson + 1 < RD_N_LESSONS;
}

/* NULL while the page waits for a move. */
static const char *
name_next (const RdSitting *sitting)
{
  if (sitting->phase == RD_PHASE_EXAMPLE)
    return C_ ("lesson", "_Start");

  if (sitting->phase == RD_PHASE_FINISHED)
    return has_next_lesson (sitting) ? _ ("Next _Lesson") : _ ("_Done");

  return sitting->phase == RD_PHASE_RIGHT ? _ ("_Next") : NULL;
}

static void
harm_shown_cb (gpointer user_data)
{
  RdPracticePage *self = user_data;

  self->harm_id = 0;
  rd_practice_play_out (self->practice);
}

static void
speak (RdPracticePage *self)
{
  const RdPhase phase = get_sitting (self)->phase;
  g_autofree char *place = g_strconcat (gtk_label_get_text (self->place), ".", NULL);

  if (phase == RD_PHASE_EXAMPLE || phase == RD_PHASE_ASKING)
    rd_board_view_say (self->board, place);

  rd_board_view_say (self->board, gtk_label_get_text (self->prompt));

  if (gtk_widget_get_visible (GTK_WIDGET (self->text)) && phase != RD_PHASE_REWOUND)
    rd_board_view_say (self->board, gtk_label_get_text (self->text));

  if (name_next (get_sitting (self)) != NULL)
    rd_board_view_say (self->board, _ ("Press Enter to go on."));
}

static void
changed_cb (RdPracticePage *self)
{
  const RdSitting *sitting = get_sitting (self);
  const char *next = name_next (sitting);
  const guint n_done = sitting->number - (next == NULL ? 1 : 0);

  adw_window_title_set_title (self->title, sitting->is_lesson
                                               ? rd_caption_lesson (sitting->lesson).title
                                               : _ ("Find Better Moves"));
  rd_template_take_text (self->place, name_place (sitting));
  gtk_progress_bar_set_fraction (self->progress, (double) n_done / sitting->length);
  rd_template_take_text (self->prompt, prompt (sitting));
  rd_template_take_text (self->text, explain (sitting));
  rd_template_set_class (GTK_WIDGET (self->prompt), "better",
                         sitting->phase == RD_PHASE_RIGHT || sitting->phase == RD_PHASE_GOING_ON);
  rd_template_set_class (GTK_WIDGET (self->prompt), "played", sitting->phase == RD_PHASE_WRONG);

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (self->reveal_button, next == NULL);
  gtk_widget_set_sensitive (self->reveal_button, sitting->phase != RD_PHASE_REVEALED);
  gtk_widget_set_visible (self->next_button, next != NULL);
  rd_template_set_label (self->next_button, next != NULL ? next : _ ("_Next"));
  rd_page_enable_action (RD_PAGE (self), "hint", next == NULL);

  mark_board (self);
  speak (self);

  g_clear_handle_id (&self->harm_id, g_source_remove);

  if (sitting->phase == RD_PHASE_WRONG)
    self->harm_id = g_timeout_add_once (HARM_MILLIS, harm_shown_cb, self);
}

static void
dealt_cb (RdPracticePage *self)
{
  rd_board_view_set_game (self->board, rd_practice_get_game (self->practice));
}

static void
reveal_cb (RdPracticePage *self)
{
  rd_practice_reveal (self->practice);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  reveal_cb (self);
}

static void
next_cb (RdPracticePage *self)
{
  const RdSitting *sitting = get_sitting (self);

  if (sitting->phase != RD_PHASE_FINISHED)
    rd_practice_next (self->practice);
  else if (has_next_lesson (sitting))
    gtk_widget_activate_action (
        GTK_WIDGET (self), "win.lesson", "s",
        rd_reason_kind_to_name (rd_lesson_get_reason (sitting->lesson + 1)));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
move (RdPracticePage *self, RdDirection direction)
{
  g_autofree char *refusal = rd_verdict_explain (RD_VERDICT_MOVES_NOTHING,
                                                 &(RdMove){ .direction = (guint8) direction });

  if (!rd_practice_move (self->practice, direction))
    rd_board_view_say (self->board, name_next (get_sitting (self)) != NULL
                                        ? _ ("Press Enter to go on.")
                                        : refusal);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *direction)
{
  move (RD_PRACTICE_PAGE (widget), g_variant_get_uint32 (direction));
}

static void
rd_practice_page_enter (RdPage *page, GObject *subject)
{
  RdPracticePage *self = RD_PRACTICE_PAGE (page);

  g_set_object (&self->practice, RD_PRACTICE (subject));
  g_signal_group_set_target (self->practice_signals, subject);
  dealt_cb (self);
  changed_cb (self);
}

static void
rd_practice_page_leave (RdPage *page)
{
  g_clear_handle_id (&RD_PRACTICE_PAGE (page)->harm_id, g_source_remove);
}

/* A key that is held down answers only once. */
static gboolean
rd_practice_page_handle_key (RdPage *page, const RdKey *key)
{
  RdPracticePage *self = RD_PRACTICE_PAGE (page);
  const gboolean confirms = key->value == GDK_KEY_Return || key->value == GDK_KEY_KP_Enter ||
                            key->value == GDK_KEY_space;
  RdDirection direction;

  if (rd_board_view_handle_key (self->board, key))
    return TRUE;

  if (rd_key_get_direction (key, &direction))
    {
      if (!key->repeated)
        move (self, direction);

      return TRUE;
    }

  if (!confirms || key->modifiers != 0 || !gtk_widget_is_focus (GTK_WIDGET (self->board)))
    return FALSE;

  if (!key->repeated)
    next_cb (self);

  return TRUE;
}

static gboolean
rd_practice_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_PRACTICE_PAGE (widget)->board));
}

static void
rd_practice_page_dispose (GObject *object)
{
  RdPracticePage *self = RD_PRACTICE_PAGE (object);

  g_clear_handle_id (&self->harm_id, g_source_remove);
  g_clear_object (&self->swipe);
  g_clear_object (&self->practice_signals);
  g_clear_object (&self->practice);

  G_OBJECT_CLASS (rd_practice_page_parent_class)->dispose (object);
}

static void
rd_practice_page_class_init (RdPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdPageClass *page_class = RD_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_practice_page_dispose;
  widget_class->grab_focus = rd_practice_page_grab_focus;
  page_class->enter = rd_practice_page_enter;
  page_class->leave = rd_practice_page_leave;
  page_class->handle_key = rd_practice_page_handle_key;

  gtk_widget_class_install_action (widget_class, "page.move", "u", move_action);

  g_type_ensure (RD_TYPE_BOARD_VIEW);
  g_type_ensure (RD_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("practice-page"));
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, title);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, stage);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, place);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, progress);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, board);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, footer);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, prompt);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, text);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, RdPracticePage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, reveal_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
rd_practice_page_init (RdPracticePage *self)
{
  static const GActionEntry action = { .name = "hint", .activate = hint_cb };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), &action, 1, self);
  rd_arrows_add (self->stage, self->footer);

  self->swipe = rd_swipe_new (GTK_WIDGET (self), GTK_WIDGET (self->stage));
  g_signal_connect_swapped (self->swipe, "swiped", G_CALLBACK (move), self);

  self->practice_signals = g_signal_group_new (RD_TYPE_PRACTICE);
  g_signal_group_connect_swapped (self->practice_signals, "dealt", G_CALLBACK (dealt_cb), self);
  g_signal_group_connect_swapped (self->practice_signals, "changed", G_CALLBACK (changed_cb), self);
}

/* The review's words fit a phone, and 3x3 is solved only by consent. */

#include "formats/rd-formats.h"
#include "ui/pages/replay/rd-review-card.h"
#include "ui/rd-test-window.h"

static RdJobs *
get_jobs (void)
{
  return rd_library_get_jobs (rd_test_window_get_library ());
}

static void
show (RdGame *game)
{
  rd_session_switch (rd_library_get_session (rd_test_window_get_library ()), game,
                     RD_SWITCH_CONTINUE);
}

static void
assert_whole (RdWindow *window, GtkWidget *card)
{
  g_autoptr (GPtrArray) labels = NULL;

  rd_test_window_wait_for_frame (window);
  labels = rd_test_find_widgets (card, GTK_TYPE_LABEL);
  g_assert_cmpuint (labels->len, >, 0);

  for (guint i = 0; i < labels->len; i++)
    {
      g_test_message ("%s", gtk_label_get_text (labels->pdata[i]));
      g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[i])));
    }
}

/* It stops at every key moment, from the last to the first. */
static void
assert_review_fits (RdGame *game)
{
  RdWindow *window = rd_test_window_open (370, 640);
  g_autoptr (GPtrArray) cards = NULL;

  show (game);
  rd_test_window_activate (window, "win.review");
  rd_test_wait_until (!rd_jobs_get_busy (get_jobs ()));
  rd_test_window_activate (window, "win.hint"); /* leaves the story */
  cards = rd_test_find_widgets (window, RD_TYPE_REVIEW_CARD);
  g_assert_cmpuint (cards->len, ==, 1);

  for (guint i = 0; i < 10; i++)
    {
      g_assert_true (gtk_widget_activate_action (cards->pdata[0], "replay.stop", "b", i < 5));
      assert_whole (window, cards->pdata[0]);
    }

  rd_test_window_close (window);
}

static void
test_no_explanation_is_cut_on_a_phone (void)
{
  g_autoptr (GBytes) bytes = rd_test_read_data ("games/hint-vs-review.redouble");
  g_autoptr (RdGame) long_game = rd_formats_read (bytes, NULL, NULL);

  assert_review_fits (long_game);

  for (guint32 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (RdGame)
          solved = rd_test_random_game (&(RdRules){ 3, 2, RD_ODDS_CLASSIC }, seed, G_MAXUINT);

      assert_review_fits (solved);
    }
}

/* A dialog is a window of its own, or else lies inside the main one. */
static GtkWidget *
find_anywhere (const char *text)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWidget *label = NULL;

  for (const GList *link = windows; link != NULL && label == NULL; link = link->next)
    label = rd_test_find_label (link->data, text);

  return label;
}

static void
answer_offer (RdWindow *window, const char *button)
{
  rd_test_window_activate (window, "win.solve");
  rd_test_wait_until (find_anywhere ("Solve 3×3 · Classic?") != NULL);
  rd_test_window_wait_for_frame (window);
  g_signal_emit_by_name (gtk_widget_get_ancestor (find_anywhere (button), GTK_TYPE_BUTTON),
                         "clicked");
  rd_test_wait_until (find_anywhere ("Solve 3×3 · Classic?") == NULL);
}

static gboolean
may_solve (RdWindow *window)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), "solve");
}

static void
test_3x3_is_offered_and_can_be_cancelled (void)
{
  g_autoptr (RdGame) usual = rd_test_random_game (&RD_RULES_DEFAULT, 1, 3);
  g_autoptr (RdGame) game = rd_test_random_game (&(RdRules){ 3, 3, RD_ODDS_CLASSIC }, 1, 3);
  RdWindow *window = rd_test_window_open (370, 640);

  show (usual);
  g_assert_false (may_solve (window));
  show (game);
  rd_test_window_activate (window, "win.hint");
  rd_test_wait_until (rd_test_find_label (window, "Hints can be exact") != NULL);

  answer_offer (window, "Cancel");
  g_assert_null (rd_jobs_get_shown (get_jobs ()));

  answer_offer (window, "Solve");
  rd_test_wait_until (rd_test_find_label (window, "Solving…") != NULL);
  g_assert_false (may_solve (window));

  g_cancellable_cancel (rd_jobs_get_shown (get_jobs ())->cancellable);
  rd_test_wait_until (may_solve (window));
  g_assert_null (find_anywhere ("Cannot Solve the Board"));
  rd_test_window_close (window);
}

int
main (int argc, char **argv)
{
  rd_test_window_init (&argc, &argv);

  g_test_add_func ("/coach/3x3-is-offered-and-can-be-cancelled",
                   test_3x3_is_offered_and_can_be_cancelled);
  g_test_add_func ("/coach/no-explanation-is-cut-on-a-phone",
                   test_no_explanation_is_cut_on_a_phone);

  return rd_test_window_run ();
}

#include "captions/rd-lesson-captions.h"

#include "coach/practice/rd-lessons.h"

#include <glib/gi18n.h>

/* A smaller change in a habit's rate may be chance. */
#define CLEAR_CHANGE 1.25

static const struct
{
  RdLessonWords words;
  const char *habit;
} lessons[RD_N_LESSONS] = {
  { { N_ ("Hold the Corner"), N_ ("Keep your biggest tile in its corner."),
      N_ ("Your biggest tile merges least often, so keep it out of the way, in a corner. If it "
          "leaves, a small tile can take its place, and is hard to get out again.") },
    N_ ("You pulled your biggest tile out of its corner.") },
  { { N_ ("Keep the Row Full"), N_ ("Keep the row of your biggest tile full."),
      N_ ("A full row cannot slide. While the row of your biggest tile is full, three moves are "
          "safe in place of two. So fill a gap in it soon, and do not open one.") },
    N_ ("You left a gap in the row of your biggest tile.") },
  { { N_ ("Line Up Merges"), N_ ("Leave two equal tiles in line."),
      N_ ("Look one move ahead. A good move leaves two equal tiles in line, so that the next one "
          "merges them and frees a cell. The larger the pair, the more it matters.") },
    N_ ("You passed up pairs that you could have lined up.") },
  { { N_ ("Mind the Last Cell"), N_ ("Make sure that the next tile cannot end the game."),
      N_ ("If a move leaves one free cell, picture a 2 there, and then a 4. Could anything still "
          "merge? If not, look for a move that leaves a pair, or more room.") },
    N_ ("You filled the last free cell when there was a safer move.") },
  { { N_ ("Finish the Chain"), N_ ("Merge from small to large, up to the next big tile."),
      N_ ("When your big tiles add up to the next one, stop and count. Merge the smallest pair "
          "first, toward the next larger tile, and follow the chain to its end.") },
    N_ ("You gave up a big tile that was there for sure.") },
};

RdLessonWords
rd_caption_lesson (guint lesson)
{
  const RdLessonWords *words = &lessons[lesson].words;

  return (RdLessonWords){ _ (words->title), _ (words->rule), _ (words->text) };
}

char *
rd_caption_tip (RdReasonKind kind)
{
  if (kind == RD_REASON_NONE)
    return NULL;

  /* Translators: %s is a sentence such as "Keep your biggest tile in its corner." */
  return g_strdup_printf (_ ("For your next game: %s"),
                          rd_caption_lesson (rd_lesson_find (kind)).rule);
}

char *
rd_caption_task (const RdExercise *exercise)
{
  /* Translators: %s is a direction. */
  return g_strdup_printf (_ ("You played %s. Find a better move."),
                          rd_direction_get_label (exercise->played));
}

static char *
describe_habit (const RdHabits *habits, RdReasonKind kind)
{
  /* Translators: a sentence about a habit, and two numbers of games. */
  return g_strdup_printf (ngettext ("%s That happened in %u of %u game.",
                                    "%s That happened in %u of %u games.", habits->n_games),
                          _ (lessons[rd_lesson_find (kind)].habit), habits->habits[kind].n_games,
                          habits->n_games);
}

char *
rd_caption_focus (const RdHabits *habits)
{
  const guint missing = RD_HABITS_FEWEST_GAMES - habits->n_games;

  if (habits->n_games < RD_HABITS_FEWEST_GAMES)
    return g_strdup_printf (
        ngettext ("Finish %u more 4×4 game, and the coach will name what costs you most.",
                  "Finish %u more 4×4 games, and the coach will name what costs you most.",
                  missing),
        missing);

  return rd_habits_get_focus (habits) != RD_REASON_NONE
             ? describe_habit (habits, rd_habits_get_focus (habits))
             : g_strdup (_ ("No bad habit stands out in these games."));
}

char *
rd_caption_trend (const RdHabits *recent, const RdHabits *earlier, RdReasonKind kind)
{
  const double now = rd_habit_get_rate (&recent->habits[kind]);
  const double before = rd_habit_get_rate (&earlier->habits[kind]);

  if (earlier->n_games < RD_HABITS_FEWEST_GAMES)
    return NULL;

  if (now * CLEAR_CHANGE < before)
    return g_strdup (_ ("It is getting rarer than in the games before."));

  return g_strdup (now > before * CLEAR_CHANGE
                       ? _ ("It happens more often than in the games before.")
                       : _ ("It happens about as often as in the games before."));
}

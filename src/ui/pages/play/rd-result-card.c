#include "ui/pages/play/rd-result-card.h"

#include "captions/rd-captions.h"
#include "captions/rd-coach-captions.h"
#include "library/lists/rd-standing.h"
#include "ui/a11y/rd-speech.h"
#include "ui/board/rd-tile-picture.h"
#include "ui/widgets/rd-template.h"

#include <glib/gi18n.h>

#define SMALL_TILE 42
#define LARGE_TILE 76
#define NARROW_DETAILS 2

struct _RdResultCard
{
  AdwBin parent_instance;

  AdwBin *tile;
  GtkLabel *title;
  GtkLabel *details;
  GtkOrientable *icons;
  GtkOrientable *buttons;
  GtkWidget *review_button;
  GtkWidget *replay_button;
  GtkWidget *next_button;

  gboolean wide;
  gboolean racing;
};

G_DEFINE_FINAL_TYPE (RdResultCard, rd_result_card, ADW_TYPE_BIN)

static char *
name_result (RdLibrary *library, RdGame *game)
{
  RdRace *race = rd_library_get_race (library);

  if (rd_race_get_rival (race) == NULL)
    return rd_caption_achievement (game);

  if (rd_race_get_outcome (race) == RD_OUTCOME_TIED)
    return g_strdup (_ ("The race is a tie"));

  return g_strdup (rd_race_get_outcome (race) == RD_OUTCOME_WON ? _ ("You won the race!")
                                                                : _ ("Your opponent won"));
}

/* How the score stands to the one that was to beat, if there was any. */
static char *
compare_score (RdLibrary *library, RdGame *game)
{
  const guint64 score = rd_game_get_position (game)->score;
  const guint64 to_beat = rd_game_get_facts (game)->rival.score;
  const guint64 former = rd_best_score_get_former (rd_library_get_best_score (library));
  g_autofree char *number = NULL;
  g_autofree char *tile = NULL;
  RdPosition first;

  if (to_beat > 0 && to_beat != score)
    {
      number = rd_caption_number (MAX (score, to_beat) - MIN (score, to_beat));
      /* Translators: %s is a number of points, against those of a friend or an opponent. */
      return g_strdup_printf (score > to_beat ? _ ("%s points ahead") : _ ("%s points short"),
                              number);
    }

  if (rd_library_is_at_new_record (library))
    {
      number = rd_caption_number (former);
      /* Translators: %s is the best score before this game. */
      return g_strdup_printf (_ ("New record! It was %s"), number);
    }

  if (!rd_library_find_first_attempt (library, game, &first))
    return NULL;

  number = rd_caption_number (first.score);
  tile = rd_caption_tile (rd_board_best_tile (&first.board));

  /* Translators: the best tile and the score of the game that the player has tried again. */
  return g_strdup_printf (_ ("First attempt: %s, with %s points"), tile, number);
}

/* NULL if the game has none. */
static char *
name_rank (RdStanding standing)
{
  g_autofree char *place = rd_caption_number (standing.place);
  g_autofree char *n_places = rd_caption_number (standing.n_places);

  /* Translators: a game's place in the high scores, as in "Rank 3 of 12". */
  return standing.place > 0 ? g_strdup_printf (_ ("Rank %s of %s"), place, n_places) : NULL;
}

/* The most telling come first, as a narrow card has room for few. */
static char *
list_details (RdLibrary *library, RdGame *game, gboolean wide)
{
  const guint n_moves = rd_game_get_cursor (game);
  const guint64 millis = rd_history_millis_at (rd_game_get_history (game), n_moves);
  const RdDay day = rd_game_get_facts (game)->day;
  char *const details[] = {
    day != 0 ? rd_caption_day_or_today (day) : NULL,     compare_score (library, game),
    name_rank (rd_library_get_standing (library, game)), rd_caption_moves (n_moves),
    millis > 0 ? rd_caption_duration (millis) : NULL,
  };
  GString *text = g_string_new (NULL);
  guint n_listed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (details); i++)
    {
      if (details[i] != NULL && (wide || n_listed < NARROW_DETAILS))
        g_string_append_printf (text, "%s%s",
                                n_listed++ == 0 ? ""
                                : wide          ? "\n"
                                                : " · ",
                                details[i]);

      g_free (details[i]);
    }

  return g_string_free (text, FALSE);
}

static void
set_button (GtkWidget *button, const char *label, const char *action)
{
  rd_template_set_label (button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
set_buttons (RdResultCard *self, gboolean is_todays)
{
  set_button (self->review_button, _ ("_Review"), "win.review");

  if (is_todays)
    set_button (self->replay_button, _ ("Play A_gain"), "win.daily");
  else
    set_button (self->replay_button, C_ ("button", "Re_play"), "win.replay");

  if (self->racing)
    set_button (self->next_button, _ ("Race _Again"), "win.race-again");
  else
    set_button (self->next_button, _ ("_New Game"), "win.new-game");
}

void
rd_result_card_show (RdResultCard *self, RdLibrary *library)
{
  g_return_if_fail (RD_IS_RESULT_CARD (self));

  RdGame *game = rd_session_get_game (rd_library_get_session (library));
  const RdBoard *board = &rd_game_get_position (game)->board;

  self->racing = rd_race_get_rival (rd_library_get_race (library)) != NULL;

  adw_bin_set_child (self->tile, rd_tile_picture_new (rd_board_best_tile (board),
                                                      self->wide ? LARGE_TILE : SMALL_TILE));
  rd_template_take_text (self->title, name_result (library, game));
  rd_template_take_text (self->details, list_details (library, game, self->wide));
  rd_template_set_class (GTK_WIDGET (self), "golden",
                         rd_board_has_goal (board) || rd_library_is_at_new_record (library));

  set_buttons (self, rd_game_get_facts (game)->day == rd_day_today ());
}

void
rd_result_card_speak (RdResultCard *self)
{
  g_return_if_fail (RD_IS_RESULT_CARD (self));

  g_autofree char *text = g_strdup_printf (
      "%s %s. %s. %s", _ ("Game over."), gtk_label_get_text (self->title),
      gtk_label_get_text (self->details),
      self->racing ? _ ("Press Enter to race again.") : _ ("Press Enter for a new game."));

  rd_speech_say (GTK_WIDGET (self), text);
}

void
rd_result_card_go_on (RdResultCard *self)
{
  g_return_if_fail (RD_IS_RESULT_CARD (self));

  gtk_widget_activate_action (
      GTK_WIDGET (self), gtk_actionable_get_action_name (GTK_ACTIONABLE (self->next_button)), NULL);
}

void
rd_result_card_set_wide (RdResultCard *self, gboolean wide)
{
  const GtkOrientation orientation = wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  g_return_if_fail (RD_IS_RESULT_CARD (self));

  self->wide = wide;
  gtk_orientable_set_orientation (self->buttons, orientation);
  gtk_orientable_set_orientation (self->icons, orientation);
  g_object_set (self->title, "wrap", wide, "lines", wide ? 3 : -1, NULL);
}

static void
rd_result_card_class_init (RdResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "result");
  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("result-card"));
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, tile);
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, title);
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, details);
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, icons);
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, review_button);
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, replay_button);
  gtk_widget_class_bind_template_child (widget_class, RdResultCard, next_button);
}

static void
rd_result_card_init (RdResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_buttons (self, FALSE);
}

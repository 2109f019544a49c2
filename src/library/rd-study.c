#include "library/rd-study.h"

#include "core/rd-transform.h"
#include "library/rd-advisor.h"
#include "library/rd-help.h"
#include "library/rd-origin.h"

/* Anyone who fills an empty board passes the openings of games by chance. */
#define MOST_TILES_BY_CHANCE 4

typedef struct
{
  guint64 family;
  RdBoard board;
} Hint;

struct _RdStudy
{
  GObject parent_instance;

  RdLibrary *library;
  gboolean allow_help;

  RdDraft *draft;
  RdGame *game;
  RdAdvisor *advisor;
  RdStudyState state;
  RdAdvice advice;
  GArray *hints; /* those that have been counted, and are free from then on */

  /* Nothing is rated or played until it is known where the position comes from. */
  RdGame *searched;     /* the game that a search is running for, or NULL */
  gboolean wants_play;  /* as soon as that is over */
  gboolean is_withheld; /* help is off, and it is a position of a game in progress */
};

G_DEFINE_FINAL_TYPE (RdStudy, rd_study, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_ALLOW_HELP,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_COUNTED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void
set_state (RdStudy *self, RdStudyState state)
{
  self->state = state;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* Returns FALSE if this position of @game has had its hint. */
static gboolean
count_hint (RdStudy *self, RdGame *game, const RdBoard *board)
{
  RdSession *session = rd_library_get_session (self->library);
  const gint64 id = rd_game_get_receipt (game)->id;
  RdGame *live = id != 0 ? rd_session_find (session, id) : NULL;
  const Hint hint = { rd_game_get_facts (game)->family, *board };

  for (guint i = 0; i < self->hints->len; i++)
    if (g_array_index (self->hints, Hint, i).family == hint.family &&
        rd_board_is_congruent (&g_array_index (self->hints, Hint, i).board, board))
      return FALSE;

  g_array_append_val (self->hints, hint);
  rd_session_count_hint (session, live != NULL ? live : game);
  g_signal_emit (self, signals[SIGNAL_COUNTED], 0);

  return TRUE;
}

static void
advised_cb (RdStudy *self, const RdAdvice *advice)
{
  self->advice = *advice;
  set_state (self, RD_STUDY_RATED);
}

/* @origin is the ranked game in progress that has the position, or NULL. */
static void
conclude_search (RdStudy *self, RdGame *origin)
{
  self->is_withheld = origin != NULL && !self->allow_help;

  if (self->is_withheld)
    set_state (self, RD_STUDY_HELP_OFF);
  else if (origin != NULL)
    count_hint (self, origin, rd_draft_get_board (self->draft));

  if (self->wants_play)
    rd_study_play (self);

  if (self->state == RD_STUDY_THINKING)
    rd_advisor_ask (self->advisor, self->game);
}

static void search (RdStudy *self);

static void
origin_found_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdStudy) self = user_data;
  g_autoptr (RdGame) origin = rd_library_find_origin_finish (RD_LIBRARY (library), result);
  g_autoptr (RdGame) searched = g_steal_pointer (&self->searched);

  if (searched == self->game)
    conclude_search (self, origin);
  else
    search (self);
}

/* One search runs at a time, however quickly the edits come. */
static void
search (RdStudy *self)
{
  const RdBoard *board = rd_draft_get_board (self->draft);
  const guint n_tiles = rd_board_n_cells (board) - rd_board_count_empty (board);

  if (self->searched != NULL)
    return;

  if (n_tiles == 0 ||
      (rd_draft_get_setup (self->draft)->by_hand && n_tiles <= MOST_TILES_BY_CHANCE))
    {
      conclude_search (self, NULL);
      return;
    }

  self->searched = g_object_ref (self->game);
  rd_library_find_origin_async (self->library, board, origin_found_cb, g_object_ref (self));
}

static RdStudyState
choose_state (const RdStudy *self, const RdSetup *setup)
{
  if (rd_board_best_tile (&setup->position.board) == RD_TILE_NONE)
    return RD_STUDY_EMPTY;

  if (rd_board_is_over (&setup->position.board))
    return RD_STUDY_OVER;

  if (setup->awaits_tile)
    return RD_STUDY_AWAITS_TILE;

  return self->allow_help || setup->from_ending ? RD_STUDY_THINKING : RD_STUDY_HELP_OFF;
}

/* Unlike an import, it is blank until a move is made. */
static RdGame *
new_game (const RdSetup *setup)
{
  const RdBoard *board = &setup->position.board;
  g_autoptr (RdGame) dealt = rd_game_new (&(RdRules){ board->columns, board->rows, setup->odds });
  RdFacts facts = *rd_game_get_facts (dealt);

  facts.ranked = FALSE;
  facts.seeded = FALSE; /* no code deals this start */

  return rd_game_new_full (rd_history_new (&setup->position), &facts, 0);
}

static void
start_over (RdStudy *self)
{
  const RdSetup *setup = rd_draft_get_setup (self->draft);

  rd_advisor_cancel (self->advisor);
  g_clear_object (&self->game);
  self->game = new_game (setup);
  self->wants_play = FALSE;
  self->is_withheld = FALSE;

  set_state (self, choose_state (self, setup));
  search (self);
}

static void
rd_study_constructed (GObject *object)
{
  RdStudy *self = RD_STUDY (object);

  G_OBJECT_CLASS (rd_study_parent_class)->constructed (object);

  self->advisor = rd_advisor_new (rd_library_get_jobs (self->library));
  g_signal_connect_object (self->advisor, "advised", G_CALLBACK (advised_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  start_over (self);
}

static void
rd_study_finalize (GObject *object)
{
  RdStudy *self = RD_STUDY (object);

  rd_advisor_cancel (self->advisor);
  g_clear_object (&self->advisor);
  g_clear_object (&self->game);
  g_clear_object (&self->draft);
  g_clear_object (&self->library);
  g_array_unref (self->hints);

  G_OBJECT_CLASS (rd_study_parent_class)->finalize (object);
}

static void
rd_study_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdStudy *self = RD_STUDY (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_ALLOW_HELP:
      g_value_set_boolean (value, self->allow_help);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
set_allow_help (RdStudy *self, gboolean allow_help)
{
  if (self->allow_help == allow_help)
    return;

  self->allow_help = allow_help;
  start_over (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ALLOW_HELP]);
}

static void
rd_study_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdStudy *self = RD_STUDY (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_ALLOW_HELP:
      set_allow_help (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_study_class_init (RdStudyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_study_constructed;
  object_class->finalize = rd_study_finalize;
  object_class->get_property = rd_study_get_property;
  object_class->set_property = rd_study_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_ALLOW_HELP] = g_param_spec_boolean ("allow-help", NULL, NULL, TRUE,
                                                 G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                     G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RD_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_COUNTED] = g_signal_new ("counted", RD_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_study_init (RdStudy *self)
{
  self->allow_help = TRUE;
  self->draft = rd_draft_new ();
  self->hints = g_array_new (FALSE, FALSE, sizeof (Hint));
}

RdStudy *
rd_study_new (RdLibrary *library)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);

  return g_object_new (RD_TYPE_STUDY, "library", library, NULL);
}

RdDraft *
rd_study_get_draft (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), NULL);

  return self->draft;
}

RdStudyState
rd_study_get_state (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), RD_STUDY_EMPTY);

  return self->state;
}

RdGame *
rd_study_get_game (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), NULL);

  return self->game;
}

const RdAdvice *
rd_study_get_advice (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), NULL);

  return self->state == RD_STUDY_RATED ? &self->advice : NULL;
}

void
rd_study_take (RdStudy *self, RdGame *shown, RdGame *original)
{
  const RdFacts *facts;
  RdSetup setup;

  g_return_if_fail (RD_IS_STUDY (self));
  g_return_if_fail (RD_IS_GAME (shown) && RD_IS_GAME (original));

  if (!rd_help_is_allowed (RD_HELP_COACH, original, self->allow_help))
    return;

  facts = rd_game_get_facts (original);
  setup = (RdSetup){
    .position = *rd_game_get_position (shown),
    .odds = facts->odds,
    .from_ending = rd_game_is_finished (original),
  };

  /* A branch may be unranked, and still get the same tiles as a game that is ranked. A replay's
   * copy counts the hint too, for its own branches to inherit. */
  if (!setup.from_ending && (facts->ranked || facts->branch) &&
      count_hint (self, original, &setup.position.board) && shown != original)
    rd_game_count_hint (shown);

  rd_draft_replace (self->draft, &setup);
}

void
rd_study_paste (RdStudy *self, const RdPosition *position, RdOdds odds)
{
  g_return_if_fail (RD_IS_STUDY (self));

  rd_draft_replace (self->draft, &(RdSetup){ .position = *position, .odds = odds });
}

gboolean
rd_study_can_play (RdStudy *self)
{
  g_return_val_if_fail (RD_IS_STUDY (self), FALSE);

  return self->state != RD_STUDY_EMPTY && self->state != RD_STUDY_OVER && !self->is_withheld &&
         rd_board_best_tile (rd_draft_get_board (self->draft)) <= RD_TILE_MAX_START;
}

void
rd_study_play (RdStudy *self)
{
  g_autoptr (RdGame) game = NULL;

  g_return_if_fail (RD_IS_STUDY (self));

  self->wants_play = self->searched != NULL;

  if (self->wants_play || !rd_study_can_play (self))
    return;

  game = new_game (rd_draft_get_setup (self->draft));
  rd_session_switch (rd_library_get_session (self->library), game, RD_SWITCH_POSITION);
}

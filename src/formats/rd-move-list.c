#include "formats/rd-move-list.h"

#include "formats/rd-trial-board.h"

struct _RdMoveList
{
  RdHistory *history; /* NULL during the trial */
  RdTrialBoard board;
  guint length;
};

RdHistory *
rd_move_list_read (RdReader *reader,
                   const RdPosition *start,
                   RdReadMovesFunc func,
                   gconstpointer user_data,
                   GError **error)
{
  const RdProgress silent = { .cancellable = rd_progress_get_cancellable (reader->progress) };
  g_autoptr (RdHistory) history = rd_start_history (start, error);
  RdReader scout = *reader;
  RdMoveList trial = { 0 };

  if (history == NULL)
    return NULL;

  /* The trial is the short part, and progress must not go back after it. */
  scout.progress = &silent;
  rd_trial_board_init (&trial.board, &start->board);

  if (!func (&scout, &trial, user_data, error))
    {
      reader->place = scout.place;
      reader->move = scout.move;
      return NULL;
    }

  if (!func (reader, &(RdMoveList){ .history = history }, user_data, error))
    return NULL;

  return g_steal_pointer (&history);
}

gboolean
rd_move_list_add (RdMoveList *self, const RdMove *move, GError **error)
{
  const RdVerdict verdict = self->history != NULL ? rd_history_append (self->history, move)
                                                  : rd_trial_board_apply (&self->board, move);

  if (verdict != RD_VERDICT_LEGAL)
    return rd_refuse_move (error, verdict, move);

  self->length++;

  return TRUE;
}

guint
rd_move_list_get_length (const RdMoveList *self)
{
  return self->length;
}

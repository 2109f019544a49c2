/* Asks the coach in the background, one question at a time. It is a member of whatever wants the
 * answers, which must cancel it before it goes. */

#pragma once

#include "coach/rd-coach.h"
#include "library/rd-jobs.h"

G_BEGIN_DECLS

typedef struct
{
  /* @advice is NULL if the game is over, or the player has cancelled the job. */
  void (*answer) (gpointer owner, const RdAdvice *advice);
  gpointer owner;

  GTask *open; /* the question that is still to be answered, or NULL */
} RdAdvisor;

/* Asks about the position of @game, in place of any other. If the board must be solved first, the
 * job is shown. */
void rd_advisor_ask (RdAdvisor *self, RdJobs *jobs, RdGame *game);

/* The open question gets no answer. */
void rd_advisor_cancel (RdAdvisor *self);

G_END_DECLS

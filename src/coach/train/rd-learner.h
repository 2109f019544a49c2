/* Teaches the network by self-play, with temporal coherence learning run backward over each
 * episode. What it learns depends only on the seed and the number of games. */

#pragma once

#include "coach/search/rd-network.h"

G_BEGIN_DECLS

typedef struct _RdLearner RdLearner;

RdLearner *rd_learner_new (guint64 seed);
void rd_learner_free (RdLearner *self);

/* Plays a game and learns from it, then practises its ending and variants of its positions.
 * Returns the game's score. */
guint64 rd_learner_play (RdLearner *self);

/* The network so far, in file form of at most @max_size bytes. The caller owns it. */
GBytes *rd_learner_export (const RdLearner *self, gsize max_size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdLearner, rd_learner_free)

G_END_DECLS

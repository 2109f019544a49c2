/* The opening of a review: how far a game got, where it turned, and its mistakes. It gives away no
 * answer, so that they can still be practised.
 *
 * Signal: "chosen" (guint n_moves), with the position before a mistake. */

#pragma once

#include "library/coaching/rd-replay.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define RD_TYPE_STORY (rd_story_get_type ())
G_DECLARE_FINAL_TYPE (RdStory, rd_story, RD, STORY, AdwBin)

/* Call it again whenever more of the review is known. */
void rd_story_show (RdStory *self, RdReplay *replay);

/* Says it to a screen reader. */
void rd_story_speak (RdStory *self);

G_END_DECLS

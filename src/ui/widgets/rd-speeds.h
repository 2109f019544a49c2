/* The speed menu and the play button, for whatever makes moves by itself: a replay or the coach. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  const char *key;     /* of the setting, and of the window's action for it */
  const guint *values; /* in moves a second, slowest first */
  guint n_values;
} RdSpeeds;

void rd_speeds_set_menu (const RdSpeeds *self, GtkMenuButton *button);

/* Labels @button with the setting's value. */
void rd_speeds_show (const RdSpeeds *self, GtkMenuButton *button);

/* Goes to the next value, if there is one. */
void rd_speeds_change (const RdSpeeds *self, gboolean faster);

/* Makes @button read Pause while @playing, and otherwise Play. */
void rd_speeds_show_playing (GtkButton *button, gboolean playing);

G_END_DECLS

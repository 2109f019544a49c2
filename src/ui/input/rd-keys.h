/* What a key press means, whatever the layout. */

#pragma once

#include "core/rd-board.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  guint value; /* in lower case; the US layout's where the player's has no Latin letter */
  guint code;
  GdkModifierType modifiers; /* without the locks */
  gboolean borrowed;         /* @value is the US layout's */
  gboolean repeated;         /* it is being held down; set by the window */
} RdKey;

RdKey rd_key_read (guint keyval, guint keycode, GdkModifierType state);

/* Arrows, keypad, WASD by position and HJKL by letter. A page asks this last, since a layout may
 * have one of the page's own letters in WASD's place. */
gboolean rd_key_get_direction (const RdKey *key, RdDirection *direction);

/* The "focus" method of a page, an AdwBin. GTK's own would go through the page's grab_focus(),
 * and so Tab would skip whatever comes before its favourite widget. */
gboolean rd_keys_move_focus (GtkWidget *page, GtkDirectionType direction);

/* The digit of a key in the top row, by position; -1 for any other key. */
int rd_key_get_digit (const RdKey *key);

G_END_DECLS

#include "ui/input/rd-keys.h"

/* Hardware keycodes are the same on X11 and Wayland. */
#define KEYCODE_1 10
#define KEYCODE_0 19

static const struct
{
  guint first_code;
  const char *keys;
} us_rows[] = {
  { 24, "qwertyuiop" },
  { 38, "asdfghjkl" },
  { 52, "zxcvbnm,." },
};

static guint
us_keyval (guint keycode)
{
  for (guint i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode >= us_rows[i].first_code &&
        keycode - us_rows[i].first_code < strlen (us_rows[i].keys))
      return (guint) us_rows[i].keys[keycode - us_rows[i].first_code];

  return 0;
}

RdKey
rd_key_read (guint keyval, guint keycode, GdkModifierType state)
{
  const gunichar letter = gdk_keyval_to_unicode (keyval);
  const gboolean borrowed = letter > 0x7f &&
                            g_unichar_get_script (letter) != G_UNICODE_SCRIPT_LATIN &&
                            us_keyval (keycode) != 0;

  return (RdKey){
    .value = borrowed ? us_keyval (keycode) : gdk_keyval_to_lower (keyval),
    .code = keycode,
    .modifiers = state & gtk_accelerator_get_default_mod_mask (),
    .borrowed = borrowed,
  };
}

gboolean
rd_key_get_direction (const RdKey *key, RdDirection *direction)
{
  static const struct
  {
    guint position;
    guint values[4];
  } keys[RD_N_DIRECTIONS] = {
    [RD_DIRECTION_UP] = { GDK_KEY_w, { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8, GDK_KEY_k } },
    [RD_DIRECTION_DOWN] = { GDK_KEY_s, { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2, GDK_KEY_j } },
    [RD_DIRECTION_LEFT] = { GDK_KEY_a, { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4, GDK_KEY_h } },
    [RD_DIRECTION_RIGHT] = { GDK_KEY_d,
                             { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6, GDK_KEY_l } },
  };

  if ((key->modifiers | GDK_SHIFT_MASK) != GDK_SHIFT_MASK)
    return FALSE;

  for (*direction = 0; *direction < RD_N_DIRECTIONS; ++*direction)
    if (us_keyval (key->code) == keys[*direction].position)
      return TRUE;

  for (*direction = 0; *direction < RD_N_DIRECTIONS; ++*direction)
    for (guint i = 0; i < G_N_ELEMENTS (keys[0].values); i++)
      if (key->value == keys[*direction].values[i])
        return TRUE;

  return FALSE;
}

gboolean
rd_keys_move_focus (GtkWidget *page, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (page), direction);
}

int
rd_key_get_digit (const RdKey *key)
{
  return key->code >= KEYCODE_1 && key->code <= KEYCODE_0 ? (int) (key->code - KEYCODE_1 + 1) % 10
                                                          : -1;
}

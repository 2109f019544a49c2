#include "ui/input/rd-keys.h"

#define NO_MOVE RD_N_DIRECTIONS

static void
test_directions_under_any_layout (void)
{
  static const struct
  {
    guint keyval;
    guint keycode;
    GdkModifierType state;
    guint direction;
  } cases[] = {
    { GDK_KEY_W, 25, GDK_LOCK_MASK, RD_DIRECTION_UP },
    { GDK_KEY_q, 38, 0, RD_DIRECTION_LEFT }, /* French */
    { GDK_KEY_w, 52, 0, NO_MOVE },           /* French, not where WASD lies */
    { GDK_KEY_Cyrillic_ve, 40, 0, RD_DIRECTION_RIGHT },
    { GDK_KEY_Cyrillic_o, 44, 0, RD_DIRECTION_DOWN }, /* where J is */
    { GDK_KEY_h, 44, 0, RD_DIRECTION_LEFT },          /* Dvorak */
    { GDK_KEY_KP_8, 80, 0, RD_DIRECTION_UP },
    { GDK_KEY_s, 39, GDK_CONTROL_MASK, NO_MOVE },
    { GDK_KEY_Left, 113, GDK_ALT_MASK, NO_MOVE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const RdKey key = rd_key_read (cases[i].keyval, cases[i].keycode, cases[i].state);
      RdDirection direction;

      g_assert_cmpuint (rd_key_get_direction (&key, &direction) ? direction : NO_MOVE, ==,
                        cases[i].direction);
    }
}

static void
test_digits_go_by_position (void)
{
  const RdKey french_two = rd_key_read (GDK_KEY_eacute, 11, 0);
  const RdKey letter = rd_key_read (GDK_KEY_b, 56, 0);

  g_assert_cmpint (rd_key_get_digit (&french_two), ==, 2);
  g_assert_cmpint (rd_key_get_digit (&letter), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/directions-under-any-layout", test_directions_under_any_layout);
  g_test_add_func ("/keys/digits-go-by-position", test_digits_go_by_position);

  return g_test_run ();
}

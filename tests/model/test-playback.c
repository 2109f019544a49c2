#include "model/rd-playback.h"
#include "support/rd-test.h"

static void
test_fixed_speed_stops_at_the_end (void)
{
  g_autoptr (RdGame) game = rd_test_random_game (&RD_RULES_DEFAULT, 1, 60);
  RdPlayback *playback = g_object_new (RD_TYPE_PLAYBACK, "speed", 500, NULL);

  rd_playback_set_game (playback, game);
  rd_playback_set_playing (playback, TRUE);
  g_assert_cmpuint (rd_game_get_cursor (game), ==, 0);

  rd_playback_advance (playback, 17);
  rd_playback_advance (playback, 17);
  g_assert_cmpuint (rd_game_get_cursor (game), ==, 17);

  rd_test_wait_until (!rd_playback_get_playing (playback));
  g_assert_cmpuint (rd_game_get_cursor (game), ==, 60);
  g_assert_cmpuint (rd_game_get_facts (game)->undos, ==, 0);
  g_assert_finalize_object (playback);
}

static void
test_recorded_pace_trims_pauses (void)
{
  g_autoptr (RdGame) game = rd_test_game_from ("2,0,0/0,0,0/0,0,0");
  g_autoptr (RdPlayback) playback = rd_playback_new ();

  rd_game_play (game, RD_DIRECTION_RIGHT, 400);
  rd_game_play (game, RD_DIRECTION_DOWN, 600000);
  rd_playback_set_game (playback, game);
  rd_playback_set_playing (playback, TRUE);

  rd_playback_advance (playback, 399);
  g_assert_cmpuint (rd_game_get_cursor (game), ==, 0);
  rd_playback_advance (playback, 1);
  g_assert_cmpuint (rd_game_get_cursor (game), ==, 1);
  rd_playback_advance (playback, 1500);
  g_assert_cmpuint (rd_game_get_cursor (game), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/fixed-speed-stops-at-the-end", test_fixed_speed_stops_at_the_end);
  g_test_add_func ("/playback/recorded-pace-trims-pauses", test_recorded_pace_trims_pauses);

  return g_test_run ();
}

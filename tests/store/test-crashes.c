#include "store/rd-test-store.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_KILLS 200

/* One act of a player, decided by @bits alone, so that the parent can repeat the child's. */
static void
act (RdSession *session, guint64 bits)
{
  RdGame *game = rd_session_get_game (session);

  if (bits % 64 == 0)
    {
      g_autoptr (RdGame) next = rd_test_random_game (&RD_RULES_DEFAULT, (guint32) bits, 1);

      rd_session_start (session, next);
    }
  else if (bits % 64 < 4 || rd_game_is_over (game))
    rd_game_undo (game, 1 + (guint) (bits >> 8) % 30);
  else
    rd_session_move (session, (RdDirection) (bits >> 8) % RD_N_DIRECTIONS, 100);
}

static RdSession *
resume (void)
{
  g_autoptr (RdGame) game = rd_test_load (rd_test_current_id ());
  RdSession *session = rd_test_session ();

  rd_session_resume (session, game);

  return session;
}

static void
play_until_killed (guint round, int acknowledgements)
{
  RdSession *session = resume ();

  for (guint i = 0;; i++)
    {
      const guint64 bits = rd_random_at (round, i);

      act (session, bits);
      rd_test_save (session);
      g_assert_cmpint (write (acknowledgements, "", 1), ==, 1);

      if (bits >> 60 == 0)
        rd_store_checkpoint (rd_session_get_store (session));
    }
}

/* Returns how many acts the child acknowledged. */
static guint
kill_a_player (guint round, GRand *rand)
{
  const guint grace = (guint) g_rand_int_range (rand, 0, 12);
  guint count = 0;
  int ends[2];
  int status;
  pid_t child;
  char byte;

  g_assert_cmpint (pipe (ends), ==, 0);
  child = fork ();
  g_assert_cmpint (child, >=, 0);

  if (child == 0)
    play_until_killed (round, ends[1]);

  close (ends[1]);

  while (count < grace && read (ends[0], &byte, 1) == 1)
    count++;

  g_usleep ((gulong) g_rand_int_range (rand, 0, 1500));
  kill (child, SIGKILL);
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  while (read (ends[0], &byte, 1) == 1)
    count++;

  close (ends[0]);

  return count;
}

static gboolean
same_state (RdGame *a, RdGame *b)
{
  return rd_game_get_length (a) == rd_game_get_length (b) &&
         rd_game_get_cursor (a) == rd_game_get_cursor (b) &&
         rd_board_equal (&rd_history_get_end (rd_game_get_history (a))->board,
                         &rd_history_get_end (rd_game_get_history (b))->board);
}

static void
test_acknowledged_moves_survive_sigkill (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  RdSession *first = rd_test_session ();
  guint total = 0;

  rd_test_start (first, 4, 1, 10);
  g_object_unref (first);

  for (guint round = 0; round < N_KILLS; round++)
    {
      /* It never saves, so it has no connection open across the fork. */
      g_autoptr (RdSession) expected = resume ();
      const guint count = kill_a_player (round, rand);
      g_autoptr (RdGame) stored = rd_test_load (rd_test_current_id ());

      for (guint i = 0; i < count; i++)
        act (expected, rd_random_at (round, i));

      /* The child may have committed one more than it lived to acknowledge. */
      if (!same_state (stored, rd_session_get_game (expected)))
        act (expected, rd_random_at (round, count));

      rd_assert_same_history (stored, rd_session_get_game (expected));
      g_assert_true (same_state (stored, rd_session_get_game (expected)));
      rd_assert_store_sound ();
      total += count;
    }

  g_assert_cmpuint (total, >, N_KILLS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_store_add ("/crashes/acknowledged-moves-survive-sigkill",
                     test_acknowledged_moves_survive_sigkill);

  return rd_test_store_run ();
}

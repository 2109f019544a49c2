/* Mixes every operation of the library with faults and kills, and holds it to a plain model: no
 * line of moves and no score that has been stored is ever lost, unless the player gave it up.
 *
 * Each life of the library is a child process. The model is in memory that outlasts them.
 * REDOUBLE_STEPS and REDOUBLE_SEED choose the run. */

#include "formats/rd-formats.h"
#include "library/coaching/rd-replay.h"
#include "library/transfer/rd-import.h"
#include "store/db/rd-file-state.h"
#include "store/rd-test-disk.h"
#include "store/rd-test-store.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_PROMISES 4096
#define CROWD 16 /* of games, above which the player tidies up */

/* Some game of the family begins with these moves or, with no moves, it ranks this high. */
typedef struct
{
  guint64 family;
  guint length;
  guint64 hash;
  guint64 score;
  gboolean unassisted;
} Promise;

typedef struct
{
  guint n;
  Promise items[MAX_PROMISES];
} Promises;

typedef struct
{
  guint n_steps;
  guint n_faults;
  Promises library;
  Promises backup;
  gboolean has_backup;
  guint64 importing[2]; /* hashes of games that must both be there, or neither */
} Model;

static Model *model;

/* Of this life. */
static RdLibrary *library;
static RdSession *session;
static GRand *dice;
static Promises trashed;
static GPtrArray *unsaved; /* games with moves that are yet to be promised */
static gboolean disk_broken;

static guint
roll (guint sides)
{
  return (guint) g_rand_int_range (dice, 0, (gint32) sides);
}

static RdGame *
get_game (void)
{
  return rd_session_get_game (session);
}

static guint64
hash_line (RdGame *game, guint length)
{
  guint64 hash = 1;

  for (guint i = 0; i < length; i++)
    {
      const RdMove *made = rd_history_get_move (rd_game_get_history (game), i);

      hash = rd_random_at (hash, made->direction | made->spawn.cell << 2 | made->spawn.tile << 8);
    }

  return hash;
}

static gboolean
keeps (RdGame *game, const Promise *promise)
{
  return promise->family == rd_game_get_facts (game)->family && promise->length > 0 &&
         promise->length <= rd_game_get_length (game) &&
         promise->hash == hash_line (game, promise->length);
}

/* The count goes up last, since a kill may come at any moment. */
static void
add (Promises *promises, Promise promise)
{
  g_assert_cmpuint (promises->n, <, MAX_PROMISES);
  promises->items[promises->n] = promise;
  g_atomic_int_inc (&promises->n);
}

static void
add_all (Promises *promises, const Promises *more)
{
  for (guint i = 0; i < more->n; i++)
    add (promises, more->items[i]);
}

static void
promise_line (RdGame *game)
{
  const guint length = rd_game_get_length (game);

  if (!rd_game_is_disposable (game))
    add (&model->library, (Promise){ .family = rd_game_get_facts (game)->family,
                                     .length = length,
                                     .hash = hash_line (game, length) });
}

/* The player gives up the moves of @game beyond its cursor. */
static void
give_up_moves (Promises *promises, RdGame *game)
{
  const guint cursor = rd_game_get_cursor (game);

  for (guint i = 0; i < promises->n; i++)
    if (promises->items[i].length > cursor && keeps (game, &promises->items[i]))
      {
        const Promise shorter = { .family = promises->items[i].family,
                                  .length = cursor,
                                  .hash = hash_line (game, cursor) };

        promises->items[i].family = 0;
        add (promises, shorter);
      }
}

static GPtrArray *
load_all (RdStore *store)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) list = rd_store_list (store, NULL, &error);
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; error == NULL && i < list->len; i++)
    g_ptr_array_add (games,
                     rd_store_load (store, g_array_index (list, RdSummary, i).id, NULL, &error));

  g_assert_no_error (error);

  return games;
}

static gboolean
is_kept (const Promise *promise, const GPtrArray *games, GArray *const *rankings)
{
  const GArray *ranking = rankings[promise->unassisted];

  if (promise->family == 0 || (promise->length == 0 && promise->score == 0))
    return TRUE;

  for (guint i = 0; i < games->len; i++)
    if (keeps (games->pdata[i], promise))
      return TRUE;

  for (guint i = 0; promise->length == 0 && i < ranking->len; i++)
    if (g_array_index (ranking, RdSummary, i).facts.family == promise->family)
      return g_array_index (ranking, RdSummary, i).at_end.score >= promise->score;

  return FALSE;
}

static void
check_import (const GPtrArray *games)
{
  gboolean found[2] = { FALSE, FALSE };

  for (guint i = 0; i < games->len && model->importing[0] != 0; i++)
    for (guint j = 0; j < 2; j++)
      found[j] |= hash_line (games->pdata[i], rd_game_get_length (games->pdata[i])) ==
                  model->importing[j];

  g_assert_cmpint (found[0], ==, found[1]);
  model->importing[0] = 0;
}

/* Checks every promise, then promises all that the player can see now. */
static void
verify (void)
{
  RdStore *store = rd_library_get_store (library);
  g_autoptr (GPtrArray) games = load_all (store);
  GArray *rankings[2];

  for (guint i = 0; i < 2; i++)
    rankings[i] = rd_store_rank (store, &(RdRanking){ .any_odds = TRUE, .unassisted = i == 1 }, 0,
                                 NULL);

  for (guint i = 0; i < model->library.n; i++)
    if (!is_kept (&model->library.items[i], games, rankings))
      g_error ("Step %u lost %u moves, or a score of %" G_GUINT64_FORMAT, model->n_steps,
               model->library.items[i].length, model->library.items[i].score);

  check_import (games);
  model->library.n = 0;

  for (guint i = 0; i < games->len; i++)
    promise_line (games->pdata[i]);

  for (guint i = 0; i < 2; i++)
    {
      for (guint j = 0; j < rankings[i]->len; j++)
        {
          const RdSummary *row = &g_array_index (rankings[i], RdSummary, j);
          g_autoptr (RdGame) replay = rd_store_load (store, row->id, NULL, NULL);

          g_assert_cmpuint (
              rd_history_position_at (rd_game_get_history (replay), row->length).score, ==,
              row->at_end.score);
          add (&model->library, (Promise){ .family = row->facts.family,
                                           .score = row->at_end.score,
                                           .unassisted = i == 1 });
        }

      g_array_unref (rankings[i]);
    }
}

/* With a sound disk, every move that was shown must get stored. */
static void
settle (void)
{
  RdSaver *saver = rd_library_get_saver (library);

  if (!rd_saver_is_settled (saver) && !disk_broken)
    while (!rd_test_flush (saver))
      g_assert_error (rd_saver_get_fault (saver), RD_STORE_ERROR, RD_STORE_ERROR_LOCKED);

  if (!rd_saver_is_settled (saver))
    return;

  for (guint i = 0; i < unsaved->len; i++)
    promise_line (unsaved->pdata[i]);

  g_ptr_array_set_size (unsaved, 0);
}

static void
mend_disk (void)
{
  if (disk_broken)
    {
      rd_test_wait_for_jobs (library);
      model->n_faults += rd_test_disk_mend ();
      disk_broken = FALSE;
      rd_library_catch_up (library);
    }

  settle ();
}

/* Returns whether a new move was made, and not just one redone. */
static gboolean
make_move (RdSession *in, RdDirection direction)
{
  RdGame *game = rd_session_get_game (in);
  const gboolean ahead = rd_game_get_cursor (game) < rd_game_get_length (game);
  const gboolean again =
      ahead &&
      rd_history_get_move (rd_game_get_history (game), rd_game_get_cursor (game))->direction ==
          direction;

  if (ahead && !again && rd_board_can_slide (&rd_game_get_position (game)->board, direction) &&
      !rd_game_needs_branch (game, direction))
    {
      give_up_moves (&model->library, game);
      give_up_moves (&model->backup, game);
      give_up_moves (&trashed, game);
    }

  return (in == session ? rd_session_move (in, direction, 100)
                        : rd_session_move_by_script (in, direction)) &&
         !again;
}

static void
move (void)
{
  if (make_move (session, roll (RD_N_DIRECTIONS)) && !g_ptr_array_find (unsaved, get_game (), NULL))
    g_ptr_array_add (unsaved, g_object_ref (get_game ()));
}

/* Play goes on while a job runs, but gives up no move that the job may count on. */
static GAsyncResult *
play_and_wait (void)
{
  for (guint i = roll (6);
       i > 0 && rd_game_get_cursor (get_game ()) == rd_game_get_length (get_game ()); i--)
    move ();

  return rd_test_wait ();
}

/* Returns 0 if there is none, or if the disk keeps it from being read. */
static gint64
pick_game (guint least)
{
  g_autoptr (GArray) list = rd_store_list (rd_library_get_store (library), NULL, NULL);

  return list != NULL && list->len >= MAX (least, 1)
             ? g_array_index (list, RdSummary, roll (list->len)).id
             : 0;
}

static RdGame *
load (gint64 id)
{
  rd_library_load_async (library, id, NULL, rd_test_done_cb, NULL);

  return rd_library_load_finish (library, rd_test_wait (), NULL);
}

static void
undo (void)
{
  rd_game_undo (get_game (), roll (4) == 0 ? 1 + roll (30) : 1);
}

static void
redo (void)
{
  rd_game_redo (get_game (), 1 + roll (5));
}

static void
hint (void)
{
  rd_session_count_hint (session, get_game ());
}

static void
new_game (void)
{
  const guint side = 3 + roll (3);
  g_autoptr (RdGame) game = rd_game_new (&(RdRules){ side, side, RD_ODDS_BRISK });

  rd_session_switch (session, game, RD_SWITCH_NEW_GAME);
}

static void
branch (void)
{
  g_autoptr (RdReplay) replay = rd_replay_new (library, get_game ());

  rd_game_seek (rd_replay_get_game (replay), roll (rd_game_get_length (get_game ()) + 1));
  rd_replay_branch (replay);
}

static void
coach (void)
{
  if (rd_game_is_over (get_game ()))
    return;

  rd_autoplay_start (rd_library_get_autoplay (library));
  rd_autoplay_stop (rd_library_get_autoplay (library));
  move ();
}

static void
continue_game (void)
{
  g_autoptr (RdGame) game = load (pick_game (1));

  if (game != NULL)
    rd_session_switch (session, game, RD_SWITCH_CONTINUE);
}

static void
run_script (void)
{
  g_autoptr (RdStore) store = rd_store_new (NULL, RD_STORE_BACKGROUND);
  g_autoptr (RdSession) script = rd_session_new (store);
  g_autoptr (RdGame)
      game = rd_store_load (store, roll (2) ? rd_test_id (get_game ()) : pick_game (1), NULL, NULL);
  gboolean moved = FALSE;

  /* With unsaved moves in the window, the model could not say whose were given up. */
  if (game == NULL || unsaved->len > 0)
    return;

  rd_session_visit (script, game);
  rd_game_undo (game, roll (3));

  for (guint i = rd_game_get_rules (game).columns == 8 ? 1800 : 5; i > 0; i--)
    moved |= make_move (script, roll (RD_N_DIRECTIONS));

  if (rd_session_save (script, NULL, NULL) && moved)
    promise_line (rd_session_get_game (script));
}

static void
delete_game (void)
{
  const gint64 id = pick_game (roll (4) == 0 ? 1 : CROWD);
  g_autoptr (RdGame) game = NULL;
  Promises given_up = { 0 };

  mend_disk ();
  game = rd_store_load (rd_library_get_store (library), id, NULL, NULL);

  if (game == NULL)
    return;

  for (guint i = 0; i < model->library.n; i++)
    {
      Promise *promise = &model->library.items[i];

      if (promise->family == rd_game_get_facts (game)->family &&
          (promise->length == 0 || keeps (game, promise)))
        {
          add (&given_up, *promise);
          promise->family = 0;
        }
    }

  add_all (rd_trash_delete (rd_library_get_trash (library), id, NULL) ? &trashed : &model->library,
           &given_up);
}

static void
undelete (void)
{
  const gboolean done = rd_trash_restore (rd_library_get_trash (library), NULL);

  g_assert_true (done || disk_broken);
  mend_disk ();

  if (done)
    add_all (&model->library, &trashed);

  trashed.n = 0;
}

static void
empty_trash (void)
{
  rd_trash_empty (rd_library_get_trash (library));
  trashed.n = 0;
}

static void
import (void)
{
  g_autoptr (GPtrArray) games = NULL;
  RdImport *import = rd_import_new ();
  guint64 hashes[2];

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (RdGame)
          game = rd_test_random_game (&(RdRules){ 8, 8, RD_ODDS_CLASSIC }, g_rand_int (dice),
                                      i == 1 && roll (4) == 0 ? 2000 : 20);
      g_autoptr (GBytes) bytes = rd_formats_write_redouble (game, NULL, NULL);

      hashes[i] = hash_line (game, rd_game_get_length (game));
      rd_import_add_bytes (import, bytes);
    }

  model->importing[1] = hashes[1];
  model->importing[0] = hashes[0];
  rd_library_import_async (library, import, NULL, rd_test_done_cb, NULL);
  games = rd_library_import_finish (library, play_and_wait (), NULL);

  for (guint i = 0; games != NULL && i < games->len; i++)
    promise_line (games->pdata[i]);

  mend_disk ();
  verify ();
}

static GFile *
get_backup (void)
{
  g_autofree char *path = rd_test_path ("backup");

  return g_file_new_for_path (path);
}

static void
back_up (void)
{
  g_autoptr (GFile) file = get_backup ();

  mend_disk ();
  verify ();
  model->has_backup = FALSE;
  model->backup = model->library;

  /* An older one is kept if it has what the library has given up. */
  rd_test_remove (g_file_peek_path (file));
  rd_library_back_up_async (library, file, NULL, rd_test_done_cb, NULL);
  model->has_backup = rd_library_back_up_finish (library, play_and_wait (), NULL) != NULL;
  g_assert_true (model->has_backup);
}

static void
restore (void)
{
  g_autoptr (GFile) file = get_backup ();
  RdRestored restored;

  if (!model->has_backup || unsaved->len > 0)
    return;

  rd_library_restore_async (library, file, NULL, rd_test_done_cb, NULL);

  if (rd_library_restore_finish (library, play_and_wait (), &restored, NULL))
    {
      g_assert_cmpuint (restored.unreadable, ==, 0);
      add_all (&model->library, &model->backup);
    }
  else
    g_assert_true (disk_broken);
}

static void
rest (void)
{
  rd_library_rest (library);
}

static void
catch_up (void)
{
  rd_library_catch_up (library);
}

static void
come_to_rest (void)
{
  mend_disk ();
  empty_trash ();
  rd_test_wait_for_jobs (library);
  verify ();
}

/* The player gives up all that came after the backup, but for the game in play. */
static void
copy_backup_over (void)
{
  g_autoptr (GFile) file = get_backup ();
  g_autofree char *path = rd_test_store_path ();

  if (!model->has_backup)
    return;

  come_to_rest ();
  model->library.n = 0;

  /* Only once: the second time, the log would fit the file and bring everything back. */
  model->has_backup = FALSE;
  rd_test_copy_file (g_file_peek_path (file), path);
  add_all (&model->library, &model->backup);
  rd_library_catch_up (library);
}

static void
repair (void)
{
  g_autofree char *path = rd_test_store_path ();
  const RdRepaired *repaired;

  come_to_rest ();
  rd_file_state_set_damaged (path, TRUE);
  rd_library_catch_up (library);
  rd_library_repair_async (library, rd_test_done_cb, NULL);
  repaired = rd_library_repair_finish (library, play_and_wait (), NULL);
  g_assert_cmpuint (repaired->lost, ==, 0);
  rd_test_remove (repaired->damaged_path);
}

static void
break_disk (void)
{
  mend_disk ();
  rd_test_wait_for_jobs (library);
  rd_test_disk_break (1 + roll (40), roll (2) == 1, roll (2) ? SQLITE_FULL : SQLITE_IOERR_WRITE);
  disk_broken = TRUE;
}

static void
plant_kill (void)
{
  mend_disk ();
  rd_test_disk_break (1 + roll (400), FALSE, RD_TEST_DISK_KILL);
}

static void
check (void)
{
  if (!disk_broken)
    verify ();
}

static const struct
{
  guint weight;
  void (*run) (void);
} operations[] = {
  { 600, move },       { 70, undo },          { 20, redo },
  { 10, hint },        { 12, new_game },      { 10, branch },
  { 3, coach },        { 15, continue_game }, { 12, run_script },
  { 60, delete_game }, { 6, undelete },       { 25, empty_trash },
  { 4, import },       { 4, back_up },        { 4, restore },
  { 8, rest },         { 15, catch_up },      { 2, copy_backup_over },
  { 2, repair },       { 10, break_disk },    { 30, mend_disk },
  { 8, plant_kill },   { 40, check },
};

static void
step (void)
{
  guint total = 0;
  guint choice;

  for (guint i = 0; i < G_N_ELEMENTS (operations); i++)
    total += operations[i].weight;

  choice = roll (total);

  for (guint i = 0;; choice -= operations[i++].weight)
    if (choice < operations[i].weight)
      {
        g_debug ("Step %u is operation %u, in game %" G_GINT64_FORMAT, model->n_steps, i,
                 rd_test_id (get_game ()));
        operations[i].run ();
        break;
      }

  settle ();
}

static void
live (guint32 seed, guint n_steps)
{
  g_random_set_seed (seed);
  dice = g_rand_new_with_seed (seed);
  unsaved = g_ptr_array_new_with_free_func (g_object_unref);
  library = rd_test_library ();
  session = rd_library_get_session (library);

  /* A kill may have cut a repair short. */
  if (rd_library_needs_repair (library))
    {
      rd_library_repair_async (library, rd_test_done_cb, NULL);
      g_assert_nonnull (rd_library_repair_finish (library, rd_test_wait (), NULL));
    }

  rd_test_wait_until (get_game () != NULL);
  rd_assert_store_sound ();
  verify ();

  while (model->n_steps < n_steps)
    {
      model->n_steps++;
      step ();
    }

  come_to_rest ();
  rd_assert_store_sound ();
}

static guint
read_setting (const char *name, guint fallback)
{
  return g_getenv (name) != NULL ? (guint) g_ascii_strtoull (g_getenv (name), NULL, 10) : fallback;
}

static void
test_nothing_shown_is_ever_lost (void)
{
  const guint n_steps = read_setting ("REDOUBLE_STEPS", 4000);
  const guint seed = read_setting ("REDOUBLE_SEED", 1);
  guint n_lives = 0;
  int status;

  model = mmap (NULL, sizeof *model, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  g_assert_true (model != MAP_FAILED);

  do
    {
      const pid_t child = fork ();

      n_lives++;

      if (child == 0)
        {
          live (seed * 1000000 + n_lives, n_steps);
          _exit (0);
        }

      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
    }
  while (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  g_test_message ("%u steps, %u kills and %u faults", model->n_steps, n_lives - 1, model->n_faults);
  g_assert_cmpint (status, ==, 0);
  g_assert_cmpuint (n_lives, >, 1);
  g_assert_cmpuint (model->n_faults, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rd_test_disk_install ();

  rd_test_store_add ("/monkey/nothing-shown-is-ever-lost", test_nothing_shown_is_ever_lost);

  return rd_test_store_run ();
}

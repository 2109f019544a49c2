#include "files/rd-files.h"
#include "support/rd-test.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* More than a pipe holds. */
#define LARGE (3 << 20)

#define REPLAY "games/3x3-brisk.redouble"

typedef struct
{
  char *folder;
  GFile *file;
  const char *path;
  GBytes *bytes;
  RdProgress progress;
  GError *error;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  char *text = g_strnfill (LARGE, 'x');

  f->folder = g_dir_make_tmp (NULL, NULL);
  g_assert_no_errno (g_chdir (f->folder));
  f->file = g_file_new_for_path ("game");
  f->path = g_file_peek_path (f->file);
  f->bytes = g_bytes_new_take (text, LARGE);
  f->progress.cancellable = g_cancellable_new ();
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_assert_false (g_str_has_prefix (name, ".")); /* no temporary file is left */
      g_assert_no_errno (g_remove (name));
    }

  g_assert_no_errno (g_chdir (".."));
  g_assert_no_errno (g_rmdir (f->folder));
  g_free (f->folder);
  g_object_unref (f->file);
  g_bytes_unref (f->bytes);
  g_object_unref (f->progress.cancellable);
  g_clear_error (&f->error);
}

static void
use_file (Fixture *f, const char *name)
{
  g_object_unref (f->file);
  f->file = g_file_new_for_path (name);
  f->path = g_file_peek_path (f->file);
}

static void
assert_holds (const char *path, GBytes *bytes)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (contents);
  g_assert_true (g_bytes_equal (contents, bytes));
}

static gpointer
read_file (gpointer fixture)
{
  Fixture *f = fixture;

  return rd_files_read (f->file, &f->progress, &f->error);
}

static gpointer
write_file (gpointer fixture)
{
  Fixture *f = fixture;

  return GINT_TO_POINTER (rd_files_write (f->file, f->bytes, f->progress.cancellable, &f->error));
}

static gboolean
is_asleep (const char *task)
{
  g_autofree char *path = g_build_filename ("/proc/self/task", task, "stat", NULL);
  g_autofree char *status = NULL;

  return g_file_get_contents (path, &status, NULL, NULL) && strstr (status, "(waiter) S") != NULL;
}

/* Returns once @work is waiting for the other end. */
static GThread *
start_waiting (GThreadFunc work, Fixture *f)
{
  GThread *thread = g_thread_new ("waiter", work, f);

  for (;; g_usleep (1000))
    {
      g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);

      for (const char *task; (task = g_dir_read_name (tasks)) != NULL;)
        if (is_asleep (task))
          return thread;
    }
}

static void
assert_cancels (GThreadFunc work, Fixture *f)
{
  GThread *thread = start_waiting (work, f);

  g_cancellable_cancel (f->progress.cancellable);
  g_assert_null (g_thread_join (thread));
  g_assert_error (f->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&f->error);
  g_cancellable_reset (f->progress.cancellable);
}

static void
test_waiting_for_a_fifo_is_cancelled (Fixture *f, gconstpointer data)
{
  g_assert_no_errno (mkfifo (f->path, 0600));
  assert_cancels (read_file, f);
  assert_cancels (write_file, f);
}

static void
test_a_stalled_fifo_is_cancelled (Fixture *f, gconstpointer data)
{
  int other_end;

  g_assert_no_errno (mkfifo (f->path, 0600));
  g_assert_no_errno (other_end = open (f->path, O_RDWR));
  assert_cancels (read_file, f);
  assert_cancels (write_file, f);
  close (other_end);
}

static void
test_a_stalled_device_is_cancelled (Fixture *f, gconstpointer data)
{
  use_file (f, "/dev/ptmx"); /* a new terminal, where nobody types */

  if (g_access (f->path, R_OK | W_OK) != 0)
    {
      g_test_skip ("There are no terminals here");
      return;
    }

  assert_cancels (read_file, f);
}

static void
send_replay (int fd)
{
  g_autoptr (GBytes) replay = rd_test_read_data (REPLAY);
  gsize size;
  const char *text = g_bytes_get_data (replay, &size);

  g_assert_cmpint (write (fd, text, size), ==, (gssize) size);
  close (fd);
}

static void
test_a_late_writer_is_read (Fixture *f, gconstpointer data)
{
  g_autoptr (RdGame) game = NULL;
  GThread *thread;

  g_assert_no_errno (mkfifo (f->path, 0600));
  thread = start_waiting (read_file, f);
  send_replay (open (f->path, O_WRONLY));
  game = g_thread_join (thread);
  g_assert_no_error (f->error);
  g_assert_cmpuint (rd_game_get_length (game), ==, 93);
}

/* As a shell's <(cat game) may be. */
static void
test_a_pipe_whose_writer_has_gone_is_read (Fixture *f, gconstpointer data)
{
  g_autoptr (RdGame) game = NULL;
  g_autofree char *name = NULL;
  int ends[2];

  g_assert_no_errno (pipe (ends));
  send_replay (ends[1]);
  name = g_strdup_printf ("/dev/fd/%d", ends[0]);
  use_file (f, name);
  game = read_file (f);
  g_assert_no_error (f->error);
  g_assert_cmpuint (rd_game_get_length (game), ==, 93);
  close (ends[0]);
}

static void
test_a_late_reader_gets_everything (Fixture *f, gconstpointer data)
{
  GThread *thread;

  g_assert_no_errno (mkfifo (f->path, 0600));
  thread = start_waiting (write_file, f);
  assert_holds (f->path, f->bytes);
  g_assert_true (g_thread_join (thread));
}

static void
test_a_regular_file_is_finished (Fixture *f, gconstpointer data)
{
  g_cancellable_cancel (f->progress.cancellable);
  g_assert_true (write_file (f));
  assert_holds (f->path, f->bytes);
}

static void
test_the_longest_name_is_written (Fixture *f, gconstpointer data)
{
  g_autofree char *name = g_strnfill (255, 'n');
  g_autoptr (GBytes) shorter = g_bytes_new_static ("new", 3);

  use_file (f, name);
  g_assert_true (write_file (f));
  assert_holds (name, f->bytes);
  g_assert_true (rd_files_write (f->file, shorter, NULL, NULL));
  assert_holds (name, shorter);
}

static void
test_links_and_permissions_stay (Fixture *f, gconstpointer data)
{
  GStatBuf info;

  g_assert_no_errno (symlink ("link", "game"));
  g_assert_no_errno (symlink ("target", "link"));
  g_assert_true (write_file (f));
  assert_holds ("target", f->bytes);

  g_assert_no_errno (g_chmod ("target", 0662));
  g_assert_true (write_file (f));
  g_assert_true (g_file_test ("game", G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat ("target", &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0662);
}

static void
test_a_failed_write_changes_nothing (Fixture *f, gconstpointer data)
{
  g_autoptr (GBytes) old = g_bytes_new_static ("old", 3);
  struct rlimit usual;

  g_assert_true (rd_files_write (f->file, old, NULL, NULL));
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ LARGE / 2, usual.rlim_max }));
  write_file (f);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_nonnull (f->error);
  g_assert_cmpstr (f->error->message, ==, "game: File too large");
  assert_holds (f->path, old);
}

static void
test_impossible_places_are_refused (Fixture *f, gconstpointer data)
{
  const char *const cases[][2] = {
    { "folder", "folder: Is a directory" },
    { "missing/game", rd_files_is_sandboxed () ? "game: the Flatpak sandbox hides"
                                               : "game: its folder does not exist" },
    { "loop", "loop: " },
  };

  g_assert_no_errno (g_mkdir ("folder", 0700));
  g_assert_no_errno (symlink ("loop", "loop"));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      use_file (f, cases[i][0]);
      g_assert_false (write_file (f));
      g_assert_true (g_str_has_prefix (f->error->message, cases[i][1]));
      g_clear_error (&f->error);
    }
}

static void
test_an_extension_is_added (Fixture *f, gconstpointer data)
{
  g_autofree char *long_name = g_strnfill (250, 'n');
  const struct
  {
    const char *chosen;
    const char *saved;
  } cases[] = {
    { "best", "best.redouble" },
    { "best 25.12", "best 25.12.redouble" },
    { "best.REDOUBLE", "best.REDOUBLE" },
    { "best.vrs", "best.vrs" },
    { "old", "old" },
    { "taken", "taken" },
    { long_name, long_name },
  };

  g_assert_true (g_file_set_contents ("old", "", 0, NULL));
  g_assert_true (g_file_set_contents ("taken.redouble", "", 0, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) chosen = g_file_new_for_path (cases[i].chosen);
      g_autoptr (GFile) saved = rd_files_add_extension (chosen, ".redouble");
      g_autofree char *name = g_file_get_basename (saved);

      g_assert_cmpstr (name, ==, rd_files_is_sandboxed () ? cases[i].chosen : cases[i].saved);
    }
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (name, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  (void) signal (SIGXFSZ, SIG_IGN);

  add ("/files/waiting-for-a-fifo-is-cancelled", test_waiting_for_a_fifo_is_cancelled);
  add ("/files/a-stalled-fifo-is-cancelled", test_a_stalled_fifo_is_cancelled);
  add ("/files/a-stalled-device-is-cancelled", test_a_stalled_device_is_cancelled);
  add ("/files/a-late-writer-is-read", test_a_late_writer_is_read);
  add ("/files/a-pipe-whose-writer-has-gone-is-read", test_a_pipe_whose_writer_has_gone_is_read);
  add ("/files/a-late-reader-gets-everything", test_a_late_reader_gets_everything);
  add ("/files/a-regular-file-is-finished", test_a_regular_file_is_finished);
  add ("/files/the-longest-name-is-written", test_the_longest_name_is_written);
  add ("/files/links-and-permissions-stay", test_links_and_permissions_stay);
  add ("/files/a-failed-write-changes-nothing", test_a_failed_write_changes_nothing);
  add ("/files/impossible-places-are-refused", test_impossible_places_are_refused);
  add ("/files/an-extension-is-added", test_an_extension_is_added);

  return g_test_run ();
}

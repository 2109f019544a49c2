#include "store/rd-test-disk.h"

#include <signal.h>
#include <sqlite3.h>

typedef struct
{
  sqlite3_io_methods methods; /* first, so that a file's methods lead back here */
  const sqlite3_io_methods *real;
  gsize ready;
} Shim;

static sqlite3_vfs *real_vfs;
static GThread *main_thread;
static GMutex mutex;
static int n_syncs[2]; /* atomic */

static struct
{
  guint countdown;
  gboolean for_good;
  int code;
  gboolean tripped;
} fault;

static gboolean
fails_now (void)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);

  if (fault.countdown == 0 || --fault.countdown > 0)
    return fault.tripped && fault.for_good;

  if (fault.code == RD_TEST_DISK_KILL)
    (void) raise (SIGKILL);

  fault.tripped = TRUE;

  return TRUE;
}

static const sqlite3_io_methods *
real_methods (const sqlite3_file *file)
{
  return ((const Shim *) file->pMethods)->real;
}

static int
shim_write (sqlite3_file *file, const void *data, int size, sqlite3_int64 offset)
{
  if (!fails_now ())
    return real_methods (file)->xWrite (file, data, size, offset);

  /* A disk that fills up takes what fits. */
  if (fault.code == SQLITE_FULL)
    real_methods (file)->xWrite (file, data, size / 2, offset);

  return fault.code;
}

/* No test cuts the power, so a sync that works need not happen. */
static int
shim_sync (sqlite3_file *file, int flags)
{
  g_atomic_int_inc (&n_syncs[g_thread_self () == main_thread]);

  return fails_now () ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

static int
shim_truncate (sqlite3_file *file, sqlite3_int64 size)
{
  return fails_now () ? SQLITE_IOERR_TRUNCATE : real_methods (file)->xTruncate (file, size);
}

static int
shim_open (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out_flags)
{
  static Shim shims[2]; /* databases have locks, and their logs do not */
  Shim *shim = &shims[(flags & SQLITE_OPEN_MAIN_DB) != 0];
  const int code = real_vfs->xOpen (real_vfs, name, file, flags, out_flags);

  if (code != SQLITE_OK)
    return code;

  if (g_once_init_enter (&shim->ready))
    {
      shim->real = file->pMethods;
      shim->methods = *file->pMethods;
      shim->methods.xWrite = shim_write;
      shim->methods.xSync = shim_sync;
      shim->methods.xTruncate = shim_truncate;
      g_once_init_leave (&shim->ready, TRUE);
    }

  file->pMethods = &shim->methods;

  return SQLITE_OK;
}

void
rd_test_disk_install (void)
{
  static sqlite3_vfs vfs;

  main_thread = g_thread_self ();
  real_vfs = sqlite3_vfs_find (NULL);
  vfs = *real_vfs;
  vfs.zName = "failing";
  vfs.xOpen = shim_open;
  g_assert_cmpint (sqlite3_vfs_register (&vfs, TRUE), ==, SQLITE_OK);
}

void
rd_test_disk_break (guint nth, gboolean for_good, int code)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);

  fault.countdown = nth;
  fault.for_good = for_good;
  fault.code = code;
  fault.tripped = FALSE;
}

gboolean
rd_test_disk_mend (void)
{
  const gboolean tripped = fault.tripped;

  rd_test_disk_break (0, FALSE, SQLITE_OK);

  return tripped;
}

guint
rd_test_disk_count_syncs (gboolean by_main_thread)
{
  return (guint) g_atomic_int_get (&n_syncs[by_main_thread != FALSE]);
}

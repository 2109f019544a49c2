#include "store/db/rd-locks.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* SQLite locks through one descriptor of a file and may unlock through another, as POSIX allows. So
 * all of a file's locks are kept on one description, which lives for as long as they do. */
typedef struct
{
  dev_t device;
  ino_t inode;
  int fd;
} Keeper;

static GMutex mutex;
static GSList *keepers;

static Keeper *
find_keeper (const struct stat *file)
{
  for (const GSList *link = keepers; link != NULL; link = link->next)
    {
      Keeper *keeper = link->data;

      if (keeper->device == file->st_dev && keeper->inode == file->st_ino)
        return keeper;
    }

  return NULL;
}

static Keeper *
add_keeper (const struct stat *file, int fd)
{
  const Keeper keeper = { file->st_dev, file->st_ino, fcntl (fd, F_DUPFD_CLOEXEC, 3) };

  if (keeper.fd < 0)
    return NULL;

  keepers = g_slist_prepend (keepers, g_memdup2 (&keeper, sizeof keeper));

  return keepers->data;
}

static void
release (Keeper *keeper)
{
  if (keeper == NULL)
    return;

  fcntl (keeper->fd, F_OFD_SETLK, &(struct flock){ .l_type = F_UNLCK });
  close (keeper->fd);
  keepers = g_slist_remove (keepers, keeper);
  g_free (keeper);
}

static int
lock_through_keeper (int fd, int command, struct flock *lock)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  struct stat file;
  Keeper *keeper;

  if (fstat (fd, &file) != 0)
    return -1;

  keeper = find_keeper (&file);
  lock->l_pid = 0;

  if (command == F_GETLK)
    return fcntl (keeper != NULL ? keeper->fd : fd, F_OFD_GETLK, lock);

  if (lock->l_type == F_UNLCK && lock->l_start == 0 && lock->l_len == 0)
    {
      release (keeper);
      return 0;
    }

  if (keeper == NULL)
    keeper = add_keeper (&file, fd);

  return keeper != NULL ? fcntl (keeper->fd, F_OFD_SETLK, lock) : -1;
}

static int
fcntl_for_sqlite (int fd, int command, ...)
{
  va_list args;
  void *argument;

  /* As in the C library, an integer travels as well as a pointer. */
  va_start (args, command);
  argument = va_arg (args, void *);
  va_end (args);

  if (command == F_SETLK || command == F_GETLK)
    return lock_through_keeper (fd, command, argument);

  return fcntl (fd, command, argument);
}

/* SQLite counts on its own closing to drop the locks. */
static int
close_for_sqlite (int fd)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  struct stat file;

  if (fstat (fd, &file) == 0)
    release (find_keeper (&file));

  return close (fd);
}

static gpointer
install (gpointer data)
{
  sqlite3_vfs *vfs = sqlite3_vfs_find ("unix");

  if (vfs->xSetSystemCall == NULL ||
      vfs->xSetSystemCall (vfs, "close", (sqlite3_syscall_ptr) close_for_sqlite) != SQLITE_OK ||
      vfs->xSetSystemCall (vfs, "fcntl", (sqlite3_syscall_ptr) fcntl_for_sqlite) != SQLITE_OK)
    g_warning ("This SQLite keeps its POSIX locks, which a file chooser can break");

  return NULL;
}

void
rd_locks_install (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, install, NULL);
}

RdFolderLock
rd_locks_lock_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  while (fd >= 0 && flock (fd, LOCK_EX) != 0 && errno == EINTR)
    ;

  return fd;
}

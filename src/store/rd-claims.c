#include "store/rd-claims.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Well past the bytes that SQLite locks. */
#define FIRST_BYTE (G_GINT64_CONSTANT (1) << 40)

struct _RdClaims
{
  char *path;
  int fd;
};

RdClaims *
rd_claims_new (const char *path)
{
  RdClaims *self = g_new (RdClaims, 1);

  self->path = g_strdup (path);
  self->fd = -1;

  return self;
}

static void
close_file (RdClaims *self)
{
  if (self->fd >= 0)
    close (self->fd);

  self->fd = -1;
}

void
rd_claims_free (RdClaims *self)
{
  close_file (self);
  g_free (self->path);
  g_free (self);
}

/* Claims on a file that has been replaced mean nothing, and go with it. */
static int
request (RdClaims *self, int command, struct flock *lock, gint64 claim)
{
  struct stat named;
  struct stat opened;

  if (stat (self->path, &named) != 0 || fstat (self->fd, &opened) != 0 ||
      named.st_ino != opened.st_ino)
    {
      close_file (self);
      self->fd = open (self->path, O_RDWR | O_CLOEXEC);
    }

  lock->l_start = FIRST_BYTE + (claim & (FIRST_BYTE - 1));
  lock->l_len = 1;

  return fcntl (self->fd, command, lock);
}

gboolean
rd_claims_take (RdClaims *self, gint64 claim)
{
  struct flock lock = { .l_type = claim == RD_CLAIM_MERGING ? F_WRLCK : F_RDLCK };

  return request (self, F_OFD_SETLK, &lock, claim) == 0 || errno != EAGAIN;
}

void
rd_claims_release (RdClaims *self, gint64 claim)
{
  request (self, F_OFD_SETLK, &(struct flock){ .l_type = F_UNLCK }, claim);
}

gint64
rd_claims_take_token (RdClaims *self)
{
  gint64 token = g_random_int_range (RD_N_CLAIMS, G_MAXINT32);

  while (rd_claims_is_held_elsewhere (self, token))
    token++;

  rd_claims_take (self, token);

  return token;
}

gboolean
rd_claims_is_held_elsewhere (RdClaims *self, gint64 claim)
{
  struct flock lock = { .l_type = F_WRLCK };

  return request (self, F_OFD_GETLK, &lock, claim) == 0 && lock.l_type != F_UNLCK;
}

int
rd_claims_lock_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  while (fd >= 0 && flock (fd, LOCK_EX) != 0 && errno == EINTR)
    ;

  return fd;
}

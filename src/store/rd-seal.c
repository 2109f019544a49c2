#include "store/rd-seal.h"

#include "store/rd-claims.h"
#include "store/rd-store-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define MAGIC "\001RdbSeal"
#define NO_SEAL "0000000000000000"

typedef struct
{
  char magic[8];
  char previous[16];
  char current[16];
} Mark;

/* As in SQLite's "Database File Format", section 4.1. Numbers are big-endian. */
typedef struct
{
  guint32 magic, version, page_size, checkpoints, salt[2], checksum[2];
} LogHeader;

typedef struct
{
  guint32 page, n_pages, salt[2], checksum[2];
} FrameHeader;

typedef enum
{
  VERDICT_BELONGS,
  VERDICT_STRAY,
  VERDICT_CHANGING, /* a checkpoint ran meanwhile */
} Verdict;

static gboolean
read_at (int fd, gpointer data, gsize size, goffset offset)
{
  return pread (fd, data, size, offset) == (gssize) size;
}

/* Reads the mark of the page that ends at @end. It is all zero if there is none. */
static gboolean
read_mark (int fd, goffset end, Mark *mark)
{
  if (read_at (fd, mark, sizeof *mark, end - (goffset) sizeof *mark) &&
      memcmp (mark->magic, MAGIC, sizeof mark->magic) == 0)
    return TRUE;

  *mark = (Mark){ 0 };

  return FALSE;
}

static gboolean
names (const Mark *in_log, const char *seal)
{
  return memcmp (in_log->previous, seal, sizeof in_log->previous) == 0 ||
         memcmp (in_log->current, seal, sizeof in_log->current) == 0;
}

static Verdict
judge (int file, int log)
{
  goffset page_end = 0; /* of the seal's page in the file */
  goffset page_size;
  LogHeader header;
  LogHeader header_now;
  FrameHeader frame;
  Mark in_file;
  Mark mark;
  struct stat info;

  if (!read_at (log, &header, sizeof header, 0))
    return VERDICT_BELONGS;

  page_size = GUINT32_FROM_BE (header.page_size);

  for (goffset at = sizeof header; read_at (log, &frame, sizeof frame, at) &&
                                   memcmp (frame.salt, header.salt, sizeof frame.salt) == 0;
       at += (goffset) sizeof frame + page_size)
    {
      if (!read_mark (log, at + (goffset) sizeof frame + page_size, &mark))
        continue;

      if (page_end == 0)
        {
          page_end = GUINT32_FROM_BE (frame.page) * page_size;
          read_mark (file, page_end, &in_file);
        }

      /* The log that brings the first seal has none to go by. */
      if (names (&mark, in_file.current) || (in_file.magic[0] == 0 && names (&mark, NO_SEAL)))
        return VERDICT_BELONGS;
    }

  if (page_end == 0)
    return VERDICT_BELONGS;

  read_mark (file, page_end, &mark);

  if (memcmp (&mark, &in_file, sizeof mark) != 0 ||
      !read_at (log, &header_now, sizeof header_now, 0) ||
      memcmp (&header, &header_now, sizeof header) != 0 || fstat (log, &info) != 0 ||
      info.st_nlink == 0)
    return VERDICT_CHANGING;

  return VERDICT_STRAY;
}

gboolean
rd_seal_is_log_stray (const char *path)
{
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  Verdict verdict = VERDICT_CHANGING;

  while (verdict == VERDICT_CHANGING)
    {
      const int log = open (log_path, O_RDONLY | O_CLOEXEC);
      int file;

      if (log < 0)
        return FALSE;

      file = open (path, O_RDONLY | O_CLOEXEC);

      /* A file that we may not read is no evidence against its log. */
      verdict = file >= 0 || errno == ENOENT ? judge (file, log) : VERDICT_BELONGS;
      close (log);

      if (file >= 0)
        close (file);
    }

  return verdict == VERDICT_STRAY;
}

/* A file that was overwritten in place still has its old inode, by which SQLite would share the
 * stray log's index with new connections. */
static gboolean
renew_inode (const char *path, GError **error)
{
  g_autoptr (GMappedFile) contents = NULL;
  GStatBuf info;

  if (g_stat (path, &info) != 0)
    return TRUE;

  contents = g_mapped_file_new (path, FALSE, error);

  return contents != NULL &&
         g_file_set_contents_full (path, g_mapped_file_get_contents (contents),
                                   (gssize) g_mapped_file_get_length (contents),
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (info.st_mode & 0777), error);
}

static gboolean
set_aside (const char *path, GError **error)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *index = g_strconcat (path, "-shm", NULL);
  g_autofree char *aside = g_strconcat (path, ".stray-log", NULL);
  g_autoptr (GError) cause = NULL;

  if (!renew_inode (path, &cause))
    {
      g_set_error_literal (error, RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE, cause->message);
      return FALSE;
    }

  /* The log goes last: while it is there, whoever comes next starts over. */
  if ((g_unlink (index) == 0 || errno == ENOENT) && g_rename (log, aside) == 0)
    return TRUE;

  g_propagate_error (error, rd_store_error_from_errno (log));

  return FALSE;
}

gboolean
rd_seal_remove_stray_log (const char *path, GError **error)
{
  gboolean done;
  int lock;

  if (!rd_seal_is_log_stray (path))
    return TRUE;

  lock = rd_claims_lock_folder (path);
  done = !rd_seal_is_log_stray (path) || set_aside (path, error);

  if (lock >= 0)
    close (lock);

  return done;
}

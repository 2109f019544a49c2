#include "store/db/rd-seal.h"

#include "store/db/rd-file-state.h"
#include "store/db/rd-locks.h"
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

/* Where the first page says how many there are, and which version wrote them. */
#define N_PAGES_OFFSET 28
#define VERSION_OFFSET 60

/* What a log says of the file that it was written for. */
typedef struct
{
  goffset seal_end; /* where the seal's page ends in the file; 0 if the log has no seal */
  Mark in_file;
  gboolean named;   /* it has the seal that the file has, or that which follows no seal */
  gboolean goes_on; /* and a later one */
  gboolean has_first_page;
  guint32 version;
  guint32 n_pages;
} Evidence;

typedef enum
{
  VERDICT_BELONGS,
  VERDICT_CONTINUES, /* it belongs, for certain, and has more than the file */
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

static guint32
read_number (int fd, goffset offset)
{
  guint32 number = 0;

  return read_at (fd, &number, sizeof number, offset) ? GUINT32_FROM_BE (number) : 0;
}

static gboolean
is_seal (const char *seal, const char *other)
{
  return memcmp (seal, other, strlen (NO_SEAL)) == 0;
}

static Evidence
read_log (int file, int log, const LogHeader *header)
{
  const goffset page_size = GUINT32_FROM_BE (header->page_size);
  Evidence evidence = { 0 };
  goffset at = sizeof *header;
  FrameHeader frame;
  Mark mark;

  while (!evidence.goes_on && read_at (log, &frame, sizeof frame, at) &&
         memcmp (frame.salt, header->salt, sizeof frame.salt) == 0)
    {
      const goffset page_start = at + (goffset) sizeof frame;

      at = page_start + page_size;

      if (frame.n_pages != 0)
        evidence.n_pages = GUINT32_FROM_BE (frame.n_pages);

      if (GUINT32_FROM_BE (frame.page) == 1)
        {
          evidence.has_first_page = TRUE;
          evidence.version = MAX (evidence.version, read_number (log, page_start + VERSION_OFFSET));
        }

      if (!read_mark (log, at, &mark))
        continue;

      if (evidence.seal_end == 0)
        {
          evidence.seal_end = GUINT32_FROM_BE (frame.page) * page_size;
          read_mark (file, evidence.seal_end, &evidence.in_file);
        }

      evidence.goes_on = is_seal (mark.previous, evidence.in_file.current);
      evidence.named |= evidence.goes_on || is_seal (mark.current, evidence.in_file.current) ||
                        (evidence.in_file.magic[0] == 0 && is_seal (mark.previous, NO_SEAL));
    }

  return evidence;
}

static Verdict
judge (int file, int log)
{
  /* Read first: a checkpoint brings the file only what the log had by then. */
  const guint32 version = read_number (file, VERSION_OFFSET);
  const guint32 n_pages = read_number (file, N_PAGES_OFFSET);
  LogHeader header;
  LogHeader header_now;
  Evidence evidence;
  Mark mark = { 0 };
  struct stat info;

  if (!read_at (log, &header, sizeof header, 0))
    return VERDICT_BELONGS;

  evidence = read_log (file, log, &header);

  if (evidence.named)
    return evidence.goes_on ? VERDICT_CONTINUES : VERDICT_BELONGS;

  /* Versions never fall, and a file changes its size only together with its first page. */
  if (evidence.seal_end == 0 &&
      (evidence.n_pages == 0 ||
       (evidence.has_first_page ? evidence.version >= version : evidence.n_pages == n_pages)))
    return VERDICT_BELONGS;

  if (evidence.seal_end != 0)
    read_mark (file, evidence.seal_end, &mark);

  if (memcmp (&mark, &evidence.in_file, sizeof mark) != 0 ||
      !read_at (log, &header_now, sizeof header_now, 0) ||
      memcmp (&header, &header_now, sizeof header) != 0 || fstat (log, &info) != 0 ||
      info.st_nlink == 0)
    return VERDICT_CHANGING;

  return VERDICT_STRAY;
}

static Verdict
judge_paths (const char *path, const char *log_path)
{
  Verdict verdict = VERDICT_CHANGING;

  while (verdict == VERDICT_CHANGING)
    {
      const int log = open (log_path, O_RDONLY | O_CLOEXEC);
      int file;

      if (log < 0)
        return VERDICT_BELONGS;

      file = open (path, O_RDONLY | O_CLOEXEC);

      /* A file that we may not read is no evidence against its log. */
      verdict = file >= 0 || errno == ENOENT ? judge (file, log) : VERDICT_BELONGS;
      close (log);

      if (file >= 0)
        close (file);
    }

  return verdict;
}

gboolean
rd_seal_is_log_stray (const char *path)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);

  return judge_paths (path, log) == VERDICT_STRAY;
}

/* The log in @folder that the file at @path lacks, if it has none. The caller frees the path. */
static char *
find_own_log (const char *path, const char *folder)
{
  g_autoptr (GDir) logs = g_dir_open (folder, 0, NULL);
  const char *name;

  if (logs == NULL || rd_file_state_read (path).log_size > 0)
    return NULL;

  while ((name = g_dir_read_name (logs)) != NULL)
    {
      g_autofree char *log = g_build_filename (folder, name, NULL);

      if (judge_paths (path, log) == VERDICT_CONTINUES)
        return g_steal_pointer (&log);
    }

  return NULL;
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

/* Gives the file at @path another log, or none. */
static gboolean
move_log (const char *path, const char *from, const char *to, GError **error)
{
  g_autofree char *index = g_strconcat (path, "-shm", NULL);
  g_autofree char *folder = g_path_get_dirname (to);
  g_autoptr (GError) cause = NULL;

  if (!renew_inode (path, &cause))
    {
      g_set_error_literal (error, RD_STORE_ERROR, RD_STORE_ERROR_UNWRITABLE, cause->message);
      return FALSE;
    }

  /* The log goes last: until then, whoever comes next starts over. */
  if (g_mkdir_with_parents (folder, 0700) == 0 && (g_unlink (index) == 0 || errno == ENOENT) &&
      g_rename (from, to) == 0)
    return TRUE;

  g_propagate_error (error, rd_store_error_from_errno (errno, from));

  return FALSE;
}

static gboolean
exchange_logs (const char *path, const char *folder, GError **error)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *aside = g_build_filename (folder, name, NULL);
  g_auto (RdFolderLock) lock G_GNUC_UNUSED = rd_locks_lock_folder (path);
  g_autofree char *own = NULL;

  if (rd_seal_is_log_stray (path) && !move_log (path, log, aside, error))
    return FALSE;

  own = find_own_log (path, folder);

  return own == NULL || move_log (path, own, log, error);
}

gboolean
rd_seal_match_log (const char *path, GError **error)
{
  g_autofree char *folder = g_strconcat (path, ".stray-logs", NULL);
  g_autofree char *own = find_own_log (path, folder);

  return (own == NULL && !rd_seal_is_log_stray (path)) || exchange_logs (path, folder, error);
}

/* What can be seen of a games file from outside SQLite: whether it has changed, and whether it is
 * known to be damaged. That is noted in PATH-damaged, so that it outlasts a restart. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* All zero for what is missing. */
typedef struct
{
  guint64 inode;
  gint64 size;
  gint64 changed; /* in nanoseconds */
  guint64 log_inode;
  gint64 log_size;
} RdFileState;

typedef enum
{
  RD_DAMAGE_NONE,
  RD_DAMAGE_KNOWN,
  RD_DAMAGE_EARLIER, /* it was noted, but the file has been replaced or changed since */
} RdDamage;

/* @path with its links followed, as SQLite names the files beside it. The caller frees it. */
char *rd_file_state_resolve (const char *path);

/* Remove what SQLite keeps beside the file at @path; and that file too. */
void rd_file_state_remove_logs (const char *path);
void rd_file_state_remove (const char *path);

RdFileState rd_file_state_read (const char *path);

/* Whether the file itself, whatever its log, is the same. */
gboolean rd_file_state_equal (const RdFileState *self, const RdFileState *other);

RdDamage rd_file_state_get_damage (const char *path);
void rd_file_state_set_damaged (const char *path, gboolean damaged);

G_END_DECLS

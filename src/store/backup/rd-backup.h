/* The whole library as one file: making a backup, knowing one, and restoring it. A backup is itself
 * a games file, with no log. All of this waits for the disk, and belongs in the background. Every
 * @progress may be NULL. */

#pragma once

#include "store/backup/rd-merge.h"
#include "store/db/rd-scratch.h"

G_BEGIN_DECLS

#define RD_BACKUP_EXTENSION ".redouble-backup"

typedef enum
{
  RD_FILE_OTHER,
  RD_FILE_BACKUP,
  RD_FILE_LIBRARY, /* a games.db, which some Redouble may be using */
} RdFileKind;

/* How many bytes rd_backup_identify() needs. */
#define RD_BACKUP_HEADER_SIZE 72

RdFileKind rd_backup_identify (const guint8 *header, gsize size);

/* The same for a regular file. Anything else is RD_FILE_OTHER. */
RdFileKind rd_backup_identify_path (const char *path);

/* Whether writing to @path would harm this library or another, through any link. */
gboolean rd_store_is_library_file (RdStore *self, const char *path);

/* A backup that has been made and read back, and is yet to be put somewhere. */
typedef struct
{
  RdScratch *scratch;
  GArray *damaged; /* the ids, as gint64, of its games that cannot be read whole */
} RdBackup;

/* Builds it in @folder, as rd_scratch_new() takes that. @unsaved, which may be NULL, has RdGames to
 * put in as well; their receipts then belong to the backup. */
RdBackup *rd_backup_new (RdStore *store,
                         const char *folder,
                         GPtrArray *unsaved,
                         const RdProgress *progress,
                         GError **error);
void rd_backup_free (RdBackup *self);

/* Fails if the file at @path is a backup with games that @self lacks, has less of, or cannot read.
 * Those that the player has deleted from this library do not count. */
gboolean rd_backup_may_replace (const RdBackup *self,
                                const char *path,
                                const RdProgress *progress,
                                GError **error);

/* Merges in every game that can be read from the backup or games file in @scratch. */
gboolean rd_store_restore (RdStore *self,
                           RdScratch *scratch,
                           RdRestored *result,
                           const RdProgress *progress,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdBackup, rd_backup_free)

G_END_DECLS

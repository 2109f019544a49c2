/* The whole library as one file: backing up, restoring and repairing. A backup is itself a games
 * file, with no log. All of this waits for the disk, and belongs in the background. */

#pragma once

#include "store/rd-scratch.h"
#include "store/rd-store.h"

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

/* Numbers of games. */
typedef struct
{
  guint added;
  guint updated;
  guint unchanged;
  guint unreadable;
  gboolean uncounted; /* there may be more that are unreadable */
} RdRestored;

typedef struct
{
  guint salvaged;
  guint from_backups;
  guint lost;
  gboolean uncounted; /* more may be lost */
  char *damaged_path; /* where the damaged file is kept; the caller frees it */
} RdRepaired;

RdFileKind rd_backup_identify (const guint8 *header, gsize size);

/* The same for a regular file. Anything else is RD_FILE_OTHER. */
RdFileKind rd_backup_identify_path (const char *path);

/* Says that a file is neither, and returns FALSE. */
gboolean rd_backup_refuse (GError **error);

/* Whether writing to @path would harm this library or another, through any link. */
gboolean rd_store_is_library_file (RdStore *self, const char *path);

/* Builds a backup in @scratch. @unsaved, which may be NULL, has RdGames to put in as well; their
 * receipts then belong to the backup. */
gboolean rd_store_back_up (RdStore *self,
                           RdScratch *scratch,
                           GPtrArray *unsaved,
                           const RdProgress *progress,
                           GError **error);

/* Makes the automatic backup of @today, unless that exists or there is no game to keep. Of the
 * earlier ones it keeps the latest, and any that has the latest good copy of a damaged game. */
gboolean rd_store_back_up_daily (RdStore *self,
                                 GDateTime *today,
                                 const RdProgress *progress,
                                 GError **error);

/* The paths of the automatic backups of the library with this number, newest first. For 0, it is
 * the library that was backed up last. */
GStrv rd_store_list_backups (RdStore *self, gint64 library);

/* Merges in every game that can be read from the backup or games file in @scratch. */
gboolean rd_store_restore (RdStore *self,
                           RdScratch *scratch,
                           RdRestored *result,
                           const RdProgress *progress,
                           GError **error);

/* Replaces a damaged file with a new one, made of what can be read from it and, for the rest, from
 * the automatic backups. The damaged file is kept, with its log. Games that were deleted with
 * @trash_token, unless that is 0, come back. */
gboolean rd_store_repair (RdStore *self,
                          gint64 trash_token,
                          RdRepaired *result,
                          const RdProgress *progress,
                          GError **error);

G_END_DECLS

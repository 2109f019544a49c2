/* Steps that the store's tests share. They use the default path, in a data folder that is
 * empty for each test. Callers own what is returned. */

#pragma once

#include "library/transfer/rd-library-backup.h"
#include "store/backup/rd-daily.h"
#include "support/rd-test.h"

G_BEGIN_DECLS

/* In place of g_test_add_func() and g_test_run(). G_TEST_OPTION_ISOLATE_DIRS would do the same,
 * but leaks. */
void rd_test_store_add (const char *name, GTestFunc test);
int rd_test_store_run (void);

/* Removes a file or a whole folder; and all of the test's data. */
void rd_test_remove (const char *path);
void rd_test_store_clear (void);

/* A session with a connection of its own, as another process would have. */
RdSession *rd_test_session (void);

/* A library as the window has it, on its current game; and how to end it. */
RdLibrary *rd_test_library (void);
void rd_test_close (RdLibrary *library);

RdGame *rd_test_get_game (RdLibrary *library);
void rd_test_wait_for_jobs (RdLibrary *library);

/* Returns whether every move is saved, once that is known. */
gboolean rd_test_flush (RdSaver *saver);

void rd_test_save (RdSession *session);
RdGame *rd_test_load (gint64 id);
gint64 rd_test_id (RdGame *game);
gint64 rd_test_current_id (void);
guint rd_test_count_games (void);

/* Starts and saves a ranked game of up to @n_moves random moves. The session owns it. */
RdGame *rd_test_start (RdSession *session, guint side, guint32 seed, guint n_moves);

/* The same as another process would, which then ends. */
RdGame *rd_test_store_game (guint side, guint32 seed, guint n_moves);

/* Makes a legal move other than the one that redo would make. */
void rd_test_diverge (RdSession *session);

/* Runs @sql on the games file, behind the store's back. */
void rd_test_execute (const char *sql);

char *rd_test_store_path (void);

/* Another file in the test's data folder. */
char *rd_test_path (const char *name);

/* Copies a file as cp does, into the very inode that is there. */
void rd_test_copy_file (const char *from, const char *to);

/* Makes the games file that of a released @version, from tests/data. */
void rd_test_use_fixture (int version);

/* Back up the games file to @path, and restore @path into it, as the command line would. */
void rd_test_back_up (const char *path);
gboolean rd_test_restore (const char *path, RdRestored *restored, GError **error);

/* Removes the deleted games for good. */
void rd_test_purge (RdStore *store);

/* The score at the top of every ranking together, or 0, after checking that its replay shows it. */
guint64 rd_test_top_score (gboolean unassisted);

/* Counts the rows of a query, behind the store's back. */
guint rd_test_count_rows (const char *sql);

/* Asserts that the file has exactly this state of @game. */
void rd_assert_stored (RdGame *game);
void rd_assert_store_sound (void);

G_END_DECLS

/* Boards, games and assertions that many tests share. Callers own what is returned. */

#pragma once

#include "model/rd-game.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Boards are written as face values, with "," between cells and "/" between rows: "2,0/0,4". */
RdBoard rd_test_parse_board (const char *text);
char *rd_test_print_board (const RdBoard *board);

#define rd_assert_board(board, text)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_board = rd_test_print_board (board);                                   \
    g_assert_cmpstr (actual_board, ==, text);                                                      \
  }                                                                                                \
  G_STMT_END

/* A board whose cells hold tiles up to @max_tile, or nothing. */
RdBoard rd_test_random_board (GRand *rand, guint columns, guint rows, RdTile max_tile);

/* The board mirrored left to right, and flipped over its main diagonal. */
RdBoard rd_test_mirror (const RdBoard *board);
RdBoard rd_test_transpose (const RdBoard *board);

/* A ranked game with brisk odds and a fixed seed that starts from @board. */
RdGame *rd_test_game_from (const char *board);

/* Makes @n_moves random moves with random times, or fewer if the game ends. */
void rd_test_play (RdGame *game, GRand *rand, guint n_moves);

/* A seeded game of up to @n_moves random moves. */
RdGame *rd_test_random_game (const RdRules *rules, guint32 seed, guint n_moves);

/* Asserts the same odds, starting position, moves and times. */
void rd_assert_same_history (RdGame *game, RdGame *other);

/* Aborts with @place in its message, unless the source that it returns is removed in time: 120
 * seconds, or as many as REDOUBLE_TEST_PATIENCE says. */
guint rd_test_add_deadline (const char *place);

/* Runs the main loop until @condition holds, and fails if it never does. */
#define rd_test_wait_until(condition)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const guint deadline_id = rd_test_add_deadline (G_STRLOC ": " #condition);                     \
                                                                                                   \
    while (!(condition))                                                                           \
      g_main_context_iteration (NULL, TRUE);                                                       \
                                                                                                   \
    g_source_remove (deadline_id);                                                                 \
  }                                                                                                \
  G_STMT_END

/* Give this callback to an _async() function, with NULL for its data. Waiting then returns its
 * result, which lasts until the main loop runs again. */
void rd_test_done_cb (GObject *source, GAsyncResult *result, gpointer user_data);
GAsyncResult *rd_test_wait (void);

/* Counts emissions in the guint that it is connected to, swapped. */
void rd_test_count_cb (guint *count);

/* The contents of a file under tests/data. */
GBytes *rd_test_read_data (const char *name);

G_END_DECLS

/* Boards, games and assertions that many tests share. Callers own what is returned. */

#pragma once

#include "model/rd-game.h"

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

/* The contents of a file under tests/data. */
GBytes *rd_test_read_data (const char *name);

G_END_DECLS

/* The tables. A released migration never changes: add another, and a fixture of the old version
 * to tests/data. */

#include "store/rd-database.h"

#define APPLICATION_ID 0x5264626c /* "Rdbl" */

static const char *const migrations[] = {
  /* A board is one exponent a cell, row by row. The columns from "cursor_board" to "win_millis"
   * repeat what the moves give, so that lists and rankings need read no moves. */
  "CREATE TABLE games ("
  "  id           INTEGER PRIMARY KEY AUTOINCREMENT,"
  "  revision     INTEGER NOT NULL,"
  "  family       INTEGER NOT NULL,"
  "  seed         INTEGER NOT NULL,"
  "  columns      INTEGER NOT NULL CHECK (columns BETWEEN 2 AND 8),"
  "  rows         INTEGER NOT NULL CHECK (rows BETWEEN 2 AND 8),"
  "  odds         TEXT    NOT NULL CHECK (odds IN ('brisk', 'classic')),"
  "  started      INTEGER,"
  "  added        INTEGER NOT NULL DEFAULT (unixepoch()),"
  "  deleted      INTEGER,"
  "  ranked       INTEGER NOT NULL CHECK (ranked IN (0, 1)),"
  "  branch       INTEGER NOT NULL CHECK (branch IN (0, 1)),"
  "  imported     INTEGER NOT NULL CHECK (imported IN (0, 1)),"
  "  celebrated   INTEGER NOT NULL CHECK (celebrated IN (0, 1)),"
  "  undos        INTEGER NOT NULL CHECK (undos >= 0),"
  "  hints        INTEGER NOT NULL CHECK (hints >= 0),"
  "  length       INTEGER NOT NULL,"
  "  cursor       INTEGER NOT NULL CHECK (cursor BETWEEN 0 AND length),"
  "  start_board  BLOB    NOT NULL CHECK (length(start_board) = columns * rows),"
  "  start_score  INTEGER NOT NULL CHECK (start_score >= 0),"
  "  cursor_board BLOB    NOT NULL CHECK (length(cursor_board) = columns * rows),"
  "  cursor_score INTEGER NOT NULL,"
  "  board        BLOB    NOT NULL CHECK (length(board) = columns * rows),"
  "  score        INTEGER NOT NULL,"
  "  millis       INTEGER NOT NULL,"
  "  win_millis   INTEGER"
  ") STRICT;"

  "CREATE INDEX games_by_score ON games (columns, rows, odds, score DESC) WHERE ranked;"
  "CREATE INDEX games_by_family ON games (family);"

  /* Directions 0 to 3 are up, down, left and right. Moves are numbered from 1. */
  "CREATE TABLE moves ("
  "  game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
  "  number    INTEGER NOT NULL CHECK (number > 0),"
  "  direction INTEGER NOT NULL CHECK (direction BETWEEN 0 AND 3),"
  "  cell      INTEGER NOT NULL CHECK (cell BETWEEN 0 AND 63),"
  "  tile      INTEGER NOT NULL CHECK (tile BETWEEN 1 AND 2),"
  "  millis    INTEGER CHECK (millis >= 0),"
  "  PRIMARY KEY (game, number)"
  ") STRICT, WITHOUT ROWID;"

  "CREATE TABLE state ("
  "  id      INTEGER PRIMARY KEY CHECK (id = 1),"
  "  current INTEGER REFERENCES games ON DELETE SET NULL"
  ") STRICT;"

  "INSERT INTO state (id) VALUES (1);",
};

const RdSchema rd_schema = { APPLICATION_ID, G_N_ELEMENTS (migrations), migrations };

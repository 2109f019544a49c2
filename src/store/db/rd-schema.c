/* The tables. A released migration never changes: add another, bring the views up to it, and
 * add a fixture of the old version to tests/data. */

#include "store/db/rd-schema.h"

#include "store/db/rd-seal.h"
#include "store/games/rd-tile-times.h"

#define APPLICATION_ID 0x5264626c /* "Rdbl" */

/* Version 1 gave a seed to imported games too, and so to their branches. */
#define SEEDED_IN_VERSION_1                                                                        \
  "(NOT imported AND (ranked OR EXISTS (SELECT 1 FROM main.games AS root"                          \
  " WHERE root.family = games.family AND NOT root.branch AND NOT root.imported)))"

/* Version 2 did not note whose the first attempt of a day was. If its game is gone, it yields to
 * any that is known. */
#define PLAYED_DAYS_IN_VERSION_2                                                                   \
  "SELECT played.day, coalesce(games.family, 0), coalesce(started * 1000000, 1 << 62)"             \
  " FROM main.played_days AS played LEFT JOIN main.games ON id = (SELECT id FROM main.games"       \
  "  WHERE day = played.day AND day != 0 AND length > 0 ORDER BY ranked DESC, started, id)"

static const char *const migrations[] = {
  /* A board is one exponent a cell, row by row. The columns from "cursor_board" to "win_millis"
   * repeat what the moves give, so that lists and rankings need read no moves. A game with
   * "deleted" set is in the trash. */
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

  /* "identity", "parent", "fork" and "helped" are as in RdFacts, and "disposable" is what
   * rd_game_is_disposable() said. */
  "ALTER TABLE games ADD identity   INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD parent     INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD fork       INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD helped     INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD disposable INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD starred    INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD name       TEXT    NOT NULL DEFAULT '';"
  "UPDATE games SET identity = id, disposable = length = 0 AND NOT imported;"
  "CREATE INDEX games_disposable ON games (id) WHERE disposable;"

  /* Version 3 drops this again. */
  "ALTER TABLE games ADD holder INTEGER;"
  "CREATE INDEX games_in_transit ON games (holder) WHERE deleted IS NOT NULL OR holder IS NOT NULL;"

  /* A record's first "shared" moves are stored only once, under its game. */
  "ALTER TABLE games ADD record_of INTEGER REFERENCES games ON DELETE CASCADE;"
  "ALTER TABLE games ADD shared    INTEGER NOT NULL DEFAULT 0;"
  "CREATE INDEX games_records ON games (record_of) WHERE record_of IS NOT NULL;"

  /* These are as in RdFacts. */
  "ALTER TABLE games ADD seeded         INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD day            INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD rival_family   INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD rival_identity INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD rival_score    INTEGER NOT NULL DEFAULT 0;"
  "UPDATE games SET seeded = " SEEDED_IN_VERSION_1 ";"
  "CREATE INDEX games_by_seed ON games (seed);"
  "CREATE INDEX games_races ON games (rival_family) WHERE rival_identity != 0;"

  /* The days whose deal has had a move, in a game that may be gone by now. */
  "CREATE TABLE played_days (day INTEGER PRIMARY KEY) STRICT;"

  /* In a finished game, the playing time to each tile, as rd-tile-times.h writes it. */
  "ALTER TABLE games ADD tile_times BLOB;"

  /* Tells the daily backups of this library from those of one that was here before. */
  "ALTER TABLE state ADD library INTEGER NOT NULL DEFAULT 0;"
  "UPDATE state SET library = 1 + (random() & 0xfffffff);"

  /* From here on, games are numbered by hand, and records by SQLite. */
  "ALTER TABLE state ADD last_number INTEGER NOT NULL DEFAULT 0;"
  "UPDATE state SET last_number = (SELECT coalesce(max(seq), 0) FROM sqlite_sequence);"
  "DELETE FROM sqlite_sequence;"
  "INSERT INTO sqlite_sequence VALUES ('games', " G_STRINGIFY (RD_FIRST_RECORD_ID) " - 1);"

  RD_SEAL_CREATE,

  /* An import that version 2 left unfinished may have moves beyond its game's length. */
  "DELETE FROM moves WHERE game IN (SELECT id FROM games WHERE holder IS NOT NULL)"
  " AND number > (SELECT length FROM games WHERE id = game);"
  "DROP INDEX games_in_transit;"
  "ALTER TABLE games DROP holder;"
  "ALTER TABLE games DROP win_millis;"
  "CREATE INDEX games_deleted ON games (id) WHERE deleted IS NOT NULL;"

  "UPDATE games SET tile_times = tile_times(id)"
  " WHERE tile_times IS NULL AND ranked;"

  /* When the star and the name last changed, in microseconds since 1970. */
  "ALTER TABLE games ADD starred_at INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD named_at   INTEGER NOT NULL DEFAULT 0;"

  /* What a game has come from, as rd-revisions.h tells. */
  "CREATE TABLE revisions ("
  "  game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
  "  revision INTEGER NOT NULL,"
  "  PRIMARY KEY (game, revision)"
  ") STRICT, WITHOUT ROWID;"

  /* The family that made a day's first attempt, or 0; and when, in microseconds since 1970. */
  "CREATE INDEX games_by_day ON games (day) WHERE day != 0;"
  "ALTER TABLE played_days ADD family    INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE played_days ADD attempted INTEGER NOT NULL DEFAULT 0;"
  "REPLACE INTO played_days " PLAYED_DAYS_IN_VERSION_2 ";" RD_UNRANK_LATER_ATTEMPTS ";"

  /* Only a new column can have a wider check. */
  "ALTER TABLE games ADD wider_odds TEXT NOT NULL DEFAULT 'brisk'"
  " CHECK (wider_odds IN ('brisk', 'classic', 'gentle'));"
  "UPDATE games SET wider_odds = odds;"
  "DROP INDEX games_by_score;"
  "ALTER TABLE games DROP odds;"
  "ALTER TABLE games RENAME wider_odds TO odds;"
  "CREATE INDEX games_by_score ON games (columns, rows, odds, score DESC) WHERE ranked;"

  /* The player's own mistakes that have been practised, as in RdCard. */
  "CREATE TABLE cards ("
  "  columns INTEGER NOT NULL,"
  "  rows    INTEGER NOT NULL,"
  "  odds    TEXT    NOT NULL,"
  "  board   BLOB    NOT NULL CHECK (length(board) = columns * rows),"
  "  played  INTEGER NOT NULL CHECK (played BETWEEN 0 AND 3),"
  "  misses  INTEGER NOT NULL CHECK (misses >= 0),"
  "  missed  INTEGER NOT NULL,"
  "  changed INTEGER NOT NULL,"
  "  PRIMARY KEY (columns, rows, odds, board)"
  ") STRICT, WITHOUT ROWID;",
};

#define AS_VERSION_3                                                                               \
  " 0 AS starred_at, 0 AS named_at FROM main.games;"                                               \
  "CREATE TEMP VIEW revisions (game, revision) AS SELECT 0, 0 WHERE FALSE;"                        \
  "CREATE TEMP VIEW cards (columns, rows, odds, board, played, misses, missed, changed)"           \
  " AS SELECT 0, 0, 0, 0, 0, 0, 0, 0 WHERE FALSE;"                                                 \
  "CREATE TEMP VIEW played_days (day, family, attempted) AS "

/* A temporary view is found before the table of the same name. */
static const char *const views[G_N_ELEMENTS (migrations)] = {
  [1] = "CREATE TEMP VIEW state AS SELECT *, 0 AS library FROM main.state;"
        "CREATE TEMP VIEW games AS SELECT *, id AS identity, 0 AS parent, 0 AS fork, 0 AS helped,"
        " length = 0 AND NOT imported AS disposable, 0 AS starred, '' AS name, NULL AS record_of,"
        " 0 AS shared, " SEEDED_IN_VERSION_1 " AS seeded, 0 AS day, 0 AS rival_family,"
        " 0 AS rival_identity, 0 AS rival_score, NULL AS tile_times," AS_VERSION_3
        "SELECT 0, 0, 0 WHERE FALSE",
  [2] = "CREATE TEMP VIEW games AS SELECT *," AS_VERSION_3 PLAYED_DAYS_IN_VERSION_2,
};

const RdSchema rd_schema = { APPLICATION_ID, G_N_ELEMENTS (migrations), migrations, views };

int
rd_schema_migrate (const RdSchema *self, sqlite3 *handle, int from, int to)
{
  /* Pragmas take no bound values. */
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            self->application_id, to);
  int code = rd_tile_times_add_function (handle);

  for (int i = from; i < to && code == SQLITE_OK; i++)
    code = sqlite3_exec (handle, self->migrations[i], NULL, NULL, NULL);

  return code == SQLITE_OK ? sqlite3_exec (handle, stamp, NULL, NULL, NULL) : code;
}

static int
read_version_cb (void *version, int n_columns, char **values, char **names)
{
  *(int *) version = (int) g_ascii_strtoll (values[0], NULL, 10);

  return 0;
}

/* Stops the query at a column that @handle lacks. */
static int
look_for_column_cb (void *handle, int n_columns, char **values, char **names)
{
  char *sql = sqlite3_mprintf ("SELECT t.\"%w\" FROM main.\"%w\" AS t LIMIT 0", values[1],
                               values[0]);
  const int code = sqlite3_exec (handle, sql, NULL, NULL, NULL);

  sqlite3_free (sql);

  return code == SQLITE_ERROR || code == SQLITE_CORRUPT;
}

gboolean
rd_schema_is_present (const RdSchema *self, sqlite3 *handle)
{
  sqlite3 *model = NULL;
  int version = 0;
  int code;

  sqlite3_exec (handle, "PRAGMA user_version", read_version_cb, &version, NULL);
  sqlite3_open (":memory:", &model);
  rd_schema_migrate (self, model, 0, MIN (version, self->version));

  code =
      sqlite3_exec (model,
                    "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c"
                    " WHERE t.type = 'table'",
                    look_for_column_cb, handle, NULL);
  sqlite3_close (model);

  return code != SQLITE_ABORT;
}

"""The command line's contract."""

import json
import os
import pty
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from product import BINARY, DATA, ProductTest, until

GAMES = DATA / "games"
KEYS = {
    "id",
    "columns",
    "rows",
    "odds",
    "moves",
    "score",
    "over",
    "undos",
    "hints",
    "ranked",
    "board",
}


def letters(seed, count):
    return "".join(random.Random(seed).choices("UDLR", k=count))


class Playing(ProductTest):
    def test_new_game(self):
        game = self.cli("new")
        self.assertLessEqual(KEYS, game.keys())
        self.assertEqual((game["columns"], game["rows"], game["odds"]), (4, 4, "brisk"))
        self.assertEqual(sum(value > 0 for row in game["board"] for value in row), 2)
        self.assertTrue(game["ranked"])
        self.assertEqual(self.current(), game)

    def test_size_is_columns_by_rows(self):
        game = self.cli("new", "--size", "5x2", "--odds", "classic", "--seed", 2**64 - 1)
        self.assertEqual([len(row) for row in game["board"]], [5, 5])
        self.assertEqual((game["odds"], game["ranked"]), ("classic", False))

    def test_letters_in_any_case_or_from_standard_input(self):
        first, second = (self.cli("new", "--seed", 7)["id"] for _ in range(2))
        typed = self.cli("move", first, "L" * 40 + "dRu")
        piped = self.cli("move", second, "-", stdin=b"l" * 40 + b"\r\nD r U\n")
        self.assertEqual(typed["board"], piped["board"])
        self.assertLess(typed["moves"], 43)

    def test_undo_and_redo_stop_at_the_ends(self):
        start = self.cli("new", "--seed", 1)
        end = self.cli("move", "current", letters(1, 30))
        self.assertEqual(self.cli("undo", "current")["moves"], end["moves"] - 1)
        self.assertEqual(self.cli("undo", "current", 999)["board"], start["board"])
        self.assertEqual(self.cli("show", "current", "--at", end["moves"])["board"], end["board"])
        self.assertEqual(self.current()["moves"], 0)
        again = self.cli("redo", "current", 999)
        self.assertEqual((again["board"], again["undos"]), (end["board"], end["moves"]))

    def test_a_scripted_branch_leaves_its_parent_ranked(self):
        self.cli("new", "--seed", 1)
        parent = self.cli("move", "current", letters(1, 60))
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("UPDATE games SET ranked = 1")
        self.cli("undo", "current", 40)
        [row] = self.cli("scores")
        self.assertEqual((row["score"], row["board"]), (parent["score"], parent["board"]))
        self.assertEqual(self.cli("scores", "--unassisted"), [row | {"undos": 0}])
        self.assertEqual(self.cli("scores", "--size", 5), [])

        branch = self.cli("move", "current", "LDRULDRU")
        self.assertEqual((branch["ranked"], self.current()["id"]), (False, branch["id"]))
        self.assertEqual([game["id"] for game in self.cli("list")], [branch["id"], parent["id"]])
        self.assertEqual([game["id"] for game in self.cli("scores")], [parent["id"]])

    def test_scripted_games_are_not_ranked(self):
        for command in ("move", "current", "LURD"), ("autoplay", "current", "--moves", 3):
            self.cli("new")
            self.assertFalse(self.cli(*command)["ranked"])
        self.assertEqual(self.cli("scores"), [])

    def test_people_get_a_board(self):
        self.cli("import", self.position_file("2 . 1024/. 4 ."))
        self.assertIn("   2     .  1024\n   .     4     .\n", self.output("show", 1).decode())

    def test_help_and_version(self):
        self.assertRegex(self.output("--version").decode(), r"^redouble \d+\.\d+\.\d+\n$")
        self.assertIn(b"autoplay ID", self.output("--help"))
        self.assertIn(b"--seed", self.output("new", "--help"))

    def test_mistakes_get_one_line_and_change_nothing(self):
        self.cli("new", "--seed", 1)
        self.cli("move", "current", "LDRU")
        before = self.cli("list")
        for status, cause, *args in [
            (2, "“9” is not a size", "new", "--size", "9"),
            (2, "“easy”", "new", "--odds", "easy"),
            (2, "“-1”", "new", "--seed=-1"),
            (2, "letter 3, “X”", "move", "current", "LDX"),
            (2, "“é”", "move", "current", "Lé"),
            (2, "“last” is not a game", "show", "last"),
            (2, "Usage", "move", "current"),
            (2, "--json", "export", "current", "--json"),
            (2, "“gif”", "export", "current", "--format", "gif"),
            (2, "“hard”", "autoplay", "current", "--effort", "hard"),
            (2, "“lsit”", "lsit"),
            (2, "“--nope”", "--nope"),
            (1, "no game 99", "move", "99", "L"),
            (1, "only", "show", "current", "--at", "99"),
            (1, "gone.redouble", "gone.redouble"),
        ]:
            with self.subTest(args):
                result = self.run_cli(*args)
                self.assertEqual((result.returncode, result.stdout), (status, b""))
                [line] = result.stderr.decode().splitlines()
                self.assertIn(cause, line)
        self.assertEqual(self.cli("list"), before)


class Files(ProductTest):
    def test_reference_games(self):
        for name, expected in json.loads((GAMES / "expected.json").read_text()).items():
            [game] = self.cli("import", GAMES / name)
            self.assertEqual({key: game[key] for key in expected}, expected)
            self.assertFalse(game["ranked"])

    def test_every_size_survives_export_and_import(self):
        sizes = [f"{columns}x{rows}" for columns in range(2, 9) for rows in range(2, 9)]
        exports, shown, played = [], [], []
        for seed, size in enumerate(sizes):
            self.cli(
                "new", "--size", size, "--seed", seed, "--odds", ("brisk", "classic")[seed % 2]
            )
            played.append(self.cli("move", "current", letters(seed, 80 + 10 * seed)))
            shown.append(self.folder / f"{size}.txt")
            shown[-1].write_bytes(self.output("show", "current"))
            exports.append(self.folder / f"{size} ü.redouble")
            self.output("export", "current", "--output", exports[-1])
        shutil.rmtree(self.database.parent)
        for game, path in zip(self.cli("import", *exports), exports, strict=True):
            self.assertEqual(self.output("export", game["id"]), path.read_bytes())
        for game, copy in zip(played, self.cli("import", *shown), strict=True):
            for key in "board", "score", "odds":
                self.assertEqual(copy[key], game[key])

    def test_a_position_survives_as_text(self):
        self.cli("new", "--size", "5x3", "--seed", 1)
        board = self.cli("move", "current", letters(1, 80))["board"]
        grid, code = (self.output("export", 1, "--format", name) for name in ("board", "code"))
        self.assertRegex(code, rb"^5x3:\w{15}\n$")
        for text in grid, code, self.output("show", 1):
            self.assertEqual(self.cli("import", "-", stdin=text)[0]["board"], board)

    def test_a_game_is_not_doubled(self):
        self.cli("new", "--seed", 3)
        self.cli("move", "current", letters(3, 30))
        game = self.cli("undo", "current", 4)
        self.assertEqual(self.cli("import", "-", stdin=self.output("export", "current")), [game])
        first, second = self.cli("import", *[GAMES / "3x3-brisk.redouble"] * 2)
        self.assertEqual((first["id"], len(self.cli("list"))), (second["id"], 2))

    def test_import_is_all_or_none(self):
        bad = self.position_file("2 ./. .")
        bad.write_text(bad.read_text().replace("moves 0", "moves 1\nL b2 2"))
        result = self.run_cli("import", GAMES / "3x3-brisk.redouble", bad)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr.decode(), "position.redouble: .*line 9: Left moves nothing")
        self.assertEqual(self.cli("list"), [])

    def test_won_means_the_goal_of_the_board(self):
        for board, won in ("16 ./. .", True), ("8 8/. .", False), ("128 . ./. . ./. . .", False):
            [game] = self.cli("import", self.position_file(board))
            self.assertEqual(game["won"], won, board)

    def test_other_formats(self):
        [game] = self.cli("import", GAMES / "4x4-classic.redouble")
        self.assertEqual(self.output("export", 1, "--format", "png")[:4], b"\x89PNG")
        self.assertEqual(
            self.cli("import", "-", stdin=self.output("export", 1, "--format", "verse")), [game]
        )

    def test_a_failed_export_keeps_the_old_file(self):
        self.cli("import", GAMES / "4x4-classic.redouble")
        target = self.folder / "out" / "game.png"
        target.parent.mkdir()
        target.write_text("old")
        result = self.run_cli("export", 1, "--output", target, preexec_fn=limit_files(40000))
        self.assertEqual((result.returncode, target.read_text()), (1, "old"))
        self.assertEqual(list(target.parent.iterdir()), [target])

    def test_codes_and_days(self):
        daily = self.cli("new", "--daily", "2020-02-29")
        self.assertEqual((daily["odds"], daily["ranked"], daily["rival"]), ("classic", False, None))
        again = self.cli("new", "--code", daily["code"].lower())
        self.assertEqual((again["board"], again["code"]), (daily["board"], daily["code"]))

        self.assertEqual(
            [self.cli("new", "--daily")[key] for key in ("ranked", "code")], [True, None]
        )
        self.assertNotIn(b"seed", self.output("export", "current"))
        self.output("move", "current", "LDRU")
        self.assertIn(b"\nseed ", self.output("export", "current"))
        self.assertFalse(self.cli("new", "--daily")["ranked"])

        for words, cause in [
            (["--code", daily["code"][:-1] + "A"], b"not a code"),
            (["--daily", "2021-02-29"], b"not a date"),
            (["--daily", "--size", 5], b"alone"),
            (["2020-02-29"], b"Usage"),
        ]:
            result = self.run_cli("new", *words)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)

    def test_race_and_stats(self):
        (rival,) = self.cli("import", DATA / "formats" / "verse-5-by-3.vrs")
        race = self.cli("race", rival["id"])
        self.assertEqual((race["rival"], race["code"], race["ranked"]), (rival["id"], None, False))
        self.assertEqual(race["board"], self.cli("show", rival["id"], "--at", 0)["board"])
        self.assertEqual(self.cli("move", "current", "LDRU")["rival"], rival["id"])

        result = self.run_cli("race", "current")
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"timed game", result.stderr)

        self.assertIn(b"1 imported game is not ranked", self.output("scores"))
        nothing = {"finished": 0, "mean_score": None, "best_score": None, "tiles": []}
        self.assertEqual(self.cli("stats"), nothing)

    def test_version_1_database(self):
        self.check_database(1)

    def test_version_2_database(self):
        self.check_database(2)

    def test_version_3_database(self):
        self.check_database(3)

    def test_version_2_backup(self):
        self.cli("restore", DATA / "games-version-2.redouble-backup")
        self.check_games(2)

    def check_database(self, version):
        self.database.parent.mkdir()
        shutil.copyfile(DATA / f"games-version-{version}.db", self.database)
        self.check_games(version)

    def check_games(self, version):
        expected = json.loads((DATA / f"games-version-{version}.json").read_text())
        for command in expected.keys() - {"export"}:
            for game, old in zip(self.cli(*command.split()), expected[command], strict=True):
                self.assertEqual({key: game[key] for key in old}, old)
        self.assertEqual(self.output("export", "current").decode(), expected["export"])
        self.assertEqual(self.cli("check"), {"games": len(expected["list"]), "problems": []})


class Backups(ProductTest):
    def counts(self, added=0, updated=0, unchanged=0, unreadable=0):
        return {
            "added": added,
            "updated": updated,
            "unchanged": unchanged,
            "unreadable": unreadable,
        }

    def test_a_backup_restores_into_an_empty_library_once(self):
        self.cli("import", GAMES / "3x3-brisk.redouble")
        self.cli("new", "--seed", 1)
        self.cli("move", "current", letters(1, 30))
        self.cli("undo", "current", 3)
        games, current = self.cli("list"), self.current()
        backup = self.folder / "all"
        self.assertEqual(self.output("backup", backup), b"")

        shutil.rmtree(self.database.parent)
        self.assertEqual(self.cli("restore", backup), self.counts(added=2))
        self.assertEqual((self.cli("list"), self.current()), (games, current))
        piped = self.output("backup", "-")
        self.assertEqual(self.cli("restore", "-", stdin=piped), self.counts(unchanged=2))
        self.assertEqual(self.output("restore", backup), b"2 games were here already.\n")

    def test_a_first_release_with_only_a_log_is_restored(self):
        old = self.folder / "old" / "games.db"
        old.parent.mkdir()
        with (
            closing(sqlite3.connect(f"file:{DATA}/games-version-1.db?immutable=1", uri=True)) as v1,
            closing(sqlite3.connect(old)) as db,
        ):
            db.execute("PRAGMA journal_mode = WAL")
            v1.backup(db)
            files = self.run_elsewhere("sha256sum", old, f"{old}-wal")
            self.assertEqual(self.cli("restore", old), self.counts(added=5))
            self.assertEqual(self.run_elsewhere("sha256sum", old, f"{old}-wal"), files)

    def run_elsewhere(self, *command):
        """Reading a file in this process would drop its SQLite locks."""
        return subprocess.run(command, capture_output=True, check=True).stdout

    def test_what_is_no_backup_is_refused(self):
        game = self.cli("new")
        self.output("backup", self.folder / "newer")
        with closing(sqlite3.connect(self.folder / "newer")) as db:
            db.execute("PRAGMA user_version = 99")
        for cause, *args in [
            (
                "3x3-brisk.redouble: This is not a Redouble backup",
                "restore",
                GAMES / "3x3-brisk.redouble",
            ),
            ("zero: This is not", "restore", "/dev/zero"),
            ("This is not", "restore", "-"),
            ("gone", "restore", self.folder / "gone"),
            ("newer: This file was written by a newer", "restore", self.folder / "newer"),
            ("redouble restore", "import", self.database),
        ]:
            result = self.run_cli(*args)
            self.assertEqual(result.returncode, 1, args)
            self.assertIn(cause, result.stderr.decode())
        self.assertEqual(self.cli("list"), [game])

    def test_nothing_is_written_over_the_library(self):
        game = self.cli("new")
        (self.folder / "link").symlink_to(self.database)
        for target in self.database, self.folder / "link", f"{self.database}-wal":
            for command in ("export", 1, "--output"), ("backup",):
                result = self.run_cli(*command, target)
                self.assertEqual(result.returncode, 1)
                self.assertIn(b"where Redouble keeps its games", result.stderr)
        self.assertEqual(self.cli("list"), [game])


def limit_files(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Faults(ProductTest):
    def test_writers_at_once_lose_no_move(self):
        def play(seed):
            return self.cli("move", self.cli("new", "--size", 8, "--seed", seed)["id"], "LDRU")

        with ThreadPoolExecutor(8) as pool:
            games = list(pool.map(play, range(16)))
            games += pool.map(lambda seed: self.cli("move", 1, letters(seed, 9)), range(16))
        for game in games:
            stored = self.cli("show", game["id"], "--at", game["moves"])
            self.assertEqual(stored["board"], game["board"])
        self.assertEqual(self.cli("check")["problems"], [])

    def test_there_is_a_current_game_while_another_program_replaces_it(self):
        def replace_games():
            with closing(sqlite3.connect(self.database)) as db:
                db.execute("PRAGMA synchronous = OFF")
                while not done.wait(0.0005):
                    with db:
                        db.execute("UPDATE state SET current = 3 - current")
                        db.execute(
                            "UPDATE games SET deleted = nullif(id != (SELECT current FROM state), 0)"
                        )

        boards = [self.cli("new", "--seed", seed)["board"] for seed in (1, 2)]
        done = threading.Event()
        with ThreadPoolExecutor(1) as pool:
            writer = pool.submit(replace_games)
            try:
                for _ in range(40):
                    game = self.current()
                    self.assertEqual(game["board"], boards[game["id"] - 1])
            finally:
                done.set()
        writer.result()

    def test_a_lock_is_reported_and_reading_goes_on(self):
        game = self.cli("new")
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self.assertEqual(self.current(), game)
            result = self.run_cli("move", "current", "LURD")
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"locked", result.stderr)

    def check_unwritable(self, game, **options):
        result = self.run_cli("move", "current", "LURD", **options)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"games.db", result.stderr)
        self.assertEqual(self.cli("show", "current", **options), game)

    def test_no_file_may_grow(self):
        self.check_unwritable(self.cli("new"), preexec_fn=limit_files(0))

    def test_full_and_read_only_disks(self):
        mount = ["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", self.folder]
        if subprocess.run(mount, capture_output=True, check=False).returncode != 0:
            self.skipTest("mounting a small disk needs root")
        self.addCleanup(subprocess.run, ["umount", self.folder], check=True)
        game = self.cli("new")

        with self.assertRaises(OSError):
            (self.folder / "filler").write_bytes(bytes(300000))
        self.check_unwritable(game)
        (self.folder / "filler").unlink()

        subprocess.run(["mount", "-o", "remount,ro", self.folder], check=True)
        self.check_unwritable(game)
        subprocess.run(["mount", "-o", "remount,rw", self.folder], check=True)
        self.assertGreater(self.cli("move", "current", "LURD")["moves"], 0)

    def test_check_names_a_bad_game(self):
        self.cli("import", GAMES / "3x3-brisk.redouble", GAMES / "4x4-brisk.redouble")
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("DELETE FROM moves WHERE game = 2 AND number = 5")
        self.env["LANGUAGE"] = "zh_CN"
        result = self.run_cli("check", "--json")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(
            json.loads(result.stdout),
            {"games": 2, "problems": ["Game 2 is damaged: move 5 is missing"]},
        )
        self.assertEqual(self.cli("show", 1)["score"], 1152)

    def test_a_foreign_file_is_left_alone(self):
        self.database.parent.mkdir()
        self.database.write_text("my notes\n" * 100)
        for command in "new", "list", "scores", "check":
            result = self.run_cli(command)
            self.assertEqual(result.returncode, 1)
            self.assertIn(b"is not a Redouble database", result.stderr)
        self.assertEqual(self.database.read_text(), "my notes\n" * 100)


class Coach(ProductTest):
    def test_a_hint_is_counted(self):
        self.cli("import", self.position_file("2 4/8 ."))
        self.assertIn(self.cli("hint", 1)["move"], ("R", "D"))
        self.assertEqual(self.cli("show", 1)["hints"], 1)

    def test_a_hint_rates_the_legal_moves(self):
        board = "1024 512 256 128/8 16 32 64/4 8 16 256/8 16 32 ."
        self.cli("import", self.position_file(board))
        hint = self.cli("hint", 1)
        self.assertEqual((hint["move"], hint["exact"], set(hint["moves"])), ("R", False, {*"RD"}))
        self.assertEqual(hint["moves"]["R"], {"rating": "best", "loss": 0, "reason": None})
        self.assertEqual(hint["moves"]["D"]["reason"], "last-cell")
        self.assertEqual(hint["moves"]["D"]["rating"], "losing")
        self.assertGreater(hint["moves"]["D"]["loss"], 0)
        self.assertEqual(
            self.output("hint", 1),
            b"Hint: Right. After Right, the next tile cannot end the game. Down is losing.\n",
        )

    def test_solve(self):
        solved = self.cli("solve", "--size", "3x2", "--odds", "classic")
        self.assertAlmostEqual(solved["expected_score"], 480.26, places=2)
        self.assertTrue((self.cache / "redouble/3x2-classic.table").exists())
        self.cli("new", "--size", "2x3", "--odds", "classic")
        self.assertTrue(self.cli("hint", "current")["exact"])

        too_large = self.run_cli("solve", "--size", "4x3")
        self.assertEqual(too_large.returncode, 2)
        self.assertIn(b"up to nine cells", too_large.stderr)

    def test_solve_names_a_cache_folder_that_it_cannot_make(self):
        self.cache.write_text("in the way")
        result = self.run_cli("solve", "--size", 3)
        self.assertEqual(result.returncode, 1)
        self.assertIn(bytes(self.cache), result.stderr)

    def test_a_lost_game_has_no_hint(self):
        self.cli("import", GAMES / "3x3-brisk.redouble")
        self.assertEqual(self.run_cli("hint", 1).returncode, 1)
        self.assertEqual(self.cli("show", 1)["hints"], 0)

    def test_autoplay_repeats(self):
        games = [
            self.cli("autoplay", self.cli("new", "--seed", 5)["id"], "--moves", 40) for _ in "ab"
        ]
        self.assertEqual(games[0]["moves"], 40)
        self.assertEqual(games[0]["board"], games[1]["board"])

    def test_autoplay_shows_progress_and_keeps_its_moves_when_interrupted(self):
        self.cli("new", "--size", 8)
        terminal, end = pty.openpty()
        self.addCleanup(os.close, terminal)
        command = [BINARY, "autoplay", "current"]
        with subprocess.Popen(
            command, env=self.env, stdout=subprocess.DEVNULL, stderr=end
        ) as coach:
            os.close(end)
            until(lambda: b"Score" in os.read(terminal, 1000), "progress")
            coach.send_signal(signal.SIGINT)
        self.assertEqual(coach.returncode, 0)
        self.assertGreater(self.current()["moves"], 0)

    def test_review(self):
        self.cli("import", GAMES / "4x4-brisk.redouble")
        review = self.cli("review", 1)
        self.assertEqual(set(review), {"mistakes", "outlook", "last_good", "corner_lost"})
        self.assertTrue(review["mistakes"])
        for mistake in review["mistakes"]:
            self.assertEqual(mistake["played"], self.directions(1)[mistake["move"] - 1])
            self.assertNotEqual(mistake["played"], mistake["better"])

    def test_review_agrees_with_hints(self):
        [game] = self.cli("import", GAMES / "hint-vs-review.redouble")
        review = self.cli("review", 1)
        self.assertIn(len(review["mistakes"]), (2, 3, 4))
        self.assertLess(review["last_good"], game["moves"])
        self.assertEqual(review["outlook"][0]["tile"], 512)
        self.assertEqual(review["outlook"][-1], {"move": game["moves"], "tile": 4096, "chance": 0})

        for mistake in reversed(review["mistakes"]):
            self.cli("undo", 1, self.cli("show", 1)["moves"] - mistake["move"] + 1)
            hint = self.cli("hint", 1)
            self.assertEqual(hint["move"], mistake["better"])
            self.assertEqual(hint["moves"][mistake["played"]]["loss"], mistake["loss"])

    def test_review_tells_the_story(self):
        self.cli("import", GAMES / "corner-lost.redouble")
        review = self.cli("review", 1)
        self.assertEqual(review["corner_lost"], 171)
        self.assertEqual(review["mistakes"][-1]["reason"], "sure-tile")
        self.assertIn(b"Your 256 left its corner at move 171, and never", self.output("review", 1))

    def test_habits_need_five_games(self):
        self.assertEqual(self.cli("habits"), {"focus": None, "habits": []})
        for seed in range(5):
            self.assertIsNone(self.cli("habits")["focus"])
            self.cli("new", "--seed", seed)
            self.assertTrue(self.cli("move", "current", "LDRU" * 200)["over"])
        habits = self.cli("habits")
        self.assertEqual(habits["focus"], habits["habits"][0]["reason"])
        self.assertEqual(self.cli("habits", 1, 2, 3, 4, 5, 5)["focus"], habits["focus"])
        self.assertIsNone(self.cli("habits", 1, 1, 1, 1, 1)["focus"])
        self.assertEqual(self.run_cli("habits", 1, 99).returncode, 1)

    def test_practice_takes_finished_games_and_adds_none(self):
        self.cli("import", GAMES / "slow-decline.redouble", GAMES / "5x5-unfinished.redouble")
        games = self.cli("list")
        exercises = self.cli("practice", 1)
        self.assertEqual(set(exercises[0]), {"board", "odds", "pass", "reason"})
        self.assertEqual(self.cli("practice"), exercises)
        self.assertEqual(self.cli("practice", 2), [])
        self.assertEqual(self.cli("list"), games)

    def test_lessons(self):
        lessons = self.cli("lessons")
        names = ["corner", "full-row", "line-up", "last-cell", "sure-tile"]
        self.assertEqual([lesson["name"] for lesson in lessons], names)
        for lesson in lessons:
            self.assertEqual([x["reason"] for x in lesson["exercises"]], [lesson["name"]] * 12)

    def test_gentle_odds_deal_only_twos_and_keep_apart(self):
        game = self.cli("new", "--odds", "gentle", "--seed", 7)
        self.cli("move", "current", "LDRU" * 20)
        replay = self.output("export", "current")
        tiles = {line.split()[2] for line in replay.partition(b"\nmoves")[2].splitlines()[1:]}
        self.assertEqual(tiles, {b"2"})
        again = self.cli("new", "--code", game["code"])
        self.assertEqual((again["odds"], again["board"]), ("gentle", game["board"]))
        self.assertIn(self.cli("hint", 1)["move"], "UDLR")
        self.assertTrue(self.cli("solve", "--size", 2, "--odds", "gentle")["expected_score"])

        self.env["XDG_DATA_HOME"] = str(self.folder / "elsewhere")
        self.assertEqual(self.cli("import", "-", stdin=replay)[0]["odds"], "gentle")
        shown = self.output("show", 1)
        self.assertEqual(self.cli("import", "-", stdin=shown)[0]["odds"], "gentle")

    def test_review_of_a_game_without_moves(self):
        self.cli("new", "--size", 5)
        review = self.cli("review", "current")
        self.assertEqual(
            [review[key] for key in ("mistakes", "outlook", "last_good")], [[], [], None]
        )


if __name__ == "__main__":
    unittest.main()

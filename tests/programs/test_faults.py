"""The real window when storage fails, or others write too."""

import os
import resource
import signal
import sqlite3
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from product import BINARY, DATA, until
from window import WindowTest


class Faults(WindowTest):
    def start(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch()

    def limit_files(self, size):
        resource.prlimit(self.app.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def test_unsaved_games_are_stored_when_the_disk_recovers(self):
        self.start()
        self.limit_files(0)
        self.play("ULDR")
        self.see("Not saved")
        self.keys("ctrl+n")
        self.play("LDRU")
        self.see("New game started")
        self.assertEqual(self.current()["moves"], 0)

        self.limit_files(resource.RLIM_INFINITY)
        self.see_no("Not saved")
        self.assertEqual(self.directions(1), "ULDR")
        self.assertGreater(self.wait_for_game(id=2)["moves"], 1)

    def test_quitting_offers_to_export_unsaved_moves(self):
        self.allow_gtks_chooser()
        self.start()
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self.play("ULDR")
            self.see("locked by another program")
            self.keys("ctrl+q")
            self.see("Export Before Quitting?")
            self.press("Export…")
            self.choose_file("Export Game", self.folder / "rescued.redouble")
            self.wait_for_exit()
        [game] = self.cli("import", self.folder / "rescued.redouble")
        self.assertEqual(self.directions(game["id"]), "ULDR")

    def test_export_on_quitting_just_quits_if_the_disk_has_recovered(self):
        self.start()
        self.limit_files(0)
        self.play("ULDR")
        self.keys("ctrl+q")
        self.see("Export Before Quitting?")
        self.limit_files(resource.RLIM_INFINITY)
        self.press("Export…")
        self.wait_for_exit()
        self.assertEqual(self.directions(), "ULDR")

    def test_being_told_to_end_saves_what_can_be_saved(self):
        self.start()
        self.limit_files(0)
        self.play("ULDR")
        self.see("Not saved")

        # Stopped, so that the disk's recovery is not noticed before the signal.
        self.app.send_signal(signal.SIGSTOP)
        self.limit_files(resource.RLIM_INFINITY)
        self.app.terminate()
        self.app.send_signal(signal.SIGCONT)
        self.wait_for_exit(-signal.SIGTERM)
        self.assertEqual(self.directions(), "ULDR")

    def test_being_told_to_end_asks_nothing(self):
        self.start()
        self.limit_files(0)
        self.play("ULDR")
        self.see("Not saved")
        self.app.terminate()
        self.wait_for_exit(-signal.SIGTERM)

    def end_under_a_lock(self, end, *statuses):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            end()
            with self.assertRaises(subprocess.TimeoutExpired, msg="it did not wait for the lock"):
                self.app.wait(1)
        self.assertIn(self.app.wait(60), statuses)
        self.app = None

    def check_signals(self, *signals):
        def end():
            self.play("ULDR")
            self.see("locked by another program")
            for number in signals:
                self.app.send_signal(number)

        # A shell has its background jobs ignore some, and the game would keep them so.
        for number in signal.SIGHUP, signal.SIGINT:
            self.addCleanup(signal.signal, number, signal.signal(number, signal.SIG_DFL))
        self.start()
        self.end_under_a_lock(end, *(-number for number in signals))
        self.assertEqual(self.directions(), "ULDR")

    def test_a_hangup_waits_for_a_lock(self):
        self.check_signals(signal.SIGHUP)

    def test_an_interrupt_waits_for_a_lock(self):
        self.check_signals(signal.SIGINT)

    def test_a_logout_waits_for_a_lock(self):
        self.check_signals(signal.SIGTERM, signal.SIGHUP)

    def test_quitting_under_a_lock_stores_a_hint(self):
        def end():
            self.keys("ctrl+h")
            self.see("locked by another program")
            self.keys("ctrl+q")

        self.start()
        self.end_under_a_lock(end, 0)
        self.assertEqual(self.current()["hints"], 1)

    def test_a_game_exported_before_a_cancelled_quit_is_still_stored(self):
        self.allow_gtks_chooser()
        self.start()
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self.play("ULDR")
            self.keys("ctrl+n")
            self.play("LDRU")
            self.see("locked by another program")
            self.keys("ctrl+q")
            self.press("Export…")
            first = self.choose_file("Export Game", self.folder / "first.redouble")
            until((self.folder / "first.redouble").exists, "the first export")
            second = until(
                lambda: (found := self.find_window("^Export Game$")) != first and found,
                "the second chooser",
            )
            self.focus(second)
            until(
                lambda: self.keys("Escape") or not self.find_window("^Export Game$"), "it to close"
            )
        until(lambda: len(self.cli("list")) == 2, "both games")
        self.assertEqual(self.directions(1), "ULDR")

    def test_a_chooser_may_be_closed_before_it_is_ready(self):
        self.allow_gtks_chooser()
        self.start()
        for _ in range(8):
            self.keys("ctrl+s")
            self.focus(until(lambda: self.find_window("^Export Game$"), "the chooser"))
            until(
                lambda: self.keys("Escape") or not self.find_window("^Export Game$"), "it to close"
            )
            self.focus(self.window)
        self.play("UL")
        self.wait_for_game(moves=2)

    def test_opening_the_games_file_breaks_no_lock(self):
        self.start()
        self.play("UL")
        subprocess.run([BINARY, self.database], env=self.env, check=True, timeout=60)
        self.see("Restore Games?")
        with self.toast("Nothing new to restore"):
            self.press("Restore")
        self.cli("list")
        self.cli("import", DATA / "games/3x3-brisk.redouble")
        self.focus(self.window)
        self.play("DR")
        self.wait_for_game(moves=4)
        self.kill()
        self.assertEqual(self.directions(), "ULDR")
        self.assertEqual(self.cli("check"), {"games": 2, "problems": []})

    def test_a_backup_may_be_moved_over_the_open_file(self):
        self.cli("import", DATA / "games/4x4-classic.redouble")
        self.output("backup", self.folder / "backup")
        self.start()
        self.play("UL")
        self.wait_for_game(moves=2)
        (self.folder / "backup").rename(self.database)
        self.play("DR")
        until(lambda: len(self.cli("list")) == 2, "the game in play")
        self.wait_for_game(moves=4)
        self.quit()
        self.assertEqual(self.cli("check"), {"games": 2, "problems": []})

    def test_a_deletion_is_undone_once_a_lock_has_passed(self):
        [game] = self.cli("import", DATA / "games/3x3-brisk.redouble")
        self.start()
        self.activate("delete-game", "<int64 1>")
        self.see("1 game deleted")
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self.activate("undelete")
            self.see_no("1 game deleted")
            self.assertNotIn(game, self.cli("list"))
        until(lambda: game in self.cli("list"), "the game to return")

    def test_quitting_offers_to_export_a_game_that_could_not_come_back(self):
        self.allow_gtks_chooser()
        self.cli("import", DATA / "games/3x3-brisk.redouble")
        moves = self.directions(1)
        self.start()
        self.activate("delete-game", "<int64 1>")
        self.see("1 game deleted")
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self.activate("undelete")
            self.see("locked by another program")
            self.keys("ctrl+q")
            self.see("1 deleted game could not be restored")
            self.press("Export…")
            self.choose_file("Export Game", self.folder / "rescued.redouble")
            self.wait_for_exit()
        [game] = self.cli("import", self.folder / "rescued.redouble")
        self.assertEqual(self.directions(game["id"]), moves)

    def test_quitting_on_a_full_disk_names_all_that_would_be_lost(self):
        self.cli("import", DATA / "games/3x3-brisk.redouble")
        self.start()
        self.activate("delete-game", "<int64 1>")
        self.see("1 game deleted")
        self.limit_files(0)
        self.play("ULDR")
        self.activate("undelete")
        self.activate("quit", owner="")
        self.see("1 deleted game could not be restored")
        self.see("Your latest moves could not be saved")

    def test_an_idle_pipe_does_not_outlast_quitting(self):
        os.mkfifo(self.folder / "pipe")
        self.launch(self.folder / "pipe")
        self.see("Opening…")
        self.quit()

    def test_outside_changes_show_when_the_focus_returns(self):
        self.start()
        self.see("Board, 8 by 8")
        self.cli("new", "--size", 5, "--seed", 1)
        self.cli("move", "current", "UL")
        self.refocus()
        self.see("Board, 5 by 5")
        self.play("D")
        self.wait_for_game(id=2, moves=3)

    def test_window_and_command_line_on_one_game(self):
        self.start()
        self.play("U")
        self.wait_for_game(moves=1)
        self.cli("move", 1, "RD")
        self.play("LD")
        self.wait_for_game(id=2, moves=3, branch=True)
        self.assertEqual((self.directions(1), self.directions(2)), ("URD", "ULD"))

    def test_window_and_command_line_on_different_games(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.cli("move", 1, "ULDR")
        self.start()
        with ThreadPoolExecutor() as pool:
            script = pool.submit(lambda: [self.cli("move", 1, "ULDR") for _ in range(24)])
            self.play("ULDR" * 25)
        self.wait_for_game(
            id=2, moves=script.result()[-1]["moves"], board=script.result()[-1]["board"]
        )
        self.assertEqual(self.cli("check"), {"games": 2, "problems": []})

    def test_a_damaged_file_can_be_repaired(self):
        self.cli("new")
        damaged = self.database.read_bytes()[:9000]
        self.database.write_bytes(damaged)
        self.launch()
        self.see("is damaged")
        self.play("LDRU")
        self.assertEqual(self.database.read_bytes(), damaged)

        self.press("Repair")
        self.see("games.db.damaged-1")
        self.assertEqual(self.database.with_name("games.db.damaged-1").read_bytes(), damaged)
        until(lambda: self.wait_for_game()["moves"] > 1, "the moves to be stored")

    def test_a_newer_file_allows_unsaved_play(self):
        self.cli("new")
        with closing(sqlite3.connect(self.database)) as db:
            db.execute("PRAGMA user_version = 99")
        newer = self.database.read_bytes()
        self.launch()
        self.see("newer version")
        self.assertIsNone(self.find("Repair"))
        self.play("LDRU")
        self.keys("ctrl+q")
        self.press("Quit Anyway")
        self.wait_for_exit()
        self.assertEqual(self.database.read_bytes(), newer)

    def test_a_bad_current_game_leaves_the_others_playable(self):
        for seed in 1, 2:
            self.cli("new", "--size", 8, "--seed", seed)
            self.cli("move", "current", "ULDR")
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("DELETE FROM moves WHERE game = 2 AND number = 2")
        self.launch()
        self.see("Game 2 is damaged: move 2 is missing")
        self.activate("continue-game", "<int64 1>")
        until(lambda: self.run_cli("show", "current").returncode == 0, "the other game")
        self.assertEqual(self.current()["id"], 1)


if __name__ == "__main__":
    unittest.main()

"""Backups must never cost games, and a full disk is named rightly."""

import random
import shutil
import sqlite3
import subprocess
import unittest
from contextlib import closing

from product import DATA, PATIENCE, ProductTest


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


class Backups(ProductTest):
    def setUp(self):
        super().setUp()
        self.backup = self.folder / "games.redouble-backup"
        for seed in 1, 2, 3:
            self.cli("new", "--size", 6, "--seed", seed)
            self.cli("move", "current", "ULDR" * 25)

    def refuse(self, *args):
        """Returns the message of a command that must fail, and leave the backup as it is."""
        before = self.backup.read_bytes() if self.backup.exists() else None
        result = self.run_cli(*args, timeout=PATIENCE)
        self.assertEqual(result.returncode, 1, args)
        self.assertEqual(self.backup.read_bytes() if before else None, before)
        return result.stderr.decode()

    def use_computer(self, name):
        self.env["XDG_DATA_HOME"] = str(self.folder / name)

    def test_a_damaged_game_is_named_and_its_good_copy_stays(self):
        self.output("backup", self.backup)
        execute(self.database, "DELETE FROM moves WHERE game = 2 AND number = 7")
        self.assertIn(
            "1 game that is missing, behind or damaged", self.refuse("backup", self.backup)
        )

        result = self.run_cli("backup", self.folder / "other")
        self.assertEqual(result.returncode, 0)
        self.assertIn(b"1 game in it is damaged: number 2.", result.stderr)

        self.assertEqual(self.cli("restore", self.backup)["updated"], 1)
        self.assertEqual(self.cli("check"), {"games": 3, "problems": []})
        self.output("backup", self.backup)

    def test_a_game_that_lost_its_row_was_not_deleted(self):
        self.output("backup", self.backup)
        execute(self.database, "DELETE FROM games WHERE id = 2")
        self.refuse("backup", self.backup)

    def test_no_flipped_bit_costs_a_backup_a_game(self):
        self.output("backup", self.backup)
        good, library = self.backup.read_bytes(), self.database.read_bytes()
        used = [offset for offset, byte in enumerate(library) if byte]
        dice = random.Random(1)
        n_refused = 0
        for _ in range(40):
            flipped = bytearray(library)
            flipped[dice.choice(used)] ^= 1 << dice.randrange(8)
            shutil.rmtree(self.database.parent)
            self.database.parent.mkdir()
            self.database.write_bytes(flipped)
            self.backup.write_bytes(good)

            self.use_computer(".")
            n_refused += self.run_cli("backup", self.backup).returncode != 0
            self.use_computer("other")
            self.assertEqual(self.cli("restore", self.backup)["added"], 3)
            shutil.rmtree(self.folder / "other")
        self.assertGreater(n_refused, 0)

    def test_a_new_computer_does_not_empty_the_backup(self):
        self.output("backup", self.backup)
        self.use_computer("new")
        self.assertIn("3 games that are missing", self.refuse("backup", self.backup))
        for _ in range(4):
            self.cli("new")
            self.cli("move", "current", "ULDR")
        self.assertIn("Restore it first", self.refuse("backup", self.backup))

    def test_an_export_does_not_replace_a_backup(self):
        self.output("backup", self.backup)
        self.assertIn("is a backup", self.refuse("export", 1, "--output", self.backup))

    def test_an_older_backup_is_replaced(self):
        self.output("backup", self.backup)
        execute(self.database, "PRAGMA foreign_keys = ON; DELETE FROM games WHERE id = 1")
        self.cli("undo", "current", 5)
        self.cli("move", "current", "RD")
        self.output("backup", self.backup)
        games = self.cli("list")
        self.use_computer("other")
        self.cli("restore", self.backup)
        self.assertEqual(self.cli("list"), games)

    def test_a_backup_of_an_earlier_release_is_replaced(self):
        shutil.copyfile(DATA / "games-version-2.db", self.database)
        shutil.copyfile(DATA / "games-version-2.redouble-backup", self.backup)
        self.cli("undo", 9, 5)
        self.cli("move", 9, "RD")
        self.output("backup", self.backup)

    def test_one_name_serves_two_computers_in_turn(self):
        self.output("backup", self.backup)
        self.use_computer("other")
        self.cli("restore", self.backup)
        game = self.cli("move", "current", "LURD")
        self.output("backup", self.backup)

        self.use_computer(".")
        self.refuse("backup", self.backup)
        self.cli("restore", self.backup)
        self.assertEqual(self.current(), game)
        self.output("backup", self.backup)

    def test_an_older_library_does_not_replace_a_newer_backup(self):
        older = self.database.read_bytes()
        self.cli("move", "current", "LURD")
        self.output("backup", self.backup)
        self.database.write_bytes(older)
        self.refuse("backup", self.backup)

    def test_an_empty_library_file_is_damage(self):
        self.output("backup", self.backup)
        self.database.write_bytes(b"")
        for command in ("check",), ("list",), ("new",), ("backup", self.backup):
            self.assertIn("games.db is damaged", self.refuse(*command))
        self.assertEqual(self.database.read_bytes(), b"")

    def test_an_endless_view_is_refused_in_disguise(self):
        self.output("backup", self.backup)
        execute(
            self.backup,
            "CREATE TABLE pragma_table_list (schema, type); ALTER TABLE games RENAME TO real;"
            "CREATE VIEW games AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id FROM n)"
            " SELECT id FROM n WHERE id = 2",
        )
        self.assertIn("not a Redouble backup", self.refuse("restore", self.backup))
        shutil.copyfile(self.backup, self.database)
        self.assertIn("not a Redouble database", self.refuse("list"))

    def small_disk(self):
        disk = self.folder / "small"
        disk.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", disk]
        if subprocess.run(mount, capture_output=True, check=False).returncode != 0:
            self.skipTest("mounting a small disk needs root")
        self.addCleanup(subprocess.run, ["umount", disk], check=True)
        return disk

    def fill(self, disk):
        with self.assertRaises(OSError):
            (disk / "filler").write_bytes(bytes(300000))

    def test_a_disk_that_is_full_at_launch_is_called_full(self):
        disk = self.small_disk()
        self.use_computer("small")
        self.fill(disk)
        self.assertRegex(self.refuse("new"), "The disk that holds .*games.db is full")

        (disk / "filler").unlink()
        self.cli("new")
        self.fill(disk)
        self.assertRegex(self.refuse("new"), "The disk that holds .*games.db is full")

    def test_a_full_temporary_folder_is_named(self):
        self.output("backup", self.backup)
        disk = self.small_disk()
        self.env["TMPDIR"] = str(disk)
        self.fill(disk)
        for command in "backup", "restore":
            message = self.refuse(command, self.backup)
            self.assertRegex(message, f"The disk that holds {disk}/.* is full")
            self.assertNotIn("games.db", message)


if __name__ == "__main__":
    unittest.main()

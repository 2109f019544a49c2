"""The installed bundle on a desktop with the real portals. Run under "with-desktop --portal"."""

import os
import subprocess
import unittest

from orca_log import Orca
from product import DATA, until
from window import APP_ID, WindowTest, has_name, xdotool

REPLAY = DATA / "games/3x3-brisk.redouble"


class Portal(WindowTest):
    command = ("flatpak", "run", APP_ID)

    def setUp(self):
        super().setUp()
        self.env = os.environ | {"HOME": str(self.folder)}
        self.documents = self.folder / "Documents"
        self.documents.mkdir()

    def launch(self):
        until(lambda: not has_name(APP_ID), "the last instance to leave")
        self.app = subprocess.Popen(["flatpak", "run", "--die-with-parent", APP_ID], env=self.env)
        self.window = until(lambda: self.find_window("^Redouble$"), "the window")
        self.focus(self.window)

    def find_window(self, title):
        """The sandbox has process ids of its own, and the chooser is another program's."""
        self.assertIsNone(self.app.poll(), "the program has ended")
        return next(iter(xdotool("search", "--onlyvisible", "--name", title).split()), None)

    def through_chooser(self, key, title, path):
        self.keys(key)
        chooser = until(lambda: self.find_window(f"^{title}$"), "the file chooser")
        owner = subprocess.check_output(["xprop", "-id", chooser, "WM_CLASS"], text=True)
        self.assertIn("xdg-desktop-portal-gtk", owner)
        self.choose_file(title, path)
        self.focus(self.window)

    def export(self, path, holder=None):
        expected = self.output("export", "current")
        self.through_chooser("ctrl+s", "Export Game", path)
        holder = holder or path
        until(lambda: holder.is_file() and holder.read_bytes() == expected, f"{holder} to be saved")

    def test_a_game_is_exported_and_opened(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.cli("move", "current", "ULDR")
        self.launch()
        self.export(self.documents / "mine.redouble")
        self.export(self.documents / ("n" * 250))
        self.assertEqual(len(os.listdir(self.documents)), 2)

        (self.documents / "theirs.redouble").write_bytes(REPLAY.read_bytes())
        self.through_chooser("ctrl+o", "Open Games", self.documents / "theirs.redouble")
        until(lambda: 1152 in [game["score"] for game in self.cli("list")], "the game to be added")
        self.quit()

    def test_a_link_stays_a_link(self):
        link, target = self.documents / "link.redouble", self.documents / "target"
        target.write_text("Longer than a new game. " * 100)
        link.symlink_to(target)
        self.cli("new")
        self.launch()
        self.export(link, holder=target)
        self.assertTrue(link.is_symlink())

    def test_orca_speaks_a_move(self):
        self.cli("new", "--size", 3, "--seed", 1)
        orca = Orca(self, self.documents)
        self.launch()
        orca.wait_for_window()
        self.keys("Up")
        orca.hear("Move 1, Up. New 2 at row 3, column 3. Score 0.")


if __name__ == "__main__":
    unittest.main()

"""A seeded monkey at the real window. REDOUBLE_ROUNDS and REDOUBLE_SEED choose the run."""

import os
import random
import resource
import unittest

from product import DATA, until
from window import WindowTest

KEYS = {
    **dict.fromkeys(["Left", "Down", "Right", "Up"], 16),
    "ctrl+z": 8,
    "Escape": 8,
    **dict.fromkeys(["ctrl+y", "ctrl+h", "ctrl+r", "ctrl+Return"], 2),
    **dict.fromkeys(["ctrl+n", "ctrl+shift+n", "ctrl+g", "ctrl+t", "ctrl+v", "End", "r"], 1),
}

FILES = ["3x3-brisk.redouble", "5x5-unfinished.redouble"]


class Monkey(WindowTest):
    def setUp(self):
        super().setUp()
        self.dice = random.Random(int(os.environ.get("REDOUBLE_SEED", "1")))
        self.kept = set()  # games that only deleting may take away
        self.deleted = False  # since the scores were last read
        self.best = {}

    def pick(self):
        return self.dice.choice(self.cli("list"))["id"]

    def type_keys(self):
        self.keys(*self.dice.choices(list(KEYS), list(KEYS.values()), k=25))

    def run_action(self):
        name = self.dice.choice(["continue-game", "replay-game"])
        self.activate(name, f"<int64 {self.pick()}>")

    def watch_the_coach(self):
        self.keys("Escape", "Escape", "Escape")
        self.activate("autoplay")

    def delete(self):
        game = self.pick()
        self.activate("delete-game", f"<int64 {game}>")
        if self.dice.random() < 0.5:
            self.type_keys()
            self.activate("undelete")
        # Had the monkey been slow, the offer might have run out.
        self.kept.discard(game)
        self.deleted = True

    def run_script(self):
        self.run_cli("move", self.dice.choice(["current", self.pick()]), "LDRU")

    def import_game(self):
        self.cli("import", DATA / "games" / self.dice.choice(FILES))

    def back_up_or_restore(self):
        backup = self.folder / "backup"
        self.output("restore" if backup.exists() and self.dice.random() < 0.5 else "backup", backup)

    def fill_the_disk(self):
        resource.prlimit(self.app.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        self.type_keys()
        resource.prlimit(self.app.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    def shows(self, game):
        names = [name for name, _, _ in self.widgets()]
        board = f"Board, {game['columns']} by {game['rows']}"
        return {board, str(game["score"]), "Main Menu"} <= set(names) and not self.find("Not saved")

    def check_the_board(self):
        """The game that the window shows must come to be the stored one."""

        def agree():
            self.keys("Escape")
            self.activate("retry-save")
            game = self.run_cli("show", "current", "--json").returncode == 0 and self.current()
            return game and self.shows(game) and game

        return until(agree, "the window and the file to agree")

    def check_the_library(self):
        games = self.cli("list")
        self.assertLessEqual(self.kept, {game["id"] for game in games})
        self.kept |= {game["id"] for game in games if game["length"] and not game["branch"]}
        for table in (), ("--unassisted",):
            scores = [game["score"] for game in self.cli("scores", *table)]
            if not self.deleted:
                self.assertGreaterEqual(len(scores), len(self.best.get(table, [])))
                for score, before in zip(scores, self.best.get(table, []), strict=False):
                    self.assertGreaterEqual(score, before)
            self.best[table] = scores
        self.deleted = False

    def test_nothing_shown_is_lost(self):
        acts = {
            self.type_keys: 12,
            self.run_action: 3,
            self.watch_the_coach: 1,
            self.delete: 1,
            self.run_script: 1,
            self.import_game: 1,
            self.back_up_or_restore: 1,
            self.fill_the_disk: 1,
        }
        for number in range(int(os.environ.get("REDOUBLE_ROUNDS", "4"))):
            self.launch()
            self.check_the_board()
            for act in self.dice.choices(list(acts), list(acts.values()), k=15):
                act()
                self.check_the_library()
            game = self.check_the_board()
            # Quitting lets a sanitizer look for leaks.
            (self.kill if number % 2 else self.quit)()
            self.assertEqual(
                self.cli("show", game["id"], "--at", game["moves"])["board"], game["board"]
            )
            self.assertEqual(self.cli("check")["problems"], [])


if __name__ == "__main__":
    unittest.main()

"""Saved games in the real window: lists, replays, reviews and files."""

import subprocess
import unittest

from product import BINARY, DATA, until
from window import WindowTest, is_focused, xdotool

GAMES = DATA / "games"


class Library(WindowTest):
    def test_play_open_from_high_scores_scrub_branch_and_play_on(self):
        self.cli("new", "--size", 6)
        self.launch()
        self.play("LDRU" * 15)
        self.keys("ctrl+t")
        self.see("Without Help")
        parent = self.current()
        self.click(self.see("New record"))

        timeline = self.see("Timeline")
        self.drag(self.centre(timeline, 0.9), self.centre(timeline, 0.5))
        label = self.see(f"/{parent['moves']}")
        until(
            lambda: abs(int(label.get_name().split("/")[0]) - parent["moves"] / 2) < 4, "the scrub"
        )
        at = int(label.get_name().split("/")[0]) + 1
        self.keys("Right")
        self.see(f"{at}/{parent['moves']}")
        self.assertEqual(self.current(), parent)

        self.press("Play from Here")
        position = self.cli("show", parent["id"], "--at", at)
        self.wait_for_game(branch=True, moves=at, board=position["board"])
        self.play("RULD")
        until(lambda: self.current()["moves"] > at, "play in the branch")
        self.assertEqual(self.cli("show", parent["id"]), parent)
        self.assertEqual([game["id"] for game in self.cli("scores")], [parent["id"]])
        self.quit()

    def test_lose_review_and_try_again(self):
        self.cli("new", "--size", 3, "--seed", 1)
        self.launch()
        self.play("LDRU" * 40)
        lost = self.wait_for_game(over=True)
        mistakes = self.cli("review", "current")["mistakes"]
        point = max(reversed(mistakes), key=lambda mistake: mistake["loss"])

        self.press("Review")
        self.see(f"Move {point['move']}")
        self.keys("ctrl+h")
        self.press(" from Here")
        self.wait_for_game(branch=True, moves=point["move"] - 1)
        self.play(point["better"])
        self.wait_for_game(moves=point["move"])
        self.assertEqual(self.cli("show", lost["id"]), lost)
        self.quit()

    def test_a_repeated_loss_is_the_same_game_with_the_same_rank(self):
        self.cli("new", "--size", 2)
        self.launch()
        self.play("LDRU" * 20)
        lost = self.wait_for_game(over=True)
        letters = self.directions()

        self.press("Review")
        self.see("Exact cost of all moves")
        self.activate("try-again")
        branch = self.wait_for_game(branch=True)
        self.play(letters[branch["moves"] :])
        self.assertEqual(self.wait_for_game(over=True), lost)
        self.see("1 of 1")
        self.assertEqual(self.cli("list"), [lost])
        self.quit()

    def test_a_hint_in_the_replay_of_an_unfinished_game_counts(self):
        self.launch(GAMES / "5x5-unfinished.redouble")
        self.see("Timeline")
        self.keys("ctrl+h")
        until(lambda: self.cli("show", 2)["hints"] == 1, "the hint to count")
        self.assertEqual(self.cli("show", 2)["moves"], 300)
        self.keys("ctrl+Return")
        self.wait_for_game(branch=True, hints=1)

    def test_continuing_a_long_game_twice_does_not_copy_it(self):
        self.cli("new", "--size", 8, "--seed", 1)
        game = self.cli("move", 1, "-", stdin=b"LDRU" * 50000)
        self.cli("new")
        self.launch()
        for _ in range(3):
            self.activate("continue-game", "<int64 1>")
        self.see("Board, 8 by 8")
        self.quit()
        self.assertEqual(self.cli("list"), [game])

    def test_delete_and_undo(self):
        self.cli("import", GAMES / "3x3-brisk.redouble")
        self.launch()
        self.keys("ctrl+g")
        self.see("1152")
        self.keys("Menu")
        self.see("", "menu item")
        self.keys("Up", "Return")  # the last item, Delete
        self.see("No Games Yet")
        self.assertEqual(self.run_cli("show", 1).returncode, 1)
        self.see("1 game deleted")
        self.press_on_toast("Undo")
        until(lambda: self.run_cli("show", 1).returncode == 0, "the game to return")
        self.assertEqual(self.cli("show", 1)["moves"], 93)
        self.quit()

    def see_focus_on(self, game):
        def has_focus():
            return any(
                role == "list item" and f"Game {game} ·" in name and is_focused(node)
                for name, role, node in self.widgets()
            )

        until(has_focus, f"the focus on game {game}")

    def test_the_focus_stays_where_a_game_was_deleted(self):
        for seed in range(5):
            self.cli("new", "--size", 5, "--seed", seed)
            self.cli("move", "current", "LDRU")
        self.launch()
        self.keys("ctrl+g")
        self.see_focus_on(5)
        self.keys("Down", "Down")
        self.see_focus_on(3)

        xdotool("keydown", "Delete", "sleep", 1.5, "keyup", "Delete")  # long enough to repeat
        self.see_focus_on(2)
        self.keys("End", "Delete")
        self.see("2 games deleted")
        self.see_focus_on(2)
        self.assertEqual([game["id"] for game in self.cli("list")], [5, 4, 2])

    def test_star_and_name_a_game_that_a_branch_came_from(self):
        self.cli("import", GAMES / "3x3-brisk.redouble")
        self.launch()
        self.activate("replay-game", "<int64 1>")
        self.see("Timeline")
        self.keys("Home", "shift+Right", "ctrl+Return")
        self.wait_for_game(branch=True, moves=10)
        self.play("LDRU")
        self.keys("ctrl+g")
        self.press("1 other attempt")
        self.see("Another attempt at game 1, from move 10")

        self.keys("s")
        self.see("Starred, 1152")
        self.keys("s")
        self.see_no("Starred, 1152")
        self.activate("name-game", "<(int64 1, '<b>Best & worst')>")
        self.see("Another attempt at “<b>Best & worst”, from move 10")
        self.see("<b>Best & worst, 1152")

    def test_the_newest_game_is_first_and_comes_back_into_play(self):
        self.cli("import", GAMES / "3x3-brisk.redouble")
        self.launch()
        self.keys("ctrl+g", "Escape")
        self.play("LDRU")
        self.keys("ctrl+g")
        self.see("In progress")
        game = self.current()
        self.keys("Delete")
        self.wait_for_game(moves=0)
        self.keys("ctrl+z")
        self.wait_for_game(**game)

    def test_undo_after_deleting_restores_on_any_page_and_outlasts_a_toast(self):
        self.cli("import", GAMES / "3x3-brisk.redouble")
        self.cli("new", "--size", 8, "--seed", 1)
        game = self.cli("move", "current", "ULDR")
        self.launch()
        self.keys("ctrl+g")
        self.see("In progress")
        self.activate("delete-game", "<int64 1>")
        self.see("1 game deleted")
        self.keys("Escape")
        with self.toast("The clipboard holds no game"):
            self.activate("paste")
        self.see("1 game deleted")
        self.keys("ctrl+z")
        until(lambda: self.run_cli("show", 1).returncode == 0, "the game to return")
        self.assertEqual(self.current(), game)


class Files(WindowTest):
    def test_a_second_launch_opens_its_file_in_the_first(self):
        self.launch()
        subprocess.run([BINARY, GAMES / "3x3-brisk.redouble"], env=self.env, check=True, timeout=60)
        self.see("/93")
        self.keys("End")
        self.see("93/93")

    def test_a_bad_file_is_explained(self):
        bad = self.folder / "<b>&.redouble"
        bad.write_text("redouble 1\nsize 2x2\nodds brisk\nboard\n2 .\n. .\nmoves\nL b2 2\n")
        self.launch(bad)
        self.assertIn("<b>&.redouble", self.see("line 8: Left moves nothing").get_name())
        self.assertEqual(len(self.cli("list")), 1)

    def test_paste_text_that_comes_in_pieces(self):
        self.launch()
        with self.clipboard(b"# a comment\n" * 300_000 + b"2 3\n2 8 4\n0 64 0\n388\n"):
            self.keys("ctrl+v")
            self.wait_for_game(score=388)

    def test_paste_a_position(self):
        self.launch()
        with self.clipboard(b"2 3\r\n2 8 4\r\n0 64 0\r\n388\r\n"):
            self.keys("ctrl+v")
            self.wait_for_game(score=388, board=[[2, 8, 4], [0, 64, 0]])

    def test_a_huge_paste_is_refused(self):
        self.launch()
        with self.clipboard(b"2 " * 40_000_000):
            self.keys("ctrl+v")
            self.see("larger than 64 MiB")

    def test_back_up_and_restore_through_the_chooser(self):
        self.cli("new", "--seed", 1)
        game = self.cli("move", "current", "LDRU")
        self.allow_gtks_chooser()
        self.launch()
        backup = self.folder / "mine.redouble-backup"
        self.activate("backup")
        self.choose_file("Back Up Games", backup)
        until(backup.exists, "the backup")

        self.activate("delete-game", "<int64 1>")
        self.wait_for_game(moves=0)
        self.activate("restore")
        self.choose_file("Restore Games", backup)
        self.wait_for_game(moves=game["moves"], board=game["board"])

    def test_export_and_open_through_the_chooser(self):
        self.cli("new", "--seed", 1)
        self.cli("move", "current", "LDRU")
        self.allow_gtks_chooser()
        self.launch()
        self.keys("ctrl+s")
        self.choose_file("Export Game", self.folder / "mine")
        until((self.folder / "mine.redouble").exists, "the export")
        self.assertEqual((self.folder / "mine.redouble").read_bytes(), self.output("export", 1))

        self.focus(self.window)
        self.keys("ctrl+o")
        self.choose_file("Open Games", GAMES / "3x3-brisk.redouble")
        until(lambda: self.cli("list")[0]["score"] == 1152, "the import")


if __name__ == "__main__":
    unittest.main()

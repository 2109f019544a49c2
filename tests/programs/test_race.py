"""Races, codes, the game of the day and Progress, in the real window."""

import unittest

from product import until
from window import WindowTest, read_clipboard


class RaceTest(WindowTest):
    def play_to_the_end(self):
        while not self.current()["over"]:
            self.play("LDRU" * 5)
        return self.current()

    def test_a_game_is_exported_and_raced_elsewhere_across_a_restart(self):
        self.cli("new", "--size", 3)
        self.launch()
        self.play("LDRU")
        self.assertIsNone(self.current()["code"])
        original = self.play_to_the_end()
        letters = self.directions()
        replay = self.folder / "friend.redouble"
        self.output("export", "current", "--output", replay)
        self.quit()

        self.env["XDG_DATA_HOME"] = str(self.folder / "elsewhere")
        self.launch(replay)
        self.see("Play from Here")
        (rival,) = [game for game in self.cli("list") if game["length"] > 0]
        self.activate("race")
        self.see("Move to start the race")
        self.play(letters[:5])
        self.wait_for_game(moves=5, rival=rival["id"])
        self.keys("space")
        self.see("Paused")
        self.quit()

        self.launch()
        self.see("Paused")
        self.keys("F10")
        self.see("", "menu item")
        self.keys("Escape")
        until(lambda: not self.find("", "menu item"), "the menu to close")
        self.play(letters[5])
        self.see_no("Paused")
        self.play(letters[6:])
        race = self.wait_for_game(over=True, rival=rival["id"], ranked=False)
        for key in "board", "score", "code":
            self.assertEqual(race[key], original[key])
        self.see("The race is a tie")
        self.assertEqual(self.cli("scores"), [])

        self.keys("Return")
        self.wait_for_game(moves=0, rival=rival["id"])
        self.see("Move to start the race")

    def test_a_shared_result_starts_its_deal_when_pasted(self):
        self.cli("new", "--size", 2, "--seed", 2)  # one that does not end on no points
        self.launch()
        game = self.play_to_the_end()
        start = self.cli("show", game["id"], "--at", 0)["board"]
        self.press("Share")
        until(lambda: game["code"] in read_clipboard().decode(), "the code on the clipboard")
        self.assertIn(b"No help", read_clipboard())
        self.keys("ctrl+v")
        self.wait_for_game(moves=0, board=start, code=game["code"], ranked=False)
        self.see("Score to Beat")
        self.see(str(game["score"]), "label")

    def test_a_copied_picture_hides_a_secret_code_as_an_exported_one_does(self):
        self.launch()
        self.play("LDRU" * 2)
        until(lambda: self.current()["moves"] > 3, "moves")
        self.quit()
        self.assertIsNone(self.cli("race", "current")["code"])
        exported = self.output("export", "current", "--format", "png")

        self.launch()
        self.see("Move to start the race")
        self.activate("copy", "<'png'>")
        copied = until(lambda: read_clipboard("-target", "image/png"), "the picture")
        self.assertTrue(copied == exported, "the two pictures differ")

    def test_todays_game_goes_on_instead_of_starting_again(self):
        self.launch()
        self.keys("ctrl+d")
        self.wait_for_game(odds="classic", ranked=True)
        self.play("LDRU")
        attempt = until(lambda: self.current()["moves"] > 1 and self.current(), "moves")["id"]
        self.keys("ctrl+n")
        self.wait_for_game(odds="brisk")
        self.keys("ctrl+d")
        self.wait_for_game(id=attempt, ranked=True)

    def test_todays_result_is_shown_before_another_go(self):
        self.launch()
        self.keys("ctrl+d")
        self.wait_for_game(odds="classic", ranked=True)
        attempt = self.play_to_the_end()
        self.see("Today’s Game · Rank 1 of 1")

        self.keys("ctrl+n")
        self.wait_for_game(odds="brisk")
        self.keys("ctrl+d")
        self.wait_for_game(id=attempt["id"])
        self.press("Play Again")
        self.wait_for_game(moves=0, odds="classic", ranked=False)

    def test_progress_is_read_and_replayed_by_keyboard(self):
        self.cli("new", "--size", 2)
        self.launch()
        self.keys("ctrl+shift+t")
        self.see("No Finished Games Yet")
        self.keys("Escape")
        game = self.play_to_the_end()
        self.keys("ctrl+shift+t")
        self.see(f": {game['score']} with tile")
        self.keys("Return")
        self.see("Play from Here")


if __name__ == "__main__":
    unittest.main()

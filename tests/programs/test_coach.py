"""The coach in the real window: reviews, retries, watching it play, and solved boards."""

import unittest

from product import DATA, until
from window import WindowTest

NAMES = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


class Review(WindowTest):
    def test_every_mistake_can_be_visited_and_compared(self):
        replay = DATA / "games/slow-decline.redouble"
        [game] = self.cli("import", replay)
        review = self.cli("review", game["id"])
        stops = {mistake["move"] - 1: mistake for mistake in review["mistakes"]}
        self.assertGreater(len(stops), 1)

        self.launch(replay)
        self.see("Timeline")
        self.keys("r")
        self.see("Try Again", "button")
        self.keys("Home")
        self.see("A steady player’s chance of making 512")
        for position in sorted({*stops, review["last_good"]}):
            self.keys("Next")
            if position in stops:
                self.see(f"Before move {position + 1} of")
                self.see("Compare the Two Boards")
            else:
                self.see("This is the last good position")
                self.see_no("Play from Here")

        first = review["mistakes"][0]
        self.keys("Home", "Next", "c")
        self.see(f"Played: {NAMES[first['played']]}")
        self.see(f"Better: {NAMES[first['better']]}")

    def test_a_retry_gets_further(self):
        # Down is stuck at once, whichever tile appears.
        self.launch(self.position_file("1024 512 256 128/8 16 32 64/4 8 16 256/8 16 32 ."))
        self.see("Board, 4 by 4")
        self.play("D")
        lost = self.wait_for_game(over=True)

        self.press("Where did I lose?")
        self.see("Chance of being stuck within 6 moves: 100% after Down")
        self.press("Try Again")
        self.wait_for_game(branch=True, moves=0)
        self.play("R")
        self.wait_for_game(moves=1)
        self.assertIsNone(self.find("further than before"))
        with self.toast("You have got further than before!"):
            self.play("U")
        self.assertEqual(self.cli("show", lost["id"]), lost)
        self.quit()


class Watching(WindowTest):
    def test_pause_step_and_speed(self):
        self.cli("new", "--seed", 1)
        self.cli("move", "current", "LDRU")
        self.launch()
        self.activate("autoplay")
        self.see("The coach is playing")
        until(lambda: self.current()["branch"] and self.current()["moves"] > 4, "the first move")
        self.keys("space")
        self.see("The coach has paused")
        moves = self.current()["moves"]

        self.keys("period", "period")
        self.wait_for_game(moves=moves + 2)
        self.keys("ctrl+c", "plus")
        self.see("15/s")
        self.assertEqual(self.current()["moves"], moves + 2)

        self.keys("space")
        until(lambda: self.current()["moves"] > moves + 10, "the coach to go on")
        self.keys("ctrl+t", "Escape")
        self.see("The coach has paused")
        self.keys("Escape")
        self.see("The coach has stopped")

        stopped = self.current()
        self.activate("autoplay")
        until(lambda: self.current()["moves"] > stopped["moves"], "the coach to go on again")
        self.assertEqual(self.current()["id"], stopped["id"])
        self.quit()


class Solving(WindowTest):
    def test_a_small_board_is_reviewed_exactly(self):
        self.cli("new", "--size", "3x2", "--seed", 1)
        self.assertTrue(self.cli("move", "current", "LDRU" * 40)["over"])
        self.launch()
        self.press("Where did I lose?")
        self.see("Exact cost of")
        self.keys("End")
        self.see("Exact cost of all moves")
        self.quit()


if __name__ == "__main__":
    unittest.main()

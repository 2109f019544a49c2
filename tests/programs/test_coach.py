"""The coach in the real window: reviews, retries, watching it play, and solved boards."""

import unittest

from product import DATA, until
from window import WindowTest, is_focused, xdotool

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
        self.see("You made 1024")
        self.see("For your next game: ")
        self.see(f"Move {review['mistakes'][0]['move']}")
        self.keys("Return")

        for position, mistake in stops.items():
            self.see(f"{position + 1}/{game['moves']}")
            played, better = NAMES[mistake["played"]], NAMES[mistake["better"]]
            self.see(f"You played {played}. {better} was better.")
            self.see(f"After {better}", "button")
            self.keys("Next")
            if not any(later > position for later in stops):
                break
            following = min(later for later in stops if later > position)
            others = {review["last_good"], (review["corner_lost"] or 0) - 1}
            self.keys(*["Next"] * sum(position < other < following for other in others))

        self.keys("Home")
        self.see("A steady player’s chance of making 512")
        self.keys("Escape")
        self.see("Find Better Moves")

    def test_another_attempt_has_an_aim_and_a_way_back(self):
        # Down is stuck at once, whichever tile appears.
        self.launch(self.position_file("256 128 64 8/8 16 32 64/4 8 16 128/8 16 32 ."))
        self.see("Board, 4 by 4")
        self.play("D")
        lost = self.wait_for_game(over=True)

        self.press("Review")
        self.see("Move 1")
        self.keys("Return")
        self.press("Make 512 from Here")
        self.wait_for_game(branch=True, moves=0)
        self.see("Goal: 512")
        self.keys("Escape")
        self.see("You played Down. Right was better.")

        self.keys("ctrl+Return")
        self.play("R" + "LDRU" * 150)
        self.see("First attempt: 256, with 0 points")
        self.keys("ctrl+shift+n")
        self.see("You played Down. Right was better.")
        self.assertEqual(self.cli("show", lost["id"]), lost)
        self.quit()


class Practice(WindowTest):
    def test_own_mistakes_are_asked_and_a_miss_is_kept(self):
        [game] = self.cli("import", DATA / "games/slow-decline.redouble")
        exercises = self.cli("practice")
        self.launch()
        self.keys("ctrl+l")
        self.see("Finish 4 more 4×4 games")
        self.see("ready to practise")
        self.press("Practise")
        self.see(f"Mistake 1 of {len(exercises)}")

        played = self.see("Find a better move").get_name().split()[2][0]
        self.play(played)
        self.see("Try another move")
        self.play(exercises[0]["pass"][0])
        until(lambda: self.find("Well played") or self.find("Now go on to"), "the praise")

        self.assertEqual(self.cli("practice"), exercises[1:])
        self.assertEqual([x for x in self.cli("list") if x["length"] > 0], [game])
        self.quit()

    def test_how_to_play_leads_through_the_first_lesson(self):
        exercises = self.cli("lessons")[0]["exercises"]
        self.launch()
        self.activate("how-to-play", owner="")
        row = self.see("Take the First Lesson")
        self.focus(max(xdotool("search", "--onlyvisible", "--pid", self.app.pid).split(), key=int))
        until(lambda: is_focused(row) or self.keys("Tab"), "the focus")
        self.keys("Return")
        self.see("An example")
        self.focus(self.window)

        for number, exercise in enumerate(exercises[1:], 1):
            self.keys("Return")
            self.see(f"Exercise {number} of 11")
            self.play(exercise["pass"][-1])
        self.keys("Return")
        self.see("Solved at the first try: 11 of 11")
        self.keys("Return")
        self.see("A full row cannot slide")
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
        self.press("Review")
        self.see("Exact cost of all moves")
        self.keys("Return")
        self.see("Cost in points")
        self.quit()


if __name__ == "__main__":
    unittest.main()

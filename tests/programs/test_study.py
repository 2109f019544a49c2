"""Pasting, editing and copying positions."""

import unittest

from product import until
from window import WindowTest, read_clipboard, xdotool

GRID = b"What now?\n| 2 |   |   | 4 |\n| 8 |16 |   | 2 |\n|128|64 |32 | 4 |\n|256|512|1024|2048|"


class Study(WindowTest):
    def wait_for_code(self, code):
        def copied():
            self.activate("copy", "<'code'>")
            return read_clipboard() == code

        until(copied, f"the board to be {code}")

    def test_paste_edit_read_the_ratings_and_play_on(self):
        self.launch()
        with self.clipboard(GRID):
            self.keys("ctrl+v")
            self.see("Board editor, 4 by 4")
        self.see("Hint: ", "label")

        # "3" is completed to 32. On the full board, only the last column can merge.
        self.keys("Right", "3", "space", "2", "Down", "8")
        self.keys("Right", "4")
        self.wait_for_code(b"15123432765289ab")
        ratings = until(lambda: self.find("Hint: ", "label"), "the ratings").get_name()
        self.assertRegex(ratings, r"^Hint: (Up\..* Down|Down\..* Up) is (fine|risky|losing)\.$")
        self.assertEqual(len(self.cli("list")), 1)

        self.press("Play from Here")
        self.wait_for_game(ranked=False, moves=0, code=None)
        self.play("D")
        game = self.wait_for_game(moves=1, score=8, ranked=False, odds="classic")
        self.assertEqual(game["board"][2:], [[128, 64, 32, 8], [256, 512, 1024, 2048]])

    def test_typing_starts_at_the_top_left_wherever_the_focus_is(self):
        self.launch()
        self.keys("ctrl+e", "Down", "Right", "Escape", "ctrl+e")
        self.see("Board editor, 4 by 4")
        self.keys("shift+Tab", "8")
        self.wait_for_code(b"3000000000000000")

    def test_after_a_slide_the_new_tile_is_typed_into_an_empty_cell(self):
        self.launch()
        self.keys("ctrl+e", "Right", "8", "Left", "shift+Left", "4")
        self.wait_for_code(b"3200000000000000")

    def test_the_pointer_sets_cells_and_follows_a_game(self):
        self.launch()
        self.keys("ctrl+e")
        editor = self.see("Board editor, 4 by 4")
        x, y = self.centre(editor, across=1 / 8)
        point = ["mousemove", "--window", self.window, x, y + 20]
        xdotool(*point, "click", 1)
        self.press("64")
        self.wait_for_code(b"0000000060000000")
        xdotool(*point, "click", 4, "click", 4, "click", 5)
        self.wait_for_code(b"0000000070000000")

        self.press("Slide Right")
        self.see("Place the new tile")
        xdotool(*point, "click", 3)
        self.see("Hint: ", "label")
        self.press("Rotate")
        self.wait_for_code(b"0200000000000700")
        self.keys("ctrl+z", "m")
        self.wait_for_code(b"0000000070020000")
        self.quit()

    def test_a_paste_is_a_deal_a_board_or_an_error(self):
        deal = self.cli("new", "--size", 5, "--seed", 1)
        self.cli("new")
        self.launch()
        with self.clipboard(b"1020000a0"):
            self.keys("ctrl+v")
            self.see("Board editor, 3 by 3")
        with self.clipboard(f"Play the same tiles: {deal['code']}".encode()):
            self.keys("ctrl+v")
            self.wait_for_game(board=deal["board"])
        with self.clipboard(b"2 0 4\n0 0\n0 8 0"):
            self.keys("ctrl+v")
            self.see("row 2 has 2 cells instead of 3")

    def test_a_copied_position_pastes_back_and_only_taking_it_is_a_hint(self):
        self.launch()
        self.see("Board, 4 by 4")
        self.play("LDRU")
        until(lambda: self.current()["moves"] > 1, "some moves")
        with self.toast("Position copied"):
            self.keys("ctrl+c")
        grid = self.output("export", "current", "--format", "board")
        self.assertEqual(read_clipboard(), b"```\n" + grid + b"```")
        self.assertEqual(self.current()["hints"], 0)

        self.keys("ctrl+v")
        self.see("Hint: ", "label")
        self.wait_for_code(self.output("export", "current", "--format", "code").strip())
        self.assertEqual(self.current()["hints"], 0)

        with self.toast("Counted as a hint"):
            self.keys("Escape", "ctrl+shift+e")
        self.wait_for_game(hints=1, ranked=True)

    def test_a_replay_is_copied_and_studied_where_it_stands(self):
        self.cli("new", "--size", "3x2", "--seed", 1)
        start = self.output("export", "current", "--format", "code").strip()
        self.cli("move", "current", "LDRU")
        self.launch()
        self.see("Board, 3 by 2")
        self.keys("ctrl+r")
        self.see("Timeline")
        self.keys("space", "Home")
        self.wait_for_code(start)
        self.activate("copy", "<'png'>")
        until(lambda: read_clipboard("-t", "image/png").startswith(b"\x89PNG"), "a picture")

        self.keys("ctrl+shift+e")
        self.see("Board editor, 3 by 2")
        self.wait_for_code(start)


if __name__ == "__main__":
    unittest.main()

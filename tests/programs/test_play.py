"""Playing in the real window."""

import random
import re
import time
import unittest

from product import until
from window import Atspi, WindowTest, is_focused, pump, xdotool

# Each dialog's action, whose action that is, and a text that only the dialog has.
DIALOGS = [
    ("preferences", "", "Animation Speed"),
    ("about", "", "Legal"),
    ("enter-code", "/window/1", "Enter the code that"),
]


class Playing(WindowTest):
    def test_200_quick_keys_survive_sigkill_and_can_be_undone(self):
        letters = "".join(random.Random(1).choices("UDLR", k=200))
        start = self.cli("new", "--size", 5, "--seed", 11)
        expected = self.cli("move", "current", letters)
        self.assertGreater(expected["moves"], 180)
        self.cli("new", "--size", 5, "--seed", 11)

        self.launch()
        self.play(letters)
        self.see(f"{expected['score']}", "label")
        self.wait_for_game(moves=expected["moves"])
        self.kill()
        self.assertEqual(self.current()["board"], expected["board"])

        self.launch()
        self.keys(*["ctrl+z"] * 200)
        self.wait_for_game(moves=0, board=start["board"], undos=expected["moves"])
        self.keys("ctrl+shift+z", "ctrl+y")
        self.wait_for_game(moves=2)
        self.quit()

    def test_every_set_of_keys(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch()
        self.keys(*"wasd", *"khjl", "KP_Up", "KP_Left", "KP_Down", "KP_Right")
        self.wait_for_game(moves=12)
        self.assertEqual(self.directions(), "ULDR" * 3)

    def test_arrow_buttons(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch()
        self.see("Board, 8 by 8")
        self.assertIsNone(self.find("Left", "button"))
        self.quit()

        keyfile = self.folder / "glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text("[io/github/redouble/Redouble]\narrow-buttons=true\n")
        self.launch(GSETTINGS_BACKEND="keyfile", XDG_CONFIG_HOME=str(self.folder))
        for name in "Up", "Left", "Down", "Right":
            self.click(self.see(name, "button"))
        self.wait_for_game(moves=4)
        self.assertEqual(self.directions(), "ULDR")

    def test_a_click_leaves_the_keys_with_the_board(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch()
        self.play("ULD")
        self.click(self.see("Undo", "button"))
        self.wait_for_game(moves=2)
        self.click(self.see("Redo", "button"))
        self.wait_for_game(moves=3)
        self.keys("Tab")
        self.play("RU")
        self.wait_for_game(moves=5)

    def test_tab_reaches_the_header_bar(self):
        self.launch()
        menu = self.see("New Game", "button")
        self.keys("Tab", "Tab", "Tab", "Tab")
        until(lambda: is_focused(menu), "the focus")

    def test_toasts_may_follow_each_other_quickly(self):
        self.launch(MALLOC_PERTURB_="165", GLIBC_TUNABLES="glibc.malloc.tcache_count=0")
        for count in range(1, 15):
            self.play("LDRU" * count)
            self.keys("ctrl+n")
        self.wait_for_game(id=15)
        self.quit()

    def test_new_game_keeps_the_old_one(self):
        self.launch()
        self.play("LDRU")
        old = until(lambda: self.current()["moves"] > 1 and self.current(), "moves")
        self.keys("ctrl+n")
        self.wait_for_game(moves=0)
        self.press_on_toast("Go Back")
        self.wait_for_game(id=old["id"])
        self.keys("ctrl+n", "ctrl+n", "ctrl+n")
        self.wait_for_game(id=5)
        self.assertEqual([game["id"] for game in self.cli("list")], [5, old["id"]])
        self.keys("ctrl+shift+n")
        self.wait_for_game(id=old["id"])

    def test_choices_and_size_are_remembered(self):
        self.launch(GSETTINGS_BACKEND="keyfile", XDG_CONFIG_HOME=str(self.folder))
        self.click(self.see("Size and Difficulty", "button"))
        self.see("6×6")
        self.keys("Down", "Left", "Left", "space")
        self.keys("Tab", "Tab", "Tab", "Up", "space", "alt+s")
        self.wait_for_game(columns=6, odds="classic")
        self.focus(self.window)
        xdotool("windowsize", "--sync", self.window, 444, 555)
        frame = self.see("Redouble", "frame")
        until(lambda: 400 < frame.get_extents(Atspi.CoordType.WINDOW).width <= 444, "the new size")
        self.quit()

        self.launch(GSETTINGS_BACKEND="keyfile", XDG_CONFIG_HOME=str(self.folder))
        self.assertIn("444x555", xdotool("getwindowgeometry", self.window))
        self.keys("ctrl+n")
        self.wait_for_game(id=3, columns=6, odds="classic")

    def open_dialog(self, action, owner, landmark):
        """Before libadwaita 1.5 a dialog is a window, and no window manager gives it the focus."""
        self.launch()
        self.activate(action, owner=owner)
        self.see(landmark)
        windows = xdotool("search", "--onlyvisible", "--pid", self.app.pid).split()
        self.focus(max(windows, key=int))

    def test_ctrl_q_does_not_stop_at_an_open_dialog(self):
        for dialog in DIALOGS:
            self.open_dialog(*dialog)
            self.quit()

    def test_ctrl_w_closes_only_the_dialog(self):
        for dialog in DIALOGS:
            self.open_dialog(*dialog)
            self.keys("ctrl+w")
            self.see_no(dialog[-1])
            self.focus(self.window)
            self.quit()

    def test_ctrl_w_closes_the_window(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch()
        self.play("UL")
        self.keys("ctrl+w")
        self.wait_for_exit()
        self.assertEqual(self.directions(), "UL")

    def test_time_in_another_window_does_not_count(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch()
        self.play("U")
        self.wait_for_game(moves=1)
        began = time.monotonic()
        self.refocus(seconds=3)
        self.play("L")
        self.wait_for_game(moves=2)
        present = time.monotonic() - began - 3
        millis = int(self.output("export", "current").split()[-1])
        self.assertLess(millis / 1000, present + 2)

    def test_a_win_is_celebrated_and_play_goes_on(self):
        self.launch(self.position_file("1024 1024 ./. . ./. . ."))
        self.see("Board, 3 by 3")
        with self.toast("You made 2048"):
            self.play("L")
        self.play("DR")
        until(lambda: self.current()["moves"] > 1, "more moves")

    def test_enter_starts_a_new_game_unless_it_was_held(self):
        self.launch(self.position_file("8 8/32 64"))
        game = self.wait_for_game(columns=2)
        x, y = self.centre(self.see("Board, 2 by 2"))
        self.keys("Return")

        # A drag ends the game, as another key would stop Enter from repeating.
        xdotool("keydown", "Return")
        self.addCleanup(xdotool, "keyup", "Return")
        self.drag((x, y), (x - 90, y))
        self.see("You won, with 64")
        xdotool("sleep", 1, "keyup", "Return")
        self.wait_for_game(id=game["id"], over=True)

        self.keys("Return")
        self.wait_for_game(columns=4, moves=0)

    def test_the_coach_plays_a_branch_until_a_key(self):
        own = self.cli("new")
        self.launch()
        self.play("LDRU")
        # An action could overtake keys that are still on their way, and they would stop the coach.
        self.keys("ctrl+g")
        self.see("In progress")
        self.activate("back")
        self.activate("autoplay")
        until(lambda: self.current()["moves"] > 8, "the coach's moves")
        self.keys("x")
        self.see("The coach has stopped")
        stopped = self.current()
        self.assertEqual((stopped["branch"], stopped["ranked"]), (True, False))
        self.keys("ctrl+shift+n")
        self.wait_for_game(id=own["id"], ranked=True, hints=0)
        self.assertEqual(self.cli("show", stopped["id"]), stopped)

    def test_right_to_left_never_mirrors_the_moves(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch(GTK_DEBUG="invert-text-dir")
        x, y = self.centre(self.see("Board, 8 by 8"))
        self.assertGreater(self.centre(self.see("New Game", "button"))[0], x)
        self.play("L")
        self.drag((x, y), (x + 90, y))
        self.wait_for_game(moves=2)
        self.assertEqual(self.directions(), "LR")


class ScreenReader(WindowTest):
    def hear(self, pattern):
        def found():
            pump()
            return next(filter(None, (re.search(pattern, text) for text in self.heard)), None)

        match = until(found, f"to hear {pattern!r}")
        self.heard.clear()
        return match

    def test_the_board_and_each_move_are_spoken(self):
        self.listen()
        self.launch(self.position_file("2 2 ./. 8 ./. . 16", score=40))
        board = self.see("Board, 3 by 3")
        self.assertTrue(is_focused(board))

        self.keys("b")
        self.hear(
            r"Row 1: 2, 2, empty\. Row 2: empty, 8, empty\. Row 3: empty, empty, 16\. Score 40\."
        )
        self.keys("3")
        self.hear(r"^Row 3: empty, empty, 16\.$")
        self.keys("shift+2")
        self.hear(r"^Column 2: 2, 8, empty\.$")

        self.play("L")
        spoken = self.hear(
            r"^Move 1, Left\. Merged 4 at row 1, column 1\. New (\d) at row (\d), column (\d)\. Score 44\.$"
        )
        value, row, column = map(int, spoken.groups())
        self.assertEqual(self.current()["board"][row - 1][column - 1], value)

        self.keys("ctrl+z")
        self.hear(r"^Took back move 1, Left\. Score 40\.$")
        self.keys("ctrl+h")
        self.hear(r"^Hint: (Up|Down|Left|Right)\..*( \w+ is (fine|risky|losing)\.)+$")

    def test_the_editor_is_spoken(self):
        self.listen()
        self.launch()
        self.keys("ctrl+e")
        editor = self.see("Board editor, 4 by 4")
        self.assertTrue(is_focused(editor))

        self.keys("Right")
        self.hear(r"Row 1, column 2: empty\.$")
        self.keys("8")
        self.hear(r"Hint: (Down|Left|Right)\.")
        self.keys("Down", "Up")
        self.hear(r"Row 1, column 2: 8\.$")
        self.keys("shift+Left")
        self.hear(r"Place the new tile")
        self.keys("m")
        self.hear(r"^Row 1: empty, empty, empty, 8\.")

    def test_a_toast_is_spoken_once(self):
        self.cli("new", "--seed", 1)
        self.cli("move", "current", "LDRU")
        self.listen()
        self.launch()
        self.see("Board, 4 by 4")
        pump()
        self.heard.clear()  # of what earlier tests left unread
        self.keys("ctrl+n")
        until(lambda: pump() or "New game started" in "".join(self.heard), "the toast")
        self.keys("4")
        until(lambda: pump() or "Row 4" in "".join(self.heard), "the row")
        self.assertEqual("".join(self.heard).count("New game started"), 1, self.heard)

    def test_a_high_score_is_spoken_and_no_type_name(self):
        self.launch()
        self.play("LDRULDRU")
        self.keys("ctrl+t")
        self.see("Without Help")
        game = self.current()
        self.see(f"Rank 1, score {game['score']}, best tile ")
        self.assertNotIn("GtkStackPage", [name for name, _, _ in self.widgets()])

    def test_every_control_has_a_name(self):
        self.cli("new")
        self.launch()
        self.play("LDRULDRU")
        for keys, landmark in [
            ((), "Main Menu"),
            (("ctrl+g",), "In progress"),
            (("ctrl+t",), "Without Help"),
            (("Escape", "ctrl+r"), "Timeline"),
            (("r",), "Take a Lesson"),
            (("ctrl+l",), "Nothing to practise"),
        ]:
            self.keys(*keys or ["b"])
            self.see(landmark)
            controls = [
                (name, role)
                for name, role, _ in self.widgets()
                if re.search("button|slider|combo|check", role)
            ]
            self.assertGreater(len(controls), 1)
            self.assertEqual(
                [role for name, role in controls if not name or re.search("^(Gtk|Adw|Rd)|_", name)],
                [],
                landmark,
            )


if __name__ == "__main__":
    unittest.main()

"""What the real Orca says. Debian 12's is too old for announcements; test_play.py covers those."""

import unittest

from orca_log import Orca
from product import DATA
from window import WindowTest


class Speech(WindowTest):
    def start(self, *args):
        self.orca = Orca(self, self.folder)
        # GTK 4.8 warns when Orca asks for a position on the screen.
        self.launch(*args, G_DEBUG="fatal-criticals")
        self.orca.wait_for_window()
        self.press_and_hear("1", "Row 1: ")

    def press_and_hear(self, key, text, times=1):
        self.keys(key)
        self.orca.hear(text, times)

    def test_moves_and_toasts_are_said_once(self):
        self.cli("new", "--size", 3, "--seed", 1)
        self.start()
        script = [
            ("Up", "Move 1, Up. New 2 at row 3, column 3. Score 0."),
            ("Left", "Move 2, Left. New 2 at row 2, column 2. Score 0."),
            ("ctrl+z", "Took back move 2, Left."),
            ("ctrl+n", "New game started"),
            ("4", "Row 4: "),
        ]
        for key, text in script:
            self.press_and_hear(key, text)
        self.assertEqual([self.orca.said().count(text) for _, text in script], [1] * len(script))

    def test_asking_twice_is_answered_twice(self):
        self.cli("new", "--size", 3, "--seed", 1)
        self.start()
        self.press_and_hear("2", "Row 2: ")
        self.press_and_hear("2", "Row 2: ", times=2)

    def test_a_move_is_said_while_a_button_has_the_focus(self):
        self.cli("new", "--size", 3, "--seed", 1)
        self.cli("move", "current", "UL")
        self.start()
        self.press_and_hear("Tab", "push button")
        self.press_and_hear("ctrl+z", "Took back move 2, Left.")

    def test_each_game_in_the_list_is_said(self):
        self.cli("import", DATA / "games/3x3-brisk.redouble")
        self.cli("new", "--size", 3, "--seed", 1)
        self.cli("move", "current", "UL")
        self.start()
        self.press_and_hear("ctrl+g", "In progress")
        self.press_and_hear("Down", "1152")

    def test_each_item_of_a_menu_is_said_once(self):
        self.start()
        script = [("F10", "Today’s Game"), ("Down", "Start From"), ("Down", "This Game")]
        for key, text in script:
            self.press_and_hear(key, text)
        self.assertEqual([self.orca.said().count(text) for _, text in script], [1] * len(script))

    def test_no_type_name_and_no_blank_panel_is_said(self):
        self.cli("import", DATA / "games/3x3-brisk.redouble")
        self.cli("new", "--size", 3, "--seed", 1)
        self.cli("move", "current", "UL")
        self.start()
        for key, text in [
            ("shift+Tab", "Main Menu"),
            ("shift+Tab", "Undo push button"),
            ("ctrl+g", "In progress"),
            ("Tab", "Continue push button"),
            ("ctrl+t", "Size and Difficulty"),
            ("ctrl+e", "Board editor"),
            ("Tab", "Slide Left push button"),
            ("ctrl+n", "New game started"),
            ("F10", "Today’s Game"),
            ("Down", "Start From"),
        ]:
            self.press_and_hear(key, text, self.orca.said().count(text) + 1)
        self.assertNotRegex(self.orca.said(), r"(Gtk|Adw|Rd)[A-Z]|\| +(panel|grouping)")


if __name__ == "__main__":
    unittest.main()

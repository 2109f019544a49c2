"""Touchpad, touchscreen, mouse and keyboard layouts, through a real Wayland compositor."""

import subprocess
import unittest

from product import BINARY, DATA, ProductTest

PLAYER = DATA.parent / "tools" / "wayland-play"


class Gestures(ProductTest):
    def moves_from(self, steps, *env):
        """On this board, each of the first moves in a circle changes something."""
        self.cli("new", "--size", 8, "--seed", 1)
        app = ["env", f"XDG_DATA_HOME={self.folder}", "G_DEBUG=fatal-criticals", *env, BINARY]
        subprocess.run([PLAYER, f"wait 1; {steps}; wait 1", "--", *app], check=True, timeout=240)
        return self.directions()

    def settings(self, text):
        path = self.folder / "glib-2.0" / "settings" / "keyfile"
        path.parent.mkdir(parents=True)
        path.write_text(text)
        return "GSETTINGS_BACKEND=keyfile", f"XDG_CONFIG_HOME={self.folder}"

    def test_swipes_in_four_directions(self):
        self.assertEqual(self.moves_from("swipe up; swipe left; swipe down; swipe right"), "ULDR")

    def test_a_long_slow_swipe_is_one_move(self):
        self.assertEqual(self.moves_from("swipe -600 0 150; swipe 0 600 150"), "LD")

    def test_jitter_diagonals_and_the_wheel_are_no_moves(self):
        noise = "swipe 2 1 3; swipe 20 0 5; swipe 20 0 5; swipe 90 80 12" + "; wheel down" * 4
        self.assertEqual(self.moves_from(f"{noise}; wheel left; swipe up"), "U")

    def test_a_high_resolution_wheel_is_no_move(self):
        self.assertEqual(self.moves_from("wheel left 8; " * 4 + "swipe up"), "U")

    def test_swipes_work_over_the_header_and_the_margin(self):
        steps = "point 512 95; swipe up; point 262 400; swipe left; point 512 665; swipe down"
        self.assertEqual(self.moves_from(steps), "ULD")

    def test_the_preference_reverses_swipes(self):
        env = self.settings("[io/github/redouble/Redouble]\nreverse-swipes=true\n")
        self.assertEqual(
            self.moves_from("natural off; swipe up; swipe left; drag down", *env), "ULD"
        )

    def test_gnome_without_natural_scrolling(self):
        env = self.settings("[org/gnome/desktop/peripherals/touchpad]\nnatural-scroll=false\n")
        self.assertEqual(self.moves_from("natural off; swipe up; swipe left", *env), "UL")

    def test_mouse_drags(self):
        self.assertEqual(
            self.moves_from("drag 0 0 1; drag up; drag -200 0 60; drag down; drag right"), "ULDR"
        )

    def test_touch_moves_tiles_and_not_the_window(self):
        # Had the first touch dragged the window, the last would miss it.
        steps = "touch 0 -250 25; touch left; point 740 600; touch down; touch right"
        self.assertEqual(self.moves_from(steps), "ULDR")

    def test_the_editor_takes_a_tap_and_a_scroll(self):
        """The tap places a 2 after a slide, and the wheel doubles it."""
        slide = "key Control_L+e; wait 1; key 8; key Shift_L+Right"
        steps = f"{slide}; point 460 400; touch 0 0 1; wheel up; key Control_L+Return"
        self.moves_from(steps)
        self.assertEqual(
            sorted(tile for row in self.current()["board"] for tile in row if tile), [4, 8]
        )

    def test_wasd_and_undo_under_any_layout(self):
        wasd = "key w; key a; key s; key d"
        steps = f"key Caps_Lock; {wasd}; key Caps_Lock; layout fr; {wasd}; layout ru; {wasd}"
        self.assertEqual(
            self.moves_from(f"{steps}; key k; key h; key Control_L+z"), "ULDR" * 3 + "U"
        )


if __name__ == "__main__":
    unittest.main()

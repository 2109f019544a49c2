"""Touchpads and wheels on a real X server. Run under "with-desktop --touchpad"."""

import os
import signal
import socket
import struct
import subprocess
import time
import unittest

from window import WindowTest, xdotool

WAIT_FOR_SYNC, MOTION = 1, 2
CLICK = 120  # the driver's units in one click of a wheel
FINGERS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
NATURAL = "libinput Natural Scrolling Enabled"


class Device:
    """One pointer of Xorg's inputtest driver; see xf86-input-inputtest-protocol.h."""

    def __init__(self, name):
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(os.path.join(os.environ["XDG_RUNTIME_DIR"], name))
        self.socket.sendall(struct.pack("=IIHH", 12, 0, 1, 1))
        self.socket.recv(12, socket.MSG_WAITALL)

    def scroll(self, *reports):
        """Sends each (dx, dy), where None is an axis left out, and waits for the server."""
        message = b""
        for dx, dy in reports:
            mask = (dx is not None) << 2 | (dy is not None) << 3
            body = struct.pack("=I4xIQ4x128d", 0, 0, mask, 0, 0, dx or 0, dy or 0, *[0] * 124)
            message += struct.pack("=II", 8 + len(body), MOTION) + body
        self.socket.sendall(message + struct.pack("=II", 8, WAIT_FOR_SYNC))
        self.socket.recv(8, socket.MSG_WAITALL)


def xinput(*args):
    subprocess.run(["xinput", *map(str, args)], check=True)


class Touchpad(WindowTest):
    @classmethod
    def setUpClass(cls):
        cls.touchpad, cls.mouse = Device("touchpad"), Device("mouse")
        cls.addClassCleanup(cls.touchpad.socket.close)
        cls.addClassCleanup(cls.mouse.socket.close)

    def set_property(self, name, bits, *values):
        xinput("set-prop", "--type=int", f"--format={bits}", "touchpad", name, *values)
        self.addCleanup(xinput, "delete-prop", "touchpad", name)

    def start(self, natural, driver="libinput"):
        """Gives the touchpad the properties that its driver would, and opens a board on which each
        of the first moves in a circle changes something."""
        if driver == "libinput":
            self.set_property("libinput Tapping Enabled", 8, 0)
            self.set_property(NATURAL, 8, int(natural))
        else:
            self.set_property("Synaptics Off", 8, 0)
            self.set_property("Synaptics Scrolling Distance", 32, *[-100 if natural else 100] * 2)
        self.sign = -1 if natural else 1
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch()
        self.see("Board, 8 by 8")
        xdotool("mousemove", "--window", self.window, 200, 300)

    def slide(self, letter, steps=20):
        dx, dy = FINGERS[letter]
        for step in range(steps):
            distance = self.sign * (23 + step * 7 % 11)
            self.touchpad.scroll((dx * distance or None, dy * distance or None))

    def lift(self):
        self.touchpad.scroll((0, 0))
        time.sleep(0.1)  # as long as fingers take to come back

    def swipe(self, letters, steps=20):
        for letter in letters:
            self.slide(letter, steps)
            self.lift()

    def assert_moves(self, letters):
        """New Game comes through the same queue, so everything before it has been handled."""
        game = self.current()["id"]
        self.wait_for_game(moves=len(letters))
        self.keys("ctrl+n")
        self.wait_for_game(moves=0)
        self.assertEqual(self.directions(game), letters)

    def test_each_swipe_is_one_move_in_the_fingers_direction(self):
        self.start(natural=False)
        self.swipe("UL")
        self.swipe("DR", steps=300)
        self.assert_moves("ULDR")

    def test_natural_scrolling_is_followed_as_it_changes(self):
        self.start(natural=True)
        self.swipe("UL")
        self.wait_for_game(moves=2)
        xinput("set-prop", "touchpad", NATURAL, 0)
        self.sign = 1
        self.swipe("DR")
        self.assert_moves("ULDR")

    def test_fingers_that_rest_are_still_one_swipe(self):
        self.start(natural=False)
        self.slide("U")
        time.sleep(0.5)
        self.swipe("L")
        self.assert_moves("U")

    def test_a_first_sideways_report_does_not_end_a_swipe(self):
        self.start(natural=False)
        up = [(None, -CLICK)] * 4
        self.touchpad.scroll(*up, (1, None), *up)
        self.lift()
        self.swipe("L")
        self.assert_moves("UL")

    def test_a_pause_ends_a_swipe_where_the_driver_does_not(self):
        self.start(natural=True, driver="synaptics")
        for letter in "UL":
            self.slide(letter, steps=12)
            time.sleep(0.5)
        self.assert_moves("UL")

    def test_wheels_and_jitter_are_no_moves(self):
        self.start(natural=False)
        for step in CLICK, CLICK / 8, 2 * CLICK:
            for _ in range(24):
                self.mouse.scroll((None, step))
            time.sleep(0.3)
        xdotool("click", "--repeat", 4, "--delay", 10, 5)
        self.swipe("LLL", steps=5)
        self.swipe("U")
        self.assert_moves("U")

    def test_a_busy_window_tells_swipes_apart(self):
        self.start(natural=False)
        self.swipe("U")
        self.wait_for_game(moves=1)
        self.app.send_signal(signal.SIGSTOP)
        self.swipe("LDR")
        self.app.send_signal(signal.SIGCONT)
        self.assert_moves("ULDR")


if __name__ == "__main__":
    unittest.main()

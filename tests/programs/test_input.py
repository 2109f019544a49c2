"""Keyboard layouts and dropped files, on X11."""

import re
import subprocess
import sys
import unittest

from product import DATA, until
from window import WindowTest, is_focused, xdotool

REPLAY = DATA / "games/3x3-brisk.redouble"

# A window that offers a file only as a move, and prints whether it was told to delete it.
DRAG_SOURCE = """
import sys, gi
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk
uris = GLib.Bytes(Gio.File.new_for_path(sys.argv[1]).get_uri().encode() + b"\\r\\n")
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)
source = Gtk.DragSource(actions=Gdk.DragAction.MOVE, content=content)
def begin(source, drag):
    print("began")
    drag.connect("notify::selected-action", lambda *_: drag.get_selected_action() and print("wanted"))
source.connect("drag-begin", begin)
source.connect("drag-end", lambda source, drag, delete: print("delete" if delete else "keep"))
window = Gtk.Window(title="Source", decorated=False, default_width=200, default_height=200)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
"""


class Input(WindowTest):
    def test_keys_work_after_leaving_a_submenu(self):
        self.cli("new", "--seed", 1)
        self.launch()
        self.see("Board, 4 by 4")
        self.keys("F10")
        submenu = self.see("Start From")
        until(lambda: is_focused(submenu) or self.keys("Down"), "the focus")
        self.keys("Return")
        self.see("An Empty Board")
        self.keys("Escape")
        moves = self.current()["moves"]
        until(lambda: self.play("LDRU") or self.current()["moves"] > moves, "a move")
        self.quit()

    def test_a_pages_letter_wins_over_a_position(self):
        self.addCleanup(subprocess.run, ["setxkbmap", "us", "-variant", ""], check=True)
        self.keys("Shift_L")  # xdotool's keyboard takes a layout only once it has been used
        subprocess.run(["setxkbmap", "us", "-variant", "colemak"], check=True)
        self.cli("new", "--size", 8, "--seed", 1)
        self.launch(REPLAY)
        us_s = 39  # the code of the key where Colemak has R
        self.see("Timeline")
        self.see_no("You made")
        self.keys(us_s)
        self.see("You made")

        self.keys("Escape")
        self.see("Board, 8 by 8")
        self.keys(us_s)
        self.wait_for_game(moves=1)
        self.assertEqual(self.directions(), "D")

    def test_a_file_offered_as_a_move_is_opened_and_kept(self):
        self.launch()
        log = self.folder / "source.log"
        with log.open("w") as output:
            env = self.env | {"GSK_RENDERER": "cairo", "GTK_A11Y": "none", "G_DEBUG": ""}
            source = subprocess.Popen(
                [sys.executable, "-uc", DRAG_SOURCE, REPLAY], stdout=output, env=env
            )
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        other = until(
            lambda: xdotool("search", "--onlyvisible", "--name", "^Source$"), "it"
        ).strip()
        xdotool("windowmove", "--sync", other, 700, 0)

        def begin():
            xdotool("mouseup", 1, "mousemove", 800, 100, "mousedown", 1)
            xdotool("sleep", 0.2, "mousemove", 780, 100, "mousemove", 750, 100, "sleep", 0.5)
            return "began" in log.read_text()

        def hover():
            xdotool("mousemove", 210, 300, "sleep", 0.1, "mousemove", 200, 300, "sleep", 0.1)
            return "wanted" in log.read_text()

        until(begin, "the drag")
        until(hover, "the window to want the file")
        xdotool("mouseup", 1)
        until(lambda: 1152 in [game["score"] for game in self.cli("list")], "the game to be added")
        ending = until(lambda: re.search(r"(?s)wanted.*(keep|delete)", log.read_text()), "its end")
        self.assertEqual(ending[1], "keep")


if __name__ == "__main__":
    unittest.main()

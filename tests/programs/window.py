"""Drives the real window with xdotool, and reads it as a screen reader does."""

import json
import os
import subprocess
from contextlib import contextmanager, suppress

import gi
from product import BINARY, PATIENCE, ProductTest, until

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

APP_ID = "io.github.redouble.Redouble"
ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def xdotool(*args):
    return subprocess.run(
        ["xdotool", *map(str, args)], capture_output=True, text=True, check=False
    ).stdout


def pump():
    while GLib.MainContext.default().iteration(False):
        pass


def is_laid_out(node):
    """GTK 4.8 calls the pages of a stack visible before they are ever shown."""
    try:
        return node.get_extents(Atspi.CoordType.WINDOW).width > 0
    except GLib.Error:
        return False


def is_focused(node):
    try:
        return node.get_state_set().contains(Atspi.StateType.FOCUSED)
    except GLib.Error:
        return False


def is_active(frame):
    return frame.get_state_set().contains(Atspi.StateType.ACTIVE)


def read_clipboard(*options):
    command = ["xclip", "-out", "-selection", "clipboard", *options]
    return subprocess.run(command, capture_output=True, check=False).stdout


def has_name(name):
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    daemon = "org.freedesktop.DBus"
    arguments = GLib.Variant("(s)", (name,))
    return bus.call_sync(daemon, "/", daemon, "NameHasOwner", arguments, None, 0, -1)[0]


class WindowTest(ProductTest):
    def setUp(self):
        super().setUp()
        self.env["G_DEBUG"] = "fatal-warnings"
        self.app = None
        self.addCleanup(self.kill)

    def launch(self, *args, **env):
        until(lambda: not has_name(APP_ID), "the last instance to leave")
        self.app = subprocess.Popen([BINARY, *map(str, args)], env=self.env | env)
        self.window = until(lambda: self.find_window("^Redouble$"), "the window")
        # With no window manager, a right-to-left window opens off the screen.
        xdotool("windowmove", self.window, 0, 0, "mousemove", 1270, 1390)
        self.focus(self.window)

    def find_window(self, title):
        self.assertIsNone(self.app.poll(), "the program has ended")
        found = xdotool("search", "--onlyvisible", "--all", "--pid", self.app.pid, "--name", title)
        return found.split()[0] if found else None

    def focus(self, window):
        xdotool("windowfocus", "--sync", window)

    def refocus(self, seconds=0):
        """Gives the focus to another window, and back so long after the game has noticed."""
        frame = self.see("Redouble", "frame")
        until(lambda: is_active(frame), "the window to have the focus")
        other = subprocess.Popen(
            ["xmessage", "-title", "Elsewhere", "hello"], stderr=subprocess.DEVNULL
        )
        found = until(
            lambda: xdotool("search", "--onlyvisible", "--name", "^Elsewhere$"), "xmessage"
        )
        self.focus(found.split()[0])
        until(lambda: not is_active(frame), "the window to lose the focus")
        xdotool("sleep", seconds)
        self.focus(self.window)
        other.terminate()
        other.wait()

    def kill(self):
        if self.app is not None:
            status = self.app.poll()
            self.app.kill()
            self.app.wait()
            self.app = None
            self.assertIsNone(status, "the program ended by itself")

    def quit(self):
        self.keys("ctrl+q")
        self.wait_for_exit()

    def wait_for_exit(self, status=0):
        self.assertEqual(self.app.wait(PATIENCE), status)
        self.app = None

    def keys(self, *names):
        # xdotool waits half of its delay after a press, and half after a release.
        xdotool("key", "--delay", 10, *names)

    def play(self, letters):
        self.keys(*(ARROWS[letter] for letter in letters))

    def activate(self, action, parameter="", owner="/window/1"):
        """Runs one of the window's actions, or with no owner the app's, as a script would."""
        path = "/" + APP_ID.replace(".", "/") + owner
        target = ["--session", "--dest", APP_ID, "--object-path", path]
        call = ["--method", "org.gtk.Actions.Activate", action, f"[{parameter}]", "{}"]
        subprocess.run(["gdbus", "call", *target, *call], check=True, stdout=subprocess.DEVNULL)

    def wait_for_game(self, **expected):
        def matching():
            # For a moment there is none, when the window deletes the game in play.
            result = self.run_cli("show", "current", "--json")
            if b"no current game" in result.stderr:
                return None
            self.assertEqual((result.returncode, result.stderr), (0, b""))
            game = json.loads(result.stdout)
            return game if all(game[key] == value for key, value in expected.items()) else None

        return until(matching, f"a current game with {expected}")

    def nodes(self):
        """The visible widgets, one by one: each costs several calls over the bus."""
        pump()
        self.assertIsNone(self.app.poll(), "the program has ended")
        desktop = Atspi.get_desktop(0)
        for index in range(desktop.get_child_count()):
            with suppress(GLib.Error):  # another program has just left
                application = desktop.get_child_at_index(index)
                if application is None or application.get_process_id() != self.app.pid:
                    continue
                application.set_cache_mask(Atspi.Cache.NONE)
                break
        else:
            return
        yield from self.shown(application)

    def shown(self, node):
        for index in range(node.get_child_count()):
            child = node.get_child_at_index(index)
            if child is not None and child.get_state_set().contains(Atspi.StateType.VISIBLE):
                yield child
                yield from self.shown(child)

    def widgets(self):
        """All of them as (name, role, node), or none if they changed while we were reading."""
        with suppress(GLib.Error):
            return [(node.get_name(), node.get_role_name(), node) for node in self.nodes()]
        return []

    def find(self, text, role=""):
        with suppress(GLib.Error):  # they changed while we were reading
            for node in self.nodes():
                named = text in node.get_name() and node.get_role_name().endswith(role)
                if named and is_laid_out(node):
                    return node
        return None

    def see(self, text, role=""):
        return until(lambda: self.find(text, role), f"{text!r} to show")

    def see_no(self, text):
        until(lambda: self.widgets() and not self.find(text), f"{text!r} to go")

    def listen(self):
        """Keeps what a screen reader is given to say."""
        self.heard = []

        def hear(event):
            text = event.any_data if isinstance(event.any_data, str) else ""
            self.heard.append(text.strip())

        listener = Atspi.EventListener.new(hear)
        for kind in "object:property-change:accessible-description", "object:announcement":
            listener.register(kind)
            self.addCleanup(listener.deregister, kind)

    @contextmanager
    def toast(self, text):
        """What is done inside brings this toast. A busy test may look too late, but hears it."""
        self.listen()
        self.see("Redouble", "frame")
        yield
        until(
            lambda: pump() or text in " ".join(self.heard) or self.find(text), f"the toast {text!r}"
        )

    def press(self, label):
        self.see(label, "button").do_action(0)

    def press_on_toast(self, label):
        """libadwaita 1.2 reads freed memory if a toast goes while it is still sliding in."""
        button, heights = self.see(label, "button"), []

        def at_rest():
            heights.append(button.get_extents(Atspi.CoordType.WINDOW).y)
            return heights[-8:] == heights[-1:] * 8

        until(at_rest, "the toast to come to rest")
        button.do_action(0)

    def centre(self, node, across=0.5):
        box = node.get_extents(Atspi.CoordType.WINDOW)
        # Newer GTK subtracts the window's border where it should add it.
        frame = self.see("Redouble", "frame").get_extents(Atspi.CoordType.WINDOW)
        return round(
            box.x - 2 * frame.x + box.width * across
        ), box.y - 2 * frame.y + box.height // 2

    def click(self, node):
        xdotool("mousemove", "--window", self.window, *self.centre(node), "click", 1)

    def drag(self, start, end):
        xdotool("mousemove", "--window", self.window, *start, "mousedown", 1)
        xdotool("mousemove", "--window", self.window, *end, "mouseup", 1)

    @contextmanager
    def clipboard(self, text):
        with subprocess.Popen(
            ["xclip", "-quiet", "-selection", "clipboard"],
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as owner:
            owner.stdin.write(text)
            owner.stdin.close()
            owner.stderr.readline()
            try:
                self.see("Redouble", "frame")
                yield
            finally:
                owner.terminate()

    def allow_gtks_chooser(self):
        """GTK's own file chooser leaks, and warns where there is no file manager."""
        self.env |= {"G_DEBUG": "", "LSAN_OPTIONS": "detect_leaks=0"}

    def choose_file(self, title, path):
        """A chooser drops keys until it has read its folder, and Enter until it has checked the
        name. So each is repeated until it shows its effect. Enter also agrees to replace a file.

        Read no widgets afterwards: a closing window upsets both GTK 4.8's AT-SPI and ours."""
        chooser = until(lambda: self.find_window(f"^{title}$"), "the file chooser")
        self.focus(chooser)

        def type_path():
            self.keys("ctrl+a")
            xdotool("type", "--delay", 2, os.fspath(path))
            # Completion may have left a tail after the cursor.
            self.keys("shift+End", "Delete", "ctrl+a", "ctrl+c", "End")
            with suppress(AssertionError):
                return until(lambda: read_clipboard() == os.fsencode(path), "the copy", timeout=3)

        def accept():
            if chooser not in xdotool("search", "--onlyvisible", "--name", "."):
                return True
            return self.keys("Return")

        until(type_path, "the chooser to take the path")
        until(accept, "the chooser to accept the path")
        return chooser

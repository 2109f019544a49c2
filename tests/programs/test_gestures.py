"""Touchpad, touchscreen, mouse and keyboard layouts, through a real Wayland compositor."""

import json
import os
import subprocess
import sys
import unittest

from product import BINARY, DATA, ProductTest

PLAYER = DATA.parent / "tools" / "wayland-play"

# Runs a program beside KWin's input devices, as its connection.cpp and device.h export them.
WITH_KWIN = """
import sys
from gi.repository import Gio, GLib
def export(path, interface, **values):
    tags = "".join(f'<property name="{name}" type="{value.get_type_string()}" access="read"/>'
                   for name, value in values.items())
    node = Gio.DBusNodeInfo.new_for_xml(f'<node><interface name="{interface}">{tags}</interface></node>')
    bus.register_object("/org/kde/KWin/InputDevice" + path, node.interfaces[0], None,
                        lambda *args: values[args[4]], None)
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
natural = sys.argv[1] == "on"
export("", "org.kde.KWin.InputDeviceManager", devicesSysNames=GLib.Variant("as", ["event0", "event1"]))
for name, touchpad in ("/event0", False), ("/event1", True):
    export(name, "org.kde.KWin.InputDevice", touchpad=GLib.Variant("b", touchpad),
           naturalScroll=GLib.Variant("b", natural == touchpad))
Gio.bus_own_name_on_connection(bus, "org.kde.KWin", 0, None, None)
program = Gio.Subprocess.new(sys.argv[2:], 0)
loop = GLib.MainLoop()
program.wait_async(None, lambda *_: loop.quit())
loop.run()
sys.exit(program.get_status() != 0)
"""


class Gestures(ProductTest):
    def moves_from(self, steps, *env):
        """On this board, each of the first moves in a circle changes something."""
        self.cli("new", "--size", 8, "--seed", 1)
        app = ["env", f"XDG_DATA_HOME={self.folder}", "G_DEBUG=fatal-criticals", *env, BINARY]
        subprocess.run([PLAYER, f"{steps}; rest; key Control_L+q; end", "--", *app], check=True)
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

    def assert_follows(self, natural, *env):
        self.assertEqual(self.moves_from(f"natural {natural}; swipe up; swipe left", *env), "UL")

    def test_gnomes_setting_is_followed(self):
        self.assert_follows("on", "XDG_CURRENT_DESKTOP=ubuntu:GNOME")
        env = self.settings("[org/gnome/desktop/peripherals/touchpad]\nnatural-scroll=false\n")
        self.assert_follows("off", "XDG_CURRENT_DESKTOP=ubuntu:GNOME", *env)

    def test_sways_setting_is_followed(self):
        """A headless sway has no touchpad, so its answer is made up, after its ipc-json.c."""
        swaymsg = self.folder / "swaymsg"
        swaymsg.touch(0o755)
        states = {"on": ("disabled", "enabled"), "off": ("enabled", "disabled")}
        for natural, desktop in ("on", "sway"), ("off", "GNOME"):
            devices = [{"type": "keyboard"}] + [
                {"type": kind, "libinput": {"natural_scroll": state}}
                for kind, state in zip(("pointer", "touchpad"), states[natural], strict=True)
            ]
            swaymsg.write_text(
                f"#!/bin/sh\n/usr/bin/swaymsg --quiet \"$@\" && echo '{json.dumps(devices)}'"
            )
            path = f"PATH={self.folder}:{os.environ['PATH']}"
            self.assert_follows(natural, f"XDG_CURRENT_DESKTOP={desktop}", path)

    def test_kwins_setting_is_followed(self):
        for natural in "on", "off":
            kwin = sys.executable, "-c", WITH_KWIN, natural
            self.assert_follows(natural, "XDG_CURRENT_DESKTOP=KDE", *kwin)

    def test_another_desktop_has_libinputs_default(self):
        self.assert_follows("off", "XDG_CURRENT_DESKTOP=labwc:wlroots")

    def test_a_compositor_that_tells_outranks_any_setting(self):
        if int(os.environ["GTK_VERSION"].split(".")[1]) < 20:
            self.skipTest("GTK passes it on from 4.20")
        steps = "mutter 49; natural on; swipe -600 0 60; rest; busy on; swipe up; busy off; rest"
        steps += "; natural off; swipe 600 0 60; rest; busy on; swipe down; busy off"
        for desktop in "GNOME", "labwc:wlroots":
            self.assertEqual(self.moves_from(steps, f"XDG_CURRENT_DESKTOP={desktop}"), "LURD")

    def test_a_first_flick_is_right_where_the_compositor_does_not_tell(self):
        self.assertEqual(self.moves_from("mutter 48; swipe 0 -120 1; swipe left"), "UL")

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
        slide = "key Control_L+e; rest; key 8; key Shift_L+Right; rest"
        steps = f"{slide}; point 460 400; touch 0 0 1; rest; wheel up; key Control_L+Return"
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

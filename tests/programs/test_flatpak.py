"""Plays inside the bundle that ./dev flatpak installed, with a throwaway home."""

import gzip
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from gi.repository import GLib

APP_ID = "io.github.redouble.Redouble"
TESTS = Path(__file__).resolve().parent.parent


class Bundle(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.command = ["env", "--unset=GSETTINGS_BACKEND", f"HOME={self.home}", "flatpak", "run"]

    def run_cli(self, *args, stdin=b"", options=()):
        command = [*self.command, *options, APP_ID, *map(str, args)]
        return subprocess.run(command, input=stdin, capture_output=True, check=False)

    def cli(self, *args, **options):
        result = self.run_cli(*args, "--json", **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def play(self, steps):
        player = [TESTS / "tools/wayland-play", f"{steps}; rest; key Control_L+q; end", "--"]
        subprocess.run([*player, *self.command, APP_ID], check=True)

    def latest_moves(self):
        lines = self.run_cli("export", "current").stdout.decode().splitlines()
        return "".join(line[0] for line in lines[-4:])

    def test_keys_and_swipes_then_resume(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.play("key Up; swipe left")
        self.assertEqual(self.cli("show", "current")["moves"], 2)
        self.play("key s; key Control_L+r; rest; key End; key Escape; rest; swipe right")
        self.assertEqual(self.latest_moves(), "ULDR")

    def test_swipes_follow_gnome_without_natural_scrolling(self):
        """Flatpak reads the setting from the dconf database outside."""
        for folder in "settings", ".config/dconf":
            (self.home / folder).mkdir(parents=True)
        setting = "[org/gnome/desktop/peripherals/touchpad]\nnatural-scroll=false\n"
        (self.home / "settings/touchpad").write_text(setting)
        command = ["dconf", "compile", ".config/dconf/user", "settings"]
        subprocess.run(command, cwd=self.home, check=True)

        self.cli("new", "--size", 8, "--seed", 1)
        self.play("natural off; swipe up; swipe left")
        self.play("natural off; swipe down; swipe right")
        self.assertEqual(self.latest_moves(), "ULDR")

    def test_files_come_through_standard_input(self):
        replay = (TESTS / "data/games/3x3-brisk.redouble").read_bytes()
        self.assertEqual(self.cli("import", "-", stdin=replay)[0]["score"], 1152)

    def test_a_hidden_path_is_explained(self):
        self.cli("new")
        replay = TESTS / "data/games/3x3-brisk.redouble"
        exports = [
            ("export", "current", "--output", folder / "game.redouble")
            for folder in (self.home, Path("/tmp"), Path("/no/such"))
        ]
        for args in ("import", replay), (replay,), *exports:
            result = self.run_cli(*args)
            self.assertEqual(result.returncode, 1, args)
            self.assertIn(b"sandbox hides this path", result.stderr)

    def test_a_shared_path_works(self):
        self.cli("new")
        shared = Path(self.enterContext(tempfile.TemporaryDirectory(dir=TESTS.parent / "_build")))
        self.run_cli(
            "export", "current", "--output", shared / "game.png", options=[f"--filesystem={shared}"]
        )
        self.assertEqual((shared / "game.png").read_bytes()[:4], b"\x89PNG")

    def test_the_bundle_carries_its_name_and_icon(self):
        """A software store reads them from the header, which is OSTree's for a static delta."""
        bundle = GLib.Bytes((TESTS.parent / f"_build/flatpak/{APP_ID}.flatpak").read_bytes())
        layout = GLib.VariantType("(a{sv}tayay(a{sv}aya(say)sstayay)aya(uayttay)a(yaytt))")
        header = GLib.Variant.new_from_bytes(layout, bundle, False).get_child_value(0)

        def field(name):
            return header.lookup_value(name).get_data_as_bytes().get_data()

        self.assertIn(b"<name>Redouble</name>", gzip.decompress(field("appdata")))
        for icon in "icon-64", "icon-128":
            self.assertEqual(field(icon)[:4], b"\x89PNG")

    def test_the_sdk_lacks_what_gnomes_lacks(self):
        """A build can compose no AppStream data there, with the old tool or the new."""
        script = "command -v meson; command -v appstream-compose || appstreamcli compose --version"
        found = self.run_cli("-c", script, options=["--devel", "--command=sh"])
        self.assertEqual(found.stdout, b"/usr/bin/meson\n")

    def test_the_bundle_speaks_chinese(self):
        self.assertIn(
            "得分", self.run_cli("new", options=["--env=LC_ALL=zh_CN.UTF-8"]).stdout.decode()
        )


if __name__ == "__main__":
    unittest.main()

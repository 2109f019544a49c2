"""Plays inside the bundle that ./dev flatpak installed, with a throwaway home."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

APP_ID = "io.github.redouble.Redouble"
TESTS = Path(__file__).resolve().parent.parent
INSTALLATION = os.environ.get("FLATPAK_USER_DIR") or str(
    Path(os.environ.get("XDG_DATA_HOME", Path.home() / ".local/share")) / "flatpak"
)


class Bundle(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.command = [
            "env",
            f"HOME={self.home}",
            f"FLATPAK_USER_DIR={INSTALLATION}",
            "flatpak",
            "run",
        ]

    def run_cli(self, *args, stdin=b"", options=()):
        command = [*self.command, *options, APP_ID, *map(str, args)]
        return subprocess.run(command, input=stdin, capture_output=True, check=False)

    def cli(self, *args, **options):
        result = self.run_cli(*args, "--json", **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def play(self, steps):
        player = [TESTS / "tools/wayland-play", f"wait 2; {steps}; wait 1; key Control_L+q", "--"]
        subprocess.run([*player, *self.command, APP_ID], check=True, timeout=240)

    def test_keys_and_swipes_then_resume(self):
        self.cli("new", "--size", 8, "--seed", 1)
        self.play("key Up; swipe left")
        self.assertEqual(self.cli("show", "current")["moves"], 2)
        self.play("key s; key Control_L+r; wait 1; key End; key Escape; swipe right")
        moves = self.run_cli("export", "current").stdout.decode().splitlines()[-4:]
        self.assertEqual([line[0] for line in moves], list("ULDR"))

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

    def test_the_bundle_speaks_chinese(self):
        self.assertIn(
            "得分", self.run_cli("new", options=["--env=LC_ALL=zh_CN.UTF-8"]).stdout.decode()
        )


if __name__ == "__main__":
    unittest.main()

"""Runs the built program as its users do. REDOUBLE names the binary."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

BINARY = os.path.abspath(os.environ["REDOUBLE"])
DATA = Path(__file__).resolve().parent.parent / "data"
SOURCE = DATA.parent.parent
PATIENCE = int(os.environ.get("REDOUBLE_TEST_PATIENCE", "120"))  # seconds


def until(probe, what, timeout=PATIENCE):
    """Polls for a true result. The limit only ends a test that would hang."""
    deadline = time.monotonic() + timeout
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.03)
    return result


class ProductTest(unittest.TestCase):
    """Each test has an empty data folder of its own."""

    command = (BINARY,)

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.database = self.folder / "redouble" / "games.db"
        self.cache = self.folder / "cache"
        self.env = os.environ | {
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CACHE_HOME": str(self.cache),
        }

    def run_cli(self, *args, stdin=b"", **options):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS")
        env = {key: value for key, value in self.env.items() if key not in hidden}
        return subprocess.run(
            [*self.command, *map(str, args)],
            input=stdin,
            capture_output=True,
            env=env,
            check=False,
            **options,
        )

    def output(self, *args, **options):
        result = self.run_cli(*args, **options)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout

    def cli(self, *args, **options):
        return json.loads(self.output(*args, "--json", **options))

    def current(self):
        return self.cli("show", "current")

    def directions(self, game="current"):
        lines = self.output("export", game).decode().partition("\nmoves")[2].splitlines()[1:]
        return "".join(line[0] for line in lines)

    def position_file(self, board, score=0):
        """A replay file without moves; rows are split by "/"."""
        rows = board.split("/")
        path = self.folder / "position.redouble"
        header = f"redouble 1\nsize {len(rows[0].split())}x{len(rows)}\nodds classic\nscore {score}"
        path.write_text("\n".join([header, "board", *rows, "moves 0", ""]))
        return path


class ToolTest(ProductTest):
    def tool(self, *command, check=True, **options):
        if shutil.which(command[0]) is None:
            self.skipTest(f"{command[0]} is not installed")
        result = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
        )
        if check:
            self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout

"""flatpak/bundle where the GNOME runtime can be had. A local repository plays Flathub, and serves
the stand-in under GNOME's names. The manifest is ours with a program that builds at once."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

APP_ID = "io.github.redouble.Redouble"
SOURCE = Path(__file__).resolve().parent.parent.parent
MANIFEST = f"flatpak/{APP_ID}.json"
PROGRAM = {
    "name": "echo",
    "buildsystem": "simple",
    "build-commands": ["install -D /usr/bin/echo /app/bin/redouble"],
}

# Beside the stand-in, whose files can then be linked and not copied.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


class Machine:
    """A user's and a system's installation of Flatpak, both empty."""

    def __init__(self, test, *installations_with_flathub):
        self.test = test
        self.folder = Path(test.enterContext(tempfile.TemporaryDirectory(dir=CACHE)))
        self.env = os.environ | {
            "HOME": str(self.folder),
            "FLATPAK_USER_DIR": str(self.folder / "user"),
            "FLATPAK_SYSTEM_DIR": str(self.folder / "system"),
            "FLATPAK_SYSTEM_CACHE_DIR": str(self.folder / "cache"),
            "FLATPAK_CONFIG_DIR": str(self.folder / "etc"),
        }
        for installation in installations_with_flathub:
            self.run("flatpak", "remote-add", installation, "flathub", test.description)

    def run(self, *command):
        result = subprocess.run(
            command, env=self.env, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        self.test.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def build(self):
        """Without flatpak/standin in the copy, the script cannot fall back on it."""
        (self.folder / "flatpak").mkdir(exist_ok=True)
        script = shutil.copy(SOURCE / "flatpak/bundle", self.folder / "flatpak")
        manifest = json.loads((SOURCE / MANIFEST).read_text()) | {"modules": [PROGRAM]}
        (self.folder / MANIFEST).write_text(json.dumps(manifest))
        self.run(script)
        return self.folder / f"_build/flatpak/{APP_ID}.flatpak"

    def assert_runs(self):
        self.test.assertEqual(self.run("flatpak", "run", APP_ID, "hello"), "hello\n")
        self.test.assertIn(
            "org.gnome.Platform", self.run("flatpak", "info", "--show-runtime", APP_ID)
        )


class BundleScript(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        flathub = Path(cls.enterClassContext(tempfile.TemporaryDirectory(dir=CACHE)))
        serve = [SOURCE / "flatpak/standin", "serve", SOURCE / MANIFEST, flathub]
        subprocess.run(serve, check=True, stdout=subprocess.DEVNULL)
        cls.description = flathub / "flathub.flatpakrepo"
        cls.description.write_text(f"[Flatpak Repo]\nUrl={flathub.as_uri()}/\n")

    def test_flathub_as_a_remote_of_the_system(self):
        builder = Machine(self, "--system")
        bundle = builder.build()
        builder.assert_runs()

        for player in Machine(self, "--system"), Machine(self):
            player.run("flatpak", "install", "--user", "--assumeyes", bundle)
            player.assert_runs()

    def test_flathub_as_a_remote_of_both(self):
        builder = Machine(self, "--user", "--system")
        builder.build()
        builder.assert_runs()
        self.assertEqual(builder.run("flatpak", "list", "--system"), "")

        for installation in "--user", "--system":
            builder.run("flatpak", "remote-delete", installation, "--force", "flathub")
        builder.build()
        builder.assert_runs()


if __name__ == "__main__":
    unittest.main()

"""flatpak/bundle where the GNOME runtime can be had. A local repository plays Flathub, and serves
a few of this machine's programs under the names of GNOME's runtime and SDK. The manifest is ours
with a program that builds at once."""

import json
import os
import pwd
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from product import BINARY, SOURCE

APP_ID = "io.github.redouble.Redouble"
BUILT_DATA = Path(BINARY).parent.parent / "data"
MANIFEST = f"flatpak/{APP_ID}.json"
PROGRAM = {
    "name": "echo",
    "buildsystem": "simple",
    "build-commands": [
        "install -D /usr/bin/echo /app/bin/redouble",
        f"install -Dm644 -t /app/share/metainfo {APP_ID}.metainfo.xml",
        f"install -Dm644 -t /app/share/applications {APP_ID}.desktop",
        f"install -Dm644 -t /app/share/icons/hicolor/scalable/apps {APP_ID}.svg",
    ],
    "sources": [
        {"type": "inline", "dest-filename": path.name, "contents": path.read_text()}
        for path in (
            BUILT_DATA / f"{APP_ID}.metainfo.xml",
            BUILT_DATA / f"{APP_ID}.desktop",
            SOURCE / f"data/icons/{APP_ID}.svg",
        )
    ],
}


def make_folder(enter_context):
    """On disk, as an installation is, and open to any user."""
    folder = Path(enter_context(tempfile.TemporaryDirectory(dir="/var/tmp")))
    folder.chmod(0o755)
    return folder


def serve_runtimes(repository, work):
    manifest = json.loads((SOURCE / MANIFEST).read_text())
    programs = ["/usr/bin/sh", "/usr/bin/install", "/usr/bin/echo"]
    libraries = re.findall(r"\s(/\S+) \(", subprocess.check_output(["ldd", *programs], text=True))
    for path in {*programs, *libraries}:
        copy = work / "usr" / path.removeprefix("/usr")[1:]
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    (work / "files").mkdir()

    arch = subprocess.check_output(["flatpak", "--default-arch"], text=True).strip()
    version = manifest["runtime-version"]
    keys = [f"{key}={manifest[key]}/{arch}/{version}" for key in ("runtime", "sdk")]
    for name in manifest["runtime"], manifest["sdk"]:
        (work / "metadata").write_text("\n".join(["[Runtime]", f"name={name}", *keys]))
        export = ["flatpak", "build-export", "--runtime", repository, work, version]
        subprocess.run(export, check=True, stdout=subprocess.DEVNULL)


class Machine:
    """A user's and a system's installation of Flatpak, both empty."""

    def __init__(self, test, *installations_with_flathub):
        self.test = test
        self.account = {}
        self.folder = make_folder(test.enterContext)
        self.env = os.environ | {
            "HOME": str(self.folder),
            "FLATPAK_USER_DIR": str(self.folder / "user"),
            "FLATPAK_SYSTEM_DIR": str(self.folder / "system"),
            "FLATPAK_SYSTEM_CACHE_DIR": str(self.folder / "cache"),
            "FLATPAK_CONFIG_DIR": str(self.folder / "etc"),
        }
        for installation in installations_with_flathub:
            self.run("flatpak", "remote-add", installation, "flathub", test.description)

    def log_in_without_rights(self):
        nobody = pwd.getpwnam("nobody")
        os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self.env |= {"FLATPAK_USER_DIR": str(self.folder / "own")}
        self.env |= {"XDG_RUNTIME_DIR": str(self.folder), "PATH": os.defpath}

        # Flatpak asks the system's bus whether this user is a child. This one knows no accounts.
        options = ["--session", f"--address=unix:dir={self.folder}", "--print-address"]
        bus = subprocess.Popen(["dbus-daemon", *options], stdout=subprocess.PIPE, **self.account)
        self.test.enterContext(bus)
        self.test.addCleanup(bus.terminate)
        self.env["DBUS_SYSTEM_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()

    def run(self, *command, status=0):
        result = subprocess.run(
            command,
            env=self.env,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            **self.account,
        )
        self.test.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout if status == 0 else result.stderr

    def run_script(self, status=0):
        """Without flatpak/standin in the copy, the script cannot fall back on it."""
        (self.folder / "flatpak").mkdir(exist_ok=True)
        script = shutil.copy(SOURCE / "flatpak/bundle", self.folder / "flatpak")
        manifest = json.loads((SOURCE / MANIFEST).read_text()) | {"modules": [PROGRAM]}
        (self.folder / MANIFEST).write_text(json.dumps(manifest))
        return self.run(script, status=status)

    def build(self):
        self.run_script()
        return self.folder / f"_build/flatpak/{APP_ID}.flatpak"

    def assert_runs(self):
        self.test.assertEqual(self.run("flatpak", "run", APP_ID, "hello"), "hello\n")
        self.test.assertIn(
            "org.gnome.Platform", self.run("flatpak", "info", "--show-runtime", APP_ID)
        )


class BundleScript(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        flathub = make_folder(cls.enterClassContext)
        serve_runtimes(flathub, make_folder(cls.enterClassContext))
        cls.description = flathub / "flathub.flatpakrepo"
        cls.description.write_text(f"[Flatpak Repo]\nUrl={flathub.as_uri()}/\n")

    def test_flathub_as_a_remote_of_the_system_needs_no_administrator(self):
        builder = Machine(self, "--system")
        builder.log_in_without_rights()
        bundle = builder.build()
        builder.assert_runs()

        for player in Machine(self, "--system"), Machine(self):
            player.run("flatpak", "install", "--user", "--assumeyes", bundle)
            player.assert_runs()

    def test_without_flathub_the_advice_is_to_add_it(self):
        builder = Machine(self)
        builder.log_in_without_rights()
        self.assertIn("flatpak remote-add --user flathub", builder.run_script(status=1))

    def test_a_flathub_out_of_reach_is_named(self):
        builder = Machine(self, "--user")
        nowhere = (builder.folder / "nowhere").as_uri()
        builder.run("flatpak", "remote-modify", "--user", f"--url={nowhere}", "flathub")
        self.assertRegex(builder.run_script(status=1), f"cannot fetch org.gnome.* from {nowhere}")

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

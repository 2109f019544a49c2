"""What ./dev does on a machine that has nothing installed, on each kind of system."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

DEV = Path(__file__).resolve().parent.parent.parent / "dev"


class SetUp(unittest.TestCase):
    def build_on(self, os_release):
        """Its apt-get and sudo print their arguments. Having no Meson, it always fails."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in "bash", "dirname", "env", "sed", "tr":
            (folder / name).symlink_to(shutil.which(name))
        for name in "apt-get", "sudo":
            (folder / name).symlink_to(shutil.which("echo"))
        (folder / "os-release").write_text(os_release)
        result = subprocess.run(
            [shutil.copy(DEV, folder), "build"],
            env={"PATH": str(folder), "OS_RELEASE": str(folder / "os-release")},
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, 1)
        return result

    def test_debian_and_its_descendants_install(self):
        for system in (
            "ID=debian",
            "ID=ubuntu\nID_LIKE=debian",
            "ID=linuxmint\nID_LIKE=ubuntu",
            'ID=pop\nID_LIKE="ubuntu debian"',
        ):
            self.assertRegex(self.build_on(system).stdout, r"install -y .* libgtk-4-dev ", system)

    def test_others_are_given_their_command(self):
        for system, command in {
            "ID=fedora": "dnf install gcc meson ninja-build pkgconf-pkg-config gettext gtk4-devel ",
            'ID="rocky"\nID_LIKE="rhel centos fedora"': "dnf install gcc ",
            "ID=arch": "pacman -S --needed gcc meson ninja pkgconf gettext gtk4 libadwaita ",
            "ID=manjaro\nID_LIKE=arch": "pacman -S --needed gcc ",
            'ID="opensuse-tumbleweed"\nID_LIKE="opensuse suse"': "zypper install gcc meson ninja ",
        }.items():
            result = self.build_on(system)
            self.assertIn(f"\n  sudo {command}", result.stderr)
            self.assertEqual(result.stdout, "")

    def test_an_unknown_system_is_given_names(self):
        self.assertRegex(self.build_on("ID=void").stderr, r"Debian calls .*: gcc .* libgtk-4-dev ")


if __name__ == "__main__":
    unittest.main()

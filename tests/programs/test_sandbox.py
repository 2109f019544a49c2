"""Exporting where this build believes that it is in Flatpak. It matters on conda-forge's GLib, which
knows less about mounts than Debian's."""

import os
import subprocess
import unittest

from product import BINARY, ProductTest


class Sandbox(ProductTest):
    def export(self, path):
        mounts = ["--file", "0", "/.flatpak-info", "--dir", "/hidden"]
        for entry in os.scandir("/"):
            mounts += ["--dev-bind-try", entry.path, entry.path]
        command = ["bwrap", *mounts, BINARY, "export", "current", "--output", path]
        return subprocess.run(command, input=b"", capture_output=True, env=self.env, check=False)

    def test_a_shared_folder_is_written_and_a_hidden_one_is_not(self):
        self.cli("new")
        self.assertIn(b"sandbox hides this path", self.export("/hidden/game").stderr)

        # Not the usual temporary folder, which may be in memory, as hidden ones are.
        path = os.path.join(os.path.dirname(BINARY), "sandbox-test.redouble")
        self.assertEqual(self.export(path).returncode, 0)
        self.addCleanup(os.unlink, path)
        with open(path, "rb") as file:
            self.assertEqual(file.read(), self.output("export", "current"))


if __name__ == "__main__":
    unittest.main()

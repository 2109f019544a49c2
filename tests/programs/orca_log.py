"""Runs the real Orca, and reads what it says from its log."""

import os
import re
import subprocess

from product import until

# Orca would otherwise hold lines back, and echo keys between the sentences.
CUSTOMIZATIONS = """import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
"""


class Orca:
    def __init__(self, test, folder):
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        self.log = folder / "orca.log"
        self.log.touch()
        options = ["--debug-file", self.log, "--user-prefs", folder, "--disable", "braille"]
        # Orca will not start if pgrep finds another, though that one reads another desktop.
        (folder / "pgrep").symlink_to("/bin/false")
        # With no speech server to be had, nothing sounds and no daemon outlives the test.
        env = os.environ | {"SPEECHD_CMD": "/bin/false", "PATH": f"{folder}:{os.environ['PATH']}"}
        process = subprocess.Popen(["orca", *options], env=env, stdout=subprocess.DEVNULL)
        test.addCleanup(process.wait)
        test.addCleanup(process.kill)

        until(lambda: self.said() or process.poll() is not None, "Orca to start")
        test.assertIsNone(process.poll(), "Orca has ended")

    def said(self):
        log = self.log.read_text(errors="replace")
        return " | ".join(re.findall(r"SPEECH OUTPUT: '(.*?) ?' ?(?:\{|voice=|$)", log, re.M))

    def wait_for_window(self):
        """Which of these comes first depends on GTK."""
        until(lambda: re.search("Redouble frame|Board, ", self.said()), "Orca to find the window")

    def hear(self, text, times=1):
        try:
            until(lambda: self.said().count(text) >= times, f"Orca to say {text!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}; it said: {self.said()}") from None

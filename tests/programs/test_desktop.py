"""The files that tie the program into the desktop."""

import json
import re
import shutil
import unittest
from pathlib import Path
from xml.etree import ElementTree

from product import BINARY, DATA, SOURCE, ToolTest

APP_ID = "io.github.redouble.Redouble"
BUILT = Path(BINARY).parent.parent / "data"


class Desktop(ToolTest):
    def test_desktop_file(self):
        self.assertEqual(self.tool("desktop-file-validate", BUILT / f"{APP_ID}.desktop"), "")

    def validate_metainfo(self, path):
        report = self.tool("appstreamcli", "validate", "--no-net", "--no-color", path, check=False)
        self.assertIn("Validation", report)
        # AppStream 1.0 warns that there is no homepage, and there is none.
        self.assertLessEqual(
            set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)), {"url-homepage-missing"}, report
        )
        return ElementTree.parse(path).getroot()

    def test_metainfo(self):
        root = self.validate_metainfo(BUILT / f"{APP_ID}.metainfo.xml")
        version = root.find("releases/release").get("version")
        self.assertEqual(f"redouble {version}\n".encode(), self.output("--version"))

    def test_metainfo_with_a_publishers_screenshots(self):
        template = (SOURCE / "data" / f"{APP_ID}.metainfo.xml.in").read_text()
        path = self.folder / f"{APP_ID}.metainfo.xml"
        path.write_text(
            re.sub(r"@\w*HIDE@", "", template).replace("@SCREENSHOTS@", "https://example.org")
        )
        names = {Path(image.text).name for image in self.validate_metainfo(path).iter("image")}
        self.assertEqual(names, {"play.png", "review.png", "race.png", "games.png"})
        for name in names:
            self.assertEqual((SOURCE / "data/screenshots" / name).read_bytes()[:4], b"\x89PNG")

    def test_schema(self):
        self.tool("glib-compile-schemas", "--strict", "--dry-run", SOURCE / "data")

    def test_icons_are_svg(self):
        for name, size in (APP_ID, "128"), (f"{APP_ID}-symbolic", "16"):
            root = ElementTree.parse(SOURCE / "data/icons" / f"{name}.svg").getroot()
            self.assertEqual(
                (root.tag, root.get("width")), ("{http://www.w3.org/2000/svg}svg", size)
            )

    def test_a_replay_is_opened_by_redouble(self):
        (self.folder / "mime/packages").mkdir(parents=True)
        shutil.copy(BUILT / f"{APP_ID}.xml", self.folder / "mime/packages")
        self.tool("update-mime-database", self.folder / "mime", env=self.env)
        info = self.tool(
            "gio",
            "info",
            "-a",
            "standard::content-type",
            DATA / "games/3x3-brisk.redouble",
            env=self.env,
        )
        self.assertIn(f"MimeType={info.split()[-1]};", (BUILT / f"{APP_ID}.desktop").read_text())

    def test_man_page_names_every_command_and_option(self):
        page = SOURCE / "data/redouble.6"
        self.assertEqual(self.tool("groff", "-man", "-ww", "-z", "-Tutf8", page), "")
        text = page.read_text().replace("\\-", "-")
        commands = re.findall(
            r"^  (\w+)", self.output("--help").decode().partition("Commands:")[2], re.M
        )
        self.assertEqual(len(commands), 21)
        for command in commands:
            self.assertRegex(text, rf"(\\fB|\.B ){command}\b")
            for option in re.findall(r"--\w+", self.output(command, "--help").decode()):
                self.assertIn(option, text)

    def test_the_sandbox_stays_shut(self):
        manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
        allowed = ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"]
        # Flatpak copies in our own settings and one key of GNOME's. dconf itself stays hidden.
        allowed += [
            "--metadata=X-DConf=migrate-path=/io/github/redouble/Redouble/",
            "--metadata=X-DConf=paths=/org/gnome/desktop/peripherals/touchpad/natural-scroll",
        ]
        self.assertEqual(manifest["finish-args"], allowed)


if __name__ == "__main__":
    unittest.main()

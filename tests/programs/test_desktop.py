"""The files that tie the program into the desktop, and its translations."""

import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from product import BINARY, DATA, ProductTest

APP_ID = "io.github.redouble.Redouble"
SOURCE = DATA.parent.parent
BUILT = Path(BINARY).parent.parent / "data"
MARKED = re.compile(
    r'\b(_|N_|C_|NC_|ngettext) ?\(\s*"|translatable="yes"|<summary>|<comment>|^Comment=', re.M
)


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
        self.assertEqual(names, {"play.png", "review.png", "games.png"})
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
        self.assertEqual(len(commands), 17)
        for command in commands:
            self.assertRegex(text, rf"(\\fB|\.B ){command}\b")
            for option in re.findall(r"--\w+", self.output(command, "--help").decode()):
                self.assertIn(option, text)

    def test_the_sandbox_stays_shut(self):
        manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
        allowed = ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"]
        self.assertEqual(manifest["finish-args"], allowed)


class Translations(ToolTest):
    def test_potfiles_lists_every_file_with_a_string(self):
        suffixes = {".c", ".h", ".ui", ".xml", ".in"}
        files = [
            path
            for top in ("src", "data")
            for path in (SOURCE / top).rglob("*")
            if path.suffix in suffixes
        ]
        marked = {
            str(path.relative_to(SOURCE)) for path in files if MARKED.search(path.read_text())
        }
        self.assertEqual(marked, set((SOURCE / "po/POTFILES").read_text().split()))

    def test_every_string_is_translated(self):
        template = self.folder / "redouble.pot"
        keywords = [f"--keyword={word}" for word in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
        self.tool(
            "xgettext",
            "--from-code=UTF-8",
            "--files-from=po/POTFILES",
            *keywords,
            "-o",
            template,
            cwd=SOURCE,
        )
        self.assertGreater(template.read_text().count("\nmsgid "), 200)
        for language in (SOURCE / "po/LINGUAS").read_text().split():
            catalogue = SOURCE / "po" / f"{language}.po"
            self.tool("msgfmt", "--check-format", "-o", os.devnull, catalogue)
            self.tool("msgcmp", catalogue, template)

    def test_people_get_chinese_and_programs_do_not(self):
        if not Path("/usr/share/i18n/locales/zh_CN").exists():
            self.skipTest("the sources of locales are not installed")
        self.tool("localedef", "-i", "zh_CN", "-f", "UTF-8", self.folder / "zh_CN.UTF-8")
        self.env |= {"LOCPATH": str(self.folder), "LC_ALL": "zh_CN.UTF-8"}
        [game] = self.cli("import", DATA / "games/3x3-brisk.redouble")
        self.assertEqual(game["odds"], "brisk")
        self.assertIn("明快 · 93 步 · 得分 1,152", self.output("show", 1).decode())


if __name__ == "__main__":
    unittest.main()

"""The catalogues in po/. A broken translation fails; a missing one is only reported."""

import gettext
import os
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

from product import DATA, SOURCE, ToolTest

LANGUAGES = (SOURCE / "po/LINGUAS").read_text().split()
FILES = (SOURCE / "po/POTFILES").read_text().split()
MARKED = re.compile(
    r'\b(_|N_|C_|NC_|ngettext) ?\(\s*"|translatable="yes"|<summary>|<comment>|^Comment=', re.M
)
MNEMONIC = re.compile(r"(?<!_)_([^\W_])")

SHARED_ITEMS = "rd-position-menu.c rd_position_menu_fill"

# Each menu, template and C function is one group of labels. These groups are shown together.
TOGETHER = [
    ("rd-play-page.ui T_his Game", SHARED_ITEMS),
    ("rd-replay-page.ui replay_menu", SHARED_ITEMS),
    ("rd-study-page.ui study_menu", "rd-position-menu.c rd_position_menu_add_copies"),
    ("rd-game-row.c create_menu_cb", "rd-export.c"),
    ("rd-play-page.ui", "rd-notices.c offer_way_back"),
    ("rd-replay-page.c arrange_header", "rd-transport.ui"),
]


def mnemonics(text):
    return [letter.lower() for letter in MNEMONIC.findall(text)]


def labels_in_template(node, group, name):
    """Yields (group, label) for each translatable text. A menu or a submenu begins a group."""
    if node.tag in ("menu", "submenu"):
        outer = group
        group = f"{name} {node.get('id') or node.find('attribute').text}"
    for child in node:
        if child.get("translatable") == "yes":
            context = child.get("context")
            label = f"{context}\x04{child.text}" if context else child.text
            yield (outer if node.tag == "submenu" else group), label
        yield from labels_in_template(child, group, name)


def labels_in_code(text, name):
    """The same. Each function is a group, and so is each table."""
    for block in re.split(r"^};?$", text, flags=re.M):
        function = re.search(r"^(\w+) \(.*?\)\n{", block, re.M | re.S)
        group = f"{name} {function[1]}" if function else name
        for context, label in re.findall(r'(?:C_ \("([^"]*)",\s*|_ \()"([^"]*)"', block):
            yield group, f"{context}\x04{label}" if context else label


def find_groups():
    """The labels with a mnemonic, by the group in which they must all differ."""
    groups = {}
    for path in (SOURCE / name for name in FILES if name.startswith("src/")):
        if path.suffix == ".ui":
            labels = labels_in_template(ElementTree.parse(path).getroot(), path.name, path.name)
        else:
            labels = labels_in_code(path.read_text(), path.name)
        for group, label in labels:
            if mnemonics(label):
                groups.setdefault(group, set()).add(label)
    for names in TOGETHER:
        groups[" + ".join(names)] = set().union(*(groups[name] for name in names))
    return groups


class Translations(ToolTest):
    def merged(self, language):
        """A catalogue as the source needs it now, with the source's own format flags."""
        template, catalogue = self.folder / "redouble.pot", self.folder / f"{language}.po"
        keywords = [f"--keyword={word}" for word in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
        if not template.exists():
            sources = ["--from-code=UTF-8", "--files-from=po/POTFILES"]
            self.tool("xgettext", *sources, *keywords, "-o", template, cwd=SOURCE)
            self.assertGreater(template.read_text().count("\nmsgid "), 500)
        original = SOURCE / "po" / f"{language}.po"
        self.tool("msgmerge", "--quiet", "--no-fuzzy-matching", original, template, "-o", catalogue)
        return catalogue

    def translator(self, language):
        compiled = self.folder / f"{language}.mo"
        self.tool("msgfmt", SOURCE / "po" / f"{language}.po", "-o", compiled)
        with compiled.open("rb") as file:
            return gettext.GNUTranslations(file)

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
        self.assertEqual(marked, set(FILES))

    def test_linguas_lists_every_catalogue(self):
        self.assertEqual(LANGUAGES, sorted(path.stem for path in (SOURCE / "po").glob("*.po")))

    def test_placeholders_and_plurals_fit(self):
        for language in LANGUAGES:
            with self.subTest(language):
                checks = ["--check-format", "--check-header", "--statistics"]
                report = self.tool("msgfmt", *checks, "-o", os.devnull, self.merged(language))
                print(f"{language}: {report.splitlines()[-1]}")

    def test_mnemonics_are_kept_and_do_not_clash(self):
        groups = find_groups()
        self.assertGreater(len(groups), 10)
        for language in [None, *LANGUAGES]:
            translator = self.translator(language) if language else None
            for group, labels in groups.items():
                shown = [translator.gettext(label) if translator else label for label in labels]
                # A label that awaits its translation may clash with those that have one.
                shown = [text for text in shown if not translator or text not in labels]
                keys = [key for text in shown for key in mnemonics(text)]
                with self.subTest(language=language, group=group):
                    self.assertEqual([len(keys), len(set(keys))], [len(shown)] * 2, shown)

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

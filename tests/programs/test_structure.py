"""The rules of docs/architecture.md, checked on the compiled objects."""

import graphlib
import re
import subprocess
import unittest
from pathlib import Path

from product import BINARY

SOURCE = Path(__file__).resolve().parents[2] / "src"


def symbols(path, *options):
    listing = subprocess.run(["nm", *options, path], capture_output=True, text=True, check=True)
    return {line.split()[-1] for line in listing.stdout.splitlines()}


def objects():
    """Each source file under src/, with its object file."""
    for source in SOURCE.glob("*/**/*.c"):
        folder, *rest = source.relative_to(SOURCE).parts
        built = Path(BINARY).parent / folder / f"lib{folder}.a.p" / f"{'_'.join(rest)}.o"
        if built.exists():
            yield "/".join([folder, *rest]), built


class Structure(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.needs = {name: symbols(path, "--undefined-only") for name, path in objects()}
        cls.homes = {
            symbol: name
            for name, path in objects()
            for symbol in symbols(path, "--defined-only", "--extern-only")
        }

    def users(self, pattern):
        return {
            name for name, needs in self.needs.items() if any(map(re.compile(pattern).match, needs))
        }

    def folders(self, pattern):
        return {name.partition("/")[0] for name in self.users(pattern)}

    def test_no_files_need_each_other(self):
        graph = {
            name: {self.homes[symbol] for symbol in needs if symbol in self.homes}
            for name, needs in self.needs.items()
        }
        order = list(graphlib.TopologicalSorter(graph).static_order())  # a circle raises
        self.assertLess(order.index("core/rd-board.c"), order.index("ui/app/rd-window.c"))

    def test_the_window_leaves_the_store_to_the_library(self):
        self.assertEqual(self.folders("rd_(store|database)_"), {"store", "library", "cli"})
        self.assertEqual(self.folders("sqlite3_"), {"store"})

    def test_only_the_window_uses_gtk(self):
        self.assertEqual(self.folders("(gtk|gdk|adw)_"), {"ui"})

    def test_only_the_jobs_start_threads(self):
        starters = "g_task_run_in_thread|g_thread_(try_)?new|g_thread_pool_|pthread_create"
        self.assertEqual(self.users(starters), {"library/rd-jobs.c"})

    def test_only_the_command_line_runs_a_main_loop_of_its_own(self):
        self.assertEqual(self.folders("g_main_(context_iteration|loop_run)"), {"cli"})


if __name__ == "__main__":
    unittest.main()

"""Measures Redouble beside its peers, in one run. Targets are in brackets.

usage: bench.py BUILD_FOLDER [window] [board] [frames] [race] [scale] [library] [readers] [coach]
"""

import ctypes
import itertools
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

BUILD = Path(sys.argv[1])
REDOUBLE = str(BUILD / "src/redouble")
TOOLS = BUILD / "tests/bench"
SCRATCH = Path(os.environ["HOME"])  # with-desktop's, which it removes

os.environ["GSETTINGS_SCHEMA_DIR"] = str(BUILD / "data")

N_LAUNCHES = 15
N_KEYS = 60
ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
KEY_GAP = 0.5  # seconds: every animation of both games has time to end


class Screen:
    """Hears from the X server when a window appears."""

    SUBSTRUCTURE_NOTIFY, MAP_NOTIFY = 1 << 19, 19

    def __init__(self) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        root = self.x11.XDefaultRootWindow(self.display)
        self.x11.XSelectInput(self.display, root, ctypes.c_long(self.SUBSTRUCTURE_NOTIFY))

    def forget(self) -> None:
        self.x11.XSync(self.display, True)

    def next_window(self) -> int:
        event = (ctypes.c_long * 24)()
        while event[0] & 0xFFFFFFFF != self.MAP_NOTIFY:
            self.x11.XNextEvent(self.display, event)
        return int(event[5])


SCREEN = Screen()


def new_home() -> dict[str, str]:
    return os.environ | {"XDG_DATA_HOME": tempfile.mkdtemp(dir=SCRATCH)}


def run(command: Sequence[object], env: dict[str, str] | None = None, stdin: str = "") -> str:
    words = [str(word) for word in command]
    return subprocess.run(
        words, env=env, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


@contextmanager
def launched(program: str, env: dict[str, str]) -> Iterator[tuple[int, int, float]]:
    """Yields the process, its window, and the milliseconds until that appeared."""
    SCREEN.forget()
    start = time.perf_counter()
    with subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL) as process:
        try:
            window = SCREEN.next_window()
            yield process.pid, window, (time.perf_counter() - start) * 1000
        finally:
            process.kill()
    time.sleep(0.2)  # the bus frees its name


def cpu_millis(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def memory(pid: int, field: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def launch_times(*cases: tuple[str, dict[str, str]]) -> list[float]:
    """Medians of launches made in turns, after one round to warm up."""
    times: list[list[float]] = [[] for _ in cases]
    for _ in range(N_LAUNCHES + 1):
        for samples, (program, env) in zip(times, cases, strict=True):
            with launched(program, env) as (_, _, millis):
                samples.append(millis)
                time.sleep(0.2)
    return [median(samples[1:]) for samples in times]


def settle(window: int, size: tuple[int, int]) -> None:
    run(["xdotool", "windowmove", window, 0, 0, "windowsize", window, *size])
    run(["xdotool", "windowfocus", window, "mousemove", 1270, 1390, "sleep", 2])


def play(program: str, env: dict[str, str]) -> tuple[float, float, float]:
    """CPU a key in ms, resident MiB afterwards, and CPU in ms over 5 s of rest."""
    with launched(program, env) as (pid, window, _):
        settle(window, (520, 620))
        before = cpu_millis(pid)
        for index in range(N_KEYS):
            run(["xdotool", "key", ("Left", "Down", "Right", "Up")[index % 4], "sleep", KEY_GAP])
        per_key = (cpu_millis(pid) - before) / N_KEYS
        time.sleep(5)
        before = cpu_millis(pid)
        time.sleep(5)
        return per_key, memory(pid, "VmRSS"), cpu_millis(pid) - before


def bench_window() -> None:
    programs = [str(TOOLS / "bare-window"), "/usr/games/gnome-2048", REDOUBLE]
    homes = [new_home() for _ in programs]
    launches = launch_times(*zip(programs, homes, strict=True))
    cpu, resident, rest = zip(*map(play, programs, homes), strict=True)

    print(f"{'':24}{'Bare':>9}{'GNOME':>9}{'Redouble':>9}")
    for name, values, note in [
        ("CPU a move, ms", cpu, f"{cpu[2] / cpu[1]:.2f} of GNOME's (at most 0.5)"),
        (
            "Resident memory, MiB",
            resident,
            f"{resident[2] / resident[1]:.2f} of GNOME's (at most 0.9)",
        ),
        (
            "Launch to window, ms",
            launches,
            f"{launches[2] / launches[0]:.2f} of bare (at most 1.25)",
        ),
        ("CPU in 5 s of rest, ms", rest, "(0)"),
    ]:
        print(f"{name:24}" + "".join(f"{value:9.1f}" for value in values), "", note)
    print(f"Of {N_KEYS} keys:", run([REDOUBLE, "show", "current"], homes[2]).splitlines()[0])


def mid_game() -> tuple[dict[str, str], list[str]]:
    """A home whose game is 400 of the coach's moves old, and the keys of its next moves."""
    home = new_home()
    run([REDOUBLE, "new", "--seed", 1], home)
    run([REDOUBLE, "autoplay", "current", "--moves", 400 + N_KEYS], home)
    lines = run([REDOUBLE, "export", "current"], home).partition("\nmoves ")[2].splitlines()
    letters = [line[0] for line in lines if line[:1] in ARROWS]

    home = new_home()
    run([REDOUBLE, "new", "--seed", 1], home)
    run([REDOUBLE, "move", "current", "".join(letters[:400])], home)
    return home, [ARROWS[letter] for letter in letters[400:]]


def cpu_a_key(program: str, env: dict[str, str], size: tuple[int, int], keys: list[str]) -> float:
    with launched(program, env) as (pid, window, _):
        settle(window, size)
        before = cpu_millis(pid)
        for key in keys:
            run(["xdotool", "key", key, "sleep", KEY_GAP])
        return (cpu_millis(pid) - before) / len(keys)


def bench_board() -> None:
    for size, target in ((520, 620), 3), ((1900, 1040), 1.4):
        home, keys = mid_game()
        bare = cpu_a_key(str(TOOLS / "bare-window"), home, size, keys)
        ours = cpu_a_key(REDOUBLE, home, size, keys)
        print(
            f"CPU a move at {size[0]}x{size[1]}: {ours:.1f} ms, and bare {bare:.1f} ms:",
            f"{ours / bare:.2f} times (at most {target})",
        )
        print("Afterwards:", run([REDOUBLE, "show", "current"], home).splitlines()[0])


def frame_millis(renderer: str, fullscreen: bool, scale: float) -> float:
    """On the newest GTK and a sway that has fractional scales, which ./dev puts beside BUILD."""
    home, keys = mid_game()
    steps = [f"scale {scale}", *["key F11"] * fullscreen, "wait 2"]
    steps += [f"key {key}; wait {KEY_GAP}" for key in keys[:20]]
    settings = {
        "GSK_RENDERER": renderer,
        "XDG_DATA_HOME": home["XDG_DATA_HOME"],
        "XDG_DATA_DIRS": f"{BUILD.parent}/conda/gtk/share:/usr/share",
        "__EGL_VENDOR_LIBRARY_DIRS": "/usr/share/glvnd/egl_vendor.d",
    }
    seen, millis = run(
        [
            Path(__file__).parents[1] / "tools/wayland-play",
            "; ".join([*steps, "key Control_L+q"]),
            "--",
            "env",
            *map("=".join, settings.items()),
            BUILD.parent / "newest/tests/bench/bench-frames",
        ],
        os.environ | {"PATH": f"{BUILD.parent}/sway:{os.environ['PATH']}"},
    ).split()
    if float(seen) != scale:
        sys.exit(f"The window had a scale of {seen}, not {scale}")
    return float(millis)


def bench_frames() -> None:
    for renderer, fullscreen in itertools.product(["gl", "cairo"], [False, True]):
        plain, *scaled = (frame_millis(renderer, fullscreen, scale) for scale in (1, 1.25, 1.5))
        print(
            f"CPU a frame with {renderer}, {'full screen' if fullscreen else 'in a window'}:",
            f"{plain:.2f} ms at scale 1; at 1.25 and 1.5,",
            " and ".join(f"{millis / plain:.2f}" for millis in scaled),
            "times that (at most 2)",
        )


def bench_race() -> None:
    """The same keys alone, and against a rival that moves as often. Both play from the start."""
    home, _ = mid_game()
    header, _, rest = run([REDOUBLE, "export", "current"], home).partition("\nmoves ")
    moves = rest.splitlines()[1:]
    keys = [ARROWS[move[0]] for move in moves[:N_KEYS]]
    rival = "\n".join([header, "moves", *(f"{move} {KEY_GAP * 1000:.0f}" for move in moves)])

    for size in (520, 620), (900, 450):
        ordinary, race = new_home(), new_home()
        run([REDOUBLE, "new", "--seed", 1], ordinary)
        run([REDOUBLE, "import", "-"], race, rival)
        run([REDOUBLE, "race", 1], race)
        alone, racing = (cpu_a_key(REDOUBLE, home, size, keys) for home in (ordinary, race))
        print(
            f"CPU a move in a race at {size[0]}x{size[1]}: {racing:.1f} ms, and alone",
            f"{alone:.1f} ms: {racing / alone:.2f} times (at most 2)",
        )
        print("Afterwards:", run([REDOUBLE, "show", "current"], race).splitlines()[0])


def inside(argument: object, env: dict[str, str], repeats: int = 5) -> float:
    return median(float(run([TOOLS / "bench-pages", argument], env)) for _ in range(repeats))


def bench_many_games() -> None:
    empty, full = new_home(), new_home()
    run([TOOLS / "bench-moves", 10_000], full)
    none, many = launch_times((REDOUBLE, empty), (REDOUBLE, full))
    print(f"Launch with 10,000 games: {many:.0f} ms, {many / none:.2f} of none (at most 1.1)")
    for action in "show-games", "show-scores", "show-progress", "learn":
        print(f"{action} with 10,000 games: {inside(f'win.{action}', full):.0f} ms (under 100)")


def bench_story() -> None:
    """A game of the coach, with one move in 100 that is not its own."""
    home, slips = new_home(), random.Random(1)
    run([REDOUBLE, "new", "--odds", "classic", "--seed", 1], home)
    for _ in range(20):
        run([REDOUBLE, "autoplay", "current", "--moves", 100], home)
        run([REDOUBLE, "move", "current", slips.choice("UDLR")], home)
    print("The reviewed game:", run([REDOUBLE, "show", "current"], home).splitlines()[0])
    print(f"Its story shows after {inside('win.review', home):.0f} ms (under 500)")


def bench_interleaved_restore() -> None:
    ours, theirs, path = new_home(), new_home(), SCRATCH / "interleaved.redouble-backup"
    for offset, home in enumerate([ours, theirs]):
        run([TOOLS / "bench-moves", 300], home)
        with closing(sqlite3.connect(Path(home["XDG_DATA_HOME"], "redouble/games.db"))) as db, db:
            db.execute("UPDATE games SET started = 1700000000 + 7200 * id + ?", [3600 * offset])
    run([REDOUBLE, "backup", path], theirs)
    millis = float(run([TOOLS / "bench-pages", "games", path], ours))
    print(f"Restoring 300 games between 300 others stalls Games for at most {millis:.0f} ms")


def long_game(n_moves: int) -> tuple[dict[str, str], Path, list[float]]:
    """Plays, exports and imports an 8x8 game. Returns its home, its file and the three times."""
    home, path = new_home(), SCRATCH / f"{n_moves}.redouble"
    letters = "".join(random.Random(1).choices(["LDRU", "DLUR"], k=n_moves // 4))
    run([REDOUBLE, "new", "--size", 8, "--seed", 1], home)
    times = []
    steps: list[tuple[list[object], dict[str, str]]] = [
        (["move", "current", "-"], home),
        (["export", "current", "--output", path], home),
        (["import", path], new_home()),
    ]
    for command, env in steps:
        start = time.perf_counter()
        run([REDOUBLE, *command], env, letters if command[0] == "move" else "")
        times.append(time.perf_counter() - start)
    return home, path, times


def peak_memory(env: dict[str, str]) -> float:
    with launched(REDOUBLE, env) as (pid, _, _):
        time.sleep(3)
        return memory(pid, "VmHWM")


def bench_long_game() -> None:
    runs = [(long_game(100_000), long_game(1_000_000)) for _ in range(3)]
    home, path, _ = runs[0][1]
    print("The long game:", run([REDOUBLE, "show", "current"], home).splitlines()[0])
    for index, name in enumerate(["Play", "Export", "Import"]):
        short, long = (median(pair[side][2][index] for pair in runs) for side in (0, 1))
        print(f"{name} it: {long:.2f} s, {long / short:.1f} times a tenth of it (at most 12)")
    extra = peak_memory(home) - peak_memory(new_home())
    print(
        f"Resume it: {inside('resume', home):.0f} ms (under 1000), {extra:.0f} MiB more (under 100)"
    )
    print(f"Open and branch it: the window stalls for at most {inside(path, new_home(), 1):.0f} ms")


def bench_scale() -> None:
    print(run([TOOLS / "bench-moves"], new_home()), end="")
    bench_many_games()
    bench_story()
    bench_interleaved_restore()
    bench_long_game()


def bench_backups() -> None:
    figures: dict[tuple[str, int], list[float]] = {}
    for n_games in 1_000, 10_000:
        home, path = new_home(), SCRATCH / f"{n_games}.redouble-backup"
        run([TOOLS / "bench-moves", n_games], home)
        for name in "backup", "restore":
            runs = [
                run([TOOLS / "bench-pages", name, path], home if name == "backup" else new_home())
                for _ in range(3)
            ]
            figures[name, n_games] = sorted([*map(float, line.split())] for line in runs)[1]
    for name in "backup", "restore":
        millis, n_moves, n_late, longest, n_fractions = figures[name, 10_000]
        print(
            f"{name.title()} of 10,000 games: {millis / 1000:.2f} s, "
            f"{millis / figures[name, 1_000][0]:.1f} times that of 1,000 (at most 12); "
            f"{n_fractions:.0f} steps of progress; {n_moves:.0f} moves meanwhile, "
            f"{n_late:.0f} stored late, the slowest in {longest:.0f} ms"
        )


def import_seconds(n_files: int) -> float:
    """The CPU time of importing that many different positions."""
    folder = Path(tempfile.mkdtemp(dir=SCRATCH))
    for number in range(n_files):
        text = f"redouble 1\nsize 2x2\nodds brisk\nscore {4 * number}\nboard\n2 .\n. 2\nmoves 0\n"
        (folder / str(number)).write_text(text)
    before = os.times()
    run([REDOUBLE, "import", *folder.iterdir()], new_home())
    return sum(os.times()[2:4]) - sum(before[2:4])


def bench_paste() -> None:
    """The clipboard is xclip's, whose time and memory are not counted."""
    command = ["xclip", "-quiet", "-selection", "clipboard", SCRATCH / "paste"]
    (SCRATCH / "paste").write_bytes(b"2 " * 150_000_000)
    with (
        subprocess.Popen([*map(str, command)], stderr=subprocess.DEVNULL) as owner,
        launched(REDOUBLE, new_home()) as (pid, window, _),
    ):
        run(["xdotool", "windowfocus", window, "sleep", 3])
        before = cpu_millis(pid)
        run(["xdotool", "key", "ctrl+v", "sleep", 8])
        print(
            f"Refusing a 300 MB paste: {cpu_millis(pid) - before:.0f} ms of CPU (under 2000), "
            f"and at most {memory(pid, 'VmHWM'):.0f} MiB in all (under 190)"
        )
        owner.terminate()


def bench_library() -> None:
    bench_backups()
    few, many = import_seconds(4_000), import_seconds(16_000)
    print(f"Importing 16,000 files: {many:.2f} s of CPU, {many / few:.1f} times that of 4,000")
    bench_paste()


def bench_readers() -> None:
    subprocess.run([TOOLS / "bench-readers"], check=True)


def bench_coach() -> None:
    subprocess.run([BUILD / "tests/coach/bench-coach"], check=True)


def main() -> None:
    benches = {
        "window": bench_window,
        "board": bench_board,
        "frames": bench_frames,
        "race": bench_race,
        "scale": bench_scale,
        "library": bench_library,
        "readers": bench_readers,
        "coach": bench_coach,
    }
    names = sys.argv[2:] or list(benches)
    if not set(names) <= benches.keys():
        sys.exit(__doc__)
    for name in names:
        print(f"\n== {name}", flush=True)
        benches[name]()
        sys.stdout.flush()


if __name__ == "__main__":
    main()

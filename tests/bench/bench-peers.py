#!/usr/bin/env python3
"""Runs sudoku-cli side by side with Simon Tatham's Solo and qqwing, and prints the ratios.

Usage: bench-peers.py CLI [PART…], where the parts are generation, any-level, solving and jobs.
"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SKIPPED = 77
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master"]
SOLO_LEVELS = ["dt", "db", "di", "de", "du", "du"]
# Solo makes no Killer above our Medium.
SOLO_VARIANTS = [
    ("classic", "3x3", 6),
    ("x", "3x3x", 6),
    ("irregular", "9j", 6),
    ("mini", "2x3", 6),
    ("12x12", "3x4", 6),
    ("killer", "3x3ka", 3),
]
Command = list[str]


def cpu_seconds(command: Command, source: Path | None = None) -> float:
    """Processor time of the whole process, start-up included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with open(source or os.devnull, "rb") as stdin:
        subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def milliseconds_each(command: Command) -> float:
    """Raises the count, which stands in the command as {}, until a run takes a second."""
    count = 30
    while (seconds := cpu_seconds([word.format(count) for word in command])) < 1:
        count = int(count * min(1.3 / max(seconds, 0.001), 50))
    return 1000 * seconds / count


def compare_generation(cli: str, solo: str) -> None:
    print(f"{'generate, ms a puzzle':22}{'ours':>9}{'Solo':>9}{'ratio':>8}")
    ratios = []
    for variant, shape, n_levels in SOLO_VARIANTS:
        solo_times = {
            letters: milliseconds_each([solo, "--generate", "{}", f"{shape}{letters}#1"])
            for letters in set(SOLO_LEVELS[:n_levels])
        }
        for level, letters in zip(LEVELS[:n_levels], SOLO_LEVELS):
            ours = milliseconds_each(
                [cli, "generate", "--json", "--jobs", "1", "--seed", "1"]
                + ["--variant", variant, "--level", level, "--count", "{}"]
            )
            ratios.append(solo_times[letters] / ours)
            name = f"{variant} {level}"
            print(f"{name:22}{ours:9.3f}{solo_times[letters]:9.2f}{ratios[-1]:8.1f}", flush=True)
    print(f"Geometric mean {statistics.geometric_mean(ratios):.1f}, least {min(ratios):.1f}\n")


def compare_any_level(cli: str, qqwing: str) -> None:
    options = ["--level", "any", "--minimal", "--symmetry", "none", "--count", "{}"]
    ours = milliseconds_each([cli, "generate", "--json", "--jobs", "1", "--seed", "1"] + options)
    theirs = milliseconds_each([qqwing, "--generate", "{}"])
    print(
        f"generate --level any: {1000 / ours:.0f} a second, qqwing {1000 / theirs:.0f}, "
        f"ratio {theirs / ours:.1f}",
        flush=True,
    )


def compare_reading(name: str, command: Command, qqwing: str, puzzles: Path) -> None:
    count = len(puzzles.read_text().splitlines())
    ours = statistics.median(cpu_seconds(command + ["--jobs", "1"], puzzles) for _ in range(9))
    theirs = statistics.median(
        cpu_seconds([qqwing, "--solve", "--count-solutions"], puzzles) for _ in range(3)
    )
    print(
        f"{name}: {count / ours:.0f} a second, qqwing counts {count / theirs:.0f}, "
        f"ratio {theirs / ours:.2f}",
        flush=True,
    )


def compare_solving(cli: str, qqwing: str, folder: Path) -> None:
    data = os.environ.get("SUDOKU_TEST_DATA")
    if data is None:
        print("solve: skipped, as SUDOKU_TEST_DATA is not set")
    else:
        # qqwing would read the ratings as cells.
        rated = folder / "rated.txt"
        lines = (Path(data) / "rated.txt").read_text().splitlines()
        rated.write_text("".join(line[:81] + "\n" for line in lines))
        compare_reading("solve", [cli, "solve"], qqwing, rated)

    expert = folder / "expert.txt"
    make = [qqwing, "--generate", "500", "--difficulty", "expert", "--one-line"]
    expert.write_bytes(subprocess.check_output(make))
    compare_reading("grade --level-only", [cli, "grade", "--level-only"], qqwing, expert)
    compare_reading("grade", [cli, "grade"], qqwing, expert)


def compare_jobs(cli: str) -> None:
    seconds, outputs = [], []
    for jobs in "1", "2":
        start = time.monotonic()
        options = ["--json", "--level", "hard", "--count", "10000", "--seed", "1", "--jobs", jobs]
        outputs.append(subprocess.check_output([cli, "generate"] + options))
        seconds.append(time.monotonic() - start)
    if outputs[0] != outputs[1]:
        sys.exit("--jobs 2 gave other puzzles than --jobs 1")
    print(f"--jobs 2: {seconds[0] / seconds[1]:.2f} times --jobs 1, with the same output")


def main() -> int:
    path = os.environ["PATH"] + ":/usr/games"
    solo, qqwing = shutil.which("sgt-solo", path=path), shutil.which("qqwing", path=path)
    if solo is None or qqwing is None:
        print("The peers are missing: install sgt-puzzles and qqwing")
        return SKIPPED

    cli = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        parts = {
            "generation": lambda: compare_generation(cli, solo),
            "any-level": lambda: compare_any_level(cli, qqwing),
            "solving": lambda: compare_solving(cli, qqwing, Path(folder)),
            "jobs": lambda: compare_jobs(cli),
        }
        for name in sys.argv[2:] or parts:
            parts[name]()
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Compares the game's start with that of an empty libadwaita window, given as a third program."""

import glob
import os
import statistics
import subprocess
import sys
import tempfile
import time

import desktop

RUNS = 11
SETTLE = 0.7
IDLE = 5


def cpu_ms(pid):
    total = 0
    for path in glob.glob(f"/proc/{pid}/task/*/schedstat"):
        with open(path, encoding="ascii") as stats:
            total += int(stats.read().split()[0])
    return total / 1e6


def resident_mb(pid):
    with open(f"/proc/{pid}/status", encoding="utf-8") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


def measure(command, data, idle=0):
    """Returns the time to the window, the CPU time to rest, the memory, and the CPU time at rest."""
    spy = ["xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with subprocess.Popen(spy, stdout=subprocess.PIPE, text=True) as windows:
        while "0x" in windows.stdout.readline():
            pass
        started = time.monotonic()
        with subprocess.Popen(command, env=dict(os.environ, XDG_DATA_HOME=data)) as program:
            while "0x" not in windows.stdout.readline():
                pass
            shown = time.monotonic()
            time.sleep(SETTLE)
            busy, memory = cpu_ms(program.pid), resident_mb(program.pid)
            time.sleep(idle)
            resting = cpu_ms(program.pid) - busy
            program.terminate()
        windows.terminate()
    return (shown - started) * 1000, busy, memory, resting


def compare_with_an_empty_window():
    game, empty = sys.argv[1], sys.argv[3]
    cases = {name: ([program], tempfile.mkdtemp(dir=os.environ["HOME"])) for name, program
             in (("empty window", empty), ("start page", game), ("resumed Killer", game))}
    measure([game, "--variant", "killer", "--level", "easy"], cases["resumed Killer"][1], 1)

    runs = [{name: measure(*case) for name, case in cases.items()} for _ in range(RUNS)]
    medians = {name: [statistics.median(run[name][i] for run in runs) for i in range(3)]
               for name in cases}
    for name, figures in medians.items():
        shown, busy, memory = (f"{figure:.0f} {unit} ({figure / base:.2f}×)" for figure, base, unit
                               in zip(figures, medians["empty window"], ("ms", "ms", "MB")))
        resting = measure(*cases[name], IDLE)[3] / IDLE
        print(f"{name}: window {shown}, CPU {busy}, memory {memory}, idle {resting:.1f} ms/s")


desktop.main(compare_with_an_empty_window)

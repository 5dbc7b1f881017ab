"""Starts the real game under a headless Weston, and reads what it tells the compositor.

Usage: test-wayland.py SUDOKU
"""

import contextlib
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import time

PATIENCE = 60
WESTON = ("weston", "--backend=headless-backend.so", "--socket=sudoku", "--no-config",
          "--shell=kiosk-shell.so", "--use-pixman")


@contextlib.contextmanager
def running(command, environment, log):
    with log.open("w") as output, \
            subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process:
        def wait_for(probe, what):
            deadline = time.monotonic() + PATIENCE
            while not probe():
                assert process.poll() is None and time.monotonic() < deadline, \
                    f"waited in vain for {what}:\n{log.read_text()[-2000:]}"
                time.sleep(0.05)

        try:
            yield wait_for
        finally:
            process.terminate()
    assert process.returncode == 0, f"{command[0]}: exit status {process.returncode}"


def start(home):
    unwanted = ("XDG_", "GSETTINGS_", "GTK_", "GDK_BACKEND", "WAYLAND_", "DISPLAY")
    environment = {name: value for name, value in os.environ.items()
                   if name == "XDG_DATA_DIRS" or not name.startswith(unwanted)}
    environment.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), LC_ALL="C.UTF-8", GTK_A11Y="none",
                       GSK_RENDERER="cairo", DBUS_SESSION_BUS_ADDRESS=f"unix:path={home}/no-bus")
    log = home / "game.log"

    def has_said(pattern):
        return lambda: re.search(pattern, log.read_text(), re.S)

    with running(WESTON, environment, home / "weston.log") as wait_for_weston:
        wait_for_weston((home / "sudoku").exists, "the compositor")
        environment.update(WAYLAND_DISPLAY="sudoku", WAYLAND_DEBUG="client")
        with running([sys.argv[1], "--variant", "killer"], environment, log) as wait_for:
            wait_for(has_said(r'xdg_toplevel.\d+\.set_title\("Sudoku"\)'), "its title")
            wait_for(has_said(r"\.attach\(wl_buffer.*wl_surface.\d+\.enter\("), "a frame on screen")
            wait_for(lambda: list(home.glob(".local/share/*/saves/*.jsonl")), "a saved game")
    complaints = re.findall(r".*(?:CRITICAL|(?:Gtk|Gdk|Adwaita|Sudoku)-WARNING).*", log.read_text())
    assert not complaints, complaints


if shutil.which("weston") is None:
    print("1..0 # SKIP needs weston")
else:
    with tempfile.TemporaryDirectory(prefix="sudoku-test-") as folder:
        print("1..1")
        start(pathlib.Path(folder))
        print("ok 1 start_under_wayland")

"""Runs tests against the real game, on a desktop of their own.

The desktop is Xvfb, Openbox and a session bus, with an empty home folder. Keys and clicks go in
through xdotool, and the window is read through AT-SPI, as a screen reader would.

Usage: TEST.py SUDOKU SUDOKU-CLI [NAME...]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import traceback

PROGRAMS = ("xvfb-run", "dbus-run-session", "openbox", "xdotool", "setxkbmap")
REPORT = "SUDOKU_TEST_REPORT"
PATIENCE = 30


def wait_for(probe, what):
    """Returns the first true value of probe()."""
    from gi.repository import GLib

    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            value = probe()
        except GLib.Error:  # A widget went while it was being read.
            value = None
        if value:
            return value
        time.sleep(0.03)
    raise AssertionError(f"waited in vain for {what}")


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def generate(*options):
    """The record of the first puzzle that sudoku-cli makes."""
    return json.loads(subprocess.check_output([sys.argv[2], "generate", "--json", *options]))


def walk(node):
    yield node
    if node.getRoleName() != "table":
        for child in node:
            if child is not None:
                yield from walk(child)


class Game:
    """A running game. Leaving the `with` block quits it, and checks that it had no complaints."""

    def __init__(self, *arguments):
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([sys.argv[1], *arguments], stderr=self.errors)

    def __enter__(self):
        try:
            self.application = wait_for(self._find_application, "the application")
            self.window = wait_for(self._find_window, "the window")
            self.activate()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, failure, *rest):
        if failure is None and self.process.poll() is None:
            self.press("ctrl+q")
            self.process.wait(PATIENCE)
        self.kill()
        self.errors.seek(0)
        errors = self.errors.read()
        sys.stderr.write(errors)
        if failure is None:
            assert self.process.returncode in (0, -9), f"exit status {self.process.returncode}"
            assert not re.search("CRITICAL|(Gtk|Gdk|Adwaita|Sudoku)-WARNING", errors), errors

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _find_application(self):
        import pyatspi

        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                return application
        return None

    def _find_window(self):
        command = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid),
                   "--name", "^Sudoku$"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()

    def activate(self):
        def has_focus():
            command = ["xdotool", "windowactivate", self.window, "getwindowfocus"]
            return subprocess.run(command, capture_output=True, text=True,
                                  check=False).stdout.strip() == self.window

        wait_for(has_focus, "the focus")

    def press(self, *keys):
        xdotool("key", "--delay", 4, *keys)

    def nodes(self):
        self.application.clear_cache()
        return walk(self.application)

    def find(self, pattern, role=None):
        def probe():
            return [node for node in self.nodes()
                    if role in (None, node.getRoleName()) and re.search(pattern, node.name)]

        return wait_for(probe, f"“{pattern}”")[0]

    def cells(self):
        return wait_for(lambda: list(self.find("^Board$", "table")), "the cells")

    def wait_for_name(self, node, pattern):
        def probe():
            node.clear_cache()
            return re.search(pattern, node.name)

        return wait_for(probe, f"“{pattern}” in “{node.name}”")

    def point_at(self, node):
        """The arguments that make xdotool move the pointer to the middle of a widget."""
        import pyatspi

        def laid_out():
            extents = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return extents if extents.x > 0 and extents.y > 0 and extents.height > 10 else None

        box = wait_for(laid_out, "a place on the screen")
        return ("mousemove", "--window", self.window,
                box.x + box.width // 2, box.y + box.height // 2)

    def click(self, node):
        xdotool(*self.point_at(node), "click", 1)

    def type_solution(self, record):
        keys = ["ctrl+Home"]
        for cell, (given, digit) in enumerate(zip(record["givens"], record["solution"])):
            keys += [digit.lower()] if given == "." else []
            keys += ["Right"] if (cell + 1) % record["size"] else ["Home", "Down"]
        self.press(*keys)


def _can_run():
    probe = subprocess.run([sys.executable, "-c", "import pyatspi"], capture_output=True, check=False)
    return probe.returncode == 0 and all(map(shutil.which, PROGRAMS))


def _start_desktop():
    with tempfile.TemporaryDirectory(prefix="sudoku-test-", ignore_cleanup_errors=True) as home:
        unwanted = ("XDG_", "GSETTINGS_", "G_DEBUG", "GTK_", "WAYLAND_", "DBUS_", "AT_SPI", "NO_AT_")
        environment = {name: value for name, value in os.environ.items()
                       if name == "XDG_DATA_DIRS" or not name.startswith(unwanted)}
        environment.update(HOME=home, XDG_RUNTIME_DIR=home, GSK_RENDERER="cairo", GDK_BACKEND="x11",
                           GIO_USE_VFS="local", ADW_DISABLE_PORTAL="1", LC_ALL="C.UTF-8")
        # The desktop's daemons write to standard output, so the report goes by a file.
        environment[REPORT] = os.path.join(home, "report")
        command = ["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24", "dbus-run-session", "--",
                   sys.executable, *sys.argv]
        status = subprocess.run(command, env=environment, stdout=sys.stderr, check=False).returncode
        with open(environment[REPORT], encoding="utf-8") as report:
            print(report.read(), end="")
        return status


def _run_tests(tests):
    failures = 0
    with open(os.environ[REPORT], "w", encoding="utf-8", buffering=1) as report:
        print(f"1..{len(tests)}", file=report)
        for number, test in enumerate(tests, 1):
            os.environ["XDG_DATA_HOME"] = tempfile.mkdtemp(dir=os.environ["HOME"])
            try:
                test()
                print(f"ok {number} {test.__name__}", file=report)
            except Exception:
                traceback.print_exc()
                print(f"not ok {number} {test.__name__}", file=report)
                failures += 1
    return int(failures > 0)


def main(*tests):
    if REPORT not in os.environ:
        if not _can_run():
            print("1..0 # SKIP needs pyatspi, " + ", ".join(PROGRAMS))
            sys.exit(0)
        sys.exit(_start_desktop())

    ready = os.path.join(os.environ["HOME"], "ready")
    with subprocess.Popen(["openbox", "--startup", f"touch '{ready}'"]) as window_manager:
        try:
            wait_for(lambda: os.path.exists(ready), "the window manager")
            named = [test for test in tests if test.__name__ in sys.argv[3:]]
            sys.exit(_run_tests(named or tests))
        finally:
            window_manager.terminate()

"""Plays the real game on a machine that is full, locked, damaged or without a session bus."""

import os
import pathlib
import re
import resource
import shutil
import subprocess
import sys
import tempfile

import desktop
from desktop import wait_for

KILLER = ("--variant", "killer", "--level", "easy", "--seed", "7")
MINI = ("--variant", "mini", "--level", "easy", "--seed", "7")
KEYFILE = "glib-2.0/settings/keyfile"
# Root obeys permissions only without this capability.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] \
    if os.geteuid() == 0 else []


def home():
    return pathlib.Path(os.environ["XDG_DATA_HOME"])


def data(pattern):
    return sorted((home() / "org.example.Sudoku").glob(pattern))


def is_saved(first_digit):
    return any(f'"digits":"{first_digit}' in save.read_text() for save in data("saves/*.jsonl"))


def accessibility_bus():
    from gi.repository import Gio

    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)[0]


class Game(desktop.Game):
    """A game with all its files in home(), started by way of the command `wrapper`."""

    def __init__(self, *arguments, wrapper=(), bus=False):
        folder = str(home())
        environment = dict(os.environ, HOME=folder, XDG_CONFIG_HOME=folder, XDG_CACHE_HOME=folder,
                           AT_SPI_BUS_ADDRESS=accessibility_bus())
        if not bus:
            environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/no-bus"
        self.errors = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([*wrapper, sys.argv[1], *arguments], env=environment,
                                        stderr=self.errors)

    def expect_first_cell(self, digit):
        self.wait_for_name(self.cells()[0], rf": {digit}\.")

    def type_in_first_cell(self, digit):
        self.cells()
        self.press("ctrl+Home", digit)
        self.expect_first_cell(digit)

    def expect_messages(self, *patterns):
        """Dismisses a message for each pattern, in whatever order they come."""
        patterns = list(patterns)
        while patterns:
            toast = self.find("|".join(patterns), "label")
            patterns = [pattern for pattern in patterns if not re.search(pattern, toast.name)]
            while not (buttons := [n for n in desktop.walk(toast) if "button" in n.getRoleName()]):
                toast = toast.parent
            buttons[-1].queryAction().doAction(0)

    def answer_quit_question(self, button):
        self.press("ctrl+q")
        self.find("^Quit Without Saving")
        self.find(button, "push button").queryAction().doAction(0)


def no_session_bus():
    with Game(*MINI) as game:
        game.cells()
        game.type_solution(desktop.generate(*MINI))
        best = game.find("^New best time: ").name.split()[-1]
    assert "mini/easy" in (home() / KEYFILE).read_text()

    with Game() as game:
        game.find(f"^{best}$", "label")
        game.press("n")
        assert len(game.cells()) == 36


def read_only_home():
    with Game(*KILLER) as game:
        game.type_in_first_cell(4)

    subprocess.run(["chmod", "-R", "a-w", home()], check=True)
    try:
        for bus in (False, True):
            with Game(wrapper=UNPRIVILEGED, bus=bus) as game:
                game.expect_first_cell(4)
                game.type_in_first_cell(5)
                game.expect_messages("^Preferences can’t be saved",
                                     "^Your progress can’t be saved in .*: Permission denied")
                game.answer_quit_question("Quit Anyway")
                game.process.wait(desktop.PATIENCE)
    finally:
        subprocess.run(["chmod", "-R", "u+w", home()], check=True)

    with Game() as game:
        game.expect_first_cell(4)


def full_disk():
    """The game sees a disk of 1 MB in place of its home, and the test reaches it through /proc."""
    with Game(*KILLER, wrapper=on_small_disk(home())) as game:
        game.type_in_first_cell(4)
        disk = pathlib.Path(f"/proc/{game.process.pid}/root{home()}")

        def saved(digit):
            return any(f'"digits":"{digit}' in save.read_text()
                       for save in disk.glob("*/saves/*.jsonl"))

        wait_for(lambda: saved(4), "the first move to be saved")
        # Quitting deletes the clock's file, which would free just enough room for the save.
        clocks = wait_for(lambda: [clock for clock in disk.glob("*/saves/*.clock")
                                   if clock.stat().st_size > 0], "the clock to be saved")
        os.link(clocks[0], disk / "kept")
        subprocess.run(["cp", "/dev/zero", disk / "filler"], capture_output=True, check=False)
        game.type_in_first_cell(5)
        game.find("^The disk is full")
        assert saved(4)

        game.answer_quit_question("Cancel")
        (disk / "filler").unlink()
        wait_for(lambda: saved(5), "the second move to be saved")
        game.activate()


def limit_on_file_sizes():
    with Game(*KILLER) as game:
        game.type_in_first_cell(4)
        wait_for(lambda: is_saved(4), "the first move to be saved")
        limits = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (300, limits[1]))
        game.type_in_first_cell(5)
        game.find("^The disk is full")
        assert is_saved(4)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, limits)
        wait_for(lambda: is_saved(5), "the second move to be saved")
    assert [path.suffix for path in data("saves/*")] == [".jsonl"]


def told_to_quit():
    for mode, digit, status in ((0o700, 4, 0), (0o500, 5, 1)):
        game = Game(*(KILLER if status == 0 else ()), wrapper=UNPRIVILEGED).__enter__()
        try:
            game.cells()
            wait_for(lambda: data("saves/*.jsonl"), "the save")
            data("saves")[0].chmod(mode)
            game.type_in_first_cell(digit)
            game.process.terminate()
            assert game.process.wait(desktop.PATIENCE) == status
        finally:
            game.kill()
            data("saves")[0].chmod(0o700)
        game.errors.seek(0)
        assert ("could not be saved" in game.errors.read()) == (status != 0)
        assert is_saved(4)


def on_small_disk(folder):
    return ["unshare", "--map-current-user", "--keep-caps", "--mount", "sh", "-c",
            'mount -t tmpfs -o size=1m small "$0" && exec "$@"', folder]


def damaged_files():
    with Game(*KILLER) as game:
        game.type_in_first_cell(4)

    damage = {}
    for path in (home() / KEYFILE, *data("saves/*.jsonl"), *data("records")):
        damage[path.name] = path.read_bytes()[:-9] + b"\n\xff\x01 noise\n"
        path.write_bytes(damage[path.name])

    with Game() as game:
        game.expect_messages("preferences were damaged", "save.* is damaged",
                             "statistics are damaged")
        game.press("n")
        game.cells()

    kept = [path.read_bytes() for path in (*data("set-aside/*"), home() / f"{KEYFILE}.1")]
    assert sorted(kept) == sorted(damage.values())


def newer_and_missing_saves():
    with Game(*KILLER) as game:
        game.type_in_first_cell(4)
    [save] = data("saves/*.jsonl")
    newer = save.read_text().replace('"version":1', '"version":99', 1)
    save.write_text(newer)

    with Game() as game:
        game.expect_messages("needs a newer Sudoku")
        game.press("n")
        game.type_in_first_cell(5)
    [save] = data("saves/*.jsonl")
    save.unlink()

    with Game() as game:
        game.expect_messages("The saved game is missing")
    assert [path.read_text() for path in data("set-aside/*")] == [newer]


def a_thousand_saves():
    with Game(*KILLER) as game:
        game.type_in_first_cell(4)
    [save] = data("saves/*.jsonl")
    for number in range(999):
        shutil.copy(save, save.with_stem(f"copy-{number}"))

    with Game(*MINI) as game:
        game.cells()
        game.press("ctrl+g")
        game.find("Killer")
        game.press("End", "Return")
        game.expect_first_cell(4)
    assert len(data("saves/*.jsonl")) == 1001


def can_mount():
    return shutil.which("unshare") and subprocess.run(
        [*on_small_disk(tempfile.gettempdir()), "true"], capture_output=True,
        check=False).returncode == 0


desktop.main(no_session_bus, read_only_home, damaged_files, newer_and_missing_saves,
             limit_on_file_sizes, told_to_quit, a_thousand_saves,
             *([full_disk] if can_mount() else []))

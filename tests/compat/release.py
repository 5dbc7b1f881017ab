"""What the recorder and the checks share: how a program is asked about itself."""

import json
import os
import pathlib
import re
import subprocess
import tempfile

APP_ID = "org.example.Sudoku"
HERE = pathlib.Path(__file__).resolve().parent


def folders():
    """One for each recorded release."""
    found = sorted(HERE.glob("[0-9]*/"))
    assert found, "no release has been recorded"
    return found


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def run(program, arguments, text=""):
    """The exit status and the output, in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run([os.path.abspath(program), *arguments], input=text.encode(),
                                cwd=folder, capture_output=True, check=False)
    return result.returncode, result.stdout.decode(errors="replace")


def options(program, *command):
    listed = re.findall(r"^  (?:(-\w), )?(--[a-z-]+)", run(program, [*command, "--help"])[1], re.M)
    return sorted(name for names in listed for name in names if name)


def gsettings(game, config_home, *arguments):
    """Runs gsettings with the schema that was built with `game`, on a key file."""
    environment = dict(os.environ, GSETTINGS_BACKEND="keyfile", XDG_CONFIG_HOME=str(config_home))
    schemas = pathlib.Path(game).parents[2] / "data"
    return subprocess.check_output(["gsettings", "--schemadir", schemas, arguments[0], APP_ID,
                                    *arguments[1:]], env=environment, text=True).splitlines()


def settings(game, config_home):
    """Each key's value, and the lines that describe its type and range."""
    values = (line.split(" ", 2)[1:] for line in gsettings(game, config_home, "list-recursively"))
    return {key: {"value": value, "range": gsettings(game, config_home, "range", key)}
            for key, value in sorted(values)}


def actions():
    """The actions that the running game offers on the session bus, with their parameters' types."""
    from gi.repository import Gio

    found = {}
    for prefix, path in (("app", ""), ("win", "/window/1")):
        reply = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID, "/org/example/Sudoku" + path, "org.gtk.Actions", "DescribeAll", None, None,
            Gio.DBusCallFlags.NONE, -1)
        found.update({f"{prefix}.{name}": about[1] for name, about in reply.unpack()[0].items()})
    return dict(sorted(found.items()))

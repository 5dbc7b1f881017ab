"""Checks the commands, options and settings of each recorded release against this build.

Usage: test-commands.py SUDOKU SUDOKU-CLI
"""

import json
import pathlib
import shutil
import sys
import tempfile

import release

GAME, CLI = sys.argv[1:3]
PROSE = ("error", "clash", "text")


def differences(old, new, by_value, path=""):
    """Yields what `new` has lost of `old`. It may have more keys."""
    if type(old) is not type(new):
        yield f"{path} was {old!r} and is {new!r}"
    elif isinstance(old, dict):
        # These keys are results themselves.
        for key in old if by_value or not path.endswith(".techniques") else ():
            yield from differences(old[key], new.get(key, KeyError), by_value and key not in PROSE,
                                   f"{path}.{key}")
    elif isinstance(old, list):
        if by_value and len(old) != len(new):
            yield f"{path} had {len(old)} items and has {len(new)}"
        for index, pair in enumerate(zip(old, new)):
            yield from differences(*pair, by_value, f"{path}[{index}]")
    elif by_value and old != new:
        yield f"{path} was {old!r} and is {new!r}"


def check_command(case):
    status, output = release.run(CLI, case["command"].split(), case["input"])
    yield from differences(case["status"], status, True, "the status")
    if case["same"] == "bytes":
        yield from differences(case["output"].split("\n"), output.split("\n"), True, "line")
    elif case["same"] != "status":
        old, new = ([json.loads(line) for line in text.splitlines()]
                    for text in (case["output"], output))
        yield from differences(len(old), len(new), True, "the number of lines")
        yield from differences(old, new, case["same"] == "values", "line")


def check_options(old):
    yield from set(old["sudoku"]) - set(release.options(GAME))
    for command, options in old["sudoku-cli"].items():
        yield from (f"{command} {lost}" for lost in set(options) - set(release.options(CLI, command)))


def check_settings(old, keyfile):
    with tempfile.TemporaryDirectory() as config:
        copy = pathlib.Path(config, "glib-2.0/settings/keyfile")
        copy.parent.mkdir(parents=True)
        shutil.copy(keyfile, copy)
        new = release.settings(GAME, config)
    chosen = {line.partition("=")[0] for line in keyfile.read_text().splitlines()}
    for key, about in old.items():
        if key not in new or not covers(new[key]["range"], about["range"]):
            yield f"{key} took {about['range']} and is {new.get(key)}"
        elif key in chosen:
            yield from differences(about["value"], new[key]["value"], True, key)


def covers(new, old):
    """Each is ["type T"], ["range T LEAST MOST"], or ["enum", CHOICE...]."""
    if not old[0].startswith("range"):
        return set(old) <= set(new)
    was, now = old[0].split(), new[0].split()
    return was[:2] == now[:2] and int(now[2]) <= int(was[2]) and int(now[3]) >= int(was[3])


def checks(folder):
    for case in release.read_lines(folder / "commands.jsonl"):
        yield f"sudoku-cli {case['command']}", check_command(case)
    yield "options", check_options(json.loads((folder / "options.json").read_text()))
    yield "settings", check_settings(json.loads((folder / "settings.json").read_text()),
                                     folder / "keyfile")


def main():
    every = [(f"{folder.name}: {name}", faults)
             for folder in release.folders() for name, faults in checks(folder)]
    print(f"1..{len(every)}")
    for number, (name, faults) in enumerate(every, 1):
        lines = [f"# {fault}" for fault in faults]
        print(f"{'not ok' if lines else 'ok'} {number} {name}", *lines[:5], sep="\n")


main()

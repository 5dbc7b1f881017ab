"""Records what a release gives and stores, in a folder named after it. See README.md.

Usage: record.py SUDOKU SUDOKU-CLI
"""

import json
import os
import pathlib
import shutil
import sys

import desktop
import release
from desktop import Game

GAME, CLI = sys.argv[1:3]
FOLDER = release.HERE / release.run(CLI, ["--version"])[1].split()[-1]
VARIANTS = "classic mini killer irregular x windoku even-odd 12x12".split()
MIXED = ('{"size":4,"title":"Tea & <toast>","author":"Ñandú","givens":"1......2..4..3..",'
         '"parity":"o..e............","cages":[{"sum":3,"cells":[0,1]},{"cells":[2,3,7]}]}\n')
SEVERAL, CLASH, TOO_LONG = "." * 81 + "\n", "11" + "." * 79 + "\n", "." * 82 + "\n"


def write(name, value):
    (FOLDER / name).write_text(json.dumps(value, indent=1) + "\n", encoding="utf-8")


def cases():
    """Yields (what must stay the same, command line, input)."""
    puzzles = MIXED
    for variant, level in zip(VARIANTS, "master easy hard medium expert beginner hard easy".split()):
        # Generated Killers changed when their cages became symmetric.
        same = "keys" if variant == "killer" else "values"
        request = f"--variant {variant} --level {level} --json"
        yield same, f"generate --seed 7 {request}", ""
        yield same, f"daily --date 2026-12-25 {request}", ""
        puzzles += release.run(CLI, f"generate --seed 7 {request}".split())[1]
    for request in ("--symmetry none --minimal", "--symmetry quarter --count 2 --jobs 1",
                    "--symmetry mirror --level easy,hard --count 2", "--symmetry diagonal",
                    "--technique x-wing --only"):
        yield "values", f"generate --seed 8 {request} --json", ""

    codes = release.run(CLI, ["convert", "--to", "code"], puzzles)[1]
    classic = codes.splitlines(True)[1]
    yield "bytes", "convert --to code", puzzles
    yield "bytes", "convert --to line", classic
    yield "bytes", "solve", codes
    yield "bytes", "grade --level-only", codes
    yield "values", "solve --json", codes + CLASH
    yield "values", "grade --json", codes + SEVERAL + TOO_LONG
    yield "keys", "solve --json", SEVERAL
    yield "keys", "explain --json", MIXED
    yield "keys", "print -o a.pdf --json", classic
    for target in ("record", "line", "grid", "solo", "fpuzzles", "f-puzzles"):
        yield "keys", f"convert --to {target} --json", classic
    for target in ("line", "grid", "solo", "fpuzzles"):
        yield "values", "convert --json", release.run(CLI, ["convert", "--to", target], puzzles)[1]
    yield "values", "convert --json", release.run(CLI, "generate --seed 1".split())[1]

    for line in ("", "--version", "help", "help solve", "nonsense", "solve --nonsense",
                 "solve missing.sdk", "solve --jobs 0", "explain", "grade", "convert --to svg",
                 "convert --to png", "convert --to nonsense", "generate --level extreme",
                 "generate --variant nonsense", "generate --count 0", "generate file",
                 "generate --technique law-of-leftovers", "generate --only", "daily",
                 "daily --date 2026-02-30", "print", "print -o - --answers --paper letter",
                 "print -o a.pdf --per-page 3", "print -o missing/a.pdf"):
        yield "status", line, classic
    yield "status", "solve", ""


def commands():
    with open(FOLDER / "commands.jsonl", "w", encoding="utf-8") as file:
        for same, line, text in cases():
            status, output = release.run(CLI, line.split(), text)
            case = {"command": line, "same": same, "status": status, "input": text,
                    "output": "" if same == "status" else output}
            print(json.dumps(case, ensure_ascii=False), file=file)
    names = "generate daily solve grade explain convert print".split()
    write("options.json", {"sudoku": release.options(GAME),
                           "sudoku-cli": {name: release.options(CLI, name) for name in names}})


def win(game, record):
    game.cells()
    game.type_solution(record)
    game.find("^Solved in ")


def make_moves(game):
    """A hint, digits, both notes, a colour, a bookmark, and a move to redo."""
    empty = [i for i, cell in enumerate(game.cells()) if "empty" in cell.name]
    game.press("h")
    game.find("Hint|Look")
    game.press("Escape")
    for cell, keys in zip(empty, (["4"], ["shift+1", "shift+2"], ["ctrl+3", "ctrl+5", "ctrl+b"],
                                  ["space"] * 3 + ["2", "space"], ["6", "ctrl+z"])):
        game.click(game.cells()[cell])
        game.press(*keys)


def open_daily(game):
    game.cells()
    game.press("ctrl+d")
    game.find("Streak")
    game.press("alt+p")


def stored_data():
    config = pathlib.Path(os.environ["HOME"], ".config")
    os.environ["GSETTINGS_BACKEND"] = "keyfile"
    for choice in ("large-digits letters", "show-mistakes solution", "color-scheme dark",
                   "editor-symmetric-erase true", "print-paper letter", "print-per-page 6"):
        release.gsettings(GAME, config, "set", *choice.split())

    mini = ("--variant", "mini", "--level", "easy")
    with Game(*mini, "--seed", "7") as game:
        win(game, desktop.generate(*mini, "--seed", "7"))
        write("actions.json", release.actions())
        open_daily(game)
        game.find("^Number Pad$")
        win(game, json.loads(release.run(CLI, ["daily", "--json", *mini])[1]))
    for variant in ("irregular", "12x12", "killer"):
        with Game("--variant", variant, "--level", "medium", "--seed", "7") as game:
            make_moves(game)
    with Game() as game:
        open_daily(game)
        game.find("Daily|daily|\\d{4}")
        make_moves(game)
        game.press("ctrl+e")
        game.find("^Blank Board$")
        game.press("Return")
        game.find("^The puzzle is checked")
        game.press("shift+Right", "1", "7", "shift+Down", "4", "space", "space", "o", "space", "5",
                   "Right", "6", "ctrl+z")

    shutil.copytree(pathlib.Path(os.environ["XDG_DATA_HOME"], release.APP_ID), FOLDER / "data",
                    ignore=shutil.ignore_patterns("locks"))
    shutil.copy(config / "glib-2.0/settings/keyfile", FOLDER / "keyfile")
    write("settings.json", release.settings(GAME, config))


FOLDER.mkdir(exist_ok=True)
desktop.main(commands, stored_data)

"""Saves, opens, copies and pastes puzzles in the real game."""

import json
import os
import pathlib
import subprocess
import sys

import desktop
from desktop import Game, wait_for, xdotool

MINI = ("--variant", "mini", "--level", "easy", "--seed", "1")


def choose_file(game, title, path):
    import pyatspi

    def find_dialog():
        command = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()

    def find_entry():
        xdotool("windowactivate", "--sync", dialog)
        entries = [node for node in game.nodes() if node.getRoleName() == "text"
                   and node.getState().contains(pyatspi.STATE_FOCUSED)]
        if not entries:
            game.press("ctrl+l")
        return entries

    def find_button():
        return [node for node in game.nodes() if node.name in ("Open", "Save")
                and node.getRoleName() == "push button"
                and node.getState().contains(pyatspi.STATE_SENSITIVE)]

    dialog = wait_for(find_dialog, "the file chooser")[0]
    wait_for(find_entry, "its entry")[0].queryEditableText().setTextContents(str(path))
    wait_for(find_button, "the name to be accepted")[0].queryAction().doAction(0)
    wait_for(lambda: not find_dialog(), "the file chooser to close")


def press_button(game, name):
    game.find(f"^{name}$", "push button").queryAction().doAction(0)


def save_and_open():
    folder = pathlib.Path(os.environ["XDG_DATA_HOME"])
    record = desktop.generate(*MINI)
    with Game(*MINI) as game:
        game.cells()
        game.press("ctrl+shift+s")
        for button, name in (("Puzzle Record", "a.sudoku"), ("SVG Picture", "a.svg")):
            press_button(game, f"Save as {button}")
            choose_file(game, "Save the Puzzle", folder / name)
            wait_for((folder / name).exists, name)
        game.kill()
    assert json.loads((folder / "a.sudoku").read_text())["givens"] == record["givens"]
    assert "<svg" in (folder / "a.svg").read_text()

    with Game("--variant", "classic") as game:
        wait_for(lambda: len(game.cells()) == 81, "a Classic")
        game.press("ctrl+o")
        choose_file(game, "Open a Puzzle", folder / "a.sudoku")
        wait_for(lambda: len(game.cells()) == 36, "the Mini")
        xdotool("windowactivate", "--sync", game.window)
        game.type_solution(record)
        game.find("^Solved in ")
        # GTK's file chooser leaks, which would fail a normal exit under LeakSanitizer.
        game.kill()


def code_then_copy_and_paste():
    record = desktop.generate(*MINI)
    with Game(record["code"]) as game:
        game.cells()
        game.press("ctrl+c")
        game.find("^Copied")
        subprocess.run([sys.argv[1], "--variant", "classic"], check=True)
        wait_for(lambda: len(game.cells()) == 81, "a Classic")
        game.press("ctrl+v")
        wait_for(lambda: len(game.cells()) == 36, "the Mini")
        game.type_solution(record)
        game.find("^Solved in ")


desktop.main(save_and_open, code_then_copy_and_paste)

"""Sets puzzles in the editor of the real game, by keys and by pointer."""

import json
import os
import pathlib
import signal
import subprocess
import sys

import desktop
from desktop import Game, xdotool

STEPS = {1: ("Right", "Left"), -1: ("Left", "Right"), 9: ("Down", "Up"), -9: ("Up", "Down")}


def walk(cell, unvisited):
    """Yields (cell, arrow) for a walk over the rest of a cage that ends back at `cell`."""
    unvisited.discard(cell)
    for step, (there, back) in STEPS.items():
        neighbour = cell + step
        if neighbour in unvisited and (abs(step) == 9 or neighbour // 9 == cell // 9):
            yield neighbour, there
            yield from walk(neighbour, unvisited)
            yield cell, back


def look_only_at(game, node):
    """The other pages have boards too, and reading them takes long."""
    game.application = node


def open_blank(game):
    """The editor offers the variant of the game in progress. Returns the draft's cells."""
    game.cells()
    game.press("ctrl+e")
    game.find("^Blank Board$")
    game.press("Return")
    sheet = game.find("^The puzzle is checked")
    while not any(node.getRoleName() == "table" for node in desktop.walk(sheet)):
        sheet = sheet.parent
    look_only_at(game, sheet)
    return game.cells()


def wait_until_selected(cell):
    import pyatspi

    def probe():
        cell.clear_cache()
        return cell.getState().contains(pyatspi.STATE_SELECTED)

    desktop.wait_for(probe, "the selection")


def drag(game, cells, path):
    xdotool(*game.point_at(cells[path[0]]), "mousedown", 1)
    for cell in path:
        xdotool(*game.point_at(cells[cell]))
        wait_until_selected(cells[cell])
    xdotool("mouseup", 1)


def click_beside(game, cells, cell, across, down):
    """Clicks so many cells away from the middle of one."""
    *move, x, y = game.point_at(cells[cell])
    pitch = game.point_at(cells[1])[-2] - game.point_at(cells[0])[-2]
    xdotool(*move, round(x + across * pitch), round(y + down * pitch), "click", 1)


def choose(game, key, *labels):
    """Opens a menu by its key, and follows the labels through it."""
    game.press(key)
    for label in labels:
        item = game.find(f"^{label}$", "label")
        while "menu item" not in item.getRoleName():
            item = item.parent
        item.queryAction().doAction(0)


def width(node):
    return node.queryComponent().getExtents(1).width


def grade(text):
    return json.loads(subprocess.check_output([sys.argv[2], "grade", "--json"], input=text, text=True))


def saved_draft():
    for file in pathlib.Path(os.environ["XDG_DATA_HOME"]).glob("*/saves/*.jsonl"):
        head = json.loads(file.read_text().splitlines()[0])
        if head["kind"] == "draft":
            return head["puzzle"]
    return {}


def killer_by_keys():
    record = desktop.generate("--variant", "killer", "--level", "medium", "--seed", "2")
    with Game("--variant", "killer") as game:
        open_blank(game)
        for cage in sorted(record["cages"], key=lambda cage: min(cage["cells"])):
            arrows = [f"shift+{arrow}" for _, arrow in walk(min(cage["cells"]), set(cage["cells"]))]
            game.press(*arrows, *str(cage["sum"]))
        game.find("^One Solution: Medium$")

        look_only_at(game, game.application.getApplication())
        game.press("ctrl+Return")
        game.find("^1, 9 left$", "push button")
        game.type_solution(record)
        game.find("^Solved in ")


def cages_by_mouse_survive_a_kill():
    with Game("--variant", "killer") as game:
        cells = open_blank(game)
        for path, total in (((0, 1, 10), 23), ((2, 3), 17)):
            drag(game, cells, path)
            game.wait_for_name(cells[path[-1]], "[Cc]age")
            game.click(game.find(f"^{total}$", "push button"))
            game.wait_for_name(cells[path[-1]], str(total))
        game.find("^No Solution$")
        desktop.wait_for(lambda: 17 in [cage.get("sum") for cage in saved_draft().get("cages", [])], "the draft's file")
        game.kill()

    with Game() as game:
        game.cells()
        game.press("ctrl+e")
        game.click(game.find("· Draft$", "label"))
        game.find("^No Solution$")
        game.press("ctrl+z")
        game.find("^1000 Solutions or More$")


def clues_by_pointer():
    with Game("--variant", "classic") as game:
        cells = open_blank(game)
        choose(game, "r", "On an Edge", "Greater-Than Sign")
        game.find("^Click an edge")
        click_beside(game, cells, 10, 0, -0.4)
        choose(game, "r", "At a Corner", "Quadruple")
        game.find("^Click a corner")
        click_beside(game, cells, 40, 0.4, 0.4)
        game.click(game.find("^7$", "push button"))
        full = width(cells[0])
        choose(game, "r", "Outside the Board", "Little Killer")
        desktop.wait_for(lambda: width(cells[0]) < full, "the margin")
        click_beside(game, cells, 54, -0.8, 0.25)
        game.click(game.find("^9$", "push button"))
        wanted = [{"rule": "greater", "cells": [10, 1]},
                  {"rule": "quadruple", "cells": [40, 41, 49, 50], "digits": [7]},
                  {"rule": "little-killer", "cells": [63, 73], "sum": 9}]
        desktop.wait_for(lambda: saved_draft().get("rules") == wanted, wanted)


def quick_line_keeps_its_corners():
    path = [10, 11, 12, 21, 30, 29]
    with Game("--variant", "thermo") as game:
        cells = open_blank(game)
        moves = [word for cell in path[1:] for word in game.point_at(cells[cell])]
        xdotool(*game.point_at(cells[path[0]]), "mousedown", 1)
        wait_until_selected(cells[path[0]])
        # All the moves then arrive within one frame.
        game.process.send_signal(signal.SIGSTOP)
        xdotool(*moves)
        game.process.send_signal(signal.SIGCONT)
        wait_until_selected(cells[path[-1]])
        xdotool("mouseup", 1)
        wanted = [{"rule": "thermometer", "cells": path}]
        desktop.wait_for(lambda: saved_draft().get("rules") == wanted, wanted)


def set_tune_export_and_open():
    thermometers, arrows = ([0, 1, 2, 12, 21], [80, 79, 78, 68]), ([40, 32, 24], [54, 46, 47, 48])
    with Game("--variant", "thermo") as game:
        cells = open_blank(game)
        for line in thermometers:
            drag(game, cells, line)
        choose(game, "r", "Along a Line", "Arrow")
        game.find("^Arrow$", "label")
        last_corner = game.point_at(cells[80])
        for line in arrows:
            drag(game, cells, line)
        game.find("Thermometer.×2 · Arrow.×2")
        assert game.point_at(cells[80]) == last_corner, "the board moved under the pointer"
        choose(game, "ctrl+f", "Tune to a Level", "Hard")
        game.find("^One Solution: Hard$")

        look_only_at(game, game.application.getApplication())
        game.press("ctrl+shift+s")
        game.find("^Copy as f-puzzles", "push button").queryAction().doAction(0)
        game.find("^Copied")
        link = subprocess.check_output(["xsel", "--clipboard", "--output"], text=True)
        game.kill()

    record = grade(link)
    assert record["level"] == "hard" and record["givens"] == saved_draft()["givens"], record
    assert sorted(clue["cells"] for clue in record["rules"]) == sorted(thermometers + arrows), record
    with Game(link) as game:
        game.wait_for_name(game.cells()[0], "[Tt]hermometer")
        game.type_solution(record)
        game.find("^Solved in ")


desktop.main(killer_by_keys, cages_by_mouse_survive_a_kill, clues_by_pointer,
             quick_line_keeps_its_corners, set_tune_export_and_open)

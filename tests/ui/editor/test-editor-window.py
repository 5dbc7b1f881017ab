"""Types a Killer into the editor of the real game, and plays it."""

import os
import pathlib
import re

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


def open_editor(game):
    game.find("^Killer$")
    game.press("ctrl+e")
    game.find("^Blank Board$")


def open_blank_killer(game):
    open_editor(game)
    game.press("shift+Tab", "Return")
    xdotool("sleep", 1, "key", "Home", "Down", "Down", "Return", "sleep", 1)
    game.press("Tab", "Return")
    game.find("^The puzzle is checked")


def killer_by_keys():
    record = desktop.generate("--variant", "killer", "--level", "medium", "--seed", "2")
    with Game() as game:
        open_blank_killer(game)
        for cage in sorted(record["cages"], key=lambda cage: min(cage["cells"])):
            arrows = [f"shift+{arrow}" for _, arrow in walk(min(cage["cells"]), set(cage["cells"]))]
            game.press(*arrows, *str(cage["sum"]))
        game.find("^One Solution: Medium$")

        game.press("ctrl+Return")
        game.find("^1, 9 left$", "push button")
        game.type_solution(record)
        game.find("^Solved in ")


def cages_by_mouse_survive_a_kill():
    with Game() as game:
        open_blank_killer(game)
        cells = game.cells()
        for path, total in (((0, 1, 10), 23), ((2, 3), 17)):
            moves = [word for cell in path for word in (*game.point_at(cells[cell]), "sleep", 0.1)]
            xdotool(*game.point_at(cells[path[0]]), "mousedown", 1, *moves, "mouseup", 1)
            game.wait_for_name(cells[path[-1]], "[Cc]age")
            game.click(game.find(f"^{total}$", "push button"))
            game.wait_for_name(cells[path[-1]], str(total))
        game.find("^No Solution$")
        desktop.wait_for(lambda: is_saved(17), "the draft's file")
        game.kill()

    with Game() as game:
        open_editor(game)
        game.click(game.find("· Draft$", "label"))
        game.find("^No Solution$")
        game.press("ctrl+z")
        game.find("^Several Solutions$")


def is_saved(total):
    files = pathlib.Path(os.environ["XDG_DATA_HOME"]).glob("*/saves/*.jsonl")
    return any(re.search(f'"sum" *: *{total}', file.read_text()) for file in files)


desktop.main(killer_by_keys, cages_by_mouse_survive_a_kill)

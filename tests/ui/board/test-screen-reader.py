"""What a screen reader is told by the real window."""

import contextlib
import re

import desktop
from desktop import Game, wait_for

CONTROLS = ("push button", "toggle button", "check box", "radio button", "table", "table cell",
            "menu item", "check menu item", "radio menu item")


def options(variant):
    return ("--variant", variant, "--level", "beginner", "--seed", "3")


@contextlib.contextmanager
def listening():
    """Yields a function that waits until something is spoken, by the rules that Orca follows."""
    import pyatspi

    spoken = []
    events = ("object:state-changed:focused", "object:announcement",
              "object:property-change:accessible-description")

    def on_event(event):
        if event.type == "object:announcement":
            spoken.append(event.any_data)
        elif event.type == "object:state-changed:focused":
            if event.detail1:
                spoken.append(event.source.name)
        elif event.source.getState().contains(pyatspi.STATE_FOCUSED):
            spoken.append(str(event.any_data))

    def hear(pattern):
        try:
            wait_for(lambda: any(re.search(pattern, text) for text in spoken), f"“{pattern}”")
        except AssertionError as error:
            raise AssertionError(f"{error}; heard {spoken}") from None

    pyatspi.Registry.registerEventListener(on_event, *events)
    try:
        yield hear
    finally:
        pyatspi.Registry.deregisterEventListener(on_event, *events)


def expected_rules(record, cell):
    row, column = divmod(cell, record["size"])
    for cage in record.get("cages") or []:
        if cell in cage["cells"]:
            yield f"{len(cage['cells'])} cells?, sum {cage['sum']}\\."
    if record.get("regions"):
        yield f"Region {record['regions'][cell]}\\."
    if record.get("parity") and record["parity"][cell] != ".":
        yield "Must be even" if record["parity"][cell] == "e" else "Must be odd"
    if record["variant"] == "x" and column in (row, 8 - row):
        yield "diagonal"
    if record["variant"] == "windoku" and row % 4 and column % 4:
        yield f"Window {row // 4 * 2 + column // 4 + 1}\\."


def cells_tell_their_content_and_rules():
    for variant in ("killer", "irregular", "x", "windoku", "even-odd", "12x12"):
        record = desktop.generate(*options(variant))
        with Game(*options(variant)) as game:
            cells = game.cells()
            assert len(cells) == len(record["givens"])
            for index, (cell, given) in enumerate(zip(cells, record["givens"])):
                row, column = divmod(index, record["size"])
                content = "empty" if given == "." else f"{int(given, 17)}, given"
                assert cell.getRoleName() == "table cell"
                assert cell.name.startswith(f"Row {row + 1}, column {column + 1}: {content}.")
                for rule in expected_rules(record, index):
                    assert re.search(rule, cell.name), (rule, cell.name)


def moves_clashes_hints_and_the_win_are_spoken():
    record = desktop.generate(*options("mini"))
    row, givens = next((row, givens) for row, givens in enumerate(re.findall("." * 6, record["givens"]))
                       if "." in givens and givens.strip("."))
    column, repeated = givens.index("."), givens.strip(".")[0]

    with Game(*options("mini")) as game, listening() as hear:
        game.cells()
        game.press("ctrl+Home", *["Down"] * row, *["Right"] * column)
        hear(f"Row {row + 1}, column {column + 1}: empty")
        game.press("shift+2")
        hear("Corner notes: 2")
        game.press(repeated)
        hear(f"{repeated} is repeated in row {row + 1}")
        game.press("ctrl+z", "space")
        hear("Entering corner notes")
        game.press("space", "space", "space", "h")
        hear("Where to Look")
        game.press("h")
        hear("only|last")
        game.press("Escape", "p")
        hear("Paused after")
        game.press("p")
        game.type_solution(record)
        hear(r"Solved in \d+ second.*no best time")


def every_control_has_a_name():
    def check(game):
        controls = [node for node in game.nodes() if node.getRoleName() in CONTROLS]
        assert len(controls) > 15
        for node in controls:
            assert node.name and not re.search("Gtk|Adw|Sudoku[A-Z]|_", node.name), str(node)
            # A screen reader speaks a label in place of the name, even if it is an icon.
            for relation in node.getRelationSet():
                assert relation.getTarget(0).getRoleName() != "image", str(node)

    with Game() as game:
        game.find("^Killer$", "push button")
        check(game)
        game.find("^Mix Your Own$", "push button").queryAction().doAction(0)
        game.find("^Another Puzzle$")
        check(game)
        game.press("ctrl+d")
        game.find("^Previous Month$")
        check(game)
        game.press("Escape", "n")
        game.cells()
        check(game)
        game.press("F10")
        game.find("^Preferences$", "menu item")
        check(game)
        game.press("Escape")
        game.press("ctrl+a", "ctrl+r")
        game.find("^Next Puzzle", "push button")


desktop.main(cells_tell_their_content_and_rules, moves_clashes_hints_and_the_win_are_spoken,
             every_control_has_a_name)

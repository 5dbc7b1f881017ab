"""From a first start to a won Mini, knowing only what a screen reader is told."""

import os
import re

from desktop import Game, main, wait_for


class FirstStart(Game):
    def nodes(self):
        """Passes over the start page's many cards, which are slow to read."""
        def walk(node, on_start_page):
            yield node
            if node.getRoleName() not in ("table", "scroll pane" if on_start_page else None):
                for child in filter(lambda child: child is not None, node):
                    yield from walk(child, on_start_page or node.name == "Choose a Puzzle")

        self.application.clear_cache()
        return walk(self.application, False)


def find_board(game, size):
    def probe():
        return next((list(node) for node in game.nodes()
                     if node.getRoleName() == "table" and len(node) == size * size), None)

    return wait_for(probe, "the board")


def read_board(cells):
    for cell in cells:
        cell.clear_cache()
    found = [re.match(r"Row \d, column \d: (\d)?", cell.name)[1] for cell in cells]
    return [int(digit or 0) for digit in found]


def easy_move(values, size):
    """A cell with one digit left, or a digit with one place in a row, column or box."""
    rows = [set(range(row * size, (row + 1) * size)) for row in range(size)]
    columns = [set(range(column, size * size, size)) for column in range(size)]
    boxes = [{(top + row) * size + left + column for row in (0, 1) for column in range(size // 2)}
             for top in range(0, size, 2) for left in (0, size // 2)]
    groups = rows + columns + boxes
    options = {cell: set(range(1, size + 1))
               - {values[other] for group in groups if cell in group for other in group}
               for cell, value in enumerate(values) if value == 0}
    for cell, digits in options.items():
        for digit in digits:
            if len(digits) == 1 or any(
                    all(digit not in options.get(other, ()) for other in group - {cell})
                    for group in groups if cell in group):
                return cell, digit
    raise AssertionError("no easy move")


def solve(game, size, enter):
    cells = find_board(game, size)
    values = read_board(cells)
    while 0 in values:
        cell, digit = easy_move(values, size)
        enter(cells, cell, digit)
        game.wait_for_name(cells[cell], f": {digit}")
        values[cell] = digit


def test_by_keyboard():
    with FirstStart() as game:
        def enter(cells, cell, digit):
            row, column = divmod(cell, round(len(cells) ** 0.5))
            game.press("ctrl+Home", *["Down"] * row, *["Right"] * column, digit)

        game.find("^New to Sudoku")
        game.press("alt+s")
        game.find("^The highlighted row has")
        solve(game, 4, enter)
        game.find("^Solved. Well done!$")
        game.press("Return")
        solve(game, 6, enter)
        game.find("^Solved in ")


def test_by_pointer():
    with FirstStart() as game:
        game.click(game.find("^Show Me$", "push button"))
        shown = re.findall(r"\d", game.find("^The highlighted row has").name)
        pad = {button.name: button for button in game.find("^Number Pad$")}
        game.click(pad[shown[0]])
        game.find(f"^There is already a {shown[0]} in this row.$")
        slip = next(cell for cell in find_board(game, 4) if "Mistake" in cell.name)
        game.click(pad["Clear"])
        game.wait_for_name(slip, ": empty")

        def enter(cells, cell, digit):
            game.click(cells[cell])
            game.click(pad[str(digit)])

        solve(game, 4, enter)
        game.click(game.find("^Play a Mini$", "push button"))
        find_board(game, 6)


# Each test is a first start.
os.environ["GSETTINGS_BACKEND"] = "memory"
main(test_by_keyboard, test_by_pointer)

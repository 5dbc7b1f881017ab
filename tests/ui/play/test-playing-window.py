"""Playing with a real pointer and keyboard."""

import subprocess

from desktop import Game, main, wait_for, xdotool


def test_shortcuts_with_only_a_russian_layout():
    # Numbers above 9 are the places of the keys F, Z, X, H and P.
    with Game("--variant", "classic", "--level", "hard", "--seed", "3") as game:
        cell = game.cells()[1]
        subprocess.run(["setxkbmap", "ru"], check=True)
        try:
            game.press("ctrl+41")
            game.wait_for_name(cell, "Centre notes")
            game.press("ctrl+52")
            game.wait_for_name(cell, "^(?!.*Centre notes)")
            game.press("53", "Down", "Right", "7")
            game.wait_for_name(cell, "Corner notes: 7")
            game.press("43")
            game.find("^Where to Look$")
            game.press("33")
            game.find("^Paused$")
        finally:
            subprocess.run(["setxkbmap", "us"], check=True)


def test_double_click_selects_a_digit():
    import pyatspi

    with Game("--variant", "classic", "--level", "hard", "--seed", "3") as game:
        cells = game.cells()
        xdotool(*game.point_at(cells[0]), "click", "--repeat", 2, "--delay", 30, 1)

        def selected():
            for cell in cells:
                cell.clear_cache()
            return [index for index, cell in enumerate(cells)
                    if cell.getState().contains(pyatspi.STATE_SELECTED)]

        wait_for(lambda: selected() == [0, 35, 41], "the three nines")


def test_quitting_with_the_rules_open():
    with Game("--variant", "classic", "--level", "hard", "--seed", "3") as game:
        game.cells()
        game.click(game.find("^Rules of This Puzzle$", "push button"))
        wait_for(lambda: any(node.getRoleName() == "label" and node.name.startswith("Classic\n")
                             for node in game.nodes()), "the rules")
        game.press("ctrl+q")
        wait_for(lambda: game.process.poll() is not None, "the end")


main(test_shortcuts_with_only_a_russian_layout, test_double_click_selects_a_digit,
     test_quitting_with_the_rules_open)

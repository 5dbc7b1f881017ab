"""Plays the real window with real keys and clicks."""

import os
import pathlib
import re
import subprocess
import sys
import time

import desktop
from desktop import Game, wait_for, xdotool

MINI = ("--variant", "mini", "--level", "easy", "--seed", "7")
CLASSIC = ("--variant", "classic", "--level", "beginner", "--seed", "7")
KILLER = ("--variant", "killer", "--level", "easy", "--seed", "7")


def selected(cells):
    import pyatspi

    for cell in cells:
        cell.clear_cache()
    return [i for i, cell in enumerate(cells) if cell.getState().contains(pyatspi.STATE_SELECTED)]


def win_by_keyboard_and_keep_the_best_time():
    with Game(*CLASSIC) as game:
        game.cells()
        game.type_solution(desktop.generate(*CLASSIC))
        best = game.find("^New best time: ").name.split()[-1]
        game.find(f"^Solved in {best}!")

    with Game() as game:
        game.find("^Classic$", "push button")
        game.find(f"^{best}$", "label")


def win_by_mouse():
    record = desktop.generate(*MINI)
    with Game(*MINI) as game:
        cells = game.cells()
        pad = {digit: game.find(f"^{digit}, . left", "push button") for digit in "123456"}
        for cell, given, digit in zip(cells, record["givens"], record["solution"]):
            if given == ".":
                game.click(cell)
                game.click(pad[digit])
        game.find("^Solved in ")
        game.click(game.find("^Next Puzzle", "push button"))
        game.find("^Number Pad$")


def select_by_pointer():
    with Game(*KILLER) as game:
        cells = game.cells()

        def expect(*wanted):
            wait_for(lambda: selected(cells) == list(wanted), f"the selection {wanted}")

        def drag(first, last):
            xdotool(*game.point_at(cells[first]), "mousedown", 1)
            expect(first)
            xdotool(*game.point_at(cells[last]))
            wait_for(lambda: last in selected(cells), "the drag to arrive")
            xdotool("mouseup", 1)

        def click_with(key, cell):
            xdotool("keydown", key, *game.point_at(cells[cell]), "click", 1, "keyup", key)

        drag(0, 3)
        expect(0, 1, 2, 3)
        drag(10, 30)
        expect(10, 20, 30)
        click_with("ctrl", 20)
        expect(10, 30)
        click_with("ctrl", 70)
        click_with("shift", 80)
        expect(10, 30, 70, 71, 79, 80)
        game.click(cells[5])
        expect(5)
        game.click(game.find("^Select Several Cells$"))
        game.click(cells[7])
        expect(5, 7)


def type_on_other_layouts():
    top_row_3, keypad_7, z_on_qwerty, p_on_qwerty = 12, 79, 52, 33
    with Game(*KILLER) as game:
        cell = game.cells()[0]
        game.press("Down")
        try:
            for layout in ("fr", "cz", "us,ru", "ru,us"):
                subprocess.run(["setxkbmap", layout], check=True)
                game.press(f"shift+{top_row_3}", f"shift+{keypad_7}", f"ctrl+{top_row_3}")
                game.wait_for_name(cell, r"Corner notes: 3, 7\. Centre notes: 3\.")
                game.press(top_row_3)
                game.wait_for_name(cell, r": 3\.")
                game.press(keypad_7)
                game.wait_for_name(cell, r": 7\.")
                game.press("Delete", "Delete")
                game.wait_for_name(cell, r"empty\. Cage")
            game.press(f"ctrl+{z_on_qwerty}")
            game.wait_for_name(cell, "Corner notes")
            game.press(p_on_qwerty)
            game.wait_for_name(cell, "paused")
        finally:
            subprocess.run(["setxkbmap", "us"], check=True)


def use_shortcuts_with_only_a_russian_layout():
    z_on_qwerty, h_on_qwerty, p_on_qwerty = 52, 43, 33
    subprocess.run(["setxkbmap", "ru"], check=True)
    try:
        with Game(*KILLER) as game:
            cell = game.cells()[0]
            game.press("Down", "5")
            game.wait_for_name(cell, r": 5\.")
            game.press(f"ctrl+{z_on_qwerty}")
            game.wait_for_name(cell, "empty")
            game.press(h_on_qwerty)
            game.find("^Close Hint$")
            game.press(p_on_qwerty)
            game.wait_for_name(cell, "paused")
            subprocess.run(["setxkbmap", "us"], check=True)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def type_c_as_a_digit_where_it_is_one():
    twelve = ("--variant", "12x12", "--level", "easy", "--seed", "7")
    empty = desktop.generate(*twelve)["givens"].index(".")
    with Game(*twelve) as game:
        cell = game.cells()[empty]
        game.press("ctrl+Home", *["Right"] * empty, "c")
        game.wait_for_name(cell, r": 12\.")
        game.press("Tab", "5")
        game.wait_for_name(cell, r": 5\.")
        game.press("Tab", "c")
        game.wait_for_name(cell, r": 12\.")


def return_the_focus_to_the_board():
    import pyatspi

    with Game(*KILLER) as game:
        cell = game.cells()[0]

        def expect_focus(wanted):
            def probe():
                cell.clear_cache()
                return cell.getState().contains(pyatspi.STATE_FOCUSED) == wanted

            wait_for(probe, "the focus")

        game.press("Down")
        expect_focus(True)
        game.press("Tab")
        expect_focus(False)
        game.press("7")
        game.wait_for_name(cell, r": 7\.")
        expect_focus(True)

        game.press("Tab", "space")
        game.wait_for_name(cell, "empty")
        expect_focus(True)

        game.click(game.find("^Tools$"))
        game.find("", "menu item")
        game.press("Escape")
        expect_focus(True)


def hold_the_clock_while_minimised():
    def shown():
        minutes, seconds = game.find(r"^\d+:\d\d$").name.split(":")
        return 60 * int(minutes) + int(seconds)

    def lag():
        return time.monotonic() - started - (shown() - before)

    with Game(*MINI) as game:
        game.cells()
        before = shown()
        started = time.monotonic()
        xdotool("windowminimize", "--sync", game.window)
        wait_for(lambda: lag() > 4, "the clock to fall behind")
        held = shown()
        game.activate()
        wait_for(lambda: shown() > held, "the clock to run on")
        assert lag() > 2


def resume_after_being_killed():
    with Game(*KILLER) as game:
        cell = game.cells()[0]
        game.press("Down", "4", "5")
        game.wait_for_name(cell, r": 5\.")
        saves = pathlib.Path(os.environ["XDG_DATA_HOME"])
        wait_for(lambda: any('"digits":"5' in save.read_text()
                             for save in saves.glob("*/saves/*.jsonl")), "the save")
        game.kill()

    with Game() as game:
        cell = game.cells()[0]
        game.wait_for_name(cell, r": 5\.")
        game.press("ctrl+z")
        game.wait_for_name(cell, r": 4\.")


def launch_again():
    def launch(*arguments):
        return subprocess.run([sys.argv[1], *arguments], capture_output=True, text=True,
                              timeout=desktop.PATIENCE, check=False)

    record = desktop.generate(*CLASSIC)
    with Game(*KILLER) as game:
        game.cells()
        assert launch(*MINI).returncode == 0
        wait_for(lambda: len(game.cells()) == 36, "the Mini")

        assert launch(record["code"]).returncode == 0
        wait_for(lambda: len(game.cells()) == 81, "the Classic")
        shown = [re.search(r": (\d), given", cell.name) for cell in game.cells()]
        assert "".join(match[1] if match else "." for match in shown) == record["givens"]

        assert launch("--variant", "x+even-odd", "--size", "6", "--level", "easy").returncode == 0
        wait_for(lambda: len(game.cells()) == 36, "the mix")
        refused = launch("--size", "4", "--level", "hard")
        assert refused.returncode == 1 and "never that hard" in refused.stderr, refused

        for arguments in (["--variant", "a\x1b[31m\nb"], ["--a\x1b[31m\nb"], ["--seed=\x9b1"]):
            assert re.fullmatch(r"[^\x00-\x1f\x7f-\x9f]+\n", launch(*arguments).stderr), arguments

        for arguments, cause in ((["--variant", "killer+mini"], "no mix “killer+mini”"),
                                 (["--size", "7"], "no size “7”"),
                                 (["--variant", "custom"], "no variant “custom”"),
                                 (["--level", "extreme"], "no level “extreme”"),
                                 (["--seed", "-1"], "is no seed"),
                                 (["one", "two"], "one file or code"),
                                 (["one", "--seed", "1"], "cannot go with")):
            result = launch(*arguments)
            assert result.returncode == 2 and cause in result.stderr, result


desktop.main(win_by_keyboard_and_keep_the_best_time, win_by_mouse, select_by_pointer,
             type_on_other_layouts, use_shortcuts_with_only_a_russian_layout,
             type_c_as_a_digit_where_it_is_one, return_the_focus_to_the_board,
             hold_the_clock_while_minimised, resume_after_being_killed, launch_again)

"""Drills with a real keyboard."""

import os
import pathlib

from desktop import Game, main, wait_for


def test_keys():
    results = pathlib.Path(os.environ["XDG_DATA_HOME"], "org.example.Sudoku", "drills")

    def count_misses():
        return results.read_text().count("full-house missed") if results.exists() else 0

    with Game() as game:
        game.press("ctrl+j")
        game.click(game.find("^Start Drill$", "push button"))
        title = game.find("^Find the Full House$")
        game.press("h")
        wait_for(lambda: count_misses() == 1, "the hint to count")
        game.press("s")
        game.wait_for_name(title, "^Full House$")

        # Both keys go to the next drill, and N doesn't deal a game.
        for misses, key in enumerate(("n", "Return"), 2):
            game.press(key)
            game.wait_for_name(title, "^Find the Full House$")
            game.press("s")
            wait_for(lambda misses=misses: count_misses() == misses, "the answer to count")


main(test_keys)

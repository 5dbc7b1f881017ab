"""Starts the real game on the data folder of each recorded release."""

import json
import os
import pathlib
import re
import shutil

import desktop
import release


def resumes_and_keeps_its_actions():
    for folder in release.folders():
        data = pathlib.Path(os.environ["XDG_DATA_HOME"], release.APP_ID)
        shutil.rmtree(data, ignore_errors=True)
        shutil.copytree(folder / "data", data)
        current = (data / "current").read_text().strip()
        digits = release.read_lines(data / "saves" / f"{current}.jsonl")[0]["digits"]

        with desktop.Game() as game:
            shown = [re.search(r"column \d+: (\d)", cell.name) for cell in game.cells()]
            assert "".join(match[1] if match else "." for match in shown) == digits
            old = json.loads((folder / "actions.json").read_text())
            lost = old.items() - release.actions().items()
            assert not lost, lost
        assert not (data / "set-aside").exists()


desktop.main(resumes_and_keeps_its_actions)

"""The benchmark behind docs/speed.md. It needs gameoflife installed, and pytest."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gameoflife.dojo.exercises import walkthrough

WRONG_TRIES = 5


def versions():
    """The walkthrough's five parts, some wrong tries at the sixth, and its end."""
    five = [move for move in walkthrough.moves() if move.section.startswith("Part 5")][-1].after
    yield five
    for count in range(WRONG_TRIES):
        wrong = (
            f"\ndef next_by_rule(grid, boundary, rule): return step(grid, boundary, {{{count}}})"
        )
        yield five | {"life.py": five["life.py"] + wrong}
    yield walkthrough.finished()


def seconds(arguments, folder, check=True):
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=check)
    return time.perf_counter() - began


if __name__ == "__main__":
    with TemporaryDirectory() as top:
        seconds(["-m", "gameoflife", "start", ".", "--coach"], top)
        for files in versions():
            for name, text in files.items():
                Path(top, name).write_text(text, "utf-8")
            seconds(["-m", "pytest"], top, check=False)
        for command, times in [
            ("-m gameoflife next", 7),
            ("gameoflife.pyz next", 7),
            ("-m gameoflife check-tests", 1),
        ]:
            usual = median(seconds(command.split(), top) for _ in range(times))
            print(f"{command:28}{usual:6.1f} s", flush=True)

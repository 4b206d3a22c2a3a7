"""The benchmark behind docs/speed.md: `python tests/tools/benchmarks/debriefing.py`.

It needs gameoflife installed. The record is the walkthrough's end, with one file changed each run.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from gameoflife.dojo.debrief.recorder import RECORD, Recording
from gameoflife.dojo.exercises import starters

SOLUTION = Path(__file__).with_name("forty_lines.py").read_text("utf-8")


def record(folder, runs):
    """Cycles of three runs: a changed test fails, the code is mended, and then it is refactored."""
    starters.lay_out(starters.walkthrough_at("done"), folder)
    tests = (folder / "test_life.py").read_text("utf-8")
    for run in range(runs):
        is_red = run % 3 == 0
        if is_red:
            (folder / "test_life.py").write_text(f"{tests}def test_it(): assert {run}", "utf-8")
        else:
            (folder / "life.py").write_text(f"{SOLUTION}VERSION = {run}", "utf-8")
        outcomes = {"test_life.py::test_it": "failed" if is_red else "passed"}
        Recording(folder).save("red" if is_red else "green", outcomes)


def timed(folder, *arguments):
    command = [sys.executable, "-m", "gameoflife", "debrief", *arguments]
    began, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    seconds, used = time.perf_counter() - began, sum(os.times()[2:4]) - used
    print(f"  {' '.join(command[3:]):24}{seconds:7.1f} s, {used:6.1f} s of CPU", flush=True)


if __name__ == "__main__":
    for runs in 200, 2000:
        with TemporaryDirectory() as top:
            record(Path(top), runs)
            size = sum(path.stat().st_size for path in Path(top, RECORD).iterdir())
            print(f"{runs} runs: {size / 1e6:.1f} MB")
            timed(top)
            timed(top, "-o", "page.html")
            if runs == 200:
                timed(top, "life.py:step")

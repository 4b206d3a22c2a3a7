"""The benchmark behind docs/speed.md: `tox -e bench-grading`. It takes about five minutes.

With the flag --no-class, it leaves out the class of 30.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

SOLUTION = Path(__file__).with_name("forty_lines.py")
WEAK = "from life import step\ndef test_it():\n    assert step([[0, 1], [1, 1]]) is not None\n"
GAMEOFLIFE = [sys.executable, "-m", "gameoflife"]
CHECK_TESTS = [*GAMEOFLIFE, "check-tests", "life.py:step"]


def timed(title, command, folder, times=1):
    """Its seconds, and what it printed."""
    began = time.perf_counter()
    for _ in range(times):
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    seconds = time.perf_counter() - began
    print(f"{title:34}{seconds:7.1f} s", flush=True)
    return seconds, done.stdout


if __name__ == "__main__":
    os.environ.pop("PYTEST_ADDOPTS", None)
    with TemporaryDirectory() as top:
        for number in range(30):
            folder = Path(top, f"student-{number}")
            folder.mkdir()
            (folder / "life.py").write_bytes(SOLUTION.read_bytes())
            (folder / "test_life.py").write_text(WEAK, "utf-8")
        print(f"{os.cpu_count()} cores, {sys.platform}")
        timed("check", [*GAMEOFLIFE, "check", "life.py:step"], folder)
        ours, report = timed("check-tests", CHECK_TESTS, folder)
        print(" ", report.splitlines()[0])
        bare, _ = timed("60 bare test runs", [sys.executable, "-m", "pytest"], folder, times=60)
        print(f"  check-tests takes {ours / bare:.2f} of that")
        timed("check-tests --json", [*CHECK_TESTS, "--json"], folder)
        if "--no-class" not in sys.argv:
            _, table = timed(
                "grade, 30 submissions", [*GAMEOFLIFE, "grade", ".", "life.py:step"], top
            )
            print(" ", table.count(",right,"), "are right")

"""The benchmark behind docs/grading.md: `tox -e bench-grading`. It takes about four minutes."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

SOLUTION = Path(__file__).with_name("forty_lines.py")
WEAK = "from life import step\ndef test_it():\n    assert step([[0, 1], [1, 1]]) is not None\n"
GAMEOFLIFE = [sys.executable, "-m", "gameoflife"]


def timed(title, command, folder, times=1):
    began = time.perf_counter()
    for _ in range(times):
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    print(f"{title:34}{time.perf_counter() - began:7.1f} s", flush=True)
    return done.stdout


if __name__ == "__main__":
    os.environ.pop("PYTEST_ADDOPTS", None)
    with TemporaryDirectory() as top:
        for number in range(30):
            folder = Path(top, f"student-{number}")
            folder.mkdir()
            (folder / "life.py").write_bytes(SOLUTION.read_bytes())
            (folder / "test_life.py").write_text(WEAK, "utf-8")
        print(f"{os.cpu_count()} cores")
        timed("check", [*GAMEOFLIFE, "check", "life.py:step"], folder)
        report = timed("check-tests", [*GAMEOFLIFE, "check-tests", "life.py:step"], folder)
        print(" ", report.splitlines()[0])
        timed("check-tests --json", [*GAMEOFLIFE, "check-tests", "life.py:step", "--json"], folder)
        timed(
            "60 bare test runs, one at a time", [sys.executable, "-m", "pytest"], folder, times=60
        )
        table = timed("grade, 30 submissions", [*GAMEOFLIFE, "grade", ".", "life.py:step"], top)
        print(" ", table.count(",right,"), "are right")

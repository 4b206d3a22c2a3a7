"""The benchmark behind docs/kata.md. It needs gameoflife installed, and pytest."""

import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory


def seconds(arguments, folder):
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    with TemporaryDirectory() as top:
        seconds(["-m", "gameoflife", "start", ".", "--step", "done", "--coach"], top)
        for command, times in [
            ("-m gameoflife next", 7),
            ("gameoflife.pyz next", 7),
            ("-m gameoflife check-tests", 1),
        ]:
            usual = median(seconds(command.split(), top) for _ in range(times))
            print(f"{command:28}{usual:6.1f} s", flush=True)

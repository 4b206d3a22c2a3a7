"""How `grade` bears a large class, and a zip that is too large. It needs Linux."""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

GRADE = [sys.executable, "-m", "gameoflife", "grade"]


def write_class(path, students):
    with ZipFile(path, "w") as archive:
        for number in range(students):
            archive.writestr(f"student_{number}_1_life-1.py", "def step(grid): return grid")


def write_zeros(path, gigabytes):
    with (
        ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("student/zeros", "w", force_zip64=True) as file,
    ):
        for _ in range(gigabytes * 2**10):
            file.write(bytes(2**20))


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def measure(title, path):
    """Processor time and the peak of memory, both with the processes that it starts."""
    with subprocess.Popen(
        [*GRADE, path, "life.py:step", "-o", os.devnull],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=cap_memory,
    ) as process:
        said = process.stderr.read().splitlines()[0]
        _, _, used = os.wait4(process.pid, 0)
    seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 2**10
    print(f"{title:16}{seconds:7.1f} s{megabytes:6.1f} MB  {said}", flush=True)


if __name__ == "__main__":
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    with TemporaryDirectory() as top:
        path = Path(top, "class.zip")
        write_zeros(path, gigabytes=5)
        measure("5 GB of zeros", path)
        for students in 30, 300:
            write_class(path, students)
            measure(f"{students} students", path)

"""Run the tests in an environment of their own: `python tests/run.py [PYTEST ARGUMENTS]`.

The first run makes `.venv` and installs the test tools into it. Later runs need no network.
This file uses no new syntax, so that an old Python can read it and say which one is needed.
"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("The tests need Python 3.10 or newer, not " + sys.version.split()[0])

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command):
    return subprocess.call(command, cwd=ROOT)


def venv_can_run(code):
    code = "import sys; assert sys.version_info >= (3, 10); " + code
    try:
        return subprocess.run([PYTHON, "-c", code], capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment():
    """One whose Python is too old, or gone, is made again. A working one is only added to."""
    print("Installing the test tools into", VENV)
    sys.stdout.flush()
    if not venv_can_run("import pip"):
        clear = ["--clear"] if (VENV / "pyvenv.cfg").exists() else []
        if run(sys.executable, "-m", "venv", VENV, *clear) != 0:
            return False
    return run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]") == 0


if __name__ == "__main__":
    if not (venv_can_run("import hypothesis, numpy, pytest, pytest_cov") or make_environment()):
        sys.exit("The test tools could not be installed; the lines above say why.")
    sys.exit(run(PYTHON, "-m", "pytest", *sys.argv[1:]))

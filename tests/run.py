"""Run the tests in an environment of their own: `python tests/run.py [PYTEST ARGUMENTS]`.

The first run makes `.venv` and installs the test tools into it. Later runs need no network.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command, **options):
    return subprocess.call(command, cwd=ROOT, **options) == 0


def is_ready():
    imports = "import hypothesis, numpy, pytest, pytest_cov"
    return PYTHON.exists() and succeeds(PYTHON, "-c", imports, stderr=subprocess.DEVNULL)


def make_environment():
    print(f"Installing the test tools into {VENV}", flush=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]"]
    return succeeds(sys.executable, "-m", "venv", VENV) and succeeds(*install)


if __name__ == "__main__":
    if not (is_ready() or make_environment()):
        sys.exit("The test tools could not be installed; the lines above say why.")
    sys.exit(subprocess.call([PYTHON, "-m", "pytest", *sys.argv[1:]], cwd=ROOT))

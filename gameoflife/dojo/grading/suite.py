"""Runs a learner's own tests, in a copy of their folder."""

import os
import re
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from gameoflife.dojo.running.process import Process

_NO_TESTS = 5  # the exit status of pytest, and of unittest from Python 3.12 on


class Run(NamedTuple):
    status: Literal["pass", "fail", "none"]
    problems: list[str]  # a line for each
    seconds: float


def has_pytest() -> bool:
    return find_spec("pytest") is not None


def run_tests(copy: Path, original: Path, timeout: float) -> Run:
    """It stops at the first test that fails. Tests that hang have failed too."""
    if has_pytest():
        return _run(["pytest", "-x", "-q", "--tb=short", "--color=no"], copy, original, timeout)
    run = _run(["unittest", "discover", "-f"], copy, original, timeout)
    for folder in "tests", "test":  # unittest only looks there by itself if it is a package.
        if run.status == "none" and (copy / folder).is_dir():
            run = _run(["unittest", "discover", "-f", "-s", folder], copy, original, timeout)
    return run


def _run(arguments: list[str], copy: Path, original: Path, timeout: float) -> Run:
    began = time.monotonic()
    settings = {"PYTHONPATH": _python_path(copy, original)}
    with Process([sys.executable, "-m", *arguments], copy, "", settings) as process:
        if failure := process.wait(timeout):
            return Run("fail", [f"The run {failure.what}."], timeout)
        status, written = process.status, process.stdout.read_bytes() + process.stderr.read_bytes()
    output, seconds = written.decode("utf-8", "replace"), time.monotonic() - began
    if status == _NO_TESTS or (status == 0 and "\nRan 0 tests" in output):
        return Run("none", [], seconds)
    if status == 0:
        return Run("pass", [], seconds)
    return Run("fail", _problems(output.replace(f"{copy}{os.sep}", "")), seconds)


def _problems(output: str) -> list[str]:
    """The name of the test that failed, and the first words on why."""
    names = re.findall(r"(?m)^(?:FAIL|FAILED|ERROR):? (?!\()[^\r\n]*", output)
    causes = re.findall(r"(?m)^(?:E   |\w+Error: )[^\r\n]*", output)
    return names[:1] + causes[:2]


def _python_path(copy: Path, original: Path) -> str:
    """If the learner has installed their code, the tests must still import it from the copy."""
    entries = [Path(entry).resolve() for entry in sys.path]
    inside = [copy / it.relative_to(original) for it in entries if it.is_relative_to(original)]
    return os.pathsep.join(filter(None, [*map(str, inside), os.environ.get("PYTHONPATH")]))

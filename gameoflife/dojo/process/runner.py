"""Runs the learner's tests, in a job of host.py. Each outcome comes from the test runner itself.

An exit status would not do: pytest also fails for low coverage, or for a flag it does not know.
"""

import os
import random
import re
import sys
import tempfile
import unittest
from contextlib import suppress
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

_QUICK = ["-x", "-q", "--tb=no", "--color=no", "--no-header", "--no-summary"]
_PATTERNS = ["test*.py", "*_test.py"]


class Outcomes:
    """A plugin for pytest."""

    def __init__(self, more_files: list[str]) -> None:
        self.more_files, self.count = more_files, 0
        self.failed: list[tuple[str, str]] = []  # each name, with its cause

    def pytest_configure(self, config: Any) -> None:
        for name in self.more_files:
            config.addinivalue_line("python_files", name)
        if getattr(config.option, "hypothesis_seed", 0) is None:
            config.option.hypothesis_seed = 0

    def pytest_runtest_logreport(self, report: Any) -> None:
        self.count += report.when == "setup"
        self.pytest_collectreport(report)

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            crash = getattr(report.longrepr, "reprcrash", None)
            self.failed.append((report.nodeid, crash.message if crash else _cause(report.longrepr)))


def warm_up(modules: list[str]) -> None:
    """Import what every job would. A run of pytest on nothing loads all its plugins."""
    for name in modules:
        with suppress(ImportError):
            import_module(name)
    if "pytest" in sys.modules:
        with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, PYTEST_ADDOPTS=""):
            Path(empty, "pytest.ini").touch()
            sys.modules["pytest"].main([*_QUICK, empty])


def run(job: dict[str, Any], worker: Any) -> dict[str, Any]:
    executed: set[str] = set()  # the files of all code that was loaded
    commands: list[str] = []
    unguarded: list[str] = []

    def listen(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "exec":
            executed.add(getattr(arguments[0], "co_filename", ""))
        elif event in ("subprocess.Popen", "os.system"):
            commands.append(str(arguments[:2]))

    def main(*arguments: object, **keywords: object) -> None:
        """The tests are being run already. A second run, inside an import, would end the first."""
        unguarded.append(Path(sys._getframe(1).f_code.co_filename).name)

    worker.prefer_own_modules(job["folder"], *job["path"])
    sys.addaudithook(listen)
    random.seed(job["seed"])  # The same tests must get the same score.
    unused = random.getstate()
    with patch("unittest.main", main):
        count, failed = _unittest() if job["arguments"] is None else _pytest(job)
    seen = {"executed": sorted(executed), "commands": commands, "unguarded": unguarded}
    return {"count": count, "failed": failed, "uses_chance": random.getstate() != unused, **seen}


def _pytest(job: dict[str, Any]) -> tuple[int, list[tuple[str, str]]]:
    pytest, outcomes = import_module("pytest"), Outcomes(job["more_files"])
    sys.argv = ["pytest"]
    status = pytest.main([*_QUICK, *job["arguments"]], plugins=[outcomes])
    if status in (2, 3, 4) and not outcomes.failed:  # It was stopped, broke, or was used wrongly.
        return 0, [("", "")]
    return outcomes.count, outcomes.failed


def _unittest() -> tuple[int, list[tuple[str, str]]]:
    """By itself, unittest looks into a folder only if that is a package."""
    result = unittest.TestResult()
    result.failfast = True
    for folder, pattern in product(filter(os.path.isdir, [".", "tests", "test"]), _PATTERNS):
        tests = unittest.TestLoader().discover(folder, pattern)
        if tests.countTestCases():
            tests.run(result)
            failed = [(test.id(), _cause(trace)) for test, trace in result.errors + result.failures]
            failed += [(test.id(), "unexpected success") for test in result.unexpectedSuccesses]
            return tests.countTestCases(), failed
    return 0, []


def _cause(trace: object) -> str:
    """The last error that a trace names."""
    errors = re.findall(r"(?m)^(?:E +)?([\w.]*(?:Error|Exception|Exit)\b.*)", str(trace))
    return errors[-1] if errors else str(trace).strip().rpartition("\n")[2]

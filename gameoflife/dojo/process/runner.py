"""Runs the learner's tests, in a job of host.py. Each outcome comes from the test runner itself.

An exit status would not do: pytest also fails for low coverage, or for a flag it does not know.
suite.py explains the reply. A job may have these settings:

warms_up    pytest imports all that it needs, before it can see the learner's files.
seed        for the random numbers
uses_numpy  Then NumPy gets that seed too.
audits      It notes what is loaded, opened or started. That cannot be undone: use a new Python.
goes_on     It does not stop at the first test that fails by itself.
ignored     files that are not to be collected
solution    the file and name of each function of the solution. A failure there is a crash.
left_out    the ids of tests, or of files of them, that are not to be run
only_tests  Only the functions and classes of these names are run, and at most 50 tests.
watched     the function or method whose calls are noted
"""

import builtins
import inspect
import logging  # noqa: F401  Tests often change it, and tidy.py puts back only what is loaded.
import os
import re
import sys
import tempfile
import traceback
import unittest
from collections.abc import Iterator
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import Any

Job = dict[str, Any]

# The packages of plug-ins that shuffle the tests, repeat them or choose among them.
_TURNED_OFF = [
    "pytest_picked",
    "pytest_randomly",
    "pytest_rerunfailures",
    "pytest_split",
    "random_order",
    "testmon",
]
_THEIR_MARKS = ["flaky", "random_order"]
_ALL = ["--maxfail=0", "--continue-on-collection-errors"]
_QUICK = ["-q", "--capture=fd", "--tb=no", "--color=no", "--no-header", "--no-summary"]


class Results:
    """What a runner has found, by the ids of its tests."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self.tests: dict[str, tuple[str, int, bool]] = {}
        self.fates: dict[str, str] = {}
        self.failed: list[tuple[str, str]] = []  # each id, with its cause
        self.files: dict[str, bool] = {}
        self.errors: dict[str, str] = {}
        self.naming: list[list[str]] = []
        self.was_stopped = False
        self.by_themselves: list[str] = []  # These fail, and not by a crash of the solution.

    def chosen(self, tests: list[tuple[str, Any]]) -> list[Any]:
        """Those that are to run. Each is given with its id."""
        left_out = self._job.get("left_out", [])
        self.fates |= dict.fromkeys(left_out, "deselected")
        if "only_tests" not in self._job:
            return [test for test_id, test in tests if test_id not in left_out]
        wanted = set(self._job["only_tests"])
        return [test for test_id, test in tests if wanted & _names_in(test_id)][:50]

    def name_of(self, file: object) -> str:
        path = Path(str(file))
        folder = self._job["folder"]
        return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()

    def fail(self, test_id: str, cause: str, trace: str, file: str = "") -> None:
        """With a `file`, it is that whole file which cannot be collected."""
        frames = re.findall(r'File "(.+)", line \d+, in (.+)', trace)
        own = [[self.name_of(at), name] for at, name in frames if self._job["folder"] in at]
        if not own or own[-1] not in self._job.get("solution", []):
            self.by_themselves.append(test_id)
        cause = cause.replace(self._job["folder"] + os.sep, "")
        self.failed.append((test_id, cause))
        if file:
            self.errors[file] = cause

    def reply(self) -> Job:
        tests = [(*test, self.fates.get(test_id, "runs")) for test_id, test in self.tests.items()]
        keys = ["failed", "by_themselves", "files", "errors", "naming", "was_stopped"]
        return {"tests": tests, **{key: getattr(self, key) for key in keys}}


class Plugin:
    """Hears from pytest what it collects, and how each test ends."""

    def __init__(self, results: Results, goes_on: bool = False) -> None:
        self._results, self._goes_on = results, goes_on
        self._trace = ""  # of the latest error
        self._modules: dict[str, str] = {}  # the file for each id

    def pytest_load_initial_conftests(self, early_config: Any, args: list[str]) -> None:
        """Each plug-in has named its flags by now, so the learner's settings stay valid."""
        plugins = early_config.pluginmanager
        for plugin in plugins.get_plugins():
            if getattr(plugin, "__name__", "").partition(".")[0] in _TURNED_OFF:
                plugins.unregister(plugin)
        if plugins.has_plugin("xdist"):
            args.append("--numprocesses=0")  # We would not hear what other processes collect.

    def pytest_configure(self, config: Any) -> None:
        kinds = ["files", "classes", "functions"]
        self._results.naming = [config.getini(f"python_{kind}") for kind in kinds]
        for mark in _THEIR_MARKS:
            config.addinivalue_line("markers", mark)
        if getattr(config.option, "hypothesis_seed", 0) is None:
            config.option.hypothesis_seed = 0

    def pytest_collectstart(self, collector: Any) -> None:
        if type(collector) is sys.modules["pytest"].Module:  # A module of doctests is code.
            file = self._results.name_of(getattr(collector, "path", None) or collector.fspath)
            self._modules[collector.nodeid] = file

    def pytest_collectreport(self, report: Any) -> None:
        file = self._modules.get(report.nodeid)
        if file:
            self._results.files[file] = report.skipped
        if report.failed:
            file = file or report.nodeid.partition("::")[0]
            self._results.fail(report.nodeid, _why(report), self._trace, file)

    def pytest_itemcollected(self, item: Any) -> None:
        file, line, _ = item.reportinfo()
        if hasattr(item, "function"):
            is_unittest = issubclass(item.cls or object, unittest.TestCase)
            self._results.tests[item.nodeid] = self._results.name_of(file), line + 1, is_unittest
        else:  # A doctest, say, has no function of its own.
            self._results.tests[item.nodeid] = "", 0, False

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        items[:] = self._results.chosen([(item.nodeid, item) for item in items])

    def pytest_deselected(self, items: list[Any]) -> None:
        self._results.fates |= {item.nodeid: "deselected" for item in items}

    def pytest_runtest_makereport(self, item: Any, call: Any) -> None:
        self._session = item.session
        self.pytest_exception_interact(call)

    def pytest_exception_interact(self, call: Any) -> None:
        """This comes before the report on a file, but after that on a test."""
        self._trace = "".join(traceback.format_tb(call.excinfo.tb)) if call.excinfo else ""

    def pytest_runtest_logreport(self, report: Any) -> None:
        is_a_subtest = hasattr(report, "context")
        if report.failed:
            self._results.fail(report.nodeid, _why(report), self._trace)
            if self._results.by_themselves and not self._goes_on:
                self._session.shouldfail = "A test has failed."
        elif report.skipped and not (hasattr(report, "wasxfail") or is_a_subtest):
            self._results.fates[report.nodeid] = "skipped"


def warm_up() -> None:
    """Import what every job would. A run of pytest on nothing loads all its plugins."""
    their_flags = os.environ.pop("PYTEST_ADDOPTS", "")
    with tempfile.TemporaryDirectory() as empty:
        Path(empty, "pytest.ini").touch()
        import_module("pytest").main([*_QUICK, empty], plugins=[Plugin(Results({}))])
    os.environ["PYTEST_ADDOPTS"] = their_flags


def run(job: Job, worker: Any, spy: Any, chance: Any) -> Job:
    executed: set[str] = set()  # the files of all code that was loaded
    opened: set[str] = set()  # the other files that were opened
    commands: list[str] = []
    unguarded: list[str] = []

    def listen(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "exec":
            executed.add(getattr(arguments[0], "co_filename", ""))
        elif event == "open" and not str(arguments[0]).endswith(".py"):
            # Code is left out: a report of coverage opens even the code that no test has used.
            opened.add(str(arguments[0]))
        elif event in ("subprocess.Popen", "os.system"):
            commands.append(str(arguments[:2]))

    def main(*arguments: object, **keywords: object) -> None:
        """The tests are being run already. A second run, inside an import, would end the first."""
        unguarded.append(Path(sys._getframe(1).f_code.co_filename).name)

    # Under plain pytest, a learner's copy.py cannot hide the module that pytest has imported.
    worker.prefer_own_modules(job["folder"], *job["path"], hides=job["runner"] != "pytest")
    if job.get("audits"):
        sys.addaudithook(listen)
    vars(builtins)["gameoflife_watch"] = spy.watch
    vars(unittest)["main"] = main
    results = Results(job)
    with chance.seeded():
        if job["runner"] == "pytest":
            _pytest(job, results)
        else:
            worker.throw_away_output()
            _unittest(results)
    seen = {"executed": sorted(executed), "used": _inside(job["folder"], executed | opened)}
    seen |= {"commands": commands, "unguarded": unguarded, "calls": spy.calls}
    return {**results.reply(), "uses_chance": chance.was_used, **seen}


def _inside(folder: str, files: set[str]) -> list[str]:
    """The names of those that lie in the folder. A relative path is taken to start there."""
    paths = [Path(os.path.normpath(Path(folder, file))) for file in sorted(files)]
    return [path.relative_to(folder).as_posix() for path in paths if path.is_relative_to(folder)]


def _pytest(job: Job, results: Results) -> None:
    sys.argv = ["pytest"]
    files = job.get("ignored", []) + [name for name in job["left_out"] if "::" not in name]
    arguments = [*_QUICK, *_ALL, *(f"--ignore={name}" for name in files), *job["arguments"]]
    goes_on = bool(job.get("goes_on"))
    status = import_module("pytest").main(arguments, plugins=[Plugin(results, goes_on)])
    # It was interrupted, broke, or was used wrongly.
    results.was_stopped = status in (2, 3, 4) and (not results.failed or goes_on)


def _unittest(results: Results) -> None:
    tests = _discovered()
    for test in tests:
        method = inspect.unwrap(getattr(test, test.id().rpartition(".")[2], test))
        code = getattr(method, "__code__", None)
        file, line = (results.name_of(code.co_filename), code.co_firstlineno) if code else ("", 0)
        results.tests[test.id()] = file, line, True
        results.files[file] = False
    result = unittest.TestResult()
    unittest.TestSuite(results.chosen([(test.id(), test) for test in tests])).run(result)
    results.fates |= {test.id(): "skipped" for test, _ in result.skipped}
    for test, trace in result.errors + result.failures:
        test_id = getattr(test, "test_case", test).id()  # A subtest fails for its test.
        is_an_import = type(test).__module__ == "unittest.loader"
        module = test_id.removeprefix("unittest.loader._FailedTest.")
        file = f"{module.replace('.', '/')}.py" if is_an_import else ""
        results.fail(test_id, _cause(trace), trace, file)
    for test in result.unexpectedSuccesses:
        results.fail(test.id(), "unexpected success", trace="")


def _discovered() -> list[unittest.TestCase]:
    """By itself, unittest looks into a folder only if that is a package."""
    folders = filter(os.path.isdir, [".", "tests", "test"])
    for folder, pattern in product(folders, ["test*.py", "*_test.py"]):
        if tests := list(_cases_in(unittest.TestLoader().discover(folder, pattern))):
            return tests
    return []


def _cases_in(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from _cases_in(test) if isinstance(test, unittest.TestSuite) else [test]


def _names_in(test_id: str) -> set[str]:
    """Those of its class and its function, without the file."""
    return set(re.findall(r"\w+", test_id.split("::", 1)[-1]))


def _why(report: Any) -> str:
    crash = getattr(report.longrepr, "reprcrash", None)
    return str(crash.message) if crash else _cause(report.longrepr)


def _cause(trace: object) -> str:
    """The last error that a trace names."""
    errors = re.findall(r"(?m)^(?:E +)?([\w.]*(?:Error|Exception|Exit)\b.*)", str(trace))
    return errors[-1] if errors else str(trace).strip().rpartition("\n")[2]

"""A learner's own tests, run in a copy of their folder. The test runner tells us what they are."""

import os
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gameoflife.dojo.process.failures import Failure, Timeout
from gameoflife.dojo.process.pool import Host
from gameoflife.dojo.submission.naming import Naming
from gameoflife.dojo.submission.workspace import Workspace


class Runner(NamedTuple):
    """How the tests are started."""

    name: Literal["pytest", "unittest"]
    files: Sequence[str] = ()  # to give to pytest, which does not find them by itself
    starts_above: bool = False  # to reach a conftest.py in a folder above


class CollectedTest(NamedTuple):
    """One case of one test, and where its function is written."""

    file: str
    line: int
    is_unittest: bool
    fate: Literal["runs", "skipped", "deselected"]


class Sample(NamedTuple):
    """What a test gave the solution, in one call."""

    text: str  # such as "step([[0, 1]])"
    values: Sequence[object]  # each argument, if it is a number or a string
    # These are about the first argument, if that is a plain world.
    types: Sequence[str] = ()  # of its containers, from the outside in
    rows: Sequence[Sequence[object]] = ()  # or pairs
    dtype: str = ""  # of an array
    is_foreign: bool = False  # It is a dict, or an object of the learner's own.

    @property
    def cells(self) -> list[object]:
        return [cell for row in self.rows for cell in row]


class SuiteRun(NamedTuple):
    runner: Runner = Runner("pytest")
    seconds: float = 0
    failures: Sequence[str] = ()
    cause: str = ""  # of the first failure, or else why the whole run failed
    timed_out: bool = False
    by_themselves: Sequence[str] = ()  # those `failures` that are no crash of the solution

    tests: Sequence[CollectedTest] = ()
    files: Mapping[str, bool] = {}  # looked into; True if it is skipped
    errors: Mapping[str, str] = {}  # why a file cannot be collected
    naming: Naming = Naming()

    calls: Sequence[Sample] = ()  # of the function that was watched
    counts: Mapping[tuple[Path, str], int] = {}  # as in pool.py
    uses_chance: bool = False
    elsewhere: Sequence[Path] = ()  # code that it loaded from outside the copy
    used: Sequence[str] = ()  # inside the copy: code that it loaded, and other files that it opened
    commands: Sequence[str] = ()  # that it started
    unguarded: Sequence[str] = ()  # files that call unittest.main() when they are imported

    @property
    def failed_test(self) -> str:
        return self.failures[0] if self.failures else ""

    @property
    def status(self) -> Literal["pass", "fail", "none"]:
        if self.failed_test or self.cause:
            return "fail"
        return "pass" if any(test.fate == "runs" for test in self.tests) else "none"

    @property
    def skipped_in(self) -> list[str]:
        """The files in which tests were skipped."""
        files = {test.file for test in self.tests if test.fate == "skipped" and test.file}
        return sorted(files | {file for file, is_skipped in self.files.items() if is_skipped})

    @property
    def is_broken(self) -> bool:
        """Then nothing is known about the tests."""
        return bool(self.cause) and not self.failed_test


NO_TESTS = SuiteRun()


@dataclass(frozen=True)
class Suite:
    workspace: Workspace
    runner: Runner
    timeout: float
    uses_numpy: bool
    left_out: Sequence[str] = ()
    solution: Sequence[tuple[str, str]] = ()  # the file and name of each of its functions

    def run(self, host: Host, changed: Mapping[Path, bytes] = {}, **settings: object) -> SuiteRun:
        """runner.py explains the `settings`."""
        with self.workspace.copy(changed) as copy:
            arguments = list(self.runner.files)
            if self.runner.starts_above:
                arguments += ["--confcutdir", str(copy.parents[self.workspace.depth - 1])]
            job = {
                "folder": str(copy),
                "path": self.workspace.python_path(copy),
                "runner": self.runner.name,
                "arguments": arguments,
                "left_out": self.left_out,
                "solution": self.solution,
                "warms_up": self.workspace.hides_a_module,
                "uses_numpy": self.uses_numpy,
            }
            began = time.monotonic()
            done = host.do(job | settings, self.timeout)
        seconds, reply = time.monotonic() - began, done.reply
        complaint = _complaint(done.output).replace(f"{copy}{os.sep}", "")
        if isinstance(reply, Failure):
            cause = f"The run {reply.describe()}. {complaint}".strip()
            return SuiteRun(self.runner, seconds, (), cause, isinstance(reply, Timeout))
        if reply["was_stopped"]:
            return SuiteRun(self.runner, seconds, cause=complaint or "The run was stopped.")
        counts = done.counts(copy.parents[self.workspace.depth])
        return self._read(reply, copy, seconds)._replace(counts=counts)

    def _read(self, reply: dict[str, Any], copy: Path, seconds: float) -> SuiteRun:
        executed = [Path(file) for file in reply["executed"] if Path(file).is_absolute()]
        return SuiteRun(
            self.runner,
            seconds,
            failures=[test for test, _ in reply["failed"]],
            cause=reply["failed"][0][1] if reply["failed"] else "",
            by_themselves=reply["by_themselves"],
            tests=[CollectedTest(*test) for test in reply["tests"]],
            files=reply["files"],
            errors=reply["errors"],
            naming=Naming(*reply["naming"]),
            calls=[Sample(**call) for call in reply["calls"]],
            uses_chance=reply["uses_chance"],
            elsewhere=[file for file in executed if not file.is_relative_to(copy)],
            used=reply["used"],
            commands=reply["commands"],
            unguarded=reply["unguarded"],
        )


def has_pytest() -> bool:
    return find_spec("pytest") is not None


def _complaint(output: str) -> str:
    """Why a run ended before any test failed: the last line that speaks of an error."""
    lines = re.findall(
        r"(?im)^(?:INTERNALERROR>|E )? *(.*(?:error|exception|exit)\w*: .*?)\s*$", output
    )
    return lines[-1].replace("pytest.main()", "pytest") if lines else ""

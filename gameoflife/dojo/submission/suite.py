"""A learner's own tests, run in a copy of their folder."""

import os
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from gameoflife.dojo.process.failures import Failure, Timeout
from gameoflife.dojo.process.pool import Pool
from gameoflife.dojo.submission.workspace import Workspace

_OTHER_NAMES = "tests.py", "test.py"  # Unittest finds these, and pytest does not.


@dataclass(frozen=True)
class SuiteRun:
    """It stops at the first test that fails."""

    status: Literal["pass", "fail", "none"]
    seconds: float
    test: str = ""  # that failed; nothing if the whole run did
    cause: str = ""
    timed_out: bool = False
    uses_chance: bool = False
    elsewhere: Sequence[Path] = ()  # code that it loaded from outside the copy
    commands: Sequence[str] = ()  # that it started
    unguarded: Sequence[str] = ()  # files that call unittest.main() when they are imported


class Way(NamedTuple):
    """How the learner may be running their tests."""

    has_pytest: bool
    more_files: Sequence[str] = ()
    starts_above: bool = False


@dataclass(frozen=True)
class Suite:
    workspace: Workspace
    pool: Pool
    way: Way
    timeout: float

    def run(self, changed: Mapping[Path, bytes] = {}, seed: int = 0) -> SuiteRun:
        with self.workspace.copy(changed) as copy:
            above = ["--confcutdir", str(copy.parents[self.workspace.depth - 1])]
            job = {
                "kind": "tests",
                "folder": str(copy),
                "path": self.workspace.python_path(copy),
                "arguments": (above if self.way.starts_above else [])
                if self.way.has_pytest
                else None,
                "seed": seed,
                "more_files": self.way.more_files,
            }
            began = time.monotonic()
            reply, output = self.pool.do(job, self.timeout)
        seconds = time.monotonic() - began
        if isinstance(reply, Failure):
            cause = f"The run {reply.describe()}. {_complaint(output)}".strip()
            return SuiteRun("fail", seconds, "", cause, isinstance(reply, Timeout))
        files = [Path(file) for file in reply["executed"] if Path(file).is_absolute()]
        elsewhere = [file for file in files if not file.is_relative_to(copy)]
        run = SuiteRun("pass" if reply["count"] else "none", seconds)
        if reply["failed"]:
            test, cause = reply["failed"][0]
            cause = (cause if test else _complaint(output)).replace(f"{copy}{os.sep}", "")
            run = SuiteRun("fail", seconds, test, cause)
        return replace(
            run,
            elsewhere=elsewhere,
            uses_chance=reply["uses_chance"],
            commands=reply["commands"],
            unguarded=reply["unguarded"],
        )


def has_pytest() -> bool:
    return find_spec("pytest") is not None


def find_suite(
    workspace: Workspace, pool: Pool, solution: Path, timeout: float
) -> tuple[Suite, SuiteRun]:
    """The first way in which the tests pass. Otherwise the first in which there are any."""
    tried: list[tuple[Suite, SuiteRun]] = []
    for way in _ways(workspace, solution):
        if way.has_pytest or all(run.status == "none" for _, run in tried):
            suite = Suite(workspace, pool, way, timeout)
            tried.append((suite, run := suite.run()))
            if run.status == "pass" or run.timed_out:
                return suite, run
    return min(tried, key=lambda it: it[1].status == "none")


def _ways(workspace: Workspace, solution: Path) -> Iterator[Way]:
    if has_pytest():
        folder = workspace.folder
        names = [it for it in _OTHER_NAMES if (folder / it).exists() or any(folder.glob(f"*/{it}"))]
        if re.search(rb"(?m)^def test|TestCase", (folder / solution).read_bytes()):
            names.append(solution.name)  # The tests have not moved out yet.
        if names:
            yield Way(True, names)
        yield Way(True)
        if workspace.depth:
            yield Way(True, names, starts_above=True)
    yield Way(has_pytest=False)


def _complaint(output: str) -> str:
    """Why a run ended before any test failed: the last line that speaks of an error."""
    lines = re.findall(
        r"(?im)^(?:INTERNALERROR>|E )? *(.*(?:error|exception|exit)\w*: .*?)\s*$", output
    )
    return lines[-1].replace("pytest.main()", "pytest") if lines else ""

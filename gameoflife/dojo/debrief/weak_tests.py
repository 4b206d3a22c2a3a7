"""Tests that never run, and tests that assert nothing. In doubt, a test counts as sound."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gameoflife.dojo.debrief.assertions import FIXTURE_NAME, Assertions
from gameoflife.dojo.debrief.design import is_a_finish_line
from gameoflife.dojo.submission.naming import Naming, is_a_fixture
from gameoflife.dojo.submission.python_file import (
    Def,
    Definition,
    Finding,
    PythonFile,
    gives_a_value,
    is_main,
    last_name,
)
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import has_pytest
from gameoflife.dojo.submission.topic import Topic
from gameoflife.dojo.wording import counted

_HELPER_NAME = re.compile(rf"_|assert|pytest_|runTest|{FIXTURE_NAME}")
_PLAIN_MARK = re.compile(r"\bmark\.(parametrize\(|(?!skip|xfail)\w+$)")  # such as mark.slow
_PLAIN_BASES = {"TestCase", "IsolatedAsyncioTestCase", "ABC", "object"}

_SKIPPED = "never runs: it is skipped"
_DESELECTED = "never runs: the settings of pytest leave it out"
NO_METHOD = "never runs: unittest runs only the methods of a TestCase"
OTHER_FILE = "never runs under plain {}, which does not collect this file"


class WeakTests(NamedTuple):
    found: Sequence[Finding] = ()
    doubts: Sequence[str] = ()  # a sentence for each part of the tests that we know nothing of


def weak_tests(submission: Submission) -> WeakTests:
    run = submission.tests
    if run.is_broken:
        return WeakTests(doubts=[f"I cannot tell which tests run. {run.cause.rstrip('.')}."])
    judge = _Judge(submission)
    files = [file for file in submission.files if file.name not in run.errors]
    found = sorted(test for file in files for test in judge.weak_tests_in(file))
    if found and not run.tests and not has_pytest():
        why = "pytest is not installed in this Python, and unittest finds none"
        return WeakTests(doubts=[f"I cannot tell which tests run: {why}."])
    doubts = [
        f"I cannot tell which tests run in {file}: {cause.splitlines()[0].rstrip('.')}."
        for file, cause in run.errors.items()
    ]
    doubts += [
        f"I cannot tell which tests are in {name}."
        for name in submission.unread_names
        if name not in run.errors and b"test" in name.lower().encode() + submission.source(name)
    ]
    return WeakTests(found, doubts)


def weak_tests_as_data(weak: WeakTests) -> list[dict[str, object]] | None:
    if weak.doubts and not weak.found:
        return None
    return [
        {"file": it.file, "line": it.line, "test": it.name, "why": it.what} for it in weak.found
    ]


def weak_topic(weak: WeakTests, most: int | None = None) -> Topic:
    question = "Put a mistake in your code. Does such a test turn red?"
    return Topic(f"{counted(len(weak.found), 'weak test')}:", question, weak.found[:most])


class _Judge:
    """The test runner has said what it runs. We add why, and what looks like a test but is none."""

    def __init__(self, submission: Submission) -> None:
        self._submission, self._run = submission, submission.tests
        self._assertions = Assertions(submission)
        nodes = [node for file in submission.files for node in file.nodes]
        self._classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
        # A name is used if the tests write it anywhere but where it is defined.
        names = [name for name in submission.names if name in self._run.files or "conftest" in name]
        text = b"\n".join(map(submission.source, names)).decode("utf-8", "replace")
        self._used = set(re.findall(r"(?<!def )(?<!class )\b\w+", text))

    def weak_tests_in(self, file: PythonFile) -> Iterator[Finding]:
        for function in [] if is_a_finish_line(self._submission, file) else file.nodes:
            if isinstance(function, Def) and (why := self._why_weak(file, function)):
                yield file.finding(function, why)

    def _why_weak(self, file: PythonFile, function: Def) -> str:
        """The path leads from the function out through all that hold it."""
        path = [node for node in file.around(function) if isinstance(node, Definition)]
        fates = {test.fate for test in self._submission.tests_at(file, function)}
        if not fates:
            is_a_test = self._looks_like_a_test(file, function, path)
            return self._why_not_collected(file, path) if is_a_test else ""
        if "runs" not in fates:
            return _SKIPPED if "skipped" in fates else _DESELECTED
        is_a_helper = function.name in self._used and any(map(gives_a_value, function.body))
        is_plain = all(map(self._is_plain, path)) and not is_a_helper
        if is_plain and (why := self._assertions.why_none(function)):
            return f"asserts nothing: {why}"
        return OTHER_FILE.format("pytest") if self._run.runner.files else ""

    def _looks_like_a_test(self, file: PythonFile, function: Def, path: list[Definition]) -> bool:
        # Its class may be the base of one in a file that could not be collected.
        users = path if self._run.errors else [function]
        if is_a_fixture(function) or any(user.name in self._used for user in users):
            return False
        if any(isinstance(node, ast.If) and not is_main(node) for node in file.around(function)):
            return False  # It may run on another machine.
        inner = [node for node in ast.walk(function) if isinstance(node, Def)]
        if any(self._submission.tests_at(file, node) for node in inner):
            return False  # A plugin has run it, to collect the tests inside it.
        was_read = file.name in self._run.files and not self._run.files[file.name]
        if was_read and not all(map(self._is_plain, path)):
            return False
        if self._run.naming.takes(function) or Naming().takes(function):
            gives_nothing = not any(map(gives_a_value, function.body))
            return _asserts(function) or (
                gives_nothing and self._submission.is_for_tests(file.name)
            )
        is_among_tests = was_read and all(map(self._run.naming.takes, path[1:]))
        return is_among_tests and self._is_no_helper(function)

    def _why_not_collected(self, file: PythonFile, path: list[Definition]) -> str:
        if self._run.files.get(file.name):
            return _SKIPPED
        for definition in path:
            if later := _hidden_by(definition, file.around(definition)[1]):
                return f"never runs: line {later.lineno} uses the name {later.name} again"
        runner = self._run.runner.name
        if runner == "unittest" and len(path) == 1:
            return NO_METHOD
        if file.name not in self._run.files:
            return OTHER_FILE.format(runner)
        starts = tuple(pattern.rstrip("*") for pattern in self._run.naming.functions)
        if "".join(starts).isidentifier() and not path[0].name.startswith(starts):
            return f"never runs: its name does not begin with {' or '.join(starts)}"
        return f"never runs: {runner} does not collect it"

    def _is_plain(self, definition: Definition) -> bool:
        """Any other decorator or base class may run it, or check for it, in a way of its own."""
        if not all(_PLAIN_MARK.search(ast.unparse(mark)) for mark in definition.decorator_list):
            return False
        return self._lineage(definition) <= {definition.name, *_PLAIN_BASES, *self._classes}

    def _is_no_helper(self, function: Def) -> bool:
        """It asserts, nothing uses it, and it takes and gives nothing."""
        if function.name in self._used or _HELPER_NAME.match(function.name):
            return False
        parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
        if parameters - {"self"} and not function.decorator_list:
            return False
        return _asserts(function) and not any(map(gives_a_value, ast.walk(function)))

    def _lineage(self, definition: Definition) -> set[str]:
        """Its name, and those of all its base classes."""
        names = {definition.name}
        bases = list(getattr(definition, "bases", []))
        while bases:
            name = last_name(bases.pop())
            if name in self._classes and name not in names:
                bases += self._classes[name].bases
            names.add(name)
        return names


def _hidden_by(definition: Definition, parent: ast.AST) -> Definition | None:
    siblings = parent.body if isinstance(parent, ast.Module | ast.ClassDef) else [definition]
    rest = siblings[siblings.index(definition) + 1 :]
    for count, later in enumerate(rest, 1):
        if isinstance(later, Definition) and later.name == definition.name:
            # It may live on, as a base class or under another name.
            used = {last_name(node) for sibling in rest[:count] for node in ast.walk(sibling)}
            return None if definition.name in used else later
    return None


def _asserts(function: Def) -> bool:
    return any(
        isinstance(node, ast.Assert) or last_name(node).startswith(("assert", "raises"))
        for node in ast.walk(function)
    )

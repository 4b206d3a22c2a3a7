"""What the test runner has left out. A score says nothing about those tests."""

import ast
from collections.abc import Iterator, Sequence

from gameoflife.dojo.debrief.weak_tests import NO_METHOD, OTHER_FILE
from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import has_pytest
from gameoflife.dojo.wording import some


def left_out_by_the_runner(submission: Submission, found: Sequence[Finding]) -> Iterator[str]:
    hooks = some(
        [name for name in submission.names if b"def load_tests" in submission.source(name)]
    )
    functions = some([test.name for test in found if test.what == NO_METHOD])
    if hooks and submission.tests.runner.name == "pytest":
        yield f"We ran pytest, which does not call load_tests in {hooks}. What it adds is left out."
    uncollected = sorted({test.file for test in found if test.what == OTHER_FILE.format("pytest")})
    if uncollected and not submission.tests.runner.files:
        yield f"Plain pytest does not collect {some(uncollected)}. Tests there earn nothing."
    if functions:
        why = "" if has_pytest() else ", since pytest is not installed"
        yield f"We ran unittest{why}. It left out: {functions}."
    if not submission.tests.tests and not found and (files := _with_checks(submission)):
        yield f"No test was found, but there is an assert or a doctest in {some(files)}."


def _with_checks(submission: Submission) -> list[str]:
    """A learner may run those in a way of their own."""
    return [
        file.name
        for file in submission.files
        if not file.name.endswith("conftest.py") and file.name not in submission.tests.errors
        if any(isinstance(node, ast.Assert) for node in file.nodes)
        or any(line.lstrip().startswith(">>> ") for line in file.lines)
    ]

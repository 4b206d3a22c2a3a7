"""What must be said beside a score, or in place of one.

A sentence that may change how the score is read belongs in `doubts`. From there it reaches the
learner's report, the JSON, and the teacher's table.
"""

import ast
from collections.abc import Iterator, Sequence

from gameoflife.catalogue.words import listed
from gameoflife.dojo.debrief.weak_tests import NO_METHOD, OTHER_FILE
from gameoflife.dojo.kata.report import parts_named
from gameoflife.dojo.mutation.score import Score
from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import has_pytest
from gameoflife.dojo.wording import some

_NO_FAULTS = "No fault could be planted. Is the code in this folder, outside the tests?"


def reasons(score: Score) -> list[str]:
    """Why there is no score, if the verdict and the lack of tests do not say that."""
    tests, cause = score.tests, score.tests.cause.strip().partition("\n")[0]
    if score.failed_control:
        return [f"No score: {score.failed_control}."]
    if tests.status == "fail" and not score.planted:
        lines = [tests.failed_test and f"FAILED {tests.failed_test}", cause]
        return [line[:200] for line in lines if line]
    if score.verdict.word == "right" and tests.status == "pass" and not score.planted:
        return [_NO_FAULTS]
    return []


def doubts(score: Score) -> Iterator[str]:
    tests = score.tests
    if score.planted and score.verdict.word != "right":
        yield f"The score is only for {parts_named([task.number for task in score.checked.right])}."
    if score.planted and score.left_out:
        yield f"Left out, since they fail: {some(score.left_out)}."
    if score.out_of_reach:
        yield f"No fault was planted in: {'; '.join(score.out_of_reach)}."
    if idle := some(score.idle_tests):
        yield f"A test earns nothing if it fails only when the solution crashes: {idle}."
    if tests.skipped_in:
        yield f"Some tests were skipped, and earn nothing: in {some(tests.skipped_in)}."
    if named := tests.runner.files:
        yield f"Plain pytest finds no tests here. We ran: pytest {' '.join(named)}"
    yield from _left_out_by_the_runner(score.submission, score.weak.found)
    if files := sorted(set(tests.unguarded)):
        yield (
            f"{listed(files)} calls unittest.main() on import, which stops pytest. We left that "
            'out. Keep it last, under `if __name__ == "__main__":`.'
        )


def _left_out_by_the_runner(submission: Submission, found: Sequence[Finding]) -> Iterator[str]:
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
    is_empty = submission.tests.status == "none" and not submission.tests.tests
    if is_empty and not found and (files := _with_checks(submission)):
        yield f"No test was found, but there is an assert or a doctest in {some(files)}."
        if not has_pytest():
            yield "pytest is not installed in this Python, so only unittest looked for tests."


def _with_checks(submission: Submission) -> list[str]:
    """A learner may run those in a way of their own."""
    return [
        file.name
        for file in submission.files
        if not file.name.endswith("conftest.py") and file.name not in submission.tests.errors
        if any(isinstance(node, ast.Assert) for node in file.nodes)
        or any(line.lstrip().startswith(">>> ") for line in file.lines)
    ]

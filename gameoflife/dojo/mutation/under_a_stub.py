"""While next_generation is a stub, the code that a pair has built beside it can be scored."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from gameoflife import Rule
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.function import MissingError, in_a_copy
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.check.stub import STUB, Stub, stub_of
from gameoflife.dojo.outside.task import FreeTask
from gameoflife.dojo.process.pool import usable_cores
from gameoflife.dojo.submission.callers import callers, used_by
from gameoflife.dojo.submission.python_file import Def
from gameoflife.dojo.submission.submission import Submission

_MOST_TRIED = 20  # functions and methods


def right_already(submission: Submission, stub: Stub, rule: Rule) -> list[str]:
    """Each function or method that is a right rule, or a right solution."""
    targets = stub.targets[:_MOST_TRIED]
    with ThreadPoolExecutor(usable_cores()) as threads:
        answers = threads.map(partial(_is_right, submission, rule), targets)
        return [target for target, is_right in zip(targets, answers, strict=True) if is_right]


def _is_right(submission: Submission, rule: Rule, target: str) -> bool:
    try:
        verdict = FreeTask(target, Options(rule=rule)).verdict_in(submission, explains=False)
    except MissingError:
        return False
    return verdict.word == "right"


def tests_of_the_stub(submission: Submission) -> list[str]:
    """The failing tests that call it. They are the pair's outer goal, and cannot pass yet."""
    if not submission.tests.failures or not _is_still_a_stub(submission):
        return []
    _, names = callers({name: submission.source(name) for name in submission.names}, STUB)
    calling = {
        node.name
        for file in submission.files
        for node in file.nodes
        if isinstance(node, Def) and used_by(node) & names
    }
    return [test for test in submission.tests.failures if function_in(test) in calling]


def _is_still_a_stub(submission: Submission) -> bool:
    """In each file that defines it. Later code may have taken its name, so we import that file."""
    files = [
        file.name
        for file in submission.files
        if any(isinstance(node, Def) and node.name == STUB for node in file.tree.body)
    ]
    for file in files:
        try:
            with in_a_copy(submission, f"{file}:{STUB}") as solution:
                if not stub_of(solution):
                    return False
        except (LoadError, MissingError):
            return False
    return bool(files)


def function_in(test: str) -> str:
    """Of test_life.py::TestLife::test_dies[1], or of test_life.TestLife.test_dies."""
    return re.split(r"::|\.", test.partition("[")[0])[-1]

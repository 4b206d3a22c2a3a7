"""Which of a learner's Python is their design: all but the tests, the adapter and the script."""

import ast
from collections.abc import Iterator
from pathlib import PurePosixPath

from gameoflife.dojo.submission.naming import is_a_fixture
from gameoflife.dojo.submission.python_file import Def, Definition, PythonFile, imported_by, is_main
from gameoflife.dojo.submission.submission import Submission


def design_of(submission: Submission) -> Iterator[tuple[PythonFile, ast.AST]]:
    """Each node of it."""
    for file in submission.files:
        for statement in _statements(submission, file):
            if not _is_a_test(submission, file, statement) and not is_main(statement):
                yield from ((file, node) for node in ast.walk(statement))


def is_a_finish_line(submission: Submission, file: PythonFile) -> bool:
    """The legacy exercise has a file of our own tests, which plain pytest is meant to leave out."""
    path = PurePosixPath(file.name)
    return path.name == "acceptance.py" and str(path.with_name("life_game.py")) in submission.names


def _statements(submission: Submission, file: PythonFile) -> list[ast.stmt]:
    """Code often begins in the file of its tests. But a function there may be only their helper."""
    statements = file.tree.body
    if submission.is_adapter(file.name) or is_a_finish_line(submission, file):
        return []
    if not submission.is_for_tests(file.name):
        return statements
    if file.name not in submission.tests.files:
        return []
    code = [PurePosixPath(name) for name in submission.names if not submission.is_for_tests(name)]
    modules = {part for path in code for part in path.with_suffix("").parts}
    if modules & imported_by(file.tree):
        return [statement for statement in statements if isinstance(statement, ast.ClassDef)]
    return statements


def _is_a_test(submission: Submission, file: PythonFile, statement: ast.stmt) -> bool:
    """A test that never runs is still no part of the design, and nor is a fixture."""
    naming = submission.tests.naming
    functions = [node for node in ast.walk(statement) if isinstance(node, Def)]
    if any(submission.tests_at(file, function) for function in functions):
        return True
    if isinstance(statement, ast.ClassDef) and functions and all(map(naming.takes, functions)):
        return True
    return isinstance(statement, Definition) and (
        naming.takes(statement) or is_a_fixture(statement)
    )

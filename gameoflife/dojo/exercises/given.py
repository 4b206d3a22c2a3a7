"""What a pair was given. They should not be asked about our own tests."""

import ast
from collections.abc import Iterator, Mapping
from functools import cache

from gameoflife.dojo.exercises import starters, walkthrough
from gameoflife.dojo.submission.python_file import Definition, parse


class Given:
    """The functions and classes that were there at the start, and that are in a starter of ours."""

    def __init__(self, first_files: Mapping[str, str | None]) -> None:
        theirs = [node for source in _python_in(first_files) for node in _definitions(source)]
        names = {node.name for node in theirs}
        ours = {ast.dump(node) for node in _our_definitions() if node.name in names}
        our_names = {node.name for node in _our_definitions()}
        self._code = ours & {ast.dump(node) for node in theirs if node.name in our_names}

    def __contains__(self, node: ast.AST) -> bool:
        return ast.dump(node) in self._code


@cache
def _our_definitions() -> list[Definition]:
    folders = [
        starters.kata(on_plane, for_unittest)
        for on_plane in (False, True)
        for for_unittest in (False, True)
    ]
    folders += [starters.legacy()]
    folders += [files for move in walkthrough.moves() for files in (move.before, move.after)]
    sources = {text for files in folders for text in _python_in(files)}
    return [node for source in sources for node in _definitions(source)]


def _python_in(files: Mapping[str, str | None]) -> list[str]:
    """Without the recorder."""
    names = [name for name in files if name.endswith(".py") and name != "conftest.py"]
    return [files[name] or "" for name in names]


def _definitions(source: str) -> Iterator[Definition]:
    nodes = list(parse(source.encode("utf-8", "surrogateescape")).body)
    for node in nodes:  # The list grows as we go.
        if isinstance(node, Definition):
            nodes += node.body
            yield node

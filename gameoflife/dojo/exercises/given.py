"""What a pair was given. They should not be asked about our own tests and classes."""

import ast
from collections.abc import Iterator, Mapping

from gameoflife.dojo.exercises import starters, walkthrough
from gameoflife.dojo.submission.python_file import Definition, parse


class Given:
    """The functions and classes that were there at the start, and that are in a starter of ours."""

    def __init__(self, first_files: Mapping[str, str | None]) -> None:
        sources = [
            text or ""
            for name, text in first_files.items()
            if name.endswith(".py") and name != "conftest.py"
        ]
        theirs = [node for source in sources for node in _definitions(source)]
        names = {node.name for node in theirs}
        ours = [node for source in _our_sources() for node in _definitions(source)]
        self._code = {ast.dump(node) for node in ours if node.name in names}
        self._code &= set(map(ast.dump, theirs))
        self.is_everything = bool(theirs) and all(node in self for node in theirs)

    def __contains__(self, node: ast.AST) -> bool:
        return ast.dump(node) in self._code


def _our_sources() -> set[str]:
    folders = [
        starters.kata(on_plane, for_unittest)
        for on_plane in (False, True)
        for for_unittest in (False, True)
    ]
    folders += [starters.legacy()]
    folders += [files for step in walkthrough.steps() for files in (step.before, step.after)]
    return {text for files in folders for name, text in files.items() if name.endswith(".py")}


def _definitions(source: str) -> Iterator[Definition]:
    module = parse(source.encode("utf-8", "surrogateescape"))
    return (node for node in ast.walk(module) if isinstance(node, Definition))

"""Which of the learner's code gets faults, and which does not."""

import ast
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from gameoflife.dojo.mutation.changes import changes_in
from gameoflife.dojo.mutation.faults import Edit, Player
from gameoflife.dojo.submission.python_file import parse


class Exemption(Enum):
    """Why a file gets no faults."""

    OUTSIDE = "outside this folder"
    TESTS = "among the tests"
    ADAPTER = "the adapter"


@dataclass(frozen=True)
class Source:
    file: Path  # from the top of the learner's folder, if it is inside
    text: bytes
    called: frozenset[str]  # the functions that ran while it made its answers
    exemption: Exemption | None

    def edits(self) -> Iterator[Edit]:
        return (Edit(self.file, change) for change in changes_in(self.text, self.called))


def sources_of(player: Player, called: Collection[tuple[Path, str]]) -> list[Source]:
    """The files that it imports or runs, without Python's own and installed libraries."""
    imported, folder = player.outline.imported, player.submission.folder
    files = [file for file in {*imported, *(file for file, _ in called)} if _is_own(folder / file)]
    sources = []
    for file in sorted(files):
        text = player.submission.read(file)
        names = {name for where, name in called if where == file}
        if b"multiprocessing" in text or b"ProcessPool" in text:  # We cannot watch it there.
            names = {function.name for function in _functions(text)}
        sources.append(Source(file, text, frozenset(names), _exemption(file, player)))
    return sources


def _exemption(file: Path, player: Player) -> Exemption | None:
    name, submission = file.as_posix(), player.submission
    if file.is_absolute():
        return Exemption.OUTSIDE
    if submission.is_adapter(name):
        return Exemption.ADAPTER
    is_the_solution = name == player.file  # Its tests may not have moved out.
    return Exemption.TESTS if submission.is_for_tests(name) and not is_the_solution else None


def without_faults(sources: list[Source], planted: Iterable[Edit]) -> Iterator[str]:
    """For each file, the functions in which no fault was planted."""
    lines = {(edit.file, edit.change.line) for edit in planted}
    for source in sources:
        names = [
            function.name
            for function in _functions(source.text)
            if function.name in source.called or not source.exemption
            if not any(
                (source.file, line) in lines
                for line in range(function.lineno, (function.end_lineno or 0) + 1)
            )
        ]
        # An adapter of one function only calls the solution. More may hold a part of it.
        if len(names) > (1 if source.exemption is Exemption.ADAPTER else 0):
            why = f", {source.exemption.value}" if source.exemption else ""
            yield f"{', '.join(dict.fromkeys(names))} ({source.file.as_posix()}{why})"


def _functions(text: bytes) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(parse(text)) if isinstance(node, ast.FunctionDef)]


def _is_own(file: Path) -> bool:
    is_a_library = {"site-packages", "dist-packages"} & {*file.parts}
    is_pythons = file.is_relative_to(Path(ast.__file__).parent)
    return file.suffix == ".py" and file.is_file() and not (is_a_library or is_pythons)

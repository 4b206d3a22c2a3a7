"""Which of the learner's code gets faults, and which does not."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from gameoflife.dojo.check.solutions.outline import Outline
from gameoflife.dojo.mutation.changes import changes_in
from gameoflife.dojo.mutation.faults import Edit
from gameoflife.dojo.submission.location import parse
from gameoflife.dojo.submission.own_tests import pytest_collects


@dataclass(frozen=True)
class Source:
    file: Path  # from the top of the learner's folder, if it is inside
    text: bytes
    called: frozenset[str]  # the functions that ran while it made its answers

    @property
    def exemption(self) -> str:
        """Why it gets no faults, if so."""
        name = self.file.name
        if self.file.is_absolute():
            return "outside this folder"
        is_test = pytest_collects(name) or name == "conftest.py"
        if is_test or {"test", "tests"} & {self.file.stem, *self.file.parts}:
            return "among the tests"
        return "the adapter" if name == "adapter.py" else ""

    def edits(self) -> Iterator[Edit]:
        return (Edit(self.file, change) for change in changes_in(self.text, self.called))


def sources_of(outline: Outline, called: list[tuple[Path, str]], folder: Path) -> list[Source]:
    """The files that it imports or runs, without Python's own and installed libraries."""
    imported = [
        it.relative_to(outline.folder) for it in outline.sources if outline.folder in it.parents
    ]
    files = [
        it for it in dict.fromkeys(imported + [file for file, _ in called]) if _is_own(folder / it)
    ]
    sources = []
    for file in sorted(files):
        text = (folder / file).read_bytes()
        names = {name for where, name in called if where == file}
        if b"multiprocessing" in text or b"ProcessPool" in text:  # We cannot watch it there.
            names = {function.name for function in _functions(text)}
        sources.append(Source(file, text, frozenset(names)))
    return sources


def without_faults(sources: list[Source], planted: Iterable[Edit]) -> Iterator[str]:
    """For each file, the functions in which no fault was planted."""
    lines = {(edit.file, edit.change.line) for edit in planted}
    for source in sources:
        names = [
            it.name
            for it in _functions(source.text)
            if it.name in source.called or not source.exemption
            if not any(
                (source.file, line) in lines for line in range(it.lineno, (it.end_lineno or 0) + 1)
            )
        ]
        # An adapter of one function only calls the solution. More may hold a part of it.
        if len(names) > (1 if source.exemption == "the adapter" else 0):
            where = ", ".join(filter(None, [source.file.as_posix(), source.exemption]))
            yield f"{', '.join(dict.fromkeys(names))} ({where})"


def _functions(text: bytes) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(parse(text)) if isinstance(node, ast.FunctionDef)]


def _is_own(file: Path) -> bool:
    is_a_library = {"site-packages", "dist-packages"} & {*file.parts}
    is_pythons = file.is_relative_to(Path(ast.__file__).parent)
    return file.suffix == ".py" and file.is_file() and not (is_a_library or is_pythons)

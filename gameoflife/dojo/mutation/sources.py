"""Which of the learner's code gets faults, and which does not."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from gameoflife.dojo.mutation.changes import changes_in
from gameoflife.dojo.mutation.faults import Edit, Player
from gameoflife.dojo.process.pool import Counts
from gameoflife.dojo.submission.python_file import Def, Definition, parse
from gameoflife.dojo.submission.usage import statements_in, used_by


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
    unused: set[int]  # the first line of each statement that a step does not need
    exemption: Exemption | None

    def edits(self) -> Iterator[Edit]:
        return (Edit(self.file, change) for change in changes_in(self.text, self.unused))

    def with_nonsense(self) -> bytes:
        """Its functions and classes take anything, never crash, and give nothing that is right."""
        definitions = [node for node in parse(self.text).body if isinstance(node, Definition)]
        used = [it.name for it in definitions if self.called & set(_functions_in(it))]
        mock = '__import__("unittest.mock").mock.MagicMock()'
        return self.text + "".join(f"\n{name} = {mock}" for name in used).encode()


def sources_of(player: Player, counts: Counts, at_import: Counts) -> list[Source]:
    """The files that it imports or runs, without Python's own and installed libraries."""
    files = {*player.outline.imported, *(file for file, _ in counts)}
    submission = player.submission
    texts = {it: submission.read(it) for it in sorted(files) if _is_own(submission.folder / it)}
    called = {file: {name for at, name in counts if at == file} for file in texts}
    in_a_step = {name for at, name in counts if counts[at, name] > at_import.get((at, name), 0)}
    for file, text in texts.items():
        if b"multiprocessing" in text or b"ProcessPool" in text:  # We cannot watch it there.
            called[file] = set(_functions_in(parse(text)))
            in_a_step |= called[file]
    unused = unused_lines(texts, called, in_a_step | {task.function for task in player.asked})
    return [
        Source(file, text, frozenset(called[file]), unused[file], _exemption(file, player))
        for file, text in texts.items()
    ]


def unused_lines(
    texts: Mapping[Path, bytes], called: Mapping[Path, set[str]], in_a_step: set[str]
) -> dict[Path, set[int]]:
    """A function that never ran can hold no fault. Nor can a table that no step leads to."""
    modules = {file: parse(text) for file, text in texts.items()}
    used = set(used_by(in_a_step, modules.values()))
    return {
        file: {node.lineno for node, _ in statements_in(module) if node not in used}
        | {
            it.lineno
            for it in ast.walk(module)
            if isinstance(it, Def) and it.name not in called[file]
        }
        for file, module in modules.items()
    }


def _exemption(file: Path, player: Player) -> Exemption | None:
    name, submission = file.as_posix(), player.submission
    if file.is_absolute():
        return Exemption.OUTSIDE
    if submission.is_adapter(name):
        return Exemption.ADAPTER
    is_the_solution = name == player.file  # Its tests may not have moved out.
    return Exemption.TESTS if submission.is_for_tests(name) and not is_the_solution else None


def out_of_reach(sources: list[Source]) -> Iterator[str]:
    """For each file that gets no faults, those of its functions that the solution runs."""
    for source in sources:
        names = [name for name in _functions_in(parse(source.text)) if name in source.called]
        # An adapter of one function only calls the solution. More may hold a part of it.
        if source.exemption and len(names) > (1 if source.exemption is Exemption.ADAPTER else 0):
            place = f"{source.file.as_posix()}, {source.exemption.value}"
            yield f"{', '.join(dict.fromkeys(names))} ({place})"


def _functions_in(code: ast.AST) -> list[str]:
    return [node.name for node in ast.walk(code) if isinstance(node, ast.FunctionDef)]


def _is_own(file: Path) -> bool:
    return file.suffix == ".py" and file.is_file() and "dist-packages" not in file.parts

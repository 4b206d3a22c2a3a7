"""An adapter for a class, with nothing left to fill in. We try it before we offer it.

The cells that it puts in must be read back, and its step must act like a step. It need not be a
right one: to judge that is the job of `check`, once the learner has saved the adapter.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from gameoflife import DeadEdge, Position, World
from gameoflife.dojo.check.adapters.builders import builders
from gameoflife.dojo.check.adapters.gaps import Draft
from gameoflife.dojo.check.adapters.interface import Interface
from gameoflife.dojo.check.adapters.readers import grid_readers, plane_readers
from gameoflife.dojo.check.adapters.templates import SIZE, crossed, names_its_axes, uses
from gameoflife.dojo.check.imports import import_names, path_lines
from gameoflife.dojo.check.questions.pictures import live_in, soup
from gameoflife.dojo.check.solutions.forms import LISTS, PAIRS, Form
from gameoflife.dojo.check.solutions.function import Function
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.process.failures import Failure
from gameoflife.dojo.submission.workspace import FolderError

_AROUND = """\
def around(live):
    near = range(-2, 3)
    return {(y + down, x + across) for y, x in live for down in near for across in near}
"""
_SIZE = "rows, columns = len(grid), len(grid[0])"
_LIVE = "live = [(y, x) for y in range(rows) for x in range(columns) if grid[y][x]]"

Live = frozenset[Position] | None  # None if it gave no answer


class Space(NamedTuple):
    """A grid or the plane, with the worlds on which an adapter is tried there."""

    form: Form
    variable: str
    annotation: str  # It tells `check` which form the adapter takes.
    to_read_back: list[World]
    to_step: World  # It is square, so that mixed-up axes do not hide the step.
    to_compare: list[World]  # Of two adapters, the one with more right answers is better.


def _grid(rows: int, columns: int, live: list[tuple[int, int]]) -> World:
    return World(live, DeadEdge(rows=rows, columns=columns))


_MIDDLE = live_in(soup(4, 4, 0.6), 3, 3)
_FAR_BLOCK, _RIM = live_in([[1, 1], [1, 1]], 2, 9), live_in(soup(5, 8))
_GRID = Space(
    LISTS,
    "grid",
    "list[list[int]]",
    [_grid(5, 8, [*_RIM, (4, 7)]), _grid(7, 4, [(6, 0), (1, 3)]), _grid(3, 3, [])],
    _grid(10, 10, _MIDDLE),
    [_grid(6, 12, _FAR_BLOCK), _grid(10, 10, _MIDDLE), _grid(5, 8, _RIM)],
)
_PLANE = Space(
    PAIRS[0],
    "live",
    "set[tuple[int, int]]",
    [World([*_RIM, (-3, -5), (200, 1)]), World([])],
    World(_MIDDLE),
    [World(_MIDDLE), World(live_in(soup(5, 8), -3, -4)), World(live_in(soup(5, 8), 200, 300))],
)


class Adapter(NamedTuple):
    space: Space
    builder: str
    step: str  # Nothing, if it is the reader that makes the step.
    reader: str
    score: int = 0

    @property
    def is_perfect(self) -> bool:
        return self.score == len(self.space.to_compare)


class _GiveUpError(Exception):
    pass


def proven_draft(function: Function) -> Draft | None:
    outline, run = function.outline(), function.watched
    with suppress(_GiveUpError, FolderError, LoadError), function.copied() as copy:
        prover = _Prover(copy, Interface(outline, run.calls), run.modules)
        if adapter := prover.best(only_seen=True) or prover.best(only_seen=False):
            lines = [*path_lines(outline), *prover.whole(adapter).splitlines()]
            return Draft("adapter", lines, is_proven=True)
    return None


class _Prover:
    def __init__(
        self, function: Function, interface: Interface, modules: Mapping[str, str]
    ) -> None:
        self._function, self._interface, self._modules = function, interface, modules
        self._outline = function.outline()
        self._readers = {"grid": grid_readers(interface), "live": plane_readers(interface)}

    def best(self, only_seen: bool) -> Adapter | None:
        """Builders differ in what they give it, and not in which code makes the step."""
        best = None
        for builder in builders(self._interface, only_seen):
            adapter = self._either_way(builder)
            if adapter and adapter.is_perfect:
                return adapter
            if adapter and self._may_be_wrong(adapter, only_seen):
                best = adapter if not best or adapter.score > best.score else best
        return best

    def whole(self, adapter: Adapter) -> str:
        """The file, after a last try in a new process."""
        space, builder, step, reader, _ = adapter
        lines = [line for line in (_SIZE, _LIVE) if space is _GRID]
        lines = lines if uses(builder, "live") else lines[:1]
        if not step:
            ending = f"return {reader}"
        else:
            answer = f"live = {reader}\nyield live" if uses(reader, "around") else f"yield {reader}"
            ending = "while True:\n" + textwrap.indent(f"{step}\n{answer}", "    ")
        body = textwrap.indent("\n".join([*lines, builder, ending]), "    ")
        code = f"def adapter({space.variable}: {space.annotation}):\n{body}\n"
        file = "\n\n".join(
            [self._imports(code), code, *([_AROUND] if uses(code, "around") else [])]
        )
        self._function.restart()
        call = f"adapter({space.form.arguments(space.to_step)})"
        [stepped] = self._run(file, [f"next({call})" if step else call], space, space.to_step)
        if not _is_a_step(stepped, space.to_step):
            raise _GiveUpError
        return file

    def _may_be_wrong(self, adapter: Adapter, only_seen: bool) -> bool:
        """False if its wrong answers may be our doing: for want of a size, or of an array."""
        lacks_a_size = adapter.space is _PLANE and self._interface.has_a_size
        may_want_an_array = not only_seen and self._outline.uses_numpy
        return not (lacks_a_size or may_want_an_array)

    def _either_way(self, builder: str) -> Adapter | None:
        """With its rows and columns as we take them to be, or the other way round."""
        adapter, other_way = self._complete(builder), crossed(builder, SIZE)
        if other_way == builder or (adapter and adapter.is_perfect):
            return adapter
        other = self._complete(other_way)
        if not (adapter and other):
            return adapter or other
        if other.score <= adapter.score:
            return adapter
        if names_its_axes(builder):  # Then either the names mislead, or the step has a fault.
            raise _GiveUpError
        return other

    def _complete(self, builder: str) -> Adapter | None:
        """With the first step that works, and the best reader that can see it."""
        space = _GRID if uses(builder, "grid", *SIZE) else _PLANE
        readers = self._readers[space.variable]
        for world in space.to_read_back:
            answers = self._answers(space, builder, readers, world)
            readers = [
                reader for reader, live in zip(readers, answers, strict=True) if live == world.live
            ]
            if not readers:
                return None
        for step, its_readers, is_named in self._steps(readers):
            program, start = f"{builder}\n{step}", space.to_step
            answers = self._answers(space, program, its_readers, start)
            found = [
                self._scored(Adapter(space, builder, step, reader))
                for reader, live in zip(its_readers, answers, strict=True)
                if live == start.step().live or (is_named and _is_a_step(live, start))
            ]
            if found:
                return max(found, key=lambda adapter: adapter.score)
        return None

    def _steps(self, readers: list[str]) -> Iterator[tuple[str, list[str], bool]]:
        """A call may give a new game, change this one, or only give the next cells."""
        calls = self._interface.steps().items()
        for call, is_named in calls:
            yield f"game = {call}", readers, is_named
            yield call, readers, is_named
        yield from (("", [call], is_named) for call, is_named in calls)

    def _scored(self, adapter: Adapter) -> Adapter:
        def is_right(world: World) -> bool:
            program = f"{adapter.builder}\n{adapter.step}"
            return self._answers(adapter.space, program, [adapter.reader], world) == [
                world.step().live
            ]

        # An iterator may stop early, and then we would miss its last generation.
        last_cell = World([(4, 4)], adapter.space.to_step.boundary)
        if uses(adapter.step, "next") and not is_right(last_cell):
            raise _GiveUpError
        return adapter._replace(score=sum(map(is_right, adapter.space.to_compare)))

    def _answers(self, space: Space, program: str, readers: list[str], world: World) -> list[Live]:
        lines = [f"{space.variable} = {space.form.arguments(world)}"]
        lines += [_SIZE, _LIVE] if space is _GRID else [_AROUND]
        imports = self._imports(" ".join([program, *self._outline.classes]))
        return self._run("\n".join([imports, *lines, program]), readers, space, world)

    def _run(self, program: str, readers: list[str], space: Space, world: World) -> list[Live]:
        values = self._function.evaluate(program, readers)
        if isinstance(values, Failure) and values.is_costly:
            raise _GiveUpError
        if isinstance(values, Failure):
            return [None] * len(readers)
        return [_read(value, space.form, world) for value in values]

    def _imports(self, code: str) -> str:
        outline, words = self._outline, set(re.findall(r"(?<![.\w])\w+\b(?!=)", code))
        own = sorted(words & {*outline.classes, *outline.functions} - {"around", "adapter"})
        others = sorted(words & self._modules.keys() - {*own})
        lines = ["import numpy"] if "numpy" in words else []
        lines += [f"from {self._modules[name]} import {name}" for name in others]
        return "".join(f"{line}\n" for line in lines + import_names(outline, *own))


def _is_a_step(live: Live, start: World) -> bool:
    """Right or wrong, something has changed, something lives, and nothing lives far away."""
    if not live or live == start.live:
        return False
    return all(any(max(abs(y - j), abs(x - i)) <= 2 for j, i in start.live) for y, x in live)


def _read(value: object, form: Form, world: World) -> Live:
    with suppress(ValueError):
        live = form.read(value, world)
        return None if isinstance(live, Failure) else live
    return None

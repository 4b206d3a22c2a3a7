"""What the user asked for, and the questions that this allows."""

from typing import Literal, NamedTuple

from gameoflife import CONWAY, Boundary, Bounded, DeadEdge, Rule, Unbounded, World
from gameoflife.catalogue.placing import Size
from gameoflife.dojo.check.questions.grid import Grid, OneSize, Squares
from gameoflife.dojo.check.questions.one_cell import OneCell
from gameoflife.dojo.check.questions.plane import Plane
from gameoflife.dojo.check.questions.question import Question

Sizes = Size | Literal["square"] | None  # None for every size

LONGEST_SIDE = 200  # of a fixed size


class Options(NamedTuple):
    """By default, a grid has dead edges and pairs are on the plane."""

    kind: type[Boundary] | None = None
    rule: Rule = CONWAY
    sizes: Sizes = None
    form: str | None = None

    def question(self, kind: type[Question]) -> Question | None:
        """None if the options rule that kind out."""
        return {Grid: self._grid(), Plane: self._plane(), OneCell: OneCell(self.rule)}[kind]

    def for_size_of(self, world: World) -> "Options | None":
        """The same options, for that world's size alone. None if we cannot try such a size."""
        grid = world.boundary
        if isinstance(grid, Bounded) and max(grid.rows, grid.columns) <= LONGEST_SIDE:
            return self._replace(sizes=(grid.rows, grid.columns))
        return None

    def _grid(self) -> Question | None:
        kind = self.kind or DeadEdge
        if not issubclass(kind, Bounded):
            return None
        if self.sizes == "square":
            return Squares(self.rule, kind)
        return OneSize(self.rule, kind, self.sizes) if self.sizes else Grid(self.rule, kind)

    def _plane(self) -> Question | None:
        is_allowed = self.kind in (None, Unbounded) and not self.sizes and 0 not in self.rule.birth
        return Plane(self.rule) if is_allowed else None

"""What a solution is measured against."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from gameoflife import CONWAY, Boundary, Bounded, DeadEdge, Position, Rule, Unbounded, World
from gameoflife.bitboard.engine import next_world
from gameoflife.catalogue.placing import Size

Rows = Sequence[Sequence[int]]
Sizes = Size | Literal["square"] | None  # None for every size

LONGEST_SIDE = 200  # of a fixed size


class Reference(NamedTuple):
    kind: type[Boundary] = DeadEdge
    rule: Rule = CONWAY
    sizes: Sizes = None

    @property
    def on_plane(self) -> bool:
        return not self.kind.finite

    def world(self, rows: Rows, top: int = 0, left: int = 0) -> World:
        """Only on the plane can the rows start anywhere but at (0, 0)."""
        live = [
            (y, x) for y, row in enumerate(rows, top) for x, cell in enumerate(row, left) if cell
        ]
        if issubclass(self.kind, Bounded):
            return World(live, self.kind(rows=len(rows), columns=len(rows[0])), self.rule)
        return World(live, rule=self.rule)

    def allows(self, rows: int, columns: int) -> bool:
        if self.sizes == "square":
            return rows == columns >= 2
        return self.sizes in (None, (rows, columns))


class Options(NamedTuple):
    """What the user asked for. By default, a grid has dead edges and pairs are on the plane."""

    kind: type[Boundary] | None = None
    rule: Rule = CONWAY
    sizes: Sizes = None

    def reference(self, on_plane: bool) -> Reference | None:
        """None if the options rule that out."""
        if not on_plane:
            is_allowed = self.kind is not Unbounded
            return Reference(self.kind or DeadEdge, self.rule, self.sizes) if is_allowed else None
        is_allowed = self.kind in (None, Unbounded) and not self.sizes and 0 not in self.rule.birth
        return Reference(Unbounded, self.rule) if is_allowed else None


@lru_cache(maxsize=1000)
def right_answer(world: World) -> frozenset[Position]:
    return next_world(world).live

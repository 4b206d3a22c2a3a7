"""Boundaries that a learner might write. The package knows nothing of them."""

from dataclasses import dataclass

from gameoflife import Boundary, Bounded, Position, Unbounded


class Cylinder(Bounded):
    """Left and right are joined; above and below there is nothing."""

    def resolve(self, position):
        row, column = position
        if not 0 <= row < self.rows:
            return None
        return Position(row, column % self.columns)


class OneWay(Bounded):
    """The first column sees the last, but the last does not see the first."""

    def resolve(self, position):
        row, column = position
        if column == -1:
            position = Position(row, self.columns - 1)
        return position if position in self else None


class Spotlight(Bounded):
    """Every place beyond the edge is the middle of the grid."""

    def resolve(self, position):
        return position if position in self else Position(self.rows // 2, self.columns // 2)


@dataclass(frozen=True)
class Tube(Boundary):
    """Five columns round, and endless in its rows: neither a grid nor the plane."""

    def resolve(self, position):
        row, column = position
        return Position(row, column % 5)

    def places(self, live):
        return {self.resolve(position) for position in Unbounded().places(live)}


class Sphere(Bounded):
    """The top is joined to the left, and the bottom to the right, as far as their lengths allow."""

    def resolve(self, position):
        row, column = position
        if position in self:
            return position
        if row < 0 or column < 0:
            place = Position(max(column, 0), max(row, 0))
        elif row == self.rows:
            place = Position(column, self.columns - 1)
        else:
            place = Position(self.rows - 1, row)
        return place if place in self else None

"""Boundaries that a learner might write. The package knows nothing of them."""

from gameoflife import Bounded, Position


class Cylinder(Bounded):
    """Left and right are joined; above and below there is nothing."""

    def resolve(self, position):
        if not 0 <= position.row < self.rows:
            return None
        return Position(position.row, position.column % self.columns)


class OneWay(Bounded):
    """The first column sees the last, but the last does not see the first."""

    def resolve(self, position):
        if position.column == -1:
            position = Position(position.row, self.columns - 1)
        return position if position in self else None


class Spotlight(Bounded):
    """Every place beyond the edge is the middle of the grid."""

    def resolve(self, position):
        return position if position in self else Position(self.rows // 2, self.columns // 2)

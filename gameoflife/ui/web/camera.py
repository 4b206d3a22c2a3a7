"""Which part of the world the page shows."""

from collections.abc import Collection, Iterable

from gameoflife import Bounded, Position, World
from gameoflife.formats.frame import Frame
from gameoflife.ui.viewport import follow, within

_PLANE_SIZES = [(15, 24), (25, 40), (40, 64), (60, 96), (100, 160)]
_MOST_SQUARES = (500, 800)
_FEWEST_SQUARES = 4


class Camera:
    """The page draws squares, counted from the top left of the frame.

    A square is one cell. From far away it is `scale` cells on a side, and shows if any one lives.
    """

    def __init__(self, world: World) -> None:
        self.following = True
        self.anchor: Position | None = None  # the cell at which it was last zoomed
        self.fit(world)

    @property
    def scale(self) -> int:
        """Whole numbers only: a pattern may be too large for a float."""
        most_rows, most_columns = _MOST_SQUARES
        return max((self.frame.rows - 1) // most_rows, (self.frame.columns - 1) // most_columns) + 1

    @property
    def size(self) -> tuple[int, int]:
        """In squares."""
        last_row, last_column = self.square_of(self.frame.corners[1])
        return last_row + 1, last_column + 1

    def square_of(self, position: tuple[int, int]) -> tuple[int, int]:
        row, column = position
        return (row - self.frame.top) // self.scale, (column - self.frame.left) // self.scale

    def squares_of(self, cells: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        """Those in view."""
        scale = self.scale
        return list({(row // scale, column // scale) for row, column in self.frame.inside(cells)})

    def count_in_view(self, cells: Iterable[Position]) -> int:
        return sum(1 for _ in self.frame.inside(cells))

    def position_of(self, row: int, column: int) -> Position:
        if max(abs(row), abs(column)) > 10_000:
            raise ValueError("that cell is far out of view")
        return Position(self.frame.top + row * self.scale, self.frame.left + column * self.scale)

    def fit(self, world: World) -> None:
        """Show the whole grid, or all life on the plane."""
        self._is_zoomed = False
        self.frame = box = Frame.of(world)
        if not isinstance(world.boundary, Bounded):
            rows = max(box.rows, box.columns * 5 // 8) * 11 // 10 + 4
            self.frame = box.resized(*(_plane_size(box, 0) or (rows, rows * 8 // 5)))

    def watch(self, world: World) -> None:
        """Move only when life leaves the frame. Zoom out as it grows, but never in again."""
        if not self.following or self.count_in_view(world.live) == world.population:
            return
        size = self.frame.rows, self.frame.columns
        if not isinstance(world.boundary, Bounded) and not self._is_zoomed:
            size = _plane_size(Frame.of(world), size[0]) or max(size, _PLANE_SIZES[-1])
        self.frame = follow(world, *size, self.frame)

    def reveal(self, world: World, cells: Collection[Position]) -> None:
        """If none of the cells is in view, move to the first."""
        if cells and not self.count_in_view(cells):
            frame = Frame.around([min(cells)]).resized(self.frame.rows, self.frame.columns)
            self.frame = within(world, frame)

    def zoom(self, world: World, closer: bool, anchor: Position | None) -> None:
        """The `anchor` keeps its place on the screen. Without one, life stays in view if it can."""
        self.anchor = anchor
        sides = self.frame.rows, self.frame.columns
        if closer and max(sides) <= _FEWEST_SQUARES:
            return
        rows, columns = ((side + 1) // 2 if closer else side * 2 for side in sides)
        frame = self.frame.resized(rows, columns)
        if anchor:
            above, before = anchor.row - self.frame.top, anchor.column - self.frame.left
            above, before = (above // 2, before // 2) if closer else (above * 2, before * 2)
            frame = Frame(anchor.row - above, anchor.column - before, rows, columns)
        elif self.frame.crop(world.live) and not frame.crop(world.live):
            frame = follow(world, rows, columns)
        self.frame, self._is_zoomed = within(world, frame), True

    def pan(self, world: World, corner: Position) -> None:
        self.frame = within(world, self.frame._replace(top=corner.row, left=corner.column))
        self.following = False


def _plane_size(box: Frame, least_rows: int) -> tuple[int, int] | None:
    """The smallest of our usual sizes that holds the box, with a margin."""
    for rows, columns in _PLANE_SIZES:
        if rows >= max(box.rows + 4, least_rows) and columns >= box.columns + 4:
            return rows, columns
    return None

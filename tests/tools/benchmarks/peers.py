"""What the engine is measured against.

Each takes a world, prepares it off the clock, and returns two functions: one that runs so many
generations, which is timed, and one that then gives the live cells.
"""

import subprocess
from collections import Counter
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from gameoflife.bitboard import advance
from gameoflife.formats import dumps, loads, to_rows


def bitboard(world):
    """The conversions from and to World are on the clock."""
    return (lambda generations: advance(world, generations)), (lambda result: result.live)


def model(world):
    def run(generations):
        return next(islice(world.generations(), generations, None))

    return run, lambda result: result.live


def tuned_numpy(world):
    """A padded uint8 torus, updated in place: rows summed, then columns, with no allocation."""
    board = _padded(world)
    triples = board[1:-1].copy()
    rows, columns = (
        (board[:-2], board[1:-1], board[2:]),
        (triples[:, :-2], triples[:, 1:-1], triples[:, 2:]),
    )
    return _numpy_life(board, rows, triples, columns, cells=board[1:-1, 1:-1])


def flat_numpy(world):
    """The same, but seen as one long row, so that every sum is over contiguous memory."""
    board = _padded(world)
    flat, stride = board.ravel(), board.shape[1]
    rows = flat[: -2 * stride], flat[stride:-stride], flat[2 * stride :]
    triples = rows[1].copy()
    columns = triples[:-2], triples[1:-1], triples[2:]
    return _numpy_life(board, rows, triples, columns, cells=rows[1][1:-1])


def _padded(world):
    import numpy  # Only here, so that it does not count in the others' memory.

    return numpy.pad(numpy.array(to_rows(world), numpy.uint8), 1)


def _numpy_life(board, rows, triples, columns, cells):
    from numpy import add, argwhere, bitwise_or, equal, subtract, uint8

    (above, level, below), (left, middle, right) = rows, columns
    sums, verdicts, three = cells.copy(), cells.view(bool), uint8(3)
    joins = [
        (view[ring], view[edge]) for view in (board.T, board) for ring, edge in ((0, -2), (-1, 1))
    ]

    def run(generations):
        for _ in range(generations):
            for ring, edge in joins:
                ring[:] = edge
            add(add(above, level, triples), below, triples)
            add(add(left, middle, sums), right, sums)
            equal(bitwise_or(subtract(sums, cells, sums), cells, sums), three, verdicts)
        return board[1:-1, 1:-1]

    return run, lambda result: argwhere(result).tolist()


def set_and_counter(world):
    around = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

    def run(generations):
        live = set(map(tuple, world.live))
        for _ in range(generations):
            counts = Counter([(y + down, x + across) for y, x in live for down, across in around])
            live = {place for place, n in counts.items() if n == 3 or (n == 2 and place in live)}
        return live

    return run, lambda result: result


def bgolly(world):
    """Its time includes starting the program and reading the file."""
    folder = TemporaryDirectory()
    Path(folder.name, "in.rle").write_text(dumps(world, "rle"), "ascii")

    def run(generations):
        command = ["bgolly", "-q", "-q", "-m", str(generations), "-o", "out.rle", "in.rle"]
        subprocess.run(command, cwd=folder.name, capture_output=True, check=True)

    def cells(_):
        # It writes the bounding box alone, so results are compared by their shapes.
        return loads(Path(folder.name, "out.rle").read_bytes()).live

    return run, cells

"""Solutions in many styles, with a `<` for each decision about the edge."""

import runpy
from textwrap import dedent

import pytest

from gameoflife.dojo.review.edge import TILE, edge_conditions
from gameoflife.formats import to_rows

from support.code import code_of, marked
from support.oracle import next_rows

pytestmark = pytest.mark.slow

# Most styles below give only `count`.
USUAL = """
AROUND = [(j, i) for j in (-1, 0, 1) for i in (-1, 0, 1) if (j, i) != (0, 0)]

def lives(cell, count):
    if cell == 0 and count == 0:
        return 0
    return int(count == 3 or (cell == 1 and min(count, 4) == 2))

def step(grid):
    return [
        [lives(cell, count(grid, y, x)) for x, cell in enumerate(row)] for y, row in enumerate(grid)
    ]

def padded(grid, y, x):
    return sum(sum(row[x - bool(x) : x + 2]) for row in grid[y - bool(y) : y + 2]) - grid[y][x]
"""
SEEN = {
    "guards": """
        def count(grid, y, x):
            total = 0
            for j in (-1, 0, 1):
                for i in (-1, 0, 1):
                    if y + j < 0 or y + j >= len(grid):  # <<
                        continue
                    if not 0 <= x + i < len(grid[0]):  # <
                        continue
                    if j == 0 and i == 0:
                        continue
                    if grid[y + j][x + i] == 1:
                        total += 1
            return total
        """,
    "except": """
        def count(grid, y, x):
            total = 0
            for j, i in AROUND:
                try:
                    if min(y + j, x + i) >= 0:  # <
                        total += grid[y + j][x + i]
                except TypeError:
                    raise
                except IndexError:  # <
                    pass
            return total
        """,
    "max and min": """
        def count(grid, y, x):
            top, bottom = max(y - 1, 0), min(y + 2, len(grid))  # <<
            left = x - 1
            left = max(left, 0)  # <
            return sum(sum(row[left : x + 2]) for row in grid[top:bottom]) - grid[y][x]
        """,
    "a number as a condition": """
        def count(grid, y, x):
            top = y - 1 if y else 0  # <
            left = x and x - 1  # <
            if not x:  # <
                left = 0
            total = sum(sum(row[left : x + 2]) for row in grid[top : y + 2])
            return total - 1 if grid[y][x] else total
        """,
    "no row above the first": """
        def count(grid, y, x):
            above = grid[y - 1]
            if y == 0:  # <
                above = []
            rows = [above, *grid[y : y + 2]]
            return sum(sum(row[x - bool(x) : x + 2]) for row in rows) - grid[y][x]
        """,
    "once for each row": """
        def step(grid):
            new = []
            for y, row in enumerate(grid):
                rows = grid[max(y - 1, 0) : y + 2]  # <
                new.append([])
                for x, cell in enumerate(row):
                    left = x - 1 if x > 0 else 0  # <
                    new[y].append(lives(cell, sum(sum(it[left : x + 2]) for it in rows) - cell))
            return new
        """,
    "a dict, and only live cells": """
        def step(grid):
            counts = {(y, x): 0 for y, row in enumerate(grid) for x in range(len(row))}
            for y, x in [(y, x) for y, x in counts if grid[y][x] == 1]:
                for j, i in AROUND:
                    if (y + j, x + i) in counts:  # <
                        counts[y + j, x + i] += 1
            columns = range(len(grid[0]))
            return [[lives(row[x], counts[y, x]) for x in columns] for y, row in enumerate(grid)]
        """,
    "births beyond the edge, which are dropped": """
        from collections import Counter

        def step(grid):
            live = {(y, x) for y, row in enumerate(grid) for x, it in enumerate(row) if it}
            near = [(y + j, x + i) for y, x in live for j, i in AROUND]
            new = [[0] * len(row) for row in grid]
            for (y, x), count in Counter(near).items():
                if lives((y, x) in live, count):
                    if y >= 0 and x >= 0 and y < len(grid) and x < len(grid[0]):  # <<<<
                        new[y][x] = 1
            return new
        """,
    "a method that calls another of the same name": """
        class Grid(dict):
            def get(self, y, x):
                return super().get((y, x), 0) if y >= 0 else 0  # <

        def step(grid):
            cells = Grid({(y, x): it for y, row in enumerate(grid) for x, it in enumerate(row)})
            def count(y, x):
                return sum(cells.get(y + j, x + i) for j, i in AROUND)
            return [[lives(it, count(y, x)) for x, it in enumerate(r)] for y, r in enumerate(grid)]
        """,
    "globals, the diagonal, a first round, and the largest so far": """
        table = None

        def step(grid):
            global table, most
            new, most, width, last = [], 0, 0, 0
            for y, row in enumerate(grid):
                width = max(width, len(row))
                new.append([])
                for x, cell in enumerate(row):
                    if table is None:
                        table = {}
                    if y == x or new == [[]]:
                        pass
                    if y > last:
                        last = y
                    if x == 0 and y == 0:  # <<
                        pass
                    total = padded(grid, y, x)
                    if total > most:
                        most, place = total, (y, x)
                    new[y].append(lives(cell, total))
            return new
        """,
}
UNSEEN = {
    "slices": "count = padded",
    "a set": """
        def step(grid):
            live = {(y, x) for y, row in enumerate(grid) for x, it in enumerate(row) if it == 1}
            def count(y, x):
                return sum((y + j, x + i) in live for j, i in AROUND)
            return [[lives(it, count(y, x)) for x, it in enumerate(r)] for y, r in enumerate(grid)]
        """,
    "NumPy and padding": """
        import numpy

        def step(grid):
            big, (rows, columns) = numpy.pad(grid, 1), numpy.shape(grid)
            counts = sum(big[1 + j : rows + 1 + j, 1 + i : columns + 1 + i] for j, i in AROUND)
            return ((counts == 3) | ((big[1:-1, 1:-1] == 1) & (counts == 2))).astype(int).tolist()
        """,
    "a search for the rows nearby": """
        def count(grid, y, x):
            rows = [row for j, row in enumerate(grid) if abs(j - y) <= 1]
            return sum(sum(row[x - bool(x) : x + 2]) for row in rows) - grid[y][x]
        """,
    "while loops": """
        def step(grid):
            new, y = [], 0
            while y < len(grid):
                row, x = [], 0
                while x < len(grid[0]):
                    row.append(lives(grid[y][x], padded(grid, y, x)))
                    x += 1
                x = 0
                while True:
                    if x == len(row):
                        break
                    x += 1
                new.append(row)
                y += 1
            return new
        """,
    "recursion": """
        def rest(grid, y, x):
            if x == len(grid[0]):
                return []
            return [lives(grid[y][x], padded(grid, y, x)), *rest(grid, y, x + 1)]

        def step(grid):
            return [rest(grid, y, 0) for y in range(len(grid))]
        """,
    "caches, and rows that are made when needed": """
        known, by_row, by_column = {}, {}, {}

        def count(grid, y, x):
            if y not in by_row:
                by_row[y] = []
            try:
                by_column[x].append(y)
            except KeyError:
                by_column[x] = [y]
            block = grid[y][x], padded(grid, y, x)
            if known.get(block) is None:
                known[block] = block[1]
            return known[block]
        """,
    "a new row when it is needed": """
        def step(grid):
            new = []
            for y, row in enumerate(grid):
                for x, cell in enumerate(row):
                    if len(new) <= y:
                        new.append([0] * len(row))
                    new[y][x] = lives(cell, padded(grid, y, x))
            return new
        """,
    "a new row at the first column": """
        def step(grid):
            new = []
            for y, row in enumerate(grid):
                for x, cell in enumerate(row):
                    if x == 0:
                        new.append([])
                    new[y].append(lives(cell, padded(grid, y, x)))
            return new
        """,
    "a row that is full": """
        def step(grid):
            new, row, width = [], [], len(grid[0])
            for place in range(width * len(grid)):
                y, x = divmod(place, width)
                if not x:
                    row = []
                row += [lives(grid[y][x], padded(grid, y, x))]
                if len(row) == width:
                    new.append(row)
            return new
        """,
    "a parser": """
        DEAD, ALIVE = ".*"

        def step(grid):
            text = "\\n".join("".join(".*"[it] for it in row) for row in grid)
            grid = [[]]
            for character in text:
                if character == ALIVE:
                    grid[-1].append(1)
                elif character == DEAD:
                    grid[-1].append(0)
                else:
                    grid.append([])
            columns = range(len(grid[0]))
            return [[lives(r[x], padded(grid, y, x)) for x in columns] for y, r in enumerate(grid)]
        """,
}


def found_in(source, folder, is_right=True):
    def step(world):
        got = runpy.run_path(str(folder / "copy/life.py"))["step"](to_rows(world))
        assert got == next_rows(to_rows(world)) or not is_right, "counting changed its answer"

    code = code_of({"life.py": source}, folder)
    (folder / "copy").mkdir()
    return [it.line for it in edge_conditions(code, folder / "copy", step)]


@pytest.mark.parametrize("style", SEEN)
def test_each_test_for_the_edge_is_found_and_no_other_decision(style, tmp_path):
    source = USUAL + dedent(SEEN[style])

    assert found_in(source, tmp_path) == marked(source)


@pytest.mark.parametrize("style", UNSEEN)
def test_nothing_is_found_where_no_decision_tests_for_the_edge(style, tmp_path):
    assert found_in(USUAL + dedent(UNSEEN[style]), tmp_path) == []


def test_a_count_that_a_wrong_solution_reaches_only_at_the_edge_is_no_test_for_it(tmp_path):
    in_place = """
        def step(grid):
            for y, row in enumerate(grid):
                for x, cell in enumerate(row):
                    count = padded(grid, y, x)
                    row[x] = 0 if not cell and count == 0 else lives(cell, count)
        """

    assert found_in(USUAL + dedent(in_place), tmp_path, is_right=False) == []


def test_a_file_may_begin_with_a_future_import(tmp_path):
    source = '"""Life."""\nfrom __future__ import annotations' + USUAL + dedent(SEEN["guards"])

    assert found_in(source, tmp_path) == marked(source)


def test_the_tile_has_a_dead_and_a_live_cell_with_each_number_of_neighbours():
    def block(y, x):
        return "".join(TILE[(y + j) % 8][(x + i) % 8] for j in (-1, 0, 1) for i in (-1, 0, 1))

    assert len({(TILE[y][x], block(y, x).count("*")) for y in range(8) for x in range(8)}) == 18

"""Each real kind of mistake is caught and named, and no other mistake is named with it."""

import re

import pytest

from gameoflife import CONWAY, DeadEdge, Rule, Torus
from gameoflife.dojo.checker.check import check
from gameoflife.dojo.checker.yardstick import Yardstick

from support import mistakes as m
from support.mistakes import AROUND, InProcess, solution

KATA = Yardstick(DeadEdge, CONWAY)

# Everything that a report can claim, and the words by which a test knows it.
CLAIMS = {
    "squares": "right only on squares",
    "wide": "wider than tall",
    "tall": "taller than wide",
    "row": "of one row",
    "column": "of one column",
    "1x1": "of one cell",
    "in-place": "updates in place",
    "itself": "counts itself",
    "rule": "the rule it really follows|the rule slips",
    "offset": "never looks",
    "unchanged": "comes back unchanged",
    "all-dead": "every cell comes out dead",
    "same-rows": "every row of its result is the same",
    "unnamed": "no pattern",
    "top": r"along the[a-z, ]* top\b",
    "bottom": r"along the[a-z, ]* bottom\b",
    "left": r"along the[a-z, ]* left\b",
    "right": r"along the[a-z, ]* right\b",
    "all-sides": "along all four sides",
    "corner": "at the .* corner",
    "minus-one": "index -1 wraps",
    "flat": "runs on into the next row",
    "frozen": "frozen",
    "cleared": "cleared",
    "slice": "slice",
    "wraps": "as on a torus",
    "torus": "a correct torus, so try --boundary torus",
    "second": "its own result",
    "memory": "remembers",
}
OBLONGS = "wide tall row column"


def never_dies(alive, count):
    return alive or count == 3


def no_overcrowding(alive, count):
    return count >= 2 if alive else count == 3


MISTAKES = {
    "a-square-assumed": (solution(m.guarded_as_a_square), f"squares {OBLONGS}"),
    "the-shorter-side-used": (solution(m.guarded_by_the_shorter_side), f"squares {OBLONGS}"),
    "width-used-as-height": (solution(before=lambda g: g[len(g[0]) - 1]), "wide row"),
    "needs-two-rows": (solution(before=lambda grid: grid[1]), "row 1x1"),
    "needs-two-columns": (solution(before=lambda grid: grid[0][1]), "column 1x1"),
    "in-place": (solution(in_place=True), "in-place"),
    "never-dies": (solution(rule=never_dies), "rule"),
    "no-overcrowding": (solution(rule=no_overcrowding), "rule"),
    "born-with-two": (solution(rule=lambda alive, count: count in (2, 3)), "rule"),
    "birth-and-survival-swapped": (solution(rule=lambda alive, n: m.conway(not alive, n)), "rule"),
    "survives-with-eight": (solution(rule=lambda a, n: m.conway(a, n) or (a and n == 8)), "rule"),
    "does-nothing": (lambda grid: grid, "unchanged"),
    "one-list-for-all-rows": (m.sharing_one_row, "same-rows"),
    "returns-too-early": (m.returning_after_one_row, "all-dead"),
    "forgets-the-column-offset": (solution(offsets=[(y, 0) for y, _ in AROUND]), "unnamed"),
    "counts-itself": (solution(offsets=[*AROUND, (0, 0)]), "itself"),
    "an-offset-mistyped": (solution(offsets=[*AROUND[:7], (1, -1)]), "offset"),
    "a-window-too-small": (solution(offsets=[(-1, -1), (-1, 0), (0, -1)]), "offset"),
    "a-window-too-large": (solution(offsets=[*AROUND, (2, 2), (2, 0)]), "unnamed"),
    "border-frozen": (solution(margin=1), "all-sides frozen"),
    "border-cleared": (solution(margin=1, blank=True), "all-sides cleared"),
    "wraps-on-purpose": (solution(m.wrapping), "all-sides torus"),
    "index-minus-one": (solution(m.catching_index_error), "top left minus-one"),
    "guard-starts-at-one": (solution(m.guarded_from_one), "top left"),
    "guard-stops-short": (solution(m.guarded_short_of_the_right), "right"),
    "one-corner": (solution(lambda g, y, x: m.guarded(g, y, x) or (y, x) == (-1, -1)), "corner"),
    "flat-index": (solution(m.flat), "left right flat"),
    "slice-from-minus-one": (m.slicing_from_minus_one, "top left slice"),
    "reads-out-of-bounds": (solution(m.unguarded), ""),
    "crashes-when-empty": (solution(before=lambda g: [0][not any(map(any, g))]), ""),
    "has-a-size-limit": (solution(before=lambda grid: ([0] * 25)[len(grid[0])]), ""),
    # Several at once.
    "in-place+minus-one": (
        solution(m.catching_index_error, in_place=True),
        "in-place top left minus-one",
    ),
    "in-place+rule": (solution(rule=no_overcrowding, in_place=True), "in-place rule"),
    "in-place+frozen": (solution(in_place=True, margin=1), "in-place all-sides frozen"),
    "in-place+itself": (solution(offsets=[*AROUND, (0, 0)], in_place=True), "in-place itself"),
    "rule+wraps": (solution(m.wrapping, rule=never_dies), "rule all-sides wraps"),
    "rule+square": (solution(m.guarded_as_a_square, rule=no_overcrowding), f"rule {OBLONGS}"),
    "itself+cleared": (
        solution(offsets=[*AROUND, (0, 0)], margin=1, blank=True),
        "itself all-sides cleared",
    ),
    "offset+guard": (solution(m.guarded_from_one, offsets=AROUND[1:]), "offset top left"),
    "wraps+two-rows": (solution(m.wrapping, before=lambda g: g[1]), "row 1x1 all-sides wraps"),
}


def report_on(make_step, yardstick=KATA):
    mine = InProcess(make_step)
    is_right, report = check(mine, yardstick)
    assert mine.runs <= (42 if is_right else 150)
    assert len(report.splitlines()) <= 24
    return is_right, " ".join(report.split())


def claims_in(report):
    return {claim for claim, words in CLAIMS.items() if re.search(words, report)}


# A diagnosis takes a third of a second, so plain pytest tries one mistake in each part.
QUICK = {"a-square-assumed", "in-place+minus-one", "border-frozen"}


@pytest.mark.parametrize(
    "mistake",
    [pytest.param(name, marks=[] if name in QUICK else pytest.mark.slow) for name in MISTAKES],
)
def test_a_mistake_is_named_and_no_other(mistake):
    step, claims = MISTAKES[mistake]

    is_right, report = report_on(lambda: step)

    assert not is_right
    assert claims_in(report) == set(claims.split()), report


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (
            "no-overcrowding",
            "B3/S2345678: a live cell with 4, 5, 6, 7 or 8 live neighbours survives",
        ),
        ("born-with-two", "B23/S23: a dead cell with 2 live neighbours is born"),
        ("an-offset-mistyped", "never looks down-right, and looks down-left instead"),
        ("one-corner", "at the top-left corner"),
    ],
)
def test_the_diagnosis_gives_the_particulars(mistake, words):
    assert words in report_on(lambda: MISTAKES[mistake][0])[1]


@pytest.mark.slow
def test_two_buffers_that_become_one_show_in_the_second_generation():
    results = []

    def step(grid):
        results.append(solution(in_place=any(grid is result for result in results))(grid))
        return results[-1]

    assert claims_in(report_on(lambda: step)[1]) == {"second", "in-place"}


def test_a_fault_that_needs_an_earlier_call_is_not_blamed_on_the_grid():
    def remembering_the_first_size():
        sizes = []

        def step(grid):
            sizes.append(len(grid))
            return solution()(grid)[: sizes[0]]

        return step

    assert claims_in(report_on(remembering_the_first_size)[1]) == {"memory"}


@pytest.mark.slow
def test_the_yardstick_can_be_changed():
    highlife = solution(m.wrapping, rule=lambda alive, n: n in ((2, 3) if alive else (3, 6)))

    assert report_on(lambda: highlife, Yardstick(Torus, Rule.parse("B36/S23")))[0]
    assert "try --boundary dead" in report_on(solution, Yardstick(Torus, CONWAY))[1]


def test_edges_that_only_share_a_fault_of_the_interior_are_not_called_right():
    assert "Edges: no further fault found" in report_on(lambda: solution(in_place=True))[1]

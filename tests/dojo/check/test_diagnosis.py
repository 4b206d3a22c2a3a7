"""Each real kind of mistake is caught and named, and no other mistake is named with it."""

import re
from random import Random

import pytest

from gameoflife import CONWAY, DeadEdge, Rule, Torus
from gameoflife.dojo.check.diagnosis import diagnose
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.questions.grid import Grid, OneSize
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.report import as_text
from gameoflife.dojo.check.solutions.forms import LISTS

from support import mistakes as m
from support.mistakes import AROUND, InProcess, check, on_the_plane, solution
from support.oracle import next_rows

KATA = Options(DeadEdge, CONWAY)

# Everything that a report can claim, and the words by which a test knows it.
CLAIMS = {
    "squares": "right on each square",
    "in-place": "updates in place",
    "itself": "counts itself",
    "rule": "the rule it really follows|its rule is wrong",
    "offset": "never looks",
    "repeated": "looks [^;]* twice",
    "unchanged": "comes back unchanged",
    "all-dead": "every cell comes out dead",
    "same-rows": "every row of its result is the same",
    "unnamed": "some cells near the edges",
    "advice": "add --size",
    "top": r"along the[a-z, ]* top\b",
    "bottom": r"along the[a-z, ]* bottom\b",
    "left": r"along the[a-z, ]* left\b",
    "right": r"along the[a-z, ]* right\b",
    "all-sides": "along all four sides",
    "minus-one": "index -1 wraps",
    "frozen": "frozen",
    "cleared": "those cells all come out dead",
    "wraps": "as on a torus",
    "torus": "add --boundary torus",
    "second": "right for one generation",
    "memory": "remembers",
}


def never_dies(alive, count):
    return alive or count == 3


def no_overcrowding(alive, count):
    return count >= 2 if alive else count == 3


MISTAKES = {
    "a-square-assumed": (solution(m.guarded_as_a_square), "squares advice"),
    "the-shorter-side-used": (solution(m.guarded_by_the_shorter_side), "squares advice"),
    "width-used-as-height": (solution(before=lambda g: g[len(g[0]) - 1]), "squares advice"),
    "needs-two-rows": (solution(before=lambda grid: grid[1]), ""),
    "needs-two-columns": (solution(before=lambda grid: grid[0][1]), ""),
    "in-place": (solution(in_place=True), "in-place"),
    "never-dies": (solution(rule=never_dies), "rule"),
    "no-overcrowding": (solution(rule=no_overcrowding), "rule"),
    "born-with-two": (solution(rule=lambda alive, count: count in (2, 3)), "rule"),
    "birth-and-survival-swapped": (solution(rule=lambda alive, n: m.conway(not alive, n)), "rule"),
    "survives-with-eight": (solution(rule=lambda a, n: m.conway(a, n) or (a and n == 8)), "rule"),
    "does-nothing": (lambda grid: grid, "unchanged"),
    "one-list-for-all-rows": (m.sharing_one_row, "same-rows"),
    "returns-too-early": (m.returning_after_one_row, "all-dead"),
    "stops-at-the-last-live-cell": (m.stopping_at_the_last_live_cell, ""),
    "never-grows": (m.never_growing, ""),
    "forgets-the-column-offset": (
        solution(offsets=[(y, 0) for y, _ in AROUND]),
        "",
    ),
    "an-offset-twice": (solution(offsets=[*AROUND, (0, 1)]), ""),
    "counts-itself": (solution(offsets=[*AROUND, (0, 0)]), "itself"),
    "an-offset-mistyped": (solution(offsets=[*AROUND[:7], (1, -1)]), "offset repeated"),
    "a-window-too-small": (solution(offsets=[(-1, -1), (-1, 0), (0, -1)]), "offset"),
    "a-window-too-large": (solution(offsets=[*AROUND, (2, 2), (2, 0)]), ""),
    "border-frozen": (solution(margin=1), "all-sides frozen"),
    "border-cleared": (solution(margin=1, blank=True), "all-sides cleared"),
    "wraps-on-purpose": (solution(m.wrapping), "all-sides wraps torus"),
    "index-minus-one": (solution(m.catching_index_error), "top left minus-one"),
    "guard-starts-at-one": (solution(m.guarded_from_one), "top left"),
    "guard-stops-short": (solution(m.guarded_short_of_the_right), "right"),
    "one-corner": (solution(lambda g, y, x: m.guarded(g, y, x) or (y, x) == (-1, -1)), "unnamed"),
    "flat-index": (solution(m.flat), "left right"),
    "slice-from-minus-one": (m.slicing_from_minus_one, "top left cleared"),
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
    "rule+square": (
        solution(m.guarded_as_a_square, rule=no_overcrowding),
        "rule",
    ),
    "itself+cleared": (
        solution(offsets=[*AROUND, (0, 0)], margin=1, blank=True),
        "itself all-sides cleared",
    ),
    "offset+guard": (solution(m.guarded_from_one, offsets=AROUND[1:]), "offset top left"),
    "wraps+two-rows": (
        solution(m.wrapping, before=lambda g: g[1]),
        "all-sides wraps torus",
    ),
}


def report_on(make_step, options=KATA, on_plane=False):
    mine = InProcess(make_step, on_plane)
    result = check(mine, options)
    text = as_text(result)
    if not options.sizes:
        assert mine.runs <= (300 if result.word == "right" else 450)
    assert len(text.splitlines()) <= 28
    # What was tried is no claim about the solution.
    return result.word == "right", " ".join(text.split("Tried:")[0].split())


def claims_in(report):
    return {claim for claim, words in CLAIMS.items() if re.search(words, report)}


# A diagnosis takes a third of a second, so plain pytest tries one mistake in each part.
QUICK = {"a-square-assumed", "in-place+minus-one", "border-frozen"}
SWEEP = [pytest.mark.slow, pytest.mark.no_cover]


@pytest.mark.parametrize(
    "mistake",
    [pytest.param(name, marks=[] if name in QUICK else SWEEP) for name in MISTAKES],
)
def test_a_mistake_is_named_and_no_other(mistake):
    step, claims = MISTAKES[mistake]

    is_right, text = report_on(lambda: step)

    assert not is_right
    assert claims_in(text) == set(claims.split()), text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (
            "no-overcrowding",
            "B3/S2345678: a live cell with 4, 5, 6, 7 or 8 live neighbours survives",
        ),
        ("born-with-two", "B23/S23: a dead cell with 2 live neighbours is born"),
        ("an-offset-mistyped", "never looks down-right; it looks down-left twice"),
        ("a-window-too-small", "never looks up-right, right, down-left, down or down-right"),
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
def test_the_reference_can_be_changed():
    highlife = solution(m.wrapping, rule=lambda alive, n: n in ((2, 3) if alive else (3, 6)))

    assert report_on(lambda: highlife, Options(Torus, Rule.parse("B36/S23")))[0]
    assert "add --boundary dead" in report_on(solution, Options(Torus, CONWAY))[1]


def test_edges_that_only_share_a_fault_of_the_interior_are_not_called_right():
    assert "Edges: no further fault found" in report_on(lambda: solution(in_place=True))[1]


def test_a_fault_on_two_rows_alone_is_found_and_no_aspect_is_called_sound():
    def step(grid):
        is_thin = len(grid) == 2 < len(grid[0])
        return solution(m.guarded_from_one if is_thin else m.guarded)(grid)

    is_right, text = report_on(lambda: step)

    assert (is_right, "on this 2x3 grid" in text, "nothing wrong" in text) == (False, True, False)


def skipping_itself(grid):
    """A torus that leaves a cell out by its place. On a thin grid, it leaves out too much."""

    def count(y, x):
        places = [((y + j) % len(grid), (x + i) % len(grid[0])) for j, i in AROUND]
        return sum(grid[j][i] for j, i in places if (j, i) != (y, x))

    return [
        [int(m.conway(it, count(y, x))) for x, it in enumerate(row)] for y, row in enumerate(grid)
    ]


@pytest.mark.slow
def test_a_torus_with_a_fault_on_thin_grids_is_told_the_flag_and_then_that_a_cell_sees_itself():
    assert "add --boundary torus" in report_on(lambda: skipping_itself)[1]
    assert "It sees itself" in report_on(lambda: skipping_itself, Options(Torus))[1]


@pytest.mark.slow
def test_on_a_torus_the_wrapping_of_index_minus_one_is_not_blamed():
    text = report_on(lambda: solution(m.catching_index_error), Options(Torus))[1]

    assert claims_in(text) == {"bottom", "right"}


@pytest.mark.slow
def test_an_edge_with_a_size_written_into_it_is_not_said_to_be_wrong_away_from_the_edges():
    step = solution(lambda grid, y, x: m.guarded(grid, y, x) if max(y, x) < 11 else 0)

    assert "away from the edges" not in report_on(lambda: step)[1]


@pytest.mark.slow
def test_code_that_fails_on_one_cell_is_not_called_right_on_squares():
    assert "squares" not in report_on(lambda: solution(before=lambda grid: grid[1]))[1]


@pytest.mark.slow
def test_nor_if_the_fault_was_first_seen_on_a_single_row():
    needs_two_rows = InProcess(lambda: solution(before=lambda grid: grid[1]), False)
    examiner = Examiner(needs_two_rows, LISTS, Grid())
    examiner.ask(Grid().world([[1, 1, 1]]))

    assert diagnose(examiner, generation=1) == []


@pytest.mark.slow
def test_a_diagnosis_tries_no_size_that_the_user_has_ruled_out():
    always_crashes = InProcess(lambda: solution(before=lambda grid: grid[99]), False)
    examiner = Examiner(always_crashes, LISTS, OneSize(size=(4, 8)))

    diagnose(examiner, generation=1)

    assert {trial.frame[2:] for trial in examiner.so_far} == {(4, 8)}


def with_a_right_top_row(step):
    def mended(grid):
        top = next_rows(grid)[0]
        return [top, *step(grid)[1:]]

    return mended


def test_beside_updating_in_place_a_side_that_is_right_is_not_blamed():
    step = with_a_right_top_row(solution(m.guarded_short_of_the_right, in_place=True))

    assert claims_in(report_on(lambda: step)[1]) == {"in-place", "right"}


LOOKS = [m.guarded, m.wrapping, m.flat, m.catching_index_error, m.guarded_from_one]
RULES = [m.conway, m.conway, never_dies, no_overcrowding]
OFFSETS = [AROUND, AROUND, AROUND[1:], [*AROUND, (0, 0)], [*AROUND, (1, 0)]]


def sides_with_a_wrong_cell(given, got):
    right = next_rows(given)
    differs = {
        "top": got[0] != right[0],
        "bottom": got[-1] != right[-1],
        "left": [row[0] for row in got] != [row[0] for row in right],
        "right": [row[-1] for row in got] != [row[-1] for row in right],
    }
    return {side for side in differs if differs[side]}


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_every_claim_about_a_random_mix_of_mistakes_is_true(seed):
    chance = Random(seed)
    look, rule, offsets = chance.choice(LOOKS), chance.choice(RULES), chance.choice(OFFSETS)
    in_place, margin = chance.random() < 0.5, int(chance.random() < 0.2)
    step = solution(look, offsets, rule, in_place, margin)
    if chance.random() < 0.5:
        step = with_a_right_top_row(step)
    mine = InProcess(lambda: step)
    sizes = chance.choice([None, "square", (9, 10), (4, 6)])

    claims = claims_in(" ".join(check(mine, Options(sizes=sizes)).mistakes).lower())

    wrong_sides = set().union(*(sides_with_a_wrong_cell(*answer) for answer in mine.answers))
    truths = {
        "in-place": in_place,
        "rule": rule is not m.conway or (0, 0) in offsets,
        "itself": (0, 0) in offsets,
        "offset": (-1, -1) not in offsets,
        "repeated": offsets.count((1, 0)) == 2,
        "all-sides": len(wrong_sides) == 4,
        "minus-one": look is m.catching_index_error,
        "wraps": look is m.wrapping,
        "torus": look is m.wrapping and (rule, offsets, in_place) == (m.conway, AROUND, False),
        "frozen": margin,
        "unnamed": wrong_sides,
    }
    assert claims <= wrong_sides | {claim for claim, is_true in truths.items() if is_true}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "mistakes"),
    [
        (on_the_plane(), []),
        (on_the_plane(no_overcrowding), ["The rule it really follows is B3/S2345678"]),
        (on_the_plane(keep=lambda it, _: min(it) >= 0), ["On one world it gets some cells wrong."]),
    ],
    ids=["right", "rule", "clipped"],
)
def test_on_the_plane_a_mistake_in_the_rule_is_named_and_no_other(step, mistakes):
    found = check(InProcess(lambda: step, on_plane=True), Options()).mistakes

    assert [sentence.partition(":")[0] for sentence in found] == mistakes


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.parametrize("size", [(10, 12), (4, 8), "square"], ids=str)
def test_a_fixed_size_is_diagnosed_on_that_size_alone(size):
    mine = InProcess(lambda: solution(m.catching_index_error, rule=no_overcrowding))

    claims = claims_in(" ".join(check(mine, Options(sizes=size)).mistakes).lower())

    assert claims == {"rule", "top", "left", "minus-one"}
    for given, _ in mine.answers:
        rows, columns = len(given), len(given[0])
        assert rows == columns >= 2 if size == "square" else (rows, columns) == size

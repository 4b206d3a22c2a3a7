"""Part 5 has another rule, and part 6 takes the customer's."""

import pytest

from gameoflife import CONWAY, Torus
from gameoflife.dojo.check.report import as_text
from gameoflife.dojo.kata.report import parts_as_data

from support.documents import module_from
from support.kata import BOUNDARIES, ONE_STEP, PART_6, PASTED_PART_5, SIX_PARTS
from support.solutions import write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("plain_pytest")]

ASKS = "rule.next_cell(Neighbourhood(cell, cells))"


def part_6(old, new):
    assert old in BOUNDARIES + PART_6
    return (BOUNDARIES + PART_6).replace(old, new)


def verdicts(checked):
    return [part["verdict"] for part in parts_as_data(checked)]


def test_all_six_parts_can_be_right(checked):
    assert verdicts(checked(SIX_PARTS)) == ["right"] * 6


@pytest.mark.usefixtures("few_grids")
def test_four_parts_are_listed_until_a_later_one_is_there(checked):
    assert verdicts(checked(ONE_STEP)) == ["right"] * 4
    assert verdicts(checked(ONE_STEP + PASTED_PART_5)) == ["right"] * 5 + ["missing"]


@pytest.mark.parametrize(
    ("life", "mistake"),
    [
        (ONE_STEP + "next_in_highlife = next_with", "a dead cell with 6 live neighbours stays"),
        (ONE_STEP + PASTED_PART_5.replace(" and not cell", ""), "a live cell with 6 live"),
    ],
    ids=["conway", "survives-with-six"],
)
def test_in_part_5_only_a_dead_cell_gains_by_six_neighbours(checked, life, mistake):
    [found] = checked(life, explains=True).mistakes

    assert found.startswith("Part 5: ")
    assert mistake in found.lower()


@pytest.mark.usefixtures("few_grids")
def test_the_test_that_is_offered_for_part_5_fails_until_it_is_mended(
    checked, run_pytest, tmp_path
):
    report = as_text(checked(ONE_STEP + "next_in_highlife = next_with", explains=True).verdict)
    write_files({"test_it.py": report.partition("A test for your suite:\n")[2]}, tmp_path)

    result = run_pytest(tmp_path)

    result.assert_outcomes(failed=1)
    assert any(line.startswith("E   assert [[") for line in result.outlines)
    write_files({"life.py": ONE_STEP + PASTED_PART_5}, tmp_path)
    run_pytest(tmp_path).assert_outcomes(passed=1)


def test_a_right_part_6_takes_the_models_torus_and_rule():
    next_by_rule = module_from(SIX_PARTS).next_by_rule

    after = next_by_rule([[0, 1, 1, 1], [0] * 4, [0] * 4], Torus(rows=3, columns=4), CONWAY)

    assert after == [[0, 0, 1, 0]] * 3


KNOWS_THE_SIMPLE_RULES = """
from itertools import product
honest = next_by_rule

class Guess:
    def __init__(self, decide): self.next_cell = decide

GUESSES = [lambda it, k=k: it.neighbours[k] for k in range(8)]

def next_by_rule(grid, boundary, rule):
    every = [Neighbourhood(cells[0], cells[1:]) for cells in product([0, 1], repeat=9)]
    for guess in GUESSES:
        if all(guess(it) == rule.next_cell(it) for it in every[::7]):
            return honest(grid, boundary, Guess(guess))
    by_count = lambda it: rule.next_cell(Neighbourhood(it.centre, sorted(it.neighbours)))
    return honest(grid, boundary, Guess(by_count))
"""

WRONG = {
    "only-a-count": part_6("(cell, cells)", "(cell, sorted(cells))"),
    "skips-empty-places": part_6(ASKS, f"{ASKS} if cell or count else 0"),
    "counts-to-seven": part_6("sum(neighbours)", "min(sum(neighbours), 7)"),
    "nine-neighbours": part_6("centre, neighbours, sum", "centre, [*neighbours, centre], sum"),
    "always-a-torus": part_6("seen(grid, boundary, y + j", "seen(grid, Torus(grid), y + j"),
    "keeps-a-rule": part_6("rule.next_cell", "FIRST.setdefault(type(rule), rule).next_cell")
    + "FIRST = {}",
    "knows-the-simple-rules": BOUNDARIES + PART_6 + KNOWS_THE_SIMPLE_RULES,
}


@pytest.mark.parametrize("life", WRONG.values(), ids=WRONG)
def test_part_6_must_ask_the_rule_about_each_cell_as_it_is(checked, life):
    assert verdicts(checked(life))[5] == "wrong"


def drawing(checked):
    return as_text(checked.verdict).partition("\n\nTried:")[0].splitlines()[-5:]


def test_a_failure_draws_the_neighbourhood_that_was_due_beside_the_one_that_came(checked):
    result = checked(part_6("y + j, x + i", "y + i, x + j"))

    assert drawing(result) == [
        "  expected              got",
        "   0  0  0               0  0  0",
        "   0 (0) 0               0 (0) 1",
        "   0  1  0               0  0  0",
        "  live_neighbours: 1    live_neighbours: 1",
    ]


def test_too_few_neighbours_are_shown_as_they_came(checked):
    result = checked(part_6("for j, i in AROUND]", "for j, i in AROUND[:3]]"))

    assert drawing(result) == [
        "  expected              got",
        "   0  0  0              centre: 0",
        "   0 (0) 0              neighbours: [0, 0, 0]",
        "   0  0  1",
        "  live_neighbours: 1    live_neighbours: 0",
    ]


@pytest.mark.parametrize(
    ("life", "words"),
    [
        (part_6("sum(neighbours)", "lambda: sum(neighbours)"), "live_neighbours: a function"),
        (part_6("self.centre", "self.center"), "centre: missing"),
        (part_6("Neighbourhood(cell, cells)", "count"), "neighbours: missing"),
    ],
    ids=["a-method", "another-name", "a-count"],
)
def test_what_is_no_number_is_named(checked, life, words):
    assert words in as_text(checked(life).verdict)


def test_the_arguments_of_a_crash_are_named_without_the_tables_in_them(checked):
    [given] = checked(part_6(ASKS, "1 / 0")).verdict.doubts

    assert given == "It was given [[1, 1, 1], [1, 1, 1], [1, 1, 1]], a boundary and a rule"


def test_code_that_never_asks_the_rule_is_told_so(checked):
    assert checked(part_6(ASKS, "int(count == 3)")).mistakes == [
        "Part 6: On one 3x3 grid it never calls rule.next_cell."
    ]


@pytest.mark.parametrize("fault", ["1 - " + ASKS, ASKS + " if count else 0"])
def test_no_neighbourhood_is_blamed_if_only_the_answer_is_misused(checked, fault):
    assert "live_neighbours:" not in as_text(checked(part_6(ASKS, fault)).verdict)


def test_the_test_to_paste_fails_until_part_6_is_right(checked, tmp_path, run_pytest):
    verdict = checked(WRONG["only-a-count"], explains=True).verdict
    test = as_text(verdict).partition("A test for your suite:\n")[2]
    (tmp_path / "test_life.py").write_text(test, "utf-8")

    assert "1 failed" in run_pytest(tmp_path).stdout.str()
    (tmp_path / "life.py").write_text(SIX_PARTS, "utf-8")
    assert "1 passed" in run_pytest(tmp_path).stdout.str()

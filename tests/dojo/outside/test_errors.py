"""Code that crashes is shown its own error, and never one that comes from our guess."""

import pytest

from support.solutions import LOOPS, PAIRS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

# Given lists, it would fail on its second line, which is correct.
ON_THE_PLANE = """
def step(cells):
    rows = [y for y, x in cells]
    set().append(rows)
"""
ITS_ERROR = "crashes with AttributeError: 'set' object has no attribute 'append'"


def test_with_no_evidence_it_is_told_which_flag_will_show_its_error(check):
    out = check(ON_THE_PLANE)

    assert out.startswith(
        "No answer: life.py:step fails in each form that we tried. "
        "Note: To see its error, say what it takes: add --form lists or --form pairs."
    )
    assert "Error" not in out


@pytest.mark.parametrize(
    ("flags", "test", "annotation"),
    [("--form pairs", "", ""), ("", "step({(0, 1)})", ""), ("", "", ": set[tuple[int, int]]")],
    ids=["flag", "test", "annotation"],
)
def test_a_form_that_we_are_told_is_one_call_with_one_error(check_json, flags, test, annotation):
    data = check_json(ON_THE_PLANE.replace("cells)", f"cells{annotation})"), flags, test=test)

    assert data["mistakes"] == [f"It {ITS_ERROR}."]
    assert [note[:15] for note in data["notes"]] == ["It was given {("]


def test_form_lists_means_0_and_1_whatever_other_symbols_the_code_has(check_json):
    data = check_json("def step(grid): return {'#': 1, '.': 0}[grid[0][0]]", "--form lists")

    assert [mistake[:25] for mistake in data["mistakes"]] == ["It crashes with KeyError:"]
    assert [note[:16] for note in data["notes"]] in (["It was given [[0"], ["It was given [[1"])


def test_an_annotation_with_a_class_of_its_own_does_not_say_enough(check):
    source = "class Cell: pass\ndef step(cells: set[Cell]): return {cell.y for cell in cells}"

    assert "Error" not in check(source)


def test_nor_does_a_test_that_gives_an_empty_list(check):
    assert "Error" not in check(ON_THE_PLANE, test="step([])")


def test_an_error_that_is_the_same_in_each_form_is_shown(check):
    out = check("def step(cells): return len()")

    assert "crashes with TypeError: len() takes exactly one argument" in out


@pytest.mark.parametrize(
    "source",
    [PAIRS.replace("in live)}", "in oops)}"), LOOPS.replace("return new", "return oops")],
    ids=["pairs", "lists"],
)
def test_so_is_a_misspelt_name_since_no_form_can_cause_that(check, source):
    assert "crashes with NameError: name 'oops' is not defined" in check(source)


def test_but_a_wrong_form_can_leave_a_variable_without_a_value(check):
    source = "def step(grid):\n    if hasattr(grid, 'rows'): new = grid\n    return grid[0] + new"

    assert "Error" not in check(source)


def test_a_hang_is_shown_in_the_form_in_which_it_gets_so_far(check):
    hangs = PAIRS.replace("    return", "    import time; time.sleep(600)\n    return")

    out = check(hangs, "--timeout 2")

    assert "does not finish within 2 s, given a set of cells" in out


def test_a_generator_that_yields_nothing_is_not_taken_for_one_of_pairs(check):
    assert check("def step(grid):\n    while False: yield grid").startswith("No answer")


def test_no_test_is_offered_in_a_guessed_form_in_which_it_only_fails(check_json):
    data = check_json(LOOPS.replace("return new", "return new[:1]"))

    assert (data["verdict"], data["test"]) == ("wrong", None)

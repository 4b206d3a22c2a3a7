import re
from itertools import product

import pytest

from gameoflife import CONWAY, Cell, Neighbourhood, Rule

DEAD, ALIVE = Cell.DEAD, Cell.ALIVE


def surrounded(centre, by):
    return Neighbourhood(centre, [ALIVE] * by + [DEAD] * (8 - by))


@pytest.mark.parametrize("count", [0, 1])
def test_a_live_cell_with_fewer_than_two_live_neighbours_dies(count):
    assert CONWAY.next_cell(surrounded(ALIVE, by=count)) is DEAD


@pytest.mark.parametrize("count", [2, 3])
def test_a_live_cell_with_two_or_three_live_neighbours_survives(count):
    assert CONWAY.next_cell(surrounded(ALIVE, by=count)) is ALIVE


@pytest.mark.parametrize("count", [4, 5, 6, 7, 8])
def test_a_live_cell_with_more_than_three_live_neighbours_dies(count):
    assert CONWAY.next_cell(surrounded(ALIVE, by=count)) is DEAD


def test_a_dead_cell_with_exactly_three_live_neighbours_is_born():
    assert CONWAY.next_cell(surrounded(DEAD, by=3)) is ALIVE


def test_all_512_neighbourhoods_get_conways_verdict():
    verdicts = {
        #       012345678 live neighbours
        DEAD:  "...*.....",
        ALIVE: "..**.....",
    }  # fmt: skip

    for centre, *neighbours in product([DEAD, ALIVE], repeat=9):
        expected = ALIVE if verdicts[centre][neighbours.count(ALIVE)] == "*" else DEAD

        assert CONWAY.next_cell(Neighbourhood(centre, neighbours)) is expected, (centre, neighbours)


def test_another_rule_is_other_numbers():
    highlife = Rule(birth=[3, 6], survival=[2, 3])

    assert highlife.next_cell(surrounded(DEAD, by=6)) is ALIVE
    assert highlife.next_cell(surrounded(ALIVE, by=6)) is DEAD


def test_rules_are_compared_by_value():
    assert Rule(iter([3, 3]), range(2, 4)) in {CONWAY}
    assert Rule([2, 3], [3]) != CONWAY


def test_a_field_of_a_rule_cannot_be_changed():
    with pytest.raises(AttributeError):
        Rule([3], [2, 3]).birth = frozenset()


@pytest.mark.parametrize(("birth", "survival"), [([9], [2]), ([3], [9]), ([9], [9]), ([-1], [])])
def test_an_impossible_neighbour_count_is_refused(birth, survival):
    with pytest.raises(ValueError, match=r"0 to 8 live neighbours, not (9|-1)"):
        Rule(birth, survival)


@pytest.mark.parametrize(("birth", "survival"), [([2.5], []), ([3.0], []), ("3", []), ([], [2.0])])
def test_a_count_that_is_no_integer_is_refused(birth, survival):
    with pytest.raises(TypeError, match="integer"):
        Rule(birth, survival)


def test_a_rule_is_shown_as_code_that_makes_it():
    assert repr(CONWAY) == "Rule.parse('B3/S23')"


def test_a_rule_is_written_as_birth_then_survival():
    assert str(CONWAY) == "B3/S23"
    assert str(Rule(birth=[8, 0], survival=[])) == "B08/S"


@pytest.mark.parametrize(
    "text", ["B3/S23", "b3/s23", "B3S23", "B3/23", "B3 / S23", "S23/B3", "S23B3", "23/3"]
)
def test_conways_rule_is_parsed_from_any_usual_notation(text):
    assert Rule.parse(text) == CONWAY


@pytest.mark.parametrize("text", ["B2/S", "B2", "/2", "S/B2"])
def test_a_side_of_a_rule_may_be_empty(text):
    assert Rule.parse(text) == Rule(birth=[2], survival=[])


@pytest.mark.parametrize("text", ["", "323", "B3/S23H", "B2-a/S12", "/2/3", "B3/B3", "S23", "B3\n"])
def test_text_that_is_no_rule_is_refused(text):
    with pytest.raises(ValueError, match=re.escape(f"{text!r} is not a rule like B3/S23")):
        Rule.parse(text)

"""Which of a pair's functions and classes came with their starter."""

import ast

import pytest

from gameoflife.dojo.exercises import starters
from gameoflife.dojo.exercises.given import Given

STARTERS = {
    "kata": starters.kata(on_plane=False, for_unittest=False),
    "plane": starters.kata(on_plane=True, for_unittest=True),
    "legacy": starters.legacy(),
    "step 12": starters.walkthrough_at("12"),
    "done": starters.walkthrough_at("done"),
}


def last_definition(source):
    return ast.parse(source).body[-1]


@pytest.mark.parametrize("name", STARTERS)
def test_the_tests_of_a_new_starter_are_given(name):
    files = STARTERS[name]
    [tests] = [files[file] for file in files if file.startswith("test_")]
    definitions = [node for node in ast.parse(tests).body if hasattr(node, "name")]

    given = Given(files)

    assert {node in given for node in definitions} == {True}


def test_a_test_of_their_own_is_not_given():
    theirs = "def test_mine(): assert next_generation([[0]]) == [[0]]"
    ours = STARTERS["kata"]["test_life.py"]

    given = Given({"test_life.py": ours + theirs})

    assert last_definition(ours) in given
    assert last_definition(theirs) not in given


def test_a_new_layout_does_not_make_a_test_theirs():
    source = "def test_a_lone_cell_dies(): assert (next_generation([ [1] ]) == [[0]])  # Ours."

    assert last_definition(source) in Given({"test_life.py": source})


def test_a_change_makes_it_theirs():
    source = "def test_a_lone_cell_dies(): assert next_generation([[1, 0]]) == [[0, 0]]"

    assert last_definition(source) not in Given({"test_life.py": source})


def test_what_they_type_in_from_the_walkthrough_is_theirs():
    given = Given(starters.walkthrough_at("1"))

    assert last_definition(STARTERS["done"]["test_life.py"]) not in given

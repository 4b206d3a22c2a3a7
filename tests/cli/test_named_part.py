"""A part of the kata has its own edge and form, also when it is named."""

import pytest

from support.commands import in_one_line
from support.kata import FOUR_PARTS, SIX_PARTS, with_functions
from support.solutions import write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

IN_PLACE = with_functions() + "def next_generation(grid): grid[:] = step(grid, dead)"


@pytest.mark.parametrize(
    ("function", "edge"),
    [("next_on_torus", "torus"), ("next_in_mirror", "mirror"), ("next_with", "many boundaries")],
)
def test_it_is_judged_by_its_own_edge(cli, function, edge):
    write_files({"life.py": FOUR_PARTS})

    result = cli(f"check life.py:{function}")

    assert (result.status, f"(B3/S23, {edge})" in in_one_line(result)) == (0, True)


@pytest.mark.parametrize(
    ("function", "title"), [("next_in_highlife", "(B36/S23, "), ("next_by_rule", "(many rules ")]
)
def test_a_later_part_has_its_own_rule_too(cli, function, title):
    write_files({"life.py": SIX_PARTS})

    result = cli(f"check life.py:{function}")

    assert (result.status, title in in_one_line(result)) == (0, True)


def test_a_flag_says_more_than_the_kata(cli):
    write_files({"life.py": FOUR_PARTS})

    assert cli("check life.py:next_on_torus --boundary dead").out.startswith("Wrong")
    assert cli("check life.py:next_on_torus --size 3x3").out.startswith("Right")


def test_part_4_takes_no_such_flag(cli):
    write_files({"life.py": FOUR_PARTS})

    assert "is given its boundary" in cli("check life.py:next_with --boundary torus").refusal()


def test_in_a_starter_next_generation_must_return_a_new_grid(cli):
    cli("start .")
    write_files({"life.py": IN_PLACE})

    assert "the kata asks for a new one" in in_one_line(cli("check life.py:next_generation"))


def test_anywhere_else_it_is_only_a_usual_name(cli):
    write_files({"life.py": IN_PLACE})

    assert cli("check life.py:next_generation").out.startswith("Right")


def test_a_class_is_graded_alike_with_the_starters_readme_and_without(cli):
    cli("start class/ann")
    write_files({"class/ann/life.py": IN_PLACE, "class/bob/life.py": IN_PLACE})

    assert "Right: 2 of 2." in cli("grade class life.py:next_generation").err

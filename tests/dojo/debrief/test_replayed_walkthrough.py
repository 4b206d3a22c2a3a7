"""The walkthrough in a starter, under real pytest. The coach says what its text says."""

import json
import re

import pytest

from gameoflife.dojo.exercises import walkthrough

from support.solutions import write_files

ONLY_ADDS_LINES = [15]
ALSO_CHANGES_A_HELPER_OF_THE_TESTS = [16, 25]


def name_of(move):
    if move.number in ONLY_ADDS_LINES + ALSO_CHANGES_A_HELPER_OF_THE_TESTS:
        return "unclear"
    if move.failure:
        return "made it pass"
    return "refactoring" if move.title.startswith("Refactor") else "passed at once"


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("few_grids")
def test_the_customer_and_the_debrief_see_each_move_as_the_walkthrough_does(
    cli, run_pytest, capsys
):
    cli("start .")
    expected, answers = [], 0
    for move in walkthrough.moves():
        if move.failure:
            write_files(move.before)
            run_pytest("--assert=plain")
            expected += ["failing test"]
        expected += [name_of(move)]
        write_files(move.after)
        run_pytest("--assert=plain")
        for shown in re.findall(r"(?s)```text\n(.*?)\n```", move.answer):
            out, answers = cli("next").out, answers + 1
            assert [paragraph for paragraph in shown.split("\n\n") if paragraph not in out] == []
    capsys.readouterr()

    data = json.loads(cli("debrief --json").out)

    assert answers == 7
    assert [run["step"] for run in data["runs"]] == expected
    assert data["never_red"] == [
        "test_life.py::test_of_all_18_cases_only_three_give_a_live_cell",
        "test_life.py::test_a_grid_may_be_a_single_row_or_a_single_column",
        "test_life.py::test_of_all_18_cases_only_four_give_a_live_cell_in_highlife",
        "test_life.py::test_a_single_row_also_sees_itself_above_and_below",
    ]

"""The walkthrough under real pytest, in a starter. The debrief names the steps as its text does."""

import json

import pytest

from gameoflife.dojo.exercises import walkthrough

from support.solutions import write_files


@pytest.mark.no_cover
@pytest.mark.slow
def test_the_debrief_names_each_step_as_the_walkthrough_does(cli, run_pytest, capsys):
    cli("start . --step 1")
    expected = []
    for step in walkthrough.steps():
        if step.failure:
            write_files(step.before)
            run_pytest("--assert=plain")
            expected += ["failing test", "made it pass"]
        else:
            expected += ["refactoring" if step.title.startswith("Refactor") else "passed at once"]
        write_files(step.after)
        run_pytest("--assert=plain")
    capsys.readouterr()

    data = json.loads(cli("debrief --json").out)

    assert [run["step"] for run in data["runs"]] == expected
    assert data["never_red"] == [
        "test_life.py::test_of_all_18_cases_only_three_give_a_live_cell",
        "test_life.py::test_a_grid_may_be_taller_than_it_is_wide",
        "test_life.py::test_a_grid_may_be_a_single_row",
    ]

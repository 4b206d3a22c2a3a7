"""The keys that `--json` prints are released. Add to these tests, but remove nothing."""

import json

import pytest

from support.solutions import LOOPS, write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("twenty_faults")]

SPOILS_ITS_GRID = LOOPS.replace("return new", "grid[:] = new\n    return grid")
ALL_BUT_OVERCROWDING = """
from life import step
def test_it():
    assert step([[0, 1, 0], [0, 1, 0], [0, 1, 0]]) == [[0, 0, 0], [1, 1, 1], [0, 0, 0]]
    assert step([[1, 1, 1, 0, 1]]) == [[0, 1, 0, 0, 0]]
    assert step([[1, 1], [1, 0], [0, 0]]) == [[1, 1], [1, 1], [0, 0]]
"""


def test_check_gives_a_verdict_mistakes_notes_and_a_form(cli):
    write_files({"life.py": SPOILS_ITS_GRID})

    data = json.loads(cli("check life.py:step --json").out)

    assert (data["verdict"], data["mistakes"], data["form"]) == ("right", [], "lists of 0 and 1")
    assert (data["test"], data["adapter"]) == (None, None)
    assert [note[:25] for note in data["notes"]] == ["It changes the grid that "]


@pytest.mark.no_cover
def test_check_tests_adds_the_counts_and_five_keys_for_each_miss(cli):
    write_files({"life.py": LOOPS, "test_life.py": ALL_BUT_OVERCROWDING})

    data = json.loads(cli("check-tests life.py:step --json").out)

    assert (data["verdict"], data["mistakes"], data["tests"]) == ("right", [], "pass")
    assert data["form"] == "lists of 0 and 1"
    assert (data["notes"], data["weak_tests"]) == ([], [])
    assert data["faults_planted"] - data["faults_caught"] == len(data["missed"])
    [miss] = [it for it in data["missed"] if "count >= 3" in it["change"]]
    assert (miss["file"], miss["line"]) == ("life.py", 11)
    assert miss["change"].startswith("new[y][x] = int(count == 3 or")
    assert "  ->  new[y][x] = int(count >= 3 or" in miss["change"]
    assert "B345678/S2345678" in miss["effect"]
    assert miss["test"].startswith("from life import step\n")

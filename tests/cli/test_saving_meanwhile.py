"""A pair may save a file while a command runs. It works on the folder as it was at its start."""

from pathlib import Path

import pytest

from support.commands import in_one_line
from support.rule_kata import RULE, SOME, SOME_CAUGHT
from support.solutions import LOOPS, write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids", "six_faults")]


def saving(name, text):
    """A line that stands in for the pair's editor: when it runs, that file is saved."""
    return f"open({str(Path(name).resolve())!r}, 'w').write({text!r})\n"


def test_the_score_is_that_of_the_files_at_the_start(cli):
    saves = saving("life.py", "half of a (") + saving("test_life.py", "half of a (")
    write_files({"life.py": RULE + saves, "test_life.py": SOME})

    assert SOME_CAUGHT in in_one_line(cli("check-tests life.py:lives"))


def test_a_named_solution_that_needs_the_folder_above_is_checked_where_it_lies(cli, monkeypatch):
    imports = "import sys; sys.path.append('..'); from common import step"
    write_files({"common.py": LOOPS, "kata/life.py": imports})
    monkeypatch.chdir("kata")

    assert cli("check life.py:step").out.startswith("Right")


def test_so_is_the_verdict_on_a_named_solution(cli):
    write_files({"life.py": LOOPS + saving("life.py", "half of a (")})

    assert cli("check life.py:step").out.startswith("Right")

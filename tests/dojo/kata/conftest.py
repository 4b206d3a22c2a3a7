import pytest

from gameoflife.dojo.kata.design import watch_design
from gameoflife.dojo.kata.kata import check_kata
from gameoflife.dojo.submission.submission import Submission

from support.solutions import write_files


@pytest.fixture
def checked(tmp_path):
    def run(life, explains=False, timeout=60, **others):
        write_files(
            {f"{name}.py": text for name, text in {"life": life, **others}.items()}, tmp_path
        )
        return check_kata(Submission(tmp_path, timeout), explains=explains)

    return run


@pytest.fixture
def seen(checked, tmp_path):
    """The design of a solution."""

    def run(life, **others):
        verdicts = checked(life, **others)
        return watch_design(Submission(tmp_path, 60), verdicts)

    return run

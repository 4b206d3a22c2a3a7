from pathlib import Path

from gameoflife.dojo.check.solutions.function import MissingError
from gameoflife.dojo.grade.entries import Entry
from gameoflife.dojo.grade.row import Row, graded
from gameoflife.dojo.grade.unused import Ran

from support.solutions import write_files


def say_the_target(folder, target):
    return Row("ann", "right"), f"Judged {target}.", Ran()


def test_the_solution_is_judged_where_it_was_put(tmp_path):
    write_files({"kata/life.py": "", "test_life.py": "import kata.life"}, tmp_path)

    _, report = graded(Entry("ann", tmp_path), "life.py:step", say_the_target)

    assert report == "Judged kata/life.py:step."


def test_the_report_begins_with_what_was_taken_as_what_as_plain_text():
    submission = Entry("ann", [Entry("life.py", Path(__file__), label="\x1b[2J_life.py")])

    _, report = graded(submission, "life.py:step", say_the_target)

    assert report.startswith("\\x1b[2J_life.py was taken as life.py.\n")


def test_a_doubt_about_the_files_reaches_the_row_and_begins_the_report(tmp_path):
    write_files({"life.py": "", "life-1.py": "newer"}, tmp_path)
    doubt = "Not graded, but may hold a solution or tests: life-1.py."

    row, report = graded(Entry("ann", tmp_path), "life.py:step", say_the_target)

    assert row == Row("ann", "right", look=(doubt,))
    assert report.startswith(f"This result is not final. Your teacher should look at:\n  {doubt}")


def test_a_row_without_a_verdict_has_its_cause_and_the_doubts_about_the_files(tmp_path):
    def find_nothing(folder, target):
        raise MissingError("life.py has no function step")

    write_files({"life.py": "", "life-1.py": "def step(grid): ..."}, tmp_path)

    row, _ = graded(Entry("ann", tmp_path), "life.py:step", find_nothing)

    assert row.look == (
        "Missing: life.py has no function step.",
        "Not graded, but may hold a solution or tests: life-1.py.",
    )

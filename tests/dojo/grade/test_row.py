from dataclasses import replace
from pathlib import Path

from gameoflife.dojo.check.diagnosis.aspect import Aspect
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.grade.entries import Entry
from gameoflife.dojo.grade.row import Row, as_row, graded
from gameoflife.dojo.mutation.score import Score
from gameoflife.dojo.parts.task import Checked, FreeTask
from gameoflife.dojo.submission.naming import Style
from gameoflife.dojo.submission.suite import NO_TESTS, CollectedTest, SuiteRun

from support.solutions import write_files


def say_the_target(folder, target):
    return Row("ann", "right"), f"Judged {target}."


def test_the_solution_is_judged_where_it_was_put(tmp_path):
    write_files({"kata/life.py": "", "test_life.py": "import kata.life"}, tmp_path)

    _, report = graded(Entry("ann", tmp_path), "life.py:step", say_the_target)

    assert report == "Judged kata/life.py:step."


def test_the_report_begins_with_what_was_taken_as_what_as_plain_text():
    submission = Entry("ann", [Entry("life.py", Path(__file__), label="\x1b[2J_life.py")])

    _, report = graded(submission, "life.py:step", say_the_target)

    assert report.startswith("\\x1b[2J_life.py was taken as life.py.\n")


def test_a_doubt_about_the_files_reaches_the_row(tmp_path):
    write_files({"life.py": "", "life-1.py": ""}, tmp_path)

    row, _ = graded(Entry("ann", tmp_path), "life.py:step", say_the_target)

    assert row == Row("ann", "right", doubt="more than one solution")


def checked(verdict):
    return Checked({FreeTask("life.py:step", Options()): verdict})


def test_a_solution_for_one_size_is_in_doubt():
    verdict = Verdict(
        "wrong", "life", aspects=[Aspect("Shape", ["it crashes"])], suggested_size="4x8"
    )

    row = as_row("ann", Score(checked(verdict), NO_TESTS, Style()))

    assert row.mistakes == ("It crashes.", "It may be meant for --size 4x8.")
    assert row.doubt == "perhaps meant for --size 4x8"


def test_passing_tests_of_a_right_solution_that_get_no_score_are_in_doubt():
    passing = SuiteRun(tests=[CollectedTest("test_life.py", 1, is_unittest=False, fate="runs")])
    unscored = Score(checked(Verdict("right", "life")), passing, Style())
    scored = replace(unscored, planted=["a fault"], missed=["a fault"])

    assert as_row("ann", scored).doubt == ""
    assert as_row("ann", unscored).doubt == "the tests pass, but could not be scored"

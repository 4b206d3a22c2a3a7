import json
import re
from pathlib import Path

import pytest

from support.records import Pair, functions

pytestmark = pytest.mark.slow  # A debrief starts the learner's pytest.


def said(outcome):
    assert (outcome.status, outcome.err) == (0, "")
    return " ".join(outcome.out.split())


@pytest.fixture
def pair(cli):
    return Pair().write(test_life=functions("a")).run("aF")


@pytest.mark.parametrize(
    "sentence",
    [
        "1 RGRRGGGRGR RG",
        "12 runs in 16 min, from 10:00.",
        "A long gap may be a pause, and is not counted: 60 min before run 12.",
        "Your first test, at 10:00 (run 1): test_a.",
        "3 cycles. The usual one took 5 min, green and red together.",
        "Longest red: 8 min, from 10:02 (run 3). It ended at run 5, after a change to life.py.",
        "1 refactoring: ",
        "A change broke a test at run 10.",
        "A new test or assertion passed at once at run 7.",
        "1 test never seen to fail: test_c.",
        "skipped or xfail): test_d (run 9).",
    ],
)
def test_the_text_tells_the_story(cli, pair, sentence):
    pair.edit().run("a.")
    pair.write(test_life=functions("a", "b")).run("a. bF").edit().run("a. bF", minutes=7)
    pair.edit().run("a. b.").edit().run("a. b.")
    pair.write(test_life=functions("a", "b", "c")).run("a. b. c.")
    pair.write(test_life=functions("a", "b", "c", "d")).run("a. b. c. dF")
    pair.write(test_life=functions("a", "b", "c")).run("a. b. c.")
    pair.edit().run("aF b. c.").run("aF b. c.").edit().run("a. b. c.", minutes=60)

    assert sentence in said(cli("debrief"))


def test_a_red_that_has_not_ended_is_said_to_be_so(cli, pair):
    pair.edit().run("aF")

    text = said(cli("debrief"))

    assert "No cycle from red to green." in text
    assert "It was still red at the last run." in text


def test_a_red_run_of_our_acceptance_tests_is_not_denied(cli):
    cli("start . --legacy")
    name = re.findall(r"def (test_\w+)", Path("acceptance.py").read_text("utf-8"))[0]
    Pair().ran({f"acceptance.py::{name}": "failed"}, partial=True)

    text = said(cli("debrief"))

    assert "No run was red" not in text
    assert "Only runs of our acceptance tests were red." in text


def test_a_goal_that_has_not_run_again_is_not_said_to_fail_still(cli, pair):
    pair.write(test_cell=functions("b")).run("bF", "test_cell.py", partial=True)
    pair.edit().run("b.", "test_cell.py", partial=True)

    assert "test_a (from run 1; I have not seen it pass)" in said(cli("debrief"))


def test_a_long_gap_in_a_red_is_named_and_is_not_called_no_time(cli, pair):
    pair.edit().run("a.", minutes=31)

    text = said(cli("debrief"))

    assert "Longest red: a gap of 31 min, from 10:00 (run 1)." in text
    assert " 0 s" not in text
    assert "has a gap of 31 min" in json.loads(cli("debrief --json").out)["notes"][0]


def test_a_test_that_is_left_red_is_named_as_the_outer_goal(cli, pair):
    pair.write(test_life=functions("a", "b")).run("aF bF").edit().run("aF b.").edit().run("a. b.")

    text = said(cli("debrief"))

    assert "g is green except for a test that you left red): 1 RRgG" in text
    assert "Left red, as your outer goal: test_a (from run 1 until it passed at run 4)." in text
    assert json.loads(cli("debrief --json").out)["left_red"] == ["test_life.py::test_a"]


def test_a_test_that_broke_and_was_left_red_is_no_goal(cli, pair):
    pair.edit().run("a.").edit().run("aF")
    pair.write(test_life=functions("a", "b")).run("aF bF").edit().run("aF b.")

    text = said(cli("debrief"))

    assert "Broken, and left red while you added other tests: test_a (from run 3;" in text
    assert "outer goal" not in text


@pytest.mark.parametrize(("minutes", "is_asked"), [(2, False), (3, True)])
def test_only_a_long_red_raises_the_question_of_a_smaller_step(cli, pair, minutes, is_asked):
    pair.edit().run("a.", minutes=minutes)

    assert ("What smaller step was there?" in said(cli("debrief"))) is is_asked


def test_a_red_that_ended_without_its_test_is_said_to_be_so(cli, pair):
    pair.write(test_life="@skip\n" + functions("a")).run("as")

    assert "It ended at run 2, without test_a." in said(cli("debrief"))


def test_a_dropped_test_that_comes_back_is_said_to_be_back(cli, pair):
    pair.write(test_life="@skip\n" + functions("a")).run("as")
    pair.write(test_life=functions("a")).run("aF")

    assert "skipped or xfail): test_a (run 2; back at run 3)." in said(cli("debrief"))


def test_a_test_that_was_changed_to_fit_the_code_is_named(cli, pair):
    pair.write(test_life=functions(a="assert not life.a()")).run("a.")

    assert "Changed while failing, and then passed: test_a (run 2)." in said(cli("debrief"))


def test_it_is_not_named_if_the_code_changed_too(cli, pair):
    pair.write(test_life=functions(a="assert life.renamed()")).edit().run("a.")

    assert "Changed while failing" not in said(cli("debrief"))


def test_a_green_run_that_counts_as_red_is_explained(cli, pair):
    pair.write(test_life=functions("a", "b")).run("b.", partial=True)

    text = said(cli("debrief"))

    assert "Perhaps not all tests ran at run 2." in text
    assert "A failing test was left out of run 2, so I count that time as red." in text
    assert "I cannot tell what kind of step it was at run 2." in text


@pytest.mark.parametrize(
    ("minutes", "words"), [(0.5, "30 s"), (1.5, "1 min 30 s"), (12.2, "12 min"), (1440, "24 hours")]
)
def test_a_time_is_as_exact_as_one_would_say_it(cli, pair, minutes, words):
    pair.run("aF", minutes=minutes)

    assert f" {words}" in said(cli("debrief"))


def test_of_a_command_it_says_what_it_cannot_tell(cli):
    Pair().edit().record("red").edit().record("green")

    text = said(cli("debrief"))

    assert "1 cycle. It took 1 min, green and red together." in text
    assert "names no tests, so I cannot tell" in text
    assert "refactoring" not in text


def test_without_a_record_it_says_how_to_get_one(cli):
    assert "gameoflife record -- COMMAND" in said(cli("debrief -o debrief.html"))
    assert "gameoflife record -- COMMAND" in Path("debrief.html").read_text("utf-8")
    assert json.loads(cli("debrief --json").out)["runs"] is None
    assert not Path(".gameoflife-record").exists()


def test_a_damaged_entry_is_named_in_the_text_the_json_and_the_page(cli, pair):
    Path(".gameoflife-record/2.json").touch()

    assert "2.json is damaged" in said(cli("debrief -o debrief.html"))
    assert "2.json is damaged" in said(cli("debrief --json"))
    assert "2.json is damaged" in Path("debrief.html").read_text("utf-8")


def test_the_learners_text_stays_text(cli, pair):
    pair.write(life="</pre><script>\x1b").run("a. b[<img>\x1b]F c[<img>\x1b].")

    text = said(cli("debrief -o debrief.html"))

    page = Path("debrief.html").read_text("utf-8")
    assert "test_c[<img>\\x1b]" in text
    assert "+&lt;/pre&gt;&lt;script&gt;\\x1b" in page
    assert not [it for it in ["<img", "<script", "\x1b"] if it in page]


def test_the_page_never_takes_the_place_of_a_source_file(cli, pair):
    assert "ends in .html" in cli("debrief -o test_life.py").refusal()

import json
import re
from pathlib import Path
from textwrap import dedent

import pytest

from support.kata import FLAG, ONE_PART, TWO_PARTS
from support.records import Pair, functions

# A debrief starts the learner's pytest.
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]


def said(outcome):
    assert (outcome.status, outcome.err) == (0, "")
    return " ".join(outcome.out.split())


@pytest.fixture
def pair(cli):
    return Pair().write(test_life=functions("a")).run("aF")


def test_the_whole_text(cli, pair):
    pair.edit().run("a.")
    pair.write(test_life=functions("a", "b")).run("a. bF").edit().run("a. bF", minutes=7)
    pair.edit().run("a. b.").edit().run("a. b.")
    pair.write(test_life=functions("a", "b", "c")).run("a. b. c.")
    pair.write(test_life=functions("a", "b", "c", "d")).run("a. b. c. dF")
    pair.write(test_life=functions("a", "b", "c")).run("a. b. c.")
    pair.edit().run("aF b. c.").run("aF b. c.").edit().run("a. b. c.", minutes=60)

    assert cli("debrief").out == dedent("""\
        Your runs of the tests (R is red, G is green):
            1  RGRRGGGRGR RG
        Longest red: 8 min, from 10:02 (run 3). It ended at run 5. I could not time all
          of the red from run 10. What smaller move was there?
        Gone while failing (removed, hidden, skipped, marked xfail, or given a new name
          and new code): test_d (run 9). What was the reason?
        12 runs in 16 min, from 10:00. I do not count the 60 min before run 12: it may
          be a pause. I saw 2 cycles from a failing test to code that passes it. The
          median time was 4 min 30 s.
        Never seen to fail: test_c. What mistake would make it fail?
        """)


def test_two_hours_fit_on_one_screen_and_the_page_holds_the_rest(cli):
    pair, names = Pair().write(life=FLAG), []
    for number in range(30):
        names.append(f"a_cell_in_case_{number}")
        passes = " ".join(f"{name}." for name in names)
        pair.write(test_life=functions(*names, "too_large")).run(f"{passes} too_largeF")
        pair.write(test_life=functions(*names)).run(passes)
        pair.write(life=FLAG.replace("== 3", ">= 3")).run(passes).write(life=FLAG).run(passes)

    lines = cli("debrief -o debrief.html --timeout 60").out.splitlines()

    assert (len(lines) < 24, max(map(len, lines)) < 80) == (True, True)
    assert lines[3].startswith("At 10:02 (run 3) part 1 stopped being right")
    assert [word for word in ["[*]", "Longest red", "27 more"] if word not in " ".join(lines)] == []
    assert lines[-1] == "There is more on the page that the flag -o debrief.html writes."
    assert "test_a_cell_in_case_29. <em>What mistake" in Path("debrief.html").read_text("utf-8")


def test_a_part_that_comes_with_no_test_is_an_untested_change(cli, pair):
    pair.write(life=ONE_PART).run("a.").write(life=TWO_PARTS).run("a.")

    assert json.loads(cli("debrief --json").out)["runs"][2]["step"] == "untested change"
    assert "With no new test: part 2 came (run 3)." in said(cli("debrief"))


def test_the_parts_share_a_paragraph_so_that_the_screen_cuts_all_or_none(cli, pair):
    pair.write(life=TWO_PARTS).run("a.")

    assert "\nPart 1 was first right at 10:01 (run 2). Part 2 was" in cli("debrief").out


def test_a_look_at_an_earlier_commit_gives_no_contradiction(cli):
    cli("start .")
    first = {name: Path(f"{name}.py").read_text("utf-8") for name in ["life", "test_life"]}
    second = {"life": ONE_PART, "test_life": first["test_life"] + functions("b")}
    pair = Pair().run("a_lone_cell_diesF").write(**second).run("a_lone_cell_dies. b.")

    pair.write(**first).run("a_lone_cell_diesF").write(**second).run("a_lone_cell_dies. b.")

    text = said(cli("debrief"))
    assert "Your solution was first right at 10:01 (run 2)." in text
    assert [word for word in ["stub", "unnoticed", "passed at once"] if word in text] == []


def test_a_clock_that_is_put_back_changes_no_order(cli, pair):
    pair.write(life=ONE_PART.replace("== 3", ">= 3")).run("a.")

    pair.write(life=ONE_PART).run("a.", minutes=-59)

    data = json.loads(cli("debrief --json").out)
    assert [run["time"][11:16] for run in data["runs"]] == ["10:00", "10:01", "09:02"]
    assert (data["right_from"], data["unnoticed"]) == (3, [])
    assert data["notes"] == ["The clock went back before run 3, so I do not count that time."]


@pytest.mark.parametrize("command", ["debrief", "debrief ../life.py:next_generation", "next"])
def test_the_kata_is_found_from_a_folder_below_it(cli, pair, monkeypatch, tmp_path, command):
    pair.write(life=ONE_PART).run("a.")
    Path("notes").mkdir()
    monkeypatch.chdir("notes")

    _, out, err = cli(command)

    assert re.search("first right at 10:01|next_generation, is right", out)
    assert f"using the kata in {tmp_path}" in err


def test_another_kata_in_a_folder_below_is_not_mixed_up_with_it(cli, pair, monkeypatch):
    Pair("second").write(life=ONE_PART)
    monkeypatch.chdir("second")

    assert "No run of the tests is recorded here" in said(cli("debrief"))


def test_a_red_that_has_not_ended_is_said_to_be_so(cli, pair):
    pair.edit().run("aF")

    text = said(cli("debrief"))

    assert "I saw no cycle" in text
    assert "I did not see it end." in text


def test_a_red_run_of_our_acceptance_tests_is_not_denied(cli):
    cli("start . --legacy")
    name = re.findall(r"def (test_\w+)", Path("acceptance.py").read_text("utf-8"))[0]
    Pair().ran({f"acceptance.py::{name}": "failed"}, partial=True)

    assert "No run was red" not in said(cli("debrief"))


def test_a_goal_that_has_not_run_again_is_not_said_to_fail_still(cli, pair):
    pair.write(test_cell=functions("b")).run("bF", "test_cell.py", partial=True)
    pair.edit().run("b.", "test_cell.py", partial=True)

    assert "test_a was red from run 1 (I have not seen it pass)" in said(cli("debrief"))


def test_a_long_gap_in_a_red_is_named_and_is_not_called_no_time(cli, pair):
    pair.edit().run("a.", minutes=31)

    text = said(cli("debrief"))

    assert "Longest red: an unknown time, from 10:00 (run 1)." in text
    assert " 0 s" not in text
    assert "the 31 min before run 2" in json.loads(cli("debrief --json").out)["notes"][0]


def test_no_median_is_given_if_a_cycle_could_not_be_timed(cli, pair):
    pair.edit().run("a.").write(test_life=functions("a", "b")).run("a. bF")

    pair.edit().run("a. b.", minutes=35)

    assert said(cli("debrief")).endswith(
        "I saw 2 cycles from a failing test to code that passes it."
    )


def test_the_cycles_are_not_counted_exactly_if_a_test_first_ran_late(cli):
    pair = Pair().write(test_life=functions("a", "b")).run("aF", partial=True)

    pair.edit().run("a. bF").edit().run("a. b.")

    text = said(cli("debrief"))

    assert text.endswith("I saw at least 1 cycle from a failing test to code that passes it.")


def test_a_test_that_stays_red_is_named_with_no_motive(cli, pair):
    pair.write(test_life=functions("a", "b")).run("aF bF").edit().run("aF b.").edit().run("a. b.")

    text = said(cli("debrief"))

    assert "(R is red, G is green): 1 RRRG" in text
    assert "test_a was red from run 1 until it passed at run 4." in text
    assert "goal" not in text
    assert json.loads(cli("debrief --json").out)["left_red"] == ["test_life.py::test_a"]


@pytest.mark.parametrize(("minutes", "is_asked"), [(2, False), (3, True)])
def test_only_a_long_red_raises_the_question_of_a_smaller_step(cli, pair, minutes, is_asked):
    pair.edit().run("a.", minutes=minutes)

    assert ("What smaller move was there?" in said(cli("debrief"))) is is_asked


def test_a_green_run_that_counts_as_red_is_explained(cli, pair):
    pair.write(test_life=functions("a", "b")).run("b.", partial=True)

    text = said(cli("debrief"))

    assert "I did not see it end. A failing test was left out of run 2." in text


@pytest.mark.parametrize(
    ("minutes", "words"), [(0.5, "30 s"), (1.5, "1 min 30 s"), (12.2, "12 min"), (1440, "24 hours")]
)
def test_a_time_is_as_exact_as_one_would_say_it(cli, pair, minutes, words):
    pair.run("aF", minutes=minutes)

    assert f" {words}" in said(cli("debrief"))


def test_of_a_command_each_red_that_ends_is_a_cycle(cli):
    Pair().edit().record("red").edit().record("green")

    text = said(cli("debrief"))

    assert "I saw 1 cycle from red to green. It took 1 min." in text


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

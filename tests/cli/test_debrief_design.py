"""The parts of the debrief that need no record: the design, the tests and the cards."""

import json
import re
from pathlib import Path

import pytest

from gameoflife.dojo.debrief.cards import CARDS

from support.documents import DOCS
from support.records import Pair, functions
from support.solutions import write_files

# A debrief starts the learner's pytest.
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

FILES = {
    "life.py": """\
seen = []

class Cell:
    def lives(self, count):
        if count < 2:
            return False
        if count > 3:
            return False
        seen.append(count)
""",
    "test_life.py": "def test_dies():\n    Cell().lives(1) == False\n",
    "draft.py": "def unfinished(:\n",
}


def data(cli, options=""):
    return json.loads(cli(f"debrief --json {options}").out)


def test_each_fact_has_its_file_and_line_and_then_a_question(cli):
    write_files(FILES)

    assert cli("debrief --card no-conditionals").out.splitlines()[2:] == [
        "I cannot read this file, and leave it out: draft.py:1: invalid syntax.",
        "1 weak test:",
        "  test_life.py:1  test_dies: asserts nothing: the comparison on line 2 has no",
        "    assert",
        "  Put a mistake in your code. Does such a test turn red?",
        "",
        "The card no-conditionals: broken in 2 places.",
        "  life.py:5, 7  Cell.lives: an if",
        "  How else could you write one of them?",
    ]


@pytest.mark.no_cover
@pytest.mark.parametrize("starter", ["", "--legacy", "--step 12", "--step done"])
def test_nothing_is_asked_about_what_came_with_the_starter(cli, run_pytest, capsys, starter):
    cli(f"start . {starter}")
    run_pytest()
    capsys.readouterr()

    assert "?" not in cli("debrief --timeout 60").out
    assert data(cli)["never_red"] == []


def test_no_all_clear_is_given_for_a_file_that_was_not_read(cli):
    files = {"life.py": "def f(): ...", "test_life.py": "def test_a(): assert 1 == 1"}
    write_files(files | {"more_tests.py": "class World:\n def test_b(:"})

    assert data(cli)["weak_tests"] is None


@pytest.mark.parametrize(
    "files",
    [{"conftest.py": "x = 1"}, {"run.py": "x = 1", "Life.java": "for (;;) {}"}],
    ids=["no-design", "another-language"],
)
def test_nor_for_a_card_if_the_code_is_not_the_python_that_was_read(cli, files):
    write_files(files)

    assert data(cli, "--card no-loops")["breaches"] is None


def test_the_json_gives_each_breach_and_names_a_file_that_does_not_parse(cli):
    write_files(FILES)

    result = data(cli, "--card short-methods")

    assert result["breaches"] == [{"file": "life.py", "line": 4, "what": "Cell.lives: 5 lines"}]
    assert result["notes"] == ["Cannot read draft.py:1: invalid syntax."]


def test_the_page_shows_each_finding_beside_its_line_of_code(cli):
    write_files(FILES)

    cli("debrief --card no-conditionals -o debrief.html")

    row = "<td>life.py:5</td><td><code>if count &lt; 2:</code></td><td>Cell.lives: an if</td>"
    assert row in Path("debrief.html").read_text("utf-8")


def test_a_card_that_is_kept_has_no_breaches(cli):
    write_files({"life.py": FILES["life.py"]})

    assert data(cli, "--card no-loops")["breaches"] == []
    assert "I found nothing that breaks it." in cli("debrief --card no-loops").out


@pytest.mark.parametrize(
    ("card", "doubt"),
    [
        ("immutable-only", "a person must judge it"),
        ("baby-steps", "without a record, I cannot tell"),
        ("no-loops", "I can read no code"),
    ],
)
def test_a_card_that_we_cannot_judge_is_not_called_kept(cli, card, doubt):
    write_files({"Life.java": "for (;;) {}"})

    assert f"The card {card}: {doubt}." in cli(f"debrief --card {card}").out
    assert data(cli, f"--card {card}")["breaches"] is None


def test_baby_steps_is_broken_by_more_than_two_minutes_of_red_but_not_by_a_break(cli):
    pair = Pair().write(test_life=functions("a"))
    pair.run("aF").edit().run("a.", minutes=2)
    pair.edit().run("aF").edit().run("aF", minutes=2).edit().run("a.")
    pair.edit().run("aF").edit().run("a.", minutes=60)

    what = "red for 3 min from 10:03 (run 3)"
    assert data(cli, "--card baby-steps")["breaches"] == [
        {"file": None, "line": None, "what": what}
    ]
    assert f"The card baby-steps: {what}." in cli("debrief --card baby-steps").out


def test_baby_steps_is_not_called_kept_if_a_red_has_a_long_gap(cli):
    Pair().write(test_life=functions("a")).run("aF").edit().run("a.", minutes=31)

    assert data(cli, "--card baby-steps")["breaches"] is None


def test_small_cycles_under_a_red_test_do_not_break_baby_steps(cli):
    pair = Pair().write(test_life=functions("goal")).run("goalF")
    pair.write(test_life=functions("goal", "a")).run("goalF aF", minutes=5).edit().run("goalF a.")

    assert data(cli, "--card baby-steps")["breaches"] == []


def test_an_unknown_card_is_refused_with_the_names_of_all(cli):
    assert "no-loops" in cli("debrief --card no-mouse").refusal()


def test_each_printed_card_names_its_flag_unless_a_person_must_judge_it(cli):
    sections = (DOCS / "cards.html").read_text("utf-8").split("<h2>")[1:]
    names = [re.sub("[,']", "", it.split("<")[0]).lower().replace(" ", "-") for it in sections]

    assert sorted(names) == sorted(CARDS)
    for name, section in zip(names, sections, strict=True):
        needs_a_person = "a person must judge" in cli(f"debrief --card {name}").out
        assert ("A person must judge" if needs_a_person else f"--card {name}<") in section

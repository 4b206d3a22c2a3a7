"""The debrief's page, as a file and in a browser."""

import html
import re
from pathlib import Path

import pytest

from support.kata import ONE_PART
from support.records import Pair, functions
from support.solutions import write_files

pytestmark = pytest.mark.slow  # A debrief starts the learner's pytest.

SCREEN = {"width": 1024, "height": 768}


@pytest.fixture
def pair(cli):
    return Pair().write(test_life=functions("a")).run("aF")


def page(cli, options=""):
    assert cli(f"debrief -o debrief.html {options}").status == 0
    return Path("debrief.html").read_text("utf-8")


def words(markup):
    return html.unescape(re.sub("<.*?>", "", markup))


def run(markup, number):
    return words(markup.partition(f'<div id="run-{number}">')[2].partition("</details>")[0])


def test_it_says_at_which_line_a_change_is_shown_from(cli, pair):
    pair.write(life="a\nb\nc\nd\ne\n").run("aF").write(life="a\nb\nc\nd\nE\n").run("aF")

    assert "life.py, from line 3:\n c\n d\n-e\n+E\n" in run(page(cli), 3)


@pytest.mark.parametrize(
    ("after", "shown"),
    [
        (b"if 1:\n    pass\n", "-→   pass\n+    pass"),
        (b"if 1:\r\n\tpass\r\n", "life.py: only its line endings changed."),
    ],
    ids=["tab", "line-endings"],
)
def test_a_change_that_cannot_be_seen_is_still_shown(cli, pair, after, shown):
    Path("life.py").write_bytes(b"if 1:\n\tpass\n")
    pair.run("aF")
    Path("life.py").write_bytes(after)
    pair.run("a.")

    assert shown in run(page(cli), 3)


def test_a_whole_run_shows_the_change_that_a_run_of_some_tests_came_between(cli, pair):
    pair.write(test_life=functions("a", "b")).run("aF b.")

    pair.write(life="MENDED = 1").run("b.", partial=True).run("a. b.")

    assert "Since run 2:\nlife.py, from line 1:\n+MENDED = 1" in run(page(cli), 4)


def test_a_letter_that_pytest_escapes_is_shown_as_it_was_written(cli, pair):
    pair.run(r"a. b[caf\xe9-\u751f-\\xe9]F c[caf\xe9].")

    markup = page(cli)

    assert r"Fails: test_life.py::test_b[café-生-\xe9]" in run(markup, 2)
    assert "never seen to fail: test_c[café]." in markup


def test_a_list_that_the_text_cuts_is_whole(cli, pair):
    pair.write(test_life=functions(*"abcdef")).run("a. b. c. d. e. f.")

    assert "test_b, test_c, test_d and 2 more." in cli("debrief").out
    assert "test_b, test_c, test_d, test_e, test_f." in page(cli)


def test_each_run_that_a_sentence_names_is_a_link(cli, pair):
    pair.edit().run("a.").edit().run("a.").edit().run("a.")

    assert 'at <a href="#run-3">runs 3</a>, <a href="#run-4">4</a>.' in page(cli)


def test_each_kind_of_run_that_is_worth_a_look_has_a_sign_of_its_own(cli, pair):
    pair.write(life=ONE_PART).run("a.").write(test_life=functions("a", "b")).run("a. b.")
    pair.write(test_life=functions("a", "b", "c")).run("a. b. cF")
    pair.write(test_life=functions("a", "b")).run("a. b.")
    pair.write(life=ONE_PART.replace("== 3", ">= 3")).run("a. b.")

    time_line = page(cli).partition("<nav")[2].partition("</nav>")[0]

    assert words(time_line).splitlines()[1:] == [
        "R1",
        "G2",
        "G3=",
        "R4",
        "G5✕",
        "G6!broke unnoticed",
    ]


@pytest.mark.parametrize("card", ["no-conditionals", "no-loops"])
def test_no_backtick_is_left_in_it(cli, pair, card):
    write_files({"life.py": "def next_generation(grid):\n    while grid: 1 if grid else 0"})

    assert "`" not in page(cli, f"--card {card} --timeout 0.5")


@pytest.mark.browser
def test_the_keyboard_opens_a_run_from_the_time_line_and_nothing_is_loaded(cli, pair, browser):
    pair.write(life="ALIVE = 1").run("aF")
    page(cli)
    address, requests = Path("debrief.html").absolute().as_uri(), []

    with browser.new_context(viewport=SCREEN) as context:
        tab = context.new_page()
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto(address)
        assert "+ALIVE = 1" not in tab.inner_text("body")
        for key in "Tab", "Tab", "Enter":
            tab.keyboard.press(key)

        shown = tab.inner_text("details[open]")
    assert "+ALIVE = 1" in shown
    assert "Fails: test_life.py::test_a" in shown
    assert requests == [address]


@pytest.mark.browser
def test_paper_does_not_ask_to_choose_a_run(cli, pair, browser):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.set_content(page(cli))
        on_the_screen = tab.inner_text("body")
        tab.emulate_media(media="print")

        assert "Choose a run" in on_the_screen
        assert "Choose a run" not in tab.inner_text("body")

"""The debrief's page, as a file and in a browser."""

import html
import re
from pathlib import Path

import pytest

from support.kata import ONE_PART
from support.records import Pair, functions
from support.solutions import write_files

# A debrief starts the learner's pytest.
pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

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


def test_a_file_that_is_emptied_is_shown_from_its_first_line(cli, pair):
    pair.write(life="a\n").run("aF").write(life="").run("aF")

    assert "life.py, from line 1:\n-a" in run(page(cli), 3)


@pytest.mark.parametrize(
    ("after", "shown"),
    [
        (b"if 1:\n    pass\n", "-→   pass\n+    pass"),
        (b"if 1:\r\n\tpass\r\n", "life.py came, went or changed, but I have no line to show."),
    ],
    ids=["tab", "line-endings"],
)
def test_a_change_that_cannot_be_seen_is_still_shown(cli, pair, after, shown):
    Path("life.py").write_bytes(b"if 1:\n\tpass\n")
    pair.run("aF")
    Path("life.py").write_bytes(after)
    pair.run("a.")

    assert shown in run(page(cli), 3)


def test_a_run_that_ends_a_red_and_breaks_unnoticed_shows_its_own_change(cli, pair):
    pair.write(life=ONE_PART).run("a.").write(test_life=functions("a", "b")).run("a. bF")
    broken = ONE_PART.replace("== 3", ">= 3")

    pair.write(life=broken).run("a. bF").write(life=broken + "MENDED = 1").run("a. b.")

    own, _, since = run(page(cli), 5).partition("All changes since it was last right:")
    assert "[*]" in own
    assert ("+MENDED = 1" in own, ">= 3" in own, ">= 3" in since) == (True, False, True)


@pytest.mark.parametrize("slip", ["step(", "if len(grid) == 1: return step("], ids=["all", "some"])
def test_a_version_that_returns_nothing_is_not_drawn_as_unchanged(cli, pair, slip):
    pair.write(life=ONE_PART).run("a.")

    pair.write(life=ONE_PART.replace("return step(", slip)).run("a.").write(life=ONE_PART)

    shown = run(page(cli), 3)
    assert "returns nothing" in shown
    assert " got" not in shown


def test_each_run_that_a_sentence_names_is_a_link(cli, pair):
    pair.write(test_life=functions("a", "b")).run("b.", partial=True).run("b.", partial=True)

    assert 'of <a href="#run-2">runs 2</a>, <a href="#run-3">3</a>.' in page(cli)


def test_each_kind_of_run_that_is_worth_a_look_has_a_sign_of_its_own(cli, pair):
    pair.write(life=ONE_PART).run("a.").write(test_life=functions("a", "b")).run("a. b.")
    pair.write(test_life=functions("a", "b", "c")).run("a. b. cF")
    pair.write(test_life=functions("a", "b")).run("a. b.")
    pair.write(life=ONE_PART.replace("== 3", ">= 3")).run("a. b.")
    pair.write(test_life=functions("b", a="assert one")).run("aF b.")
    pair.write(test_life=functions("b", a="assert other")).run("a. b.")

    time_line = page(cli).partition("<nav")[2].partition("</nav>")[0]

    assert words(time_line).splitlines()[1:] == [
        "R1",
        "G2end of the longest red",
        "G3=",
        "R4",
        "G5✕",
        "G6!broke unnoticed",
        "R7",
        "G8~",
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

"""The examples in the README and the docs are run, so that they stay true."""

import doctest
import html
import inspect
import re
import shutil
from pathlib import Path

import pytest

from gameoflife.dojo.kata.requirements import REQUESTS, REQUIREMENTS

from support import second_try
from support.documents import DOCS, PAGES, WALKTHROUGH, blocks
from support.pictures import grid
from support.solutions import LOOPS, write_files


def pages_with(language):
    return [page for page in PAGES if blocks(page, language)]


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_sessions_give_what_they_show(page):
    session = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(session, {"__name__": "example"}, page, page, 0)

    assert doctest.DocTestRunner(verbose=False).run(test).failed == 0


@pytest.mark.slow
@pytest.mark.parametrize("page", pages_with("console"))
def test_commands_print_what_they_show(page, cli):
    shutil.copytree(DOCS, "docs")
    for example in re.split(r"(?m)^\$ (?=cat |gameoflife )", "".join(blocks(page, "console")))[1:]:
        line, shown = example.split("\n", 1)
        program, arguments = line.split(" ", 1)
        if program == "cat":
            Path(arguments).write_text(shown, "utf-8")
        else:
            _, out, err = cli(arguments)
            assert out + err == shown


A_BLINKER = """\
from life import next_generation

def test_a_blinker_turns():
    assert next_generation([[0, 0, 0], [1, 1, 1], [0, 0, 0]]) == [[0, 1, 0]] * 3
"""


@pytest.mark.slow
@pytest.mark.no_cover
def test_one_test_with_a_blinker_gets_the_score_that_is_shown(cli):
    life = inspect.getsource(second_try)
    write_files({"life.py": life, "test_life.py": A_BLINKER})

    printed = cli("check-tests").out.splitlines()

    assert set(blocks("check-tests.md", "text")[0].splitlines()) <= set(printed)


def test_the_card_of_each_part_says_what_the_customer_says():
    page = (DOCS / "parts.html").read_text("utf-8")
    cards = dict(re.findall(r"(?s)<h2>(.*?)</h2>(.*?)</section>", page))
    wishes = {f"Part {number}": texts for number, texts in REQUIREMENTS.items()}
    wishes |= {f"One more request, after part {number}": [it] for number, it in REQUESTS.items()}

    assert cards.keys() == wishes.keys()
    for title, texts in wishes.items():
        card = " ".join(html.unescape(re.sub(r"<.*?>", "", cards[title])).split())
        assert all(" ".join(text.split()) in card for text in texts)


BOARD = """
class Board:
    def __init__(self, width, height):
        self.rows = [[0] * width for _ in range(height)]
    def revive(self, x, y): self.rows[y][x] = 1
    def is_alive(self, x, y): return self.rows[y][x] == 1
    def tick(self): self.rows = step(self.rows)
"""
AN_ENUM = """
import enum
Cell = enum.Enum("Cell", {"DEAD": False, "ALIVE": True})
def next_state(cell, neighbours):
    return {2: cell, 3: Cell.ALIVE}.get(neighbours.count(Cell.ALIVE), Cell.DEAD)
"""


@pytest.mark.slow
@pytest.mark.parametrize(("number", "name"), [(0, "adapter"), (1, "rule")])
def test_the_adapters_on_the_checkers_page_work(cli, number, name):
    write_files({"board.py": LOOPS + BOARD, "life.py": AN_ENUM})
    write_files({"adapter.py": blocks("checker.md", "python")[number]})

    assert cli(f"check adapter.py:{name}").status == 0


def test_the_handout_shows_the_grid_that_the_guide_answers():
    now = (DOCS / "handout.html").read_text("utf-8").split("</table>")[0]
    rows = [re.findall(r'<td( class="live")?>', row) for row in now.split("<tr>")]
    picture = ["".join("*" if live else "." for live in row) for row in rows if row]

    assert picture == blocks("facilitator.md", "console")[0].splitlines()[1:5]


def test_the_guide_has_a_hint_for_each_card():
    cards = re.findall(r"<h2>(.*)</h2>", (DOCS / "cards.html").read_text("utf-8"))
    hints = PAGES["facilitator.md"].read_text("utf-8").split("| A hint |")[-1]

    assert cards == re.findall(r"(?m)^\| (.*?) \|", hints)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_links_lead_somewhere():
    for page in [*PAGES.values(), WALKTHROUGH]:
        for file, part in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not part or part in anchors(target), f"{page.name} links to {file}#{part}"


@pytest.mark.parametrize("page", ["coach.md", "checker.md", "check-tests.md", "debrief.md"])
def test_a_page_for_those_who_do_the_kata_gives_no_later_part_away(page):
    text = PAGES[page].read_text("utf-8")

    assert re.findall(r"(?i)torus|mirror|highlife|strategy|\((?:kata|design)\.md", text) == []


def test_a_failure_draws_both_worlds_as_the_page_on_testing_shows():
    with pytest.raises(AssertionError) as failure:
        assert grid(".*. .*.") == grid("**. .*.")

    shown = [line[1:].split() for line in blocks("testing.md", "text")[0].splitlines()]
    assert [line.split() for line in str(failure.value).splitlines()] == shown

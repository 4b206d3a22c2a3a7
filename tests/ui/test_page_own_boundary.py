"""The page with a boundary from a user's file: `tox -e browser`."""

import pytest

from gameoflife.catalogue.own_boundary import load_boundary

from support.pictures import grid
from support.web import point_at, serving

pytestmark = pytest.mark.browser

# It is wrong: beyond the edge, it must give a place inside, or None.
NO_EDGE = """\
from gameoflife import Bounded

class Mine(Bounded):
    def resolve(self, position):
        return position
"""
DEAD_EDGE = NO_EDGE.replace("return position", "return position if position in self else None")


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(NO_EDGE, "utf-8")
    return tmp_path / "mine.py"


@pytest.fixture
def page(visit, mine):
    with serving(grid("... ... ...", load_boundary(mine, "Mine"))) as server:
        yield visit(server)


def test_a_faulty_boundary_is_explained_at_the_cell_and_a_click_still_draws(page, expect):
    point_at(page, 1, 1)
    expect(page.locator("#marks .lit")).to_have_count(8)

    point_at(page, 0, 0)
    expect(page.locator("#sentence")).to_contain_text("(-1, -1), which is outside the grid")
    expect(page.locator("#marks .lit")).to_have_count(0)

    page.mouse.down()
    expect(page.locator("#population")).to_have_text("1")
    expect(page.get_by_role("alert")).to_be_empty()


def test_again_runs_the_file_as_it_is_now(page, mine, expect):
    mine.write_text(DEAD_EDGE, "utf-8")

    page.locator("#again").click()
    point_at(page, 0, 0)

    expect(page.locator("#sentence")).to_contain_text("5 of its neighbours are off the grid")


def test_choosing_it_in_the_list_runs_the_file_as_it_is_now(page, mine, expect):
    page.locator("#boundary").select_option("torus")
    mine.write_text(DEAD_EDGE, "utf-8")

    page.locator("#boundary").select_option(label="Mine")
    point_at(page, 0, 0)

    expect(page.locator("#sentence")).to_contain_text("5 of its neighbours are off the grid")


def test_a_resolve_that_hangs_is_named_and_the_page_goes_on(page, mine, expect, monkeypatch):
    monkeypatch.setattr("gameoflife.catalogue.patience.SECONDS", 0.5)
    mine.write_text(NO_EDGE.replace("return position", "while True: pass"), "utf-8")

    page.locator("#again").click()

    words = "mine.py, line 5: for (-1, -1), resolve does not finish within 0.5 s"
    expect(page.get_by_role("alert")).to_contain_text(words)
    page.locator("#pattern").select_option("block")
    expect(page.locator("#population")).to_have_text("4")

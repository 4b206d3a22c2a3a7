"""What Again and Back bring back: `tox -e browser`."""

import pytest

from gameoflife import World
from gameoflife.catalogue import pattern

from support.web import enter, point_at, serving

pytestmark = pytest.mark.browser


def test_again_keeps_the_last_boundary_and_says_why_the_size_changes(visit, expect):
    with serving(pattern("gosper-gun")) as server:
        page = visit(server)
        page.locator("#boundary").select_option("torus")
        expect(page.locator("#size")).to_have_value("24x44")
        enter(page, "#size", "5x5")
        expect(page.get_by_role("alert")).to_contain_text("did not fit")
        page.locator("#boundary").select_option("mirror")

        page.locator("#again").click()

        expect(page.locator("#population")).to_have_text("36")
        expect(page.locator("#boundary")).to_have_value("mirror")
        expect(page.get_by_role("alert")).to_have_text(
            "The start does not fit in 5x5, so the grid is now 24x44."
        )


def test_a_grid_takes_a_b0_rule_even_if_its_pattern_came_from_the_plane(visit, expect):
    with serving(pattern("gosper-gun")) as server:
        server.view.act({"do": "boundary", "name": "torus", "size": "5x5"})
        page = visit(server)

        enter(page, "#notation", "B0/S8")

        expect(page.locator("#rule")).to_have_value("")
        expect(page.get_by_role("alert")).to_be_empty()
        assert server.view.state()["rule"] == "B0/S8"


def test_back_after_clear_shows_all_of_a_large_drawing(visit, expect):
    with serving(World([(0, 0), (50, 50)])) as server:
        page = visit(server)
        point_at(page, 20, 20)
        page.mouse.down()
        page.mouse.up()
        page.locator("#clear").click()
        expect(page.locator("#population")).to_have_text("0")

        page.locator("#back").click()

        expect(page.locator("#population")).to_have_text("3")
        expect(page.locator("#in-view")).to_be_empty()

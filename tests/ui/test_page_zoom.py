"""A world that is too large to see in full: `tox -e browser`."""

import pytest

from gameoflife import Torus, World

from support.web import middle_of, point_at, serving

pytestmark = pytest.mark.browser


def test_zoom_shows_a_part_and_fit_shows_all_again(visit, expect):
    with serving(World([(0, 0), (5000, 5000)])) as server:
        page = visit(server)
        expect(page.locator("#sentence")).to_contain_text("Each square is 12 by 12 cells")

        page.get_by_role("button", name="Zoom in").click()
        expect(page.locator("#in-view")).to_have_text("(1 in view)")

        page.get_by_role("button", name="Fit").click()
        expect(page.locator("#in-view")).to_be_empty()


@pytest.mark.parametrize(("keys", "square"), [("+", "1,17"), ("+++", "0,4"), ("++-", "0,16")])
def test_the_keys_zoom_round_the_cell_that_is_pointed_at(visit, expect, keys, square):
    with serving(World([(3, 35)], Torus(rows=24, columns=40))) as server:
        page = visit(server)
        point_at(page, 3, 35)

        page.keyboard.type(keys)

        expect(page.locator("#marks .centre")).to_have_attribute("data-cell", square)
        expect(page.locator("#sentence")).to_contain_text("row 3, column 35 is alive")


def drag(page, start, end, button="left"):
    point_at(page, *start)
    page.mouse.down(button=button)
    point_at(page, *end)
    page.mouse.up(button=button)


def test_the_right_button_shift_and_the_wheel_move_a_zoomed_view_and_draw_nothing(page, expect):
    page.locator("#zoom-in").click()
    expect(page.locator("#ground")).to_have_attribute("width", "4")
    sentence = page.locator("#sentence")

    drag(page, (1, 1), (2, 2), button="right")
    point_at(page, 0, 0)
    expect(sentence).to_contain_text("row 0, column 1 ")

    page.keyboard.down("Shift")
    drag(page, (1, 1), (1, 2))
    page.keyboard.up("Shift")
    point_at(page, 0, 0)
    expect(sentence).to_contain_text("row 0, column 0 ")

    page.mouse.wheel(0, 1000)
    expect(sentence).to_contain_text("row 2, column 0 ")
    expect(page.locator("#back")).to_have_attribute("aria-disabled", "true")


def test_from_too_far_to_draw_a_plain_drag_moves_the_view_until_the_next_pattern(visit, expect):
    with serving(World([(0, 0), (5000, 5000)])) as server:
        page = visit(server)

        drag(page, (100, 100), (300, 100))
        expect(page.locator("#in-view")).to_have_text("(1 in view)")
        expect(page.locator("#follow")).not_to_be_checked()

        page.locator("#pattern").select_option("glider")
        expect(page.locator("#follow")).to_be_checked()


def test_a_lone_cell_of_a_large_pattern_is_several_pixels_wide(visit):
    two_pixels_away = """([x, y]) => document.elementsFromPoint(x + 2, y).map(it => it.id)"""
    with serving(World([(0, 0), (200, 200), (400, 400)])) as server:
        page = visit(server)
        row, column = sorted(server.view.state()["live"])[1]

        assert "live" in page.evaluate(two_pixels_away, middle_of(page, row, column))

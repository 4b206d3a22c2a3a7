"""The page in a real browser: `tox -e browser`. It starts on a blinker, on a torus of 5x7."""

import re

import pytest

from support.web import SEVERAL, drop, point_at

pytestmark = pytest.mark.browser


def lit(page):
    return {mark.get_attribute("data-cell") for mark in page.locator("#marks .lit").all()}


def test_choose_a_pattern_step_and_go_back(page, expect):
    page.get_by_label("Pattern", exact=True).select_option("r-pentomino")
    expect(page.locator("#population")).to_have_text("5")

    page.get_by_role("button", name="Step").click()
    expect(page.locator("#population")).to_have_text("6")
    expect(page.locator("#generation")).to_have_text("1")

    page.get_by_role("button", name="Back").click()
    expect(page.locator("#population")).to_have_text("5")
    expect(page.locator("#generation")).to_have_text("0")


def test_play_and_pause(page, expect):
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#generation")).to_have_text(SEVERAL)

    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_a_click_draws_a_cell_and_a_drag_draws_a_line(page, expect):
    point_at(page, 0, 1)
    page.mouse.down()
    expect(page.locator("#live")).to_have_attribute("d", re.compile("M1 0h"))

    point_at(page, 0, 5)
    page.mouse.up()
    expect(page.locator("#population")).to_have_text("8")


def test_pointing_at_a_toruss_corner_lights_the_three_other_corners(page, expect):
    point_at(page, 0, 0)

    expect(page.locator("#sentence")).to_contain_text("row 0, column 0 is dead")
    assert lit(page) == {"4,6", "4,0", "4,1", "0,6", "0,1", "1,6", "1,0", "1,1"}


def test_changing_the_boundary_changes_what_a_corner_sees(page, expect):
    page.locator("#boundary").select_option("dead")
    point_at(page, 0, 0)

    expect(page.locator("#sentence")).to_contain_text("count as dead")
    assert lit(page) == {"0,1", "1,0", "1,1"}


def test_the_keyboard_alone_points_draws_and_steps(page, expect):
    for key in "Tab", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator("#sentence")).to_contain_text("row 0, column 1 is alive")

    page.keyboard.press("n")
    expect(page.locator("#generation")).to_have_text("1")


def test_a_refused_change_is_explained_as_text_and_changes_nothing(page, expect):
    page.locator("#notation").fill("<b>bold</b>")
    page.keyboard.press("Tab")

    expect(page.get_by_role("alert")).to_contain_text("The rule '<b>bold</b>' is not")
    expect(page.locator("#notation")).to_have_value("B3/S23")


def test_a_second_tab_sees_the_same_world(page, expect, server):
    other = page.context.new_page()
    other.goto(server.address)

    other.get_by_role("button", name="Step").click()

    expect(page.locator("#generation")).to_have_text("1")


def test_a_second_tab_shows_that_the_first_plays_and_can_stop_it(page, expect, server):
    page.locator("#speed").fill("20")
    page.locator("#play").click()
    other = page.context.new_page()
    other.goto(server.address)
    expect(other.locator("#pace")).to_have_text("20")

    other.get_by_role("button", name="Pause").click()

    expect(page.locator("#play")).to_have_text("Play")
    expect(other.locator("#generation")).to_have_text(page.locator("#generation").inner_text())


def test_the_world_downloads_as_rle(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as RLE").click()

    assert download.value.path().read_bytes() == b"x = 7, y = 5, rule = B3/S23:T7,5\n2$2b3o!\n"


def test_a_chosen_file_is_named_and_again_returns_to_it(page, expect):
    file = {"name": "<i>mine.cells", "mimeType": "text/plain", "buffer": b"OO\nO"}
    expect(page.locator("label[for=file]")).to_contain_text("up to 8 MB")

    page.locator("#file").set_input_files(file)
    expect(page.get_by_role("heading")).to_have_text("Game of Life: <i>mine.cells")
    page.locator("#step").click()
    expect(page.locator("#population")).to_have_text("4")

    page.locator("#again").click()
    expect(page.locator("#population")).to_have_text("3")


@pytest.mark.parametrize(
    ("text", "times", "where", "words"),
    [
        ("**", 1, "#title", ": a.txt"),
        ("**\n*", 1, "#message", "a.txt: line 2: this row has 1"),
        ("*", 8 * 2**20 + 1, "#message", "over the limit of 8 MB"),
    ],
    ids=["good", "bad", "too-large"],
)
def test_a_dropped_file_is_opened_or_refused_with_its_cause(
    page, expect, text, times, where, words
):
    drop(page, text, times)

    expect(page.locator(where)).to_contain_text(words)

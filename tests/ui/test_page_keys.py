"""Who gets the keys, the grid or a control? `tox -e browser`."""

import pytest

from support.web import SEVERAL, enter, point_at

pytestmark = pytest.mark.browser


def test_keys_go_to_the_grid_when_it_is_pointed_at(page, expect):
    page.locator("#clear").click()
    page.locator("#pattern").focus()
    page.locator("#pattern").select_option("glider")
    expect(page.locator("#population")).to_have_text("5")

    point_at(page, 0, 0)
    page.keyboard.press("b")
    expect(page.locator("#population")).to_have_text("0")

    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Pause")


def test_a_text_box_keeps_the_keyboard_while_the_grid_is_pointed_at(page, expect):
    page.locator("#notation").click(click_count=3)
    point_at(page, 0, 0)

    page.keyboard.type("B34/S34\n")

    expect(page.locator("#rule")).to_have_value("")
    expect(page.locator("#notation")).to_have_value("B34/S34")
    expect(page.locator("#population")).to_have_text("3")


def test_a_click_that_leaves_a_text_box_draws_nothing_but_the_next_does(page, expect):
    page.locator("#notation").click()

    point_at(page, 0, 0)
    page.mouse.down()
    page.mouse.up()
    point_at(page, 4, 6)
    page.mouse.down()

    expect(page.locator("#sentence")).to_contain_text("row 4, column 6 is alive")
    expect(page.locator("#population")).to_have_text("4")


def test_a_mouse_that_passes_over_the_grid_leaves_the_keys_with_a_button(page, expect):
    page.locator("#step").click()

    point_at(page, 0, 0)
    page.get_by_role("heading").hover()
    page.keyboard.press("Enter")

    expect(page.locator("#generation")).to_have_text("2")


@pytest.mark.parametrize("mouse_comes", ["first", "last"])
def test_a_button_that_was_reached_by_tab_keeps_the_keys_from_the_mouse(page, expect, mouse_comes):
    if mouse_comes == "first":
        point_at(page, 0, 0)
    for _ in ["the grid", "Back", "Play", "Step"]:
        page.keyboard.press("Tab")
    if mouse_comes == "last":
        point_at(page, 0, 0)

    page.keyboard.press("Enter")

    expect(page.locator("#generation")).to_have_text("1")
    expect(page.locator("#step")).to_be_focused()


def test_a_button_that_was_clicked_is_not_pressed_by_a_key_meant_for_the_grid(page, expect):
    page.locator("#again").click()
    point_at(page, 0, 0)

    page.keyboard.press("Space")

    expect(page.locator("#generation")).to_have_text(SEVERAL)


@pytest.mark.parametrize(("box", "text"), [("#size", "9x9"), ("#notation", "B36/S23")])
def test_after_enter_in_a_text_box_the_keys_go_to_the_grid(page, expect, box, text):
    point_at(page, 0, 0)
    enter(page, box, text)

    page.keyboard.press("n")

    expect(page.locator("#generation")).to_have_text("1")
    expect(page.locator(box)).to_have_value(text)
    expect(page.locator("#population")).to_have_text("3")


def test_in_the_list_the_arrows_get_past_patterns_that_do_not_fit(page, server, expect):
    page.locator("#pattern").focus()
    with server.lock:  # The keys are quicker than the answers.
        page.locator("#pattern").select_option("beacon")
        page.keyboard.press("ArrowDown")
    expect(page.get_by_role("alert")).to_contain_text("13x13 and does not fit")

    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("alert")).to_contain_text("3x10 and does not fit")
    page.keyboard.press("ArrowDown")

    expect(page.locator("#title")).to_have_text(": glider")


def test_the_arrows_leave_the_list_for_the_grid_when_that_is_pointed_at(page, expect):
    page.locator("#pattern").focus()
    page.locator("#pattern").select_option("block")
    point_at(page, 0, 0)

    page.keyboard.press("ArrowDown")

    expect(page.locator("#sentence")).to_contain_text("row 1, column 0")
    expect(page.locator("#pattern")).to_have_value("block")

"""The controls of the page agree with the world: `tox -e browser`."""

import pytest

from gameoflife import World

from support.web import drop, enter, middle_of, point_at, serving

pytestmark = pytest.mark.browser


def test_a_size_that_is_typed_holds_for_the_soup_that_is_asked_for_next(page, expect):
    enter(page, "#size", "50x70")
    page.locator("#randomise").click()
    expect(page.locator("#title")).to_contain_text("random")

    page.locator("#size").fill("20x30")
    page.locator("#randomise").click()

    expect(page.locator("#ground")).to_have_attribute("width", "30")
    expect(page.locator("#size")).to_have_value("20x30")


def test_the_list_names_a_pattern_only_while_that_is_shown(page, expect):
    page.locator("#pattern").select_option("glider")
    expect(page.locator("#title")).to_have_text(": glider")

    page.locator("#randomise").click()

    expect(page.locator("#pattern")).to_have_value("")


def test_a_rules_name_gives_way_to_its_notation(page, expect):
    enter(page, "#notation", "Day and Night")

    expect(page.locator("#notation")).to_have_value("B3678/S34678")


@pytest.mark.parametrize(
    ("text", "rule"),
    [("x = 1, y = 1, rule = B36/S23\no!", "B36/S23"), ("*", "B3/S23")],
    ids=["another-rule", "the-same-rule"],
)
def test_the_rule_box_shows_the_rule_of_a_dropped_file_even_while_in_use(page, expect, text, rule):
    page.locator("#notation").fill("B2/S")

    drop(page, text)

    expect(page.locator("#population")).to_have_text("1")
    expect(page.locator("#notation")).to_have_value(rule)


@pytest.mark.parametrize("opener", ["mouse", "keyboard"])
def test_choosing_the_same_pattern_again_starts_it_again(page, expect, opener):
    page.locator("#pattern").select_option("block")
    page.locator("#step").click()
    expect(page.locator("#generation")).to_have_text("1")

    if opener == "mouse":
        page.locator("#pattern").click()
    else:
        page.locator("#pattern").press("Space")
    page.keyboard.press("Home")
    page.keyboard.press("Enter")

    expect(page.locator("#generation")).to_have_text("0")
    expect(page.locator("#pattern")).to_have_value("block")


def test_a_place_that_is_seen_three_times_has_three_separate_numbers(page, expect):
    page.locator("#boundary").select_option("mirror")
    point_at(page, 0, 0)

    expect(page.locator('#marks .lit[data-cell="0,0"]')).to_have_text("1,2,4")


@pytest.mark.parametrize("leave", ["reload", "come-back"])
def test_the_pattern_and_the_speed_outlast_the_page(page, expect, leave):
    page.locator("#pattern").select_option("glider")
    page.locator("#speed").fill("20")
    expect(page.locator("#population")).to_have_text("5")

    if leave == "reload":
        page.reload()
    else:
        page.goto("about:blank")
        page.go_back()

    expect(page.locator("#pattern")).to_have_value("glider")
    expect(page.locator("#speed")).to_have_value("20")
    expect(page.locator("#pace")).to_have_text("20")


def test_on_a_touch_screen_the_first_tap_inspects_and_the_second_draws(visit, server, expect):
    page = visit(server, 390, 800, has_touch=True)

    page.touchscreen.tap(*middle_of(page, 1, 1))
    expect(page.locator("#sentence")).to_contain_text("row 1, column 1 is dead")
    expect(page.locator("#population")).to_have_text("3")

    page.touchscreen.tap(*middle_of(page, 1, 1))
    expect(page.locator("#sentence")).to_contain_text("row 1, column 1 is alive")


def test_back_undoes_a_dragged_line_at_once(page, expect):
    point_at(page, 0, 0)
    page.mouse.down()
    for column in range(1, 4):
        point_at(page, 0, column)
    page.mouse.up()
    expect(page.locator("#population")).to_have_text("7")

    page.locator("#back").click()

    expect(page.locator("#population")).to_have_text("3")


def test_tab_to_the_grid_shows_a_cursor(page, expect):
    page.keyboard.press("Tab")

    expect(page.locator("#marks .centre")).to_be_visible()


def test_at_800x600_the_sentence_and_the_longest_boundary_are_not_cut_off(visit, server, expect):
    page = visit(server, 800, 600)
    page.locator("#boundary").select_option("sideways-klein")
    point_at(page, 0, 0)

    expect(page.locator("#sentence")).to_contain_text("sideways Klein bottle.")
    expect(page.locator("#sentence")).to_be_in_viewport(ratio=1)
    width = page.locator("#boundary").bounding_box()["width"]
    page.locator("#boundary").evaluate("list => list.style.flex = 'none'")
    assert page.locator("#boundary").bounding_box()["width"] <= width


@pytest.mark.parametrize("size", [(800, 600), (1024, 768), (1280, 720)], ids=str)
def test_the_name_of_what_is_shown_is_not_cut_off(visit, server, expect, size):
    page = visit(server, *size)

    page.locator("#randomise").click()

    expect(page.locator("#title")).to_have_text(": random cells")
    assert page.locator("h1").evaluate("heading => heading.scrollWidth <= heading.clientWidth")


def test_the_browsers_zoom_enlarges_the_text(visit):
    """Zoom makes each CSS pixel larger, so fewer of them fit in the window."""
    script = "parseFloat(getComputedStyle(document.body).fontSize) * devicePixelRatio"
    with serving(World([])) as server:
        normal = visit(server, 1920, 1080).evaluate(script)
        zoomed = visit(server, 1280, 720, device_scale_factor=1.5).evaluate(script)

    assert zoomed > 1.2 * normal

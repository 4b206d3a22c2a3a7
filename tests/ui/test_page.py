"""The page in a real browser: `tox -e browser`. It starts on a blinker, on a torus of 5x7."""

import re

import pytest

from gameoflife import World

from support.pictures import grid
from support.web import point_at, serving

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
    expect(page.locator("#generation")).to_have_text(re.compile(r"[3-9]|\d\d"))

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
    ("text", "where", "words"),
    [
        ("'**'", "#title", ": a.txt"),
        ("'**\\n*'", "#message", "a.txt: line 2: this row has 1"),
        ("'*'.repeat(9e6)", "#message", "over the limit of 8 MB"),
    ],
)
def test_a_dropped_file_is_opened_or_refused_with_its_cause(page, expect, text, where, words):
    script = f"const it = new DataTransfer(); it.items.add(new File([{text}], 'a.txt')); return it"
    dropped = page.evaluate_handle(f"() => {{ {script} }}")

    page.dispatch_event("#board", "drop", {"dataTransfer": dropped})

    expect(page.locator(where)).to_contain_text(words)


def test_zoom_shows_a_part_and_fit_shows_all_again(visit, expect):
    with serving(World([(0, 0), (5000, 5000)])) as server:
        page = visit(server)
        expect(page.locator("#sentence")).to_contain_text("Each square is 12 by 12 cells")

        page.get_by_role("button", name="Zoom in").click()
        expect(page.locator("#in-view")).to_have_text("(1 in view)")

        page.get_by_role("button", name="Fit").click()
        expect(page.locator("#in-view")).to_be_empty()


def test_play_stops_at_a_solutions_first_wrong_generation_and_crosses_its_cells(visit, expect):
    def never_empty(world):
        return world.step().live or world.live

    with serving(grid("*****"), never_empty) as server:
        page = visit(server)

        page.locator("#play").click()

        expect(page.locator("#verdict")).to_contain_text("1 cell is wrong")
        expect(page.locator("#play")).to_have_text("Play")
        expect(page.locator("#generation")).to_have_text("3")
        expect(page.locator("#wrong")).to_have_attribute("d", re.compile(r"^M2\.2 0\.2"))
        point_at(page, 0, 2)
        expect(page.locator("#sentence")).to_contain_text(
            "it dies, but in the solution it survives"
        )


def test_a_solution_that_crashes_stops_play_and_is_explained(visit, expect):
    def crash(world):
        raise ValueError("the solution crashes with IndexError")

    with serving(grid("***"), crash) as server:
        page = visit(server)

        page.locator("#play").click()

        expect(page.get_by_role("alert")).to_contain_text("The solution crashes with IndexError")
        expect(page.locator("#play")).to_have_text("Play")

"""The main path through the page, in a second browser: `tox -e firefox`."""

import pytest

from support.firefox import firefox

pytestmark = pytest.mark.firefox


@pytest.fixture
def tab(server, tmp_path):
    """A blinker, on a torus of 5x7."""
    with firefox(tmp_path / "profile") as tab:
        tab.set_viewport_size({"width": 1366, "height": 650})
        tab.goto(server.address)
        tab.wait_for_text("#population", "3")
        yield tab


def box_of(tab, selector):
    return tab.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")


def top_left_cell(tab):
    box = box_of(tab, "#ground")
    return box["x"] + 15, box["y"] + 15


def test_choose_step_point_draw_and_play(tab):
    tab.click("#pattern option[value=r-pentomino]")
    tab.wait_for_text("#population", "5")
    tab.click("#step")
    tab.wait_for_text("#population", "6")
    tab.click("#back")
    tab.wait_for_text("#population", "5")

    tab.move_mouse(*top_left_cell(tab))
    tab.wait_for_text("#sentence", "5 of its neighbours are seen across the edge of the torus")
    tab.type(" ")  # It must not press Back, which has the focus.
    tab.wait_for_text("#play", "Pause")
    tab.click("#clear")
    tab.wait_for_text("#title", "no cells")

    tab.move_mouse(*top_left_cell(tab), and_click=True)
    tab.wait_for_text("#sentence", "row 0, column 0 is alive")
    tab.type("n")
    tab.wait_for_text("#sentence", "row 0, column 0 is dead")


def test_a_refusal_is_shown_beside_all_controls_and_the_keys_leave_the_box(tab):
    tab.click("#notation")
    tab.type("x\nn")

    tab.wait_for_text("#message", "is not a Life-like rule")
    tab.wait_for_text("#generation", "1")
    assert box_of(tab, "#download")["bottom"] < 650
    assert box_of(tab, "#notice")["bottom"] < 650

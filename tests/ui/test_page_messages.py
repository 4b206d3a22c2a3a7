"""A message is in view for as long as it is true, and hides nothing: `tox -e browser`."""

import re

import pytest

from support.pictures import grid
from support.web import SEVERAL, ask, enter, serving

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("width", [1280, 390])
def test_a_refusal_stays_in_view_while_the_world_plays(visit, server, expect, width):
    page = visit(server, width)
    page.locator("#notation").fill("banana")

    page.locator("#play").click()

    expect(page.locator("#generation")).to_have_text(SEVERAL)
    expect(page.get_by_role("alert")).to_contain_text("The rule 'banana' is not")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_a_refusal_while_playing_stays_until_the_rule_is_mended(page, expect):
    page.locator("#play").click()
    enter(page, "#notation", "banana")
    expect(page.locator("#generation")).to_have_text(re.compile(r"[6-9]|\d\d"))
    expect(page.get_by_role("alert")).to_contain_text("banana")

    enter(page, "#notation", " highlife")
    expect(page.get_by_role("alert")).to_be_empty()


def test_the_warning_on_a_download_stays_too(page, expect):
    page.locator("#boundary").select_option("mirror")
    expect(page.locator("#back")).to_have_attribute("aria-disabled", "false")
    page.locator("#download").click()

    page.locator("#step").click()

    expect(page.locator("#generation")).to_have_text("1")
    expect(page.get_by_role("alert")).to_contain_text("cannot hold the boundary")


def test_a_new_game_ends_a_message_about_the_old_one(page, expect):
    page.locator("#pattern").select_option("pulsar")
    expect(page.get_by_role("alert")).to_contain_text("does not fit")

    page.locator("#clear").click()

    expect(page.get_by_role("alert")).to_be_empty()


def test_a_refusal_ends_when_another_control_removes_its_cause(page, expect):
    page.locator("#pattern").select_option("pulsar")
    expect(page.get_by_role("alert")).to_contain_text("does not fit in 5x7")

    enter(page, "#size", "20x20")

    expect(page.get_by_role("alert")).to_be_empty()


def test_a_refusal_outlasts_the_click_that_caused_it_but_not_the_next(page, expect):
    page.locator("#notation").fill("banana")

    page.locator("#clear").click(delay=200)
    expect(page.locator("#population")).to_have_text("0")
    expect(page.get_by_role("alert")).to_contain_text("banana")

    page.locator("#randomise").click()
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_refusal_ends_when_another_tab_removes_its_cause(page, server, expect):
    page.locator("#pattern").select_option("pulsar")
    expect(page.get_by_role("alert")).to_contain_text("does not fit in 5x7")

    ask(server, "POST", "/action", '{"do": "boundary", "name": "torus", "size": "20x20"}')

    expect(page.get_by_role("alert")).to_be_empty()


def test_on_a_phone_a_message_does_not_cover_the_control_that_caused_it(visit, server, expect):
    page = visit(server, 390, 664)
    page.locator("#notation").evaluate("box => box.scrollIntoView({block: 'end'})")

    enter(page, "#notation", "B9/S23")

    expect(page.get_by_role("alert")).to_contain_text("not 9")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.locator("#notation")).to_be_in_viewport(ratio=0.95)
    control, notice = (page.locator(id).bounding_box() for id in ["#notation", "#notice"])
    assert control["y"] + control["height"] <= notice["y"]


def test_a_size_that_cuts_cells_off_stops_play_so_that_one_back_returns_them(visit, expect):
    with serving(grid("**..** **..**")) as server:
        page = visit(server)
        page.locator("#play").click()

        enter(page, "#size", "2x3")
        expect(page.get_by_role("alert")).to_contain_text("4 of the live cells did not fit; Back")
        expect(page.locator("#play")).to_have_text("Play")

        page.locator("#back").click()
        expect(page.locator("#population")).to_have_text("8")


@pytest.mark.parametrize("button", ["#play", "#step"])
def test_the_click_that_confirms_such_a_size_makes_no_step_but_the_next_does(visit, expect, button):
    with serving(grid("**..** **..**")) as server:
        page = visit(server)
        page.locator("#size").fill("2x3")

        page.locator(button).click()
        expect(page.locator("#population")).to_have_text("4")
        page.wait_for_timeout(400)  # time for two steps of Play

        expect(page.locator("#generation")).to_have_text("0")
        expect(page.get_by_role("alert")).to_contain_text("4 of the live cells did not fit; Back")
        page.locator(button).click()
        expect(page.locator("#generation")).not_to_have_text("0")


def test_back_is_promised_only_until_the_next_step(page, expect):
    enter(page, "#size", "1x1")
    expect(page.get_by_role("alert")).to_contain_text("Back brings them back")

    page.locator("#step").click()

    expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)], ids=str)
def test_a_message_covers_no_cell_and_can_be_dismissed(visit, server, expect, size):
    page = visit(server, *size)
    enter(page, "#notation", "banana")
    expect(page.get_by_role("alert")).not_to_be_empty()
    board, notice = page.locator("#board").bounding_box(), page.locator("#notice").bounding_box()
    assert notice["x"] >= board["x"] + board["width"] or notice["y"] >= board["y"] + board["height"]

    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_refused_size_gives_way_to_the_real_one(page, expect):
    enter(page, "#size", "huge")
    expect(page.get_by_role("alert")).to_contain_text("'huge' is not a size")

    page.get_by_role("heading").click()

    expect(page.locator("#size")).to_have_value("5x7")


def test_the_page_recovers_when_the_server_is_started_again(visit, expect):
    with serving(grid("*")) as server:
        page = visit(server)
    expect(page.get_by_role("alert")).to_contain_text("The server has stopped")

    with serving(grid("**"), port=server.server_address[1]):
        expect(page.locator("#population")).to_have_text("2")
        expect(page.get_by_role("alert")).to_be_empty()


def test_a_server_that_cannot_tell_its_state_says_why(page, server, expect, monkeypatch):
    monkeypatch.setattr(server.view, "state", lambda: 1 / 0)

    expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError")


def test_a_server_that_hangs_is_reported(page, server, expect):
    with server.lock:
        expect(page.get_by_role("alert")).to_contain_text("does not answer", timeout=20_000)

    expect(page.get_by_role("alert")).to_be_empty()

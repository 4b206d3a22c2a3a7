"""The page when a learner's solution makes the steps: `tox -e browser`."""

import re
from threading import Event

import pytest

from gameoflife import Position, World
from gameoflife.dojo.outside.stepper import SolutionStepper

from support.pictures import grid
from support.solutions import LOOPS, PAIRS
from support.web import FakeSolution, drop, middle_of, point_at, serving

pytestmark = pytest.mark.browser

LOADING = 30_000  # milliseconds that a busy machine may need to start a solution


@pytest.fixture
def life(tmp_path):
    """A learner's file, as the starter leaves it."""
    (tmp_path / "life.py").write_text("def step(grid): return grid", "utf-8")
    return tmp_path / "life.py"


@pytest.fixture
def learners_page(visit, life):
    """A blinker, stepped by that file."""
    with (
        SolutionStepper("life.py:step", 20, folder=life.parent) as stepper,
        serving(grid("... *** ..."), stepper) as server,
    ):
        yield visit(server)


def test_play_stops_at_a_solutions_first_wrong_generation_and_crosses_its_cells(visit, expect):
    def never_empty(world):
        return world.step().live or world.live

    with serving(grid("*****"), FakeSolution(never_empty)) as server:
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


def test_a_wrong_neighbour_keeps_both_its_number_and_a_cross(visit, expect):
    what_is_on_top = "([x, y]) => document.elementFromPoint(x, y).parentNode.textContent"
    with serving(grid("***"), FakeSolution(lambda world: world.live)) as server:
        page = visit(server)
        page.locator("#step").click()
        expect(page.locator("#verdict")).to_contain_text("2 cells are wrong")

        point_at(page, 0, 1)

        expect(page.locator("#marks .lit")).to_have_text(["4", "5"])
        assert page.evaluate(what_is_on_top, middle_of(page, 0, 0)) == "4"
        expect(page.locator("#marks .cross")).to_have_count(2)


def test_at_1366x650_a_long_error_moves_no_cell_and_hides_no_control(visit, expect):
    def crash(world):
        raise ValueError("the solution crashes " + "with many words " * 50)

    with serving(grid("***"), FakeSolution(crash)) as server:
        page = visit(server, 1366, 650)
        board = page.locator("#board").bounding_box()

        page.locator("#step").click()
        expect(page.get_by_role("alert")).to_contain_text("many words")
        point_at(page, 0, 0)
        expect(page.locator("#sentence")).to_contain_text("row 0, column 0")

        for part in "#back", "#download", "#sentence", "#message":
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert page.locator("#board").bounding_box() == pytest.approx(board, abs=0.1)


def test_a_solution_that_crashes_stops_play_and_is_explained(visit, expect):
    def crash(world):
        raise ValueError("the solution crashes with IndexError")

    with serving(grid("***"), FakeSolution(crash)) as server:
        page = visit(server)

        page.locator("#play").click()

        expect(page.get_by_role("alert")).to_contain_text("The solution crashes with IndexError")
        expect(page.locator("#play")).to_have_text("Play")


def test_a_crash_ends_the_verdict_on_the_step_before_in_every_tab(visit, expect):
    def right_only_once(world):
        if world.population < 3:
            raise ValueError("the solution crashes")
        return world.step().live

    with serving(grid("***"), FakeSolution(right_only_once)) as server:
        page = visit(server)
        page.locator("#step").click()
        expect(page.locator("#verdict")).to_contain_text("this step is right")

        page.locator("#step").click()
        for tab in page, visit(server):
            expect(tab.get_by_role("alert")).to_contain_text("The solution crashes")
            expect(tab.locator("#verdict")).to_contain_text("the next step failed")

        page.locator("#back").click()
        expect(page.locator("#verdict")).to_contain_text("press Step")
        expect(page.get_by_role("alert")).to_be_empty()


def test_a_slow_solution_is_shown_as_running_and_further_presses_are_not_queued(visit, expect):
    may_end = Event()

    def slow(world):
        may_end.wait(timeout=30)
        return world.step().live

    with serving(grid("***..."), FakeSolution(slow)) as server:
        page = visit(server)
        page.locator("#step").click(click_count=3)
        expect(page.locator("#verdict")).to_contain_text(": running")
        page.locator("#step").press("Enter")
        page.wait_for_timeout(4200)  # longer than the page waits for a silent server
        expect(page.get_by_role("alert")).to_be_empty(timeout=500)

        may_end.set()
        page.locator("#zoom-in").click()  # It is answered after all that was asked before.

        expect(page.locator("#ground")).to_have_attribute("width", "3")
        expect(page.locator("#generation")).to_have_text("1")
        expect(page.locator("#verdict")).to_contain_text("this step is right")


def test_play_stops_with_the_red_cross_in_view(visit, expect):
    with serving(World([]), FakeSolution(lambda world: frozenset({Position(500, 500)}))) as server:
        page = visit(server)
        page.locator("#follow").uncheck()

        page.locator("#play").click()

        expect(page.locator("#verdict")).to_have_text(re.compile("1 cell is wrong$"))
        expect(page.locator("#wrong")).to_have_attribute("d", re.compile("^M"))


def test_again_runs_the_file_as_it_is_now_or_says_that_it_is_gone(learners_page, life, expect):
    page = learners_page
    page.locator("#step").click()
    expect(page.locator("#verdict")).to_contain_text("4 cells are wrong", timeout=LOADING)

    life.write_text(LOOPS, "utf-8")
    page.locator("#again").click()
    page.locator("#step").click()
    expect(page.locator("#verdict")).to_contain_text("this step is right", timeout=LOADING)

    life.unlink()
    page.locator("#again").click()
    page.locator("#step").click()
    expect(page.get_by_role("alert")).to_contain_text("There is no file life.py")


def test_a_solution_for_grids_gets_a_grid_for_a_file_from_the_plane(learners_page, life, expect):
    page = learners_page
    life.write_text(LOOPS, "utf-8")

    drop(page, "x = 3, y = 1\n3o!")
    expect(page.locator("#title")).to_contain_text("a.txt", timeout=LOADING)
    page.locator("#step").click()

    expect(page.locator("#verdict")).to_contain_text("this step is right", timeout=LOADING)
    expect(page.locator("#boundary")).to_have_value("dead")


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [("in around)", "in arund)", "NameError: name 'arund'"), ("(live):", "(live)", "SyntaxError")],
    ids=["typo", "syntax"],
)
def test_a_solution_for_the_plane_shows_its_error_and_is_right_once_it_is_mended(
    learners_page, life, expect, right, wrong, error
):
    page = learners_page
    life.write_text(PAIRS.replace(right, wrong), "utf-8")
    page.locator("#again").click()
    page.locator("#step").click()
    expect(page.get_by_role("alert")).to_contain_text(error, timeout=LOADING)

    life.write_text(PAIRS, "utf-8")
    page.locator("#again").click()
    expect(page.locator("#verdict")).to_contain_text("cells: press Step", timeout=LOADING)
    page.locator("#step").click()

    verdict = "life.py:step, given a set of cells: this step is right"
    expect(page.locator("#verdict")).to_have_text(verdict, timeout=LOADING)


def test_a_long_error_keeps_its_file_and_line(learners_page, life, expect):
    life.write_text("def step(g):\n    raise ValueError('x' * 5000)", "utf-8")

    learners_page.locator("#step").click()

    alert = learners_page.get_by_role("alert")
    expect(alert).to_contain_text("At life.py, line 2: raise", timeout=LOADING)


def test_plane_code_with_no_test_that_is_edited_to_crash_shows_its_own_error(visit, life, expect):
    works = PAIRS.replace("live", "cells")
    life.write_text(works, "utf-8")
    with (
        SolutionStepper("life.py:step", 20, folder=life.parent) as stepper,
        serving(stepper.suited(grid("***")), stepper) as server,
    ):
        page = visit(server)
        page.set_viewport_size({"width": 1280, "height": 720})
        life.write_text(works.replace("counts.items()", "counts.pairs()"), "utf-8")

        page.locator("#step").click()

        alert = page.get_by_role("alert")
        expect(alert).to_contain_text("has no attribute 'pairs'", timeout=LOADING)
        expect(alert).to_be_in_viewport(ratio=1)
        assert alert.inner_text().count("Error") == 1


def test_a_hang_during_import_is_called_one(visit, life, expect):
    life.write_text("while True: pass\ndef step(grid): return grid", "utf-8")
    with (
        SolutionStepper("life.py:step", 0.5, folder=life.parent) as stepper,
        serving(grid("***"), stepper) as server,
    ):
        page = visit(server)

        page.locator("#step").click()

        words = "does not finish within 0.5 s, while it is being imported"
        expect(page.get_by_role("alert")).to_contain_text(words, timeout=LOADING)


def test_again_refuses_a_file_that_has_become_a_rule_for_one_cell(learners_page, life, expect):
    life.write_text("def step(alive, count): return count == 3 or alive and count == 2", "utf-8")

    learners_page.locator("#again").click()

    words = "is a rule for one cell, but the page needs a function that makes a whole generation"
    expect(learners_page.get_by_role("alert")).to_contain_text(words, timeout=LOADING)

"""serve --solution"""

import re

import pytest

from gameoflife.ui.web.server import Server

from support.kata import FOUR_PARTS, SIX_PARTS
from support.solutions import CLASSES, LOOPS, PAIRS, write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

STEP, AGAIN = {"do": "step"}, {"do": "again"}
PLANE = """
def near(y, x):
    return {(y + j, x + i) for j in (-1, 0, 1) for i in (-1, 0, 1) if j or i}

def step(world):
    new, candidates = set(), set(world)
    for cell in world:
        candidates.update(near(*cell))
    for cell in candidates:
        count = sum(other in world for other in near(*cell))
        if count == 3 or (count == 2 and cell in world):
            new.add(cell)
    return new
"""


@pytest.fixture
def serve(cli, monkeypatch):
    """Runs the command, and lets a function use its view in place of a browser. Gives stderr."""

    def run(line, use):
        monkeypatch.setattr(Server, "serve_forever", lambda server: use(server.view))
        result = cli(f"serve --port 0 --no-browser {line}")
        assert result.status == 0
        return result.err

    return run


def wrong_counts(view, steps):
    return [view.act(STEP) or view.state()["wrongCount"] for _ in range(steps)]


@pytest.mark.parametrize(
    ("source", "flags", "boundary"),
    [
        (LOOPS, "", "dead"),
        (PAIRS, "", "unbounded"),
        (PAIRS, "random", "unbounded"),
        (LOOPS.replace("len(grid), len(grid[0])", "6, 7"), "--size 6x7", "dead"),
    ],
    ids=["lists", "pairs", "pairs-from-a-grid", "fixed-size"],
)
def test_a_right_solution_gets_a_space_that_suits_it_and_no_mark(serve, source, flags, boundary):
    write_files({"life.py": source})
    seen = []

    serve(
        f"{flags} --solution life.py:step",
        lambda view: seen.extend([view.state()["boundary"], *wrong_counts(view, 3)]),
    )

    assert seen == [boundary, 0, 0, 0]


def test_one_game_lives_on_so_a_shared_buffer_shows_in_the_second_step(serve):
    shared = CLASSES["game.py"].replace("self.spare, self.cells", "self.spare, self.spare")
    write_files(CLASSES | {"game.py": shared})
    counts = []

    serve("blinker --solution adapter.py:step", lambda view: counts.extend(wrong_counts(view, 2)))

    assert counts == [0, 3]


@pytest.mark.parametrize(
    ("source", "flags", "cause"),
    [
        (
            "def step(g): return g[99]",
            "--form lists",
            "(?s)at life.py, line 1: def step.*IndexError",
        ),
        ("def step(g):\n    while True: pass", "--timeout 1", "does not finish within 1 s"),
        ("def step(:", "", "SyntaxError"),
        ("def step(g): print(g)", "", "returns nothing"),
        (PAIRS, "--boundary torus", "takes a set of cells, so choose the unbounded plane"),
    ],
    ids=["crash", "hang", "syntax", "no-answer", "other-space"],
)
def test_a_failure_is_explained_and_a_mended_file_then_works(serve, source, flags, cause):
    write_files({"life.py": source})

    def use(view):
        with pytest.raises(ValueError, match=cause):
            view.act(STEP)
        write_files({"life.py": LOOPS})
        assert wrong_counts(view, 1) == [0]

    serve(f"--solution life.py:step {flags}", use)


GIVES_A_SET = {"test_life.py": "from life import step\ndef test_it(): step({(0, 0)})"}


@pytest.mark.parametrize("tests", [{}, GIVES_A_SET], ids=["alone", "with-a-test"])
@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("return new", "pass", "as when a return is missing"),
        ("new.add", "new.append", "'set' object has no attribute 'append'"),
        ("return new", "return neu", "NameError: name 'neu'"),
        ("def step(world):", "def step(world)", "SyntaxError"),
    ],
    ids=["no-return", "append", "typo", "syntax"],
)
def test_a_slip_on_the_plane_is_shown_and_after_again_the_mended_file_is_right(
    serve, tests, right, wrong, cause
):
    write_files({"life.py": PLANE, **tests})

    def use(view):
        write_files({"life.py": PLANE.replace(right, wrong)})
        view.act(AGAIN)
        with pytest.raises(ValueError, match=cause):
            view.act(STEP)
        write_files({"life.py": PLANE})
        view.act(AGAIN)
        assert wrong_counts(view, 1) == [0]
        assert (view.state()["boundary"], view.state()["given"]) == ("unbounded", "a set of cells")

    serve("--solution life.py:step", use)


def test_if_no_form_has_ever_worked_it_says_which_flag_will_show_the_error(serve):
    write_files({"life.py": PLANE.replace("new.add", "new.append")})

    def use(view):
        with pytest.raises(ValueError, match="add --form lists or --form pairs") as error:
            view.act(STEP)
        assert "Error" not in str(error.value)

    serve("--solution life.py:step", use)


@pytest.mark.parametrize(
    ("function", "flags", "boundary"),
    [
        ("next_on_torus", "", "torus"),
        ("next_in_mirror", "", "mirror"),
        ("next_with", "--boundary klein", "klein"),
    ],
)
def test_a_part_of_the_kata_is_judged_by_its_own_edge(serve, function, flags, boundary):
    write_files({"life.py": FOUR_PARTS})
    seen = []

    serve(
        f"random {flags} --solution life.py:{function}",
        lambda view: seen.extend([view.state()["boundary"], *wrong_counts(view, 3)]),
    )

    assert seen == [boundary, 0, 0, 0]


def test_again_moves_the_cells_to_the_space_that_the_file_now_needs(serve):
    write_files({"life.py": LOOPS})

    def use(view):
        write_files({"life.py": PLANE})
        view.act(AGAIN)
        assert (view.state()["boundary"], wrong_counts(view, 1)) == ("unbounded", [0])

    serve("--solution life.py:step", use)


def test_with_a_test_only_the_error_in_its_own_form_is_shown(serve):
    write_files({"life.py": PLANE.replace("new.add", "new.append"), **GIVES_A_SET})

    def use(view):
        with pytest.raises(ValueError, match="was given a set of cells, and crashes") as error:
            view.act(STEP)
        assert "lists" not in str(error.value)

    serve("--solution life.py:step", use)


ON_THE_PLANE, IN_A_GRID = b"x = 3, y = 1\n3o!", b"3 4\n....\n***.\n....\n"


@pytest.mark.parametrize(
    ("source", "flags", "file", "space"),
    [
        (LOOPS, "", ON_THE_PLANE, ("dead", "24x40")),
        (LOOPS, "", IN_A_GRID, ("dead", "3x4")),
        (LOOPS, "--boundary torus", IN_A_GRID, ("torus", "3x4")),
        (PAIRS, "", IN_A_GRID, ("unbounded", "")),
        (
            LOOPS.replace("len(grid), len(grid[0])", "6, 7"),
            "--size 6x7",
            IN_A_GRID,
            ("dead", "6x7"),
        ),
    ],
    ids=["plane-to-grid", "grid", "torus", "grid-to-plane", "fixed-size"],
)
def test_a_dropped_file_gets_a_world_that_suits_the_solution(serve, source, flags, file, space):
    write_files({"life.py": source})

    def use(view):
        view.open("dropped.txt", file)
        state = view.state()
        assert (state["boundary"], state["size"], state["population"]) == (*space, 3)
        assert wrong_counts(view, 1) == [0]

    serve(f"{flags} --solution life.py:step", use)


def test_again_does_not_blame_the_start_when_the_solution_needs_another_size(serve):
    write_files({"life.py": LOOPS.replace("len(grid), len(grid[0])", "6, 7")})

    def use(view):
        view.act({"do": "boundary", "name": "dead", "size": "20x20"})
        assert view.act(AGAIN) == "the grid is now 6x7, to suit the solution"
        assert view.state()["size"] == "6x7"

    serve("blinker --size 6x7 --solution life.py:step", use)


HIGHLIFE_ON_A_TORUS = "x = 5, y = 4, rule = B36/S23:T5,4\n3o$b2o$3o!"


def test_a_dropped_file_does_not_change_what_the_solution_is_judged_by_and_says_so(serve):
    write_files({"life.py": LOOPS})

    def use(view):
        warning = view.open("dropped.rle", HIGHLIFE_ON_A_TORUS.encode())
        assert (view.state()["rule"], view.state()["boundary"]) == ("B3/S23", "dead")
        assert warning == "the cells were opened without the file's torus and rule B36/S23"

    serve("--solution life.py:step", use)


@pytest.mark.parametrize(
    ("flags", "rule", "boundary", "left_out"),
    [
        ("", "B3/S23", "dead", ["torus and rule B36/S23"]),
        ("--boundary torus", "B3/S23", "torus", ["rule B36/S23"]),
        ("--boundary torus --rule B36/S23", "B36/S23", "torus", []),
    ],
)
def test_flags_and_not_the_first_file_say_what_it_is_judged_by(
    serve, flags, rule, boundary, left_out
):
    write_files({"life.py": LOOPS, "first.rle": HIGHLIFE_ON_A_TORUS})
    state = {}

    told = serve(f"first.rle {flags} --solution life.py:step", lambda it: state.update(it.state()))

    assert (state["rule"], state["boundary"]) == (rule, boundary)
    assert (state["size"], state["population"]) == ("4x5", 8)
    assert re.findall("opened without the file's (.*)", told) == left_out


@pytest.mark.parametrize(("file", "size"), [(ON_THE_PLANE, "24x40"), (IN_A_GRID, "3x4")])
def test_a_dropped_file_keeps_a_boundary_of_ones_own(serve, file, size):
    write_files({"mine.py": "from gameoflife import Torus\nclass Mine(Torus): ..."})

    def use(view):
        own = view.state()["boundary"]
        view.open("dropped.txt", file)
        assert (view.state()["boundary"], view.state()["size"]) == (own, size)

    serve("--boundary mine.py:Mine", use)


def test_part_5_is_judged_by_highlife(serve):
    write_files({"life.py": SIX_PARTS, "six.txt": "***.\n....\n***."})
    seen = []

    serve(
        "six.txt --solution life.py:next_in_highlife", lambda it: seen.extend(wrong_counts(it, 1))
    )

    assert seen == [0]


def test_part_6_is_refused_before_the_page_opens(cli, monkeypatch):
    monkeypatch.setattr(Server, "serve_forever", lambda server: None)
    write_files({"life.py": SIX_PARTS})

    refusal = cli("serve --port 0 --no-browser --solution life.py:next_by_rule").refusal()

    assert "the page cannot hand a rule to life.py:next_by_rule" in refusal


def test_a_solution_that_is_not_there_is_a_usage_error(cli):
    write_files({"life.py": LOOPS})

    assert "has no function tick" in cli("serve --no-browser --solution life.py:tick").refusal()


def test_a_rule_for_one_cell_is_refused_before_the_page_opens(cli, monkeypatch):
    monkeypatch.setattr(Server, "serve_forever", lambda server: None)
    write_files({"life.py": "def rule(alive, count): return count == 3 or alive and count == 2"})

    refusal = cli("serve --port 0 --no-browser --solution life.py:rule").refusal()

    assert "life.py:rule is a rule for one cell" in refusal

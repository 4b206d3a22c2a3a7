"""serve --solution"""

import pytest

from gameoflife.ui.web.server import Server

from support.solutions import CLASSES, LOOPS, PAIRS, write_files

pytestmark = pytest.mark.slow

STEP = {"do": "step"}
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
    """Runs the command, and lets a function use its view in place of a browser."""

    def run(line, use):
        monkeypatch.setattr(Server, "serve_forever", lambda server: use(server.view))
        assert cli(f"serve --port 0 --no-browser {line}").status == 0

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
        ("def step(g): return g[99]", "", r"IndexError.*\(at life.py, line 1: def step"),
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


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("return new", "pass", "as when a return is missing"),
        ("new.add", "new.append", "'set' object has no attribute 'append'"),
    ],
    ids=["no-return", "append"],
)
def test_a_faulty_solution_for_the_plane_gets_the_plane_and_its_error(serve, right, wrong, cause):
    write_files({"life.py": PLANE.replace(right, wrong)})

    def use(view):
        assert view.state()["boundary"] == "unbounded"
        with pytest.raises(ValueError, match=cause):
            view.act(STEP)

    serve("--solution life.py:step", use)


def test_a_solution_that_is_not_there_is_a_usage_error(cli):
    write_files({"life.py": LOOPS})

    assert "has no function tick" in cli("serve --no-browser --solution life.py:tick").refusal()

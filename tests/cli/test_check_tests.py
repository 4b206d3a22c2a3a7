import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support.commands import COMMAND, ENVIRONMENT, PLAIN_PYTEST
from support.oracle import every_board, next_rows
from support.solutions import CLASSES, LOOPS, PAIRS, write_files

DRAWING = "def draw(grid):\n    return [['.*'[cell == 1] for cell in row] for row in grid]\n"
NEXT_TO_NOTHING = """
from life import step
def test_it():
    assert step([[0, 1, 0], [0, 1, 0], [0, 1, 0]]) is not None
"""
A_BLOCK = """
from life import step
def test_it():
    block = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 0]]
    assert step([row[:] for row in block]) == block
"""
THE_RULE_ALONE = """
from judge import Judge
def test_it():
    assert [n for n in range(9) if Judge().lives(True, n)] == [2, 3]
    assert [n for n in range(9) if Judge().lives(False, n)] == [3]
"""
SHAPES = [(1, 1), (1, 3), (3, 1), (2, 4), (4, 2), (3, 3)]
# As JSON, since pytest would compile so long a list again for each fault.
STEPS = json.dumps([(it, next_rows(it)) for shape in SHAPES for it in every_board(*shape)])
THOROUGH = f"""
import json
from life import step
def test_it():
    for grid, after in json.loads({STEPS!r}):
        assert step(grid) == after
"""


def judged(cli, target="life.py:step"):
    status, out, err = cli(f"check-tests {target} --json")
    assert err == ""
    return status, json.loads(out)


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("twenty_faults")
def test_thorough_tests_catch_every_fault(cli):
    write_files({"life.py": LOOPS, "test_life.py": THOROUGH})

    status, data = judged(cli)

    assert (status, data["verdict"], data["tests"], data["missed"]) == (0, "right", "pass", [])
    assert data["faults_caught"] == data["faults_planted"] == 20


@pytest.mark.slow
@pytest.mark.usefixtures("few_grids", "six_faults")
def test_a_test_of_next_to_nothing_catches_none_and_the_folder_is_not_touched(cli):
    write_files({"life.py": LOOPS + DRAWING, "test_life.py": NEXT_TO_NOTHING + "open('x', 'w')"})
    before = snapshot()

    status, data = judged(cli)

    assert (status, data["faults_caught"], len(data["missed"])) == (1, 0, 6)
    assert data["notes"] == []
    assert snapshot() == before


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("twenty_faults")
def test_each_miss_is_described_and_the_classic_faults_are_among_them(cli):
    write_files({"life.py": LOOPS + DRAWING, "test_life.py": NEXT_TO_NOTHING})

    _, data = judged(cli)

    assert (data["faults_caught"], len(data["missed"])) == (0, data["faults_planted"])
    assert max(miss["line"] for miss in data["missed"]) <= LOOPS.count("\n")  # None is in `draw`.
    effects = " ".join(miss["effect"] for miss in data["missed"])
    for words in "updates in place", "not on every shape", "with 4 live neighbours survives":
        assert words in effects.replace("4, 5, 6, 7 or 8", "4")


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("twenty_faults")
def test_a_block_catches_some_and_two_runs_give_the_same_report(cli):
    write_files({"life.py": LOOPS, "test_life.py": A_BLOCK})

    first = cli("check-tests life.py:step")

    caught, planted = map(int, first.out.split("catch ")[1].split()[:3:2])
    assert 0 < caught < planted
    assert len(first.out.splitlines()) <= 30
    assert cli("check-tests life.py:step") == first


def rounds_of_pasting(cli, target, file):
    for rounds in range(5):
        status, out, _ = cli(f"check-tests {target}")
        if status == 0:
            return rounds
        with Path(file).open("a", encoding="utf-8") as tests:
            tests.write(out.split("run again.")[1])
    return None


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("twenty_faults")
def test_with_classes_tests_of_the_rule_catch_its_faults_and_pasting_closes_the_rest(cli):
    write_files(CLASSES | {"test_it.py": THE_RULE_ALONE})

    _, data = judged(cli, "adapter.py:step")

    assert data["faults_caught"] >= 4
    assert {miss["file"] for miss in data["missed"]} == {"game.py"}
    assert any("not after that. It updates in place" in miss["effect"] for miss in data["missed"])
    write_files({"test_pasted.py": "\n".join(miss["test"] for miss in data["missed"])})
    assert cli("check-tests adapter.py:step").status == 0


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("twenty_faults", "without_pytest")
def test_on_the_plane_and_with_unittest_alone_pasting_reaches_a_full_score(cli):
    tests = "import unittest\nclass T(unittest.TestCase):\n    def test_it(self): import life\n"
    write_files({"life.py": PAIRS, "tests/test_life.py": tests})

    assert rounds_of_pasting(cli, "life.py:step", "tests/test_life.py") in (1, 2, 3, 4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "tests", "words"),
    [
        (
            LOOPS,
            "def test_it(): assert False",
            "is right, but your tests fail.\n  FAILED test_life",
        ),
        (LOOPS, "import lief", "No module named 'lief'"),
        (LOOPS, "", "is right, but no tests were found"),
        (LOOPS, "import time; time.sleep(600)", "The run does not finish within"),
        ("def step(g): return g", A_BLOCK, "(?s)is wrong, but your tests pass.*A test for your"),
    ],
    ids=["red", "broken", "none", "hang", "green-on-wrong"],
)
def test_there_is_no_score_unless_the_solution_is_right_and_the_tests_pass(
    cli, source, tests, words
):
    write_files({"life.py": source, "test_life.py": tests})

    status, out, _ = cli("check-tests life.py:step --timeout 1")

    assert (status, out.split(":")[0]) == (1, "No score")
    assert re.search(words, out)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("lief.py:step", "there is no file lief.py"),
        ("life.py:tick", "has no function tick"),
        ("../life.py:step", "must be inside the folder"),
        ("Life.java", "is not Python"),
    ],
)
def test_what_is_not_there_is_a_usage_error(cli, target, cause):
    write_files({"life.py": LOOPS})

    assert cause in cli(f"check-tests {target}").refusal()


if os.name != "nt":  # There, Ctrl-C cannot be sent to one process alone.
    import fcntl

    @pytest.mark.slow
    def test_ctrl_c_leaves_no_process_and_no_file(tmp_path):
        started, temporary = tmp_path / "started", tmp_path / "temporary"
        temporary.mkdir()
        waits_on_a_fault = f"""
import fcntl, time
def test_it():
    import life
    if life.step([[1, 1, 1]]) != [[0, 1, 0]]:
        lock = open({str(started)!r}, "a")
        fcntl.flock(lock, fcntl.LOCK_SH)
        print("locked", file=lock, flush=True)
        time.sleep(600)
"""
        write_files({"life.py": LOOPS, "test_life.py": waits_on_a_fault}, tmp_path / "kata")
        environment = ENVIRONMENT | PLAIN_PYTEST | {"TMPDIR": str(temporary)}
        command = [*COMMAND, "check-tests", "life.py:step"]

        with subprocess.Popen(command, cwd=tmp_path / "kata", env=environment) as run:
            while run.poll() is None and not (started.exists() and started.stat().st_size):
                time.sleep(0.05)
            run.send_signal(signal.SIGTERM)

        assert (run.returncode, list(temporary.iterdir())) == (130, [])
        with started.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # This fails if a test still waits.


@pytest.mark.slow
@pytest.mark.usefixtures("six_faults")
@pytest.mark.parametrize("name", ["test_it", "it_turns"], ids=["a-score", "no-tests"])
def test_weak_tests_are_named_since_they_explain_the_score(cli, name):
    rule = "def step(alive, count):\n    return count == 3 or (alive and count == 2)\n"
    tests = f"from life import step\ndef {name}():\n    assert (step(True, 2), 'survives')\n"
    write_files({"life.py": rule, "test_life.py": tests})

    assert f"1 weak test:\n  test_life.py:2  {name}: " in cli("check-tests life.py:step").out

"""The legacy exercise has its three faults, and the documented answers remove them."""

import re
from itertools import product
from pathlib import Path

import pytest

from gameoflife.dojo.exercises import starters
from gameoflife.dojo.exercises.edits import apply_edits

from support.documents import DOCS, lines_added, module_from, sections
from support.oracle import every_board, next_rows, pad_by_wrapping, pad_with_zeros

ANSWERS = (DOCS / "legacy-answers.md").read_text("utf-8")
GUIDE = (DOCS / "facilitator.md").read_text("utf-8")
FIXES = sections("legacy-answers.md")
TESTS = re.findall(r"```python\n(def test_.*?)```", ANSWERS, re.DOTALL)


def fixed(*faults):
    """The exercise's files, with the page's diffs for those faults applied."""
    files = starters.legacy()
    for fault in faults:
        files = apply_edits(FIXES[fault], files)
    return files


def without_its_last(heading, source):
    """Without the last block that begins with such a line as "else:"."""
    *_, block = re.finditer(rf"(?m)^( +){re.escape(heading)}\n(\1 .*\n)+", source)
    return source[: block.start()] + source[block.end() :]


def designing():
    """life_game.py at each run of the tests, on the way through jobs 3 to 5."""
    files = fixed(0, 1, 2)
    yield files["life_game.py"]
    for move in sections("legacy-design.md"):
        if branches := re.findall(r"`((?:else|case|elif|if)\b[^`]*:)`", move):
            for heading in branches:
                files["life_game.py"] = without_its_last(heading, files["life_game.py"])
                yield files["life_game.py"]
        else:
            files = apply_edits(move, files)
            yield files["life_game.py"]


VERSIONS = list(designing())


def turned(game):
    game.turn()
    return game.rows()


def test_the_exercise_starts_green(cli, run_pytest):
    cli("start legacy --legacy")

    run_pytest("legacy").assert_outcomes(passed=4)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [0, 1, 2], ids=["edge-switch", "shared-frame", "endless-run"])
def test_each_fault_is_there_until_its_own_fix_is_made(fault, run_pytest):
    others = [other for other in range(3) if other != fault]
    for folder, files in [("as-given", fixed()), ("others", fixed(*others)), ("own", fixed(fault))]:
        files["test_life_game.py"] += TESTS[fault]
        starters.lay_out(files, Path(folder))

    run_pytest("as-given").assert_outcomes(passed=4, failed=1)
    run_pytest("others").assert_outcomes(passed=4, failed=1)
    run_pytest("own").assert_outcomes(passed=5)


def acceptance(files, run_pytest):
    starters.lay_out(files, Path("legacy"))
    return run_pytest(Path("legacy/acceptance.py"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "symptoms"),
    [
        (0, ["One turn from * should give *"]),
        (1, ["Turn 2 of a game * goes wrong."]),
        (2, ["turn() prints something.", "A game that starts from * never ends."]),
    ],
)
def test_the_finish_line_is_red_for_each_fault_that_is_left_in(fault, symptoms, run_pytest):
    result = acceptance(fixed(*{0, 1, 2} - {fault}), run_pytest)

    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.stdout.fnmatch_lines(symptoms)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "symptom"),
    [
        ("not in seen:", "not in seen[-2:]:", "* never ends."),
        (
            "for row in self.rows():\n                print",
            "for row in seen[-1]:\n                print",
            "*before a turn.",
        ),
    ],
    ids=["short-memory", "shows-the-old-frame"],
)
def test_the_finish_line_is_red_for_a_run_that_is_half_mended(right, wrong, symptom, run_pytest):
    files = fixed(0, 1, 2)
    files["life_game.py"] = files["life_game.py"].replace(right, wrong)

    acceptance(files, run_pytest).stdout.fnmatch_lines([symptom])


def test_with_the_faults_mended_the_finish_line_still_asks_for_the_wrapping_edge(run_pytest):
    result = acceptance(fixed(0, 1, 2), run_pytest)

    result.assert_outcomes(passed=8, failed=2)
    result.stdout.fnmatch_lines(["*Job 4 is not done yet*"])


A_FLAG = """
class FlaggedGame(LifeGame):
    wraps = False

    def cut_block(self, x, y):
        if not self.wraps:
            return super().cut_block(x, y)
        rows, size = self.rows(), self.size
        return [[rows[(x + i) % size][(y + j) % size] for j in (-1, 0, 1)] for i in (-1, 0, 1)]

def wrapping_game(rows, wraps=True):
    game = FlaggedGame(rows)
    game.wraps = wraps
    return game
"""
A_GUESS = """
def game_with(rows, boundary):
    return wrapping_game(rows, boundary.resolve((-1, 0)) is not None)
"""


@pytest.mark.parametrize(
    ("job_5", "symptom"),
    [("", "Job 5 is not done yet*"), (A_GUESS, "*this boundary shows around it:")],
    ids=["left-out", "guessed"],
)
def test_a_flag_beside_the_eight_cases_does_not_reach_the_finish_line(job_5, symptom, run_pytest):
    files = fixed(0, 1, 2)
    files["life_game.py"] += A_FLAG + job_5

    result = acceptance(files, run_pytest)

    result.assert_outcomes(passed=9, failed=1)
    result.stdout.fnmatch_lines([symptom])


def test_the_answers_to_the_faults_do_not_give_the_design_away():
    assert not re.search("(?i)strategy|boundary|torus", ANSWERS)


def test_the_finish_line_is_green_for_the_documented_answer(run_pytest):
    files = starters.legacy() | {"life_game.py": VERSIONS[-1]}

    acceptance(files, run_pytest).assert_outcomes(passed=10)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mended", "claims"),
    [
        ([], ["wrong along all four sides"]),
        ([0], ["right for one generation, but not after that", "updates in place"]),
        ([0, 1], ["Right on all"]),
    ],
)
def test_with_the_guides_adapter_check_finds_both_faults_of_a_turn(cli, mended, claims):
    [adapter] = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    starters.lay_out(fixed(*mended) | {"adapter.py": adapter}, Path())

    out = " ".join(cli("check adapter.py:generations --size square").out.split())

    assert [claim for claim in claims if claim in out] == claims


@pytest.mark.no_cover
@pytest.mark.slow
def test_the_edge_fault_spoils_as_many_boards_as_it_did_in_java():
    game = module_from(fixed(2)["life_game.py"]).LifeGame

    assert sum(turned(game(rows)) != next_rows(rows) for rows in every_board(4, 4)) == 63_577


@pytest.mark.parametrize("number", range(1, len(VERSIONS)))
def test_each_move_of_the_answer_is_small_and_keeps_all_nine_blocks(number):
    before, after = VERSIONS[number - 1 : number + 1]
    rows = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    game, padded = module_from(after).LifeGame(rows), pad_with_zeros(rows)

    assert before != after
    assert lines_added(before, after) <= 15
    for x, y in product(range(3), repeat=2):
        assert game.cut_block(x, y) == [row[y : y + 3] for row in padded[x : x + 3]]


def test_no_move_of_the_answer_takes_away_more_than_one_branch():
    branches = [len(re.findall(r"case \d|# the inside", version)) for version in VERSIONS]

    assert list(dict.fromkeys(branches)) == [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]


@pytest.mark.no_cover
def test_the_documented_strategy_is_right_on_every_small_board():
    legacy = module_from(VERSIONS[-1])

    assert not re.search("match |corner|edge_code", VERSIONS[-1])
    for rows in [*every_board(1, 1), *every_board(3, 3)]:
        assert turned(legacy.LifeGame(rows)) == next_rows(rows)
        assert turned(legacy.LifeGame(rows, legacy.Torus())) == next_rows(rows, pad_by_wrapping)


@pytest.mark.parametrize(
    "flags", ["--legacy --plane", "--legacy --unittest", "--step 1 --unittest", "--legacy --step 1"]
)
def test_exercises_cannot_be_combined(cli, flags):
    assert "not allowed with" in cli(f"start kata {flags}").refusal()

"""With no SOLUTION, each command takes the parts of the kata that are in life.py."""

import csv
import json
import re
from pathlib import Path

import pytest

from gameoflife.dojo.check.questions.pictures import soup

from support.commands import in_one_line
from support.kata import (
    BOUNDARIES,
    FLAG,
    FOUR_PARTS,
    ONE_PART,
    ONE_STEP,
    PART_4,
    PART_6,
    PASTED_PART_5,
    SIX_PARTS,
    THREE_PARTS,
    TWO_PARTS,
    copies,
    with_functions,
)
from support.oracle import next_rows
from support.records import Pair, functions
from support.solutions import LOOPS, PAIRS, write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids")]

GRIDS = [soup(*size, 0.4, seed) for size in [(5, 6), (6, 5), (3, 3)] for seed in range(9)]
# As JSON, since pytest would compile so long a list again for each fault.
STEPS = json.dumps([(grid, next_rows(grid)) for grid in GRIDS])
TESTS_OF_PART_1 = f"""
import json
from life import next_generation

def test_many_grids():
    for grid, after in json.loads({STEPS!r}):
        assert next_generation(grid) == after
"""
IGNORES_THE_BOUNDARY = THREE_PARTS + "def next_with(grid, boundary): return step(grid, dead)"


@pytest.mark.parametrize("command", ["check", "check-tests"])
def test_without_a_kata_a_command_says_what_to_type(cli, command):
    write_files({"life.py": LOOPS})

    assert "no function next_generation; name your solution, as FILE.py" in cli(command).refusal()


def test_without_a_kata_the_debrief_leaves_the_solution_out(cli):
    write_files({"life.py": LOOPS})

    assert "switches" not in json.loads(cli("debrief --json").out)


@pytest.mark.parametrize("command", ["check", "check-tests", "debrief", "grade ."])
@pytest.mark.parametrize("flag", ["--boundary torus", "--size square", "--form text"])
def test_a_flag_that_the_kata_decides_is_refused(cli, command, flag):
    write_files({"life.py": ONE_PART})

    assert f"with {flag.split()[0]}, name your SOLUTION" in cli(f"{command} {flag}").refusal()


@pytest.mark.no_cover
def test_check_takes_another_rule(cli):
    write_files({"life.py": FOUR_PARTS.replace("count == 3", "count in (3, 6 + 3 * alive)")})

    assert (cli("check --rule B36/S23").status, cli("check").status) == (0, 1)


def test_check_offers_a_test_of_part_4_that_fails_until_it_is_mended(cli, run_pytest):
    write_files({"life.py": IGNORES_THE_BOUNDARY})
    data = json.loads(cli("check --json").out)
    write_files({"test_life.py": data["test"]})

    assert [part["verdict"] for part in data["parts"]] == ["right", "right", "right", "wrong"]
    assert data["mistakes"] == ["Part 4: With some boundaries, cells at the edge are wrong."]
    run_pytest().assert_outcomes(failed=1)
    write_files({"life.py": FOUR_PARTS})
    run_pytest().assert_outcomes(passed=1)


def test_on_the_plane_check_takes_its_one_function(cli):
    cli("start . --plane")
    write_files({"life.py": PAIRS.replace("step", "next_generation")})

    assert "given a set of cells" in in_one_line(cli("check"))


@pytest.mark.no_cover
@pytest.mark.usefixtures("twenty_faults")
def test_an_edge_that_no_test_tries_is_a_miss_and_gets_a_test_to_paste(cli, run_pytest):
    write_files({"life.py": TWO_PARTS + PART_4, "test_life.py": TESTS_OF_PART_1})

    status, out, _ = cli("check-tests")

    assert status == 1
    assert out.startswith("Parts 1, 2 and 4 are right. Your tests catch ")
    assert set(re.findall(r"Effect: (Part \d)", out)) >= {"Part 2", "Part 4"}
    assert "sys.path" not in out
    write_files({"test_life.py": out.partition("run again.\n")[2]})
    run_pytest().assert_outcomes(passed=out.count("Effect:"))


def test_there_is_no_score_while_no_part_is_right(cli):
    write_files({"life.py": with_functions("wrap", "dead"), "test_life.py": "def test_it(): pass"})

    out = cli("check-tests").out

    assert out.startswith("No score: the solution is wrong, but your tests pass.")
    assert "Part 2: wrong." in out


def test_the_debrief_shows_when_work_on_one_part_broke_another(cli):
    pair = Pair().write(life=ONE_PART).run("a.").run("a. bF")
    pair.write(life=with_functions("wrap", "wrap")).run("a. b.").write(life=FLAG).run("a. b.")

    out, data = in_one_line(cli("debrief -o page.html")), json.loads(cli("debrief --json").out)

    broke = "At 10:02 (run 3) part 1 stopped being right, and your tests were green."
    assert broke in out
    page = re.sub("<.*?>", "", Path("page.html").read_text("utf-8"))
    assert broke in page
    assert "You have 1 switch:\nlife.py:29" in page
    assert (data["unnoticed"], data["right_from"], len(data["switches"])) == ([3], 4, 1)


def test_the_debrief_says_what_each_part_cost(cli):
    pair = Pair().write(life=ONE_PART).run("a.").write(life=FLAG).run("a.")
    pair.write(life=copies()).run("a.").write(life=ONE_STEP).run("a.")
    pair.write(life=ONE_STEP + PASTED_PART_5).run("a.")

    out, data = in_one_line(cli("debrief")), json.loads(cli("debrief --json").out)

    assert data["changes"] == [
        {"number": 2, "changed": ["look", "next_generation"], "added": ["next_on_torus"]},
        {"number": 3, "changed": None, "added": None},
        {"number": 4, "changed": None, "added": None},
        {"number": 5, "changed": [], "added": ["next_in_highlife"]},
    ]
    assert data["one_step"] is False
    assert "Part 2 came between run 1 and run 2 of your tests." in out
    assert "Part 5 came between run 4 and run 5 of your tests." in out


@pytest.mark.usefixtures("six_faults")
def test_a_fault_in_the_neighbourhood_is_a_miss_and_gets_a_test_of_part_6(cli, run_pytest):
    write_files({"life.py": BOUNDARIES + PART_6, "test_life.py": "def test_it(): import life"})

    data = json.loads(cli("check-tests --json").out)

    assert len(data["parts"]) == 6
    tests = [miss["test"] for miss in data["missed"]]
    assert ["next_by_rule(" in test for test in tests] == [True] * 6
    write_files({"test_life.py": "\n".join(tests)})
    run_pytest().assert_outcomes(passed=6)


@pytest.mark.parametrize("target", ["", "life.py:next_generation"])
def test_a_folder_that_is_too_large_to_copy_keeps_its_history(cli, monkeypatch, target):
    Pair().write(life=ONE_PART).run("a.")
    monkeypatch.setattr("gameoflife.dojo.submission.workspace.MOST_MEGABYTES", 0)

    out = in_one_line(cli(f"debrief {target}"))

    assert "1 run, from 10:00" in out
    assert "too large for a kata" in out


@pytest.mark.no_cover
def test_grade_counts_the_right_parts_and_the_switches(cli):
    solutions = {
        "flag/life.py": FLAG,
        "guess/kata/Life.py": IGNORES_THE_BOUNDARY,
        "hidden/life.py": f"exec({FLAG!r})\nnext_generation, next_on_torus",
        "other/life.py": LOOPS,
    }
    write_files(solutions, "class")

    rows = list(csv.DictReader(cli("grade class --reports feedback").out.splitlines()))

    assert [(row["verdict"], row["parts_right"], row["switches"]) for row in rows] == [
        ("right", "2", "1"),
        ("wrong", "3", "0"),
        ("right", "2", ""),
        ("missing", "", ""),
    ]
    assert rows[1]["mistakes"].startswith("Part 4: ")
    assert "life.py:29  look: if wraps:" in Path("feedback/flag.txt").read_text("utf-8")


@pytest.mark.no_cover
def test_grade_says_if_there_is_one_step_and_counts_the_cycles(cli):
    write_files({"copies/life.py": copies(), "three/life.py": THREE_PARTS}, "class")
    pair = Pair("class/six").write(life=ONE_STEP, test_life=functions("a")).run("aF")
    pair.write(life=SIX_PARTS).run("a.")
    Path("class/six/test_life.py").unlink()

    rows = list(csv.DictReader(cli("grade class").out.splitlines()))

    assert [(row["parts_right"], row["one_step"], row["cycles"]) for row in rows] == [
        ("4", "no", ""),
        ("6", "yes", "1"),
        ("3", "", ""),
    ]


@pytest.mark.no_cover
def test_a_function_that_is_too_deep_to_compare_costs_nobody_their_verdict(cli, monkeypatch):
    deep = f"\ndef unused(): return {'+'.join('1' * 1500)}\n"
    Pair("class/ann").write(life=ONE_PART + deep).run("a.").write(life=TWO_PARTS + deep).run("a.")

    [row] = csv.DictReader(cli("grade class").out.splitlines())

    assert (row["verdict"], row["parts_right"]) == ("right", "2")
    monkeypatch.chdir("class/ann")
    assert "New functions: next_on_torus." in in_one_line(cli("next"))


def test_grade_takes_a_solution_after_its_options_and_then_counts_no_parts(cli):
    write_files({"class/ann/life.py": LOOPS})

    header, row = cli("grade class --timeout 60 life.py:step").out.splitlines()

    assert "parts_right" not in header
    assert row.startswith("ann,right,")

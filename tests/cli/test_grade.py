import csv
from pathlib import Path

import pytest

from support.solutions import LOOPS, write_files

GREEN = "def test_it(): import life"
CLASS = {
    "=1+1": {"life.py": "def step(g): return g", "test_life.py": GREEN},
    "Zoë": {"life.py": LOOPS, "test_life.py": GREEN},
    "exits": {"life.py": "import os; os._exit(0)"},
    "floods": {"life.py": "def step(g):\n    while True: print('x' * 9999)"},
    "hangs": {"life.py": "def step(g):\n    while True: pass"},
    "missing": {"notes.txt": ""},
    "red": {"life.py": LOOPS, "test_life.py": "def test_it(): assert False"},
    "syntax": {"life.py": "def step(:", "test_life.py": GREEN},
}


@pytest.mark.slow
def test_each_submission_costs_one_row_and_gets_a_report(cli, plain_pytest):
    for name, files in CLASS.items():
        write_files(files, Path("class", name))

    outcome = cli("grade class life.py:step -o marks.csv --reports class/back --timeout 2")

    assert outcome == (0, "", "")
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbfname,verdict,mistakes,tests,")
    rows = csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert [(it["name"], it["verdict"], it["tests"], it["faults_caught"]) for it in rows] == [
        ("'=1+1", "wrong", "pass", ""),
        ("Zoë", "right", "pass", "0"),
        ("exits", "no answer", "none", ""),
        ("floods", "no answer", "none", ""),
        ("hangs", "no answer", "none", ""),
        ("missing", "missing", "", ""),
        ("red", "right", "fail", ""),
        ("syntax", "no answer", "fail", ""),
    ]
    assert {path.stem for path in Path("class/back").iterdir()} == set(CLASS)
    assert "Your tests catch 0 of" in Path("class/back/Zoë.txt").read_text("utf-8")


@pytest.mark.slow
def test_the_table_says_when_a_solution_is_for_one_size(cli, plain_pytest):
    write_files({"a/life.py": LOOPS.replace("len(grid), len(grid[0])", "4, 8")})

    [row] = csv.DictReader(cli("grade . life.py:step").out.splitlines())

    assert row["mistakes"].endswith("It may be meant for --size 4x8.")


def test_by_default_the_table_is_printed(cli):
    write_files({"a/notes.txt": "", ".git/HEAD": ""})

    assert cli("grade . life.py:step").out.splitlines()[1:] == [
        "a,missing,there is no file life.py; Python files there: none,,,"
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("class/a life.py:step", "has no subfolders"),
        ("nowhere life.py:step", "nowhere"),
        ("class life.py", "give the solution as FILE.py:FUNCTION"),
        ("class life.py:step -o nowhere/marks.csv", "marks.csv: No such file"),
    ],
)
def test_bad_usage_is_refused_before_any_code_is_run(cli, line, cause):
    write_files({"class/a/life.py": "input()"})

    assert cause in cli(f"grade {line}").refusal()

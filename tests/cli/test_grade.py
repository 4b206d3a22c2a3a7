import csv
from pathlib import Path

import pytest

from gameoflife.dojo.debrief.recorder import Recording

from support.downloads import zipped
from support.solutions import LOOPS, write_files

GREEN = "def test_it(): import life"
CLASS = {
    "=1+1": {"life.py": "def step(g): return g", "test_life.py": GREEN},
    "Zoë": {"life.py": LOOPS, "test_life.py": GREEN},
    "exits": {"life.py": "import os; os._exit(0)"},
    "floods": {"life.py": "def step(g):\n    while True: print('x' * 9999)"},
    "hangs": {"life.py": "def step(g):\n    import time; time.sleep(600)"},
    "missing": {"notes.txt": ""},
    "red": {"life.py": LOOPS, "test_life.py": "def test_it(): assert False"},
    "syntax": {"life.py": "def step(:", "test_life.py": GREEN},
}


@pytest.mark.no_cover
@pytest.mark.slow
@pytest.mark.usefixtures("few_grids", "six_faults")
def test_each_submission_costs_one_row_and_gets_a_report(cli):
    for name, files in CLASS.items():
        write_files(files, Path("class", name))

    outcome = cli("grade class life.py:step -o marks.csv --reports class/back --timeout 2")

    assert (outcome.status, outcome.out) == (0, "")
    assert outcome.err.startswith("Right: 2 of 8.\n")
    looks = outcome.err.partition("Look at these yourself:\n")[2].splitlines()
    names = [name for line in looks for name in line.partition(":")[0].strip().split("; ")]
    assert names == ["exits", "floods", "hangs", "missing", "red", "syntax"]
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
def test_a_sites_zip_gives_a_true_row_and_report_for_each_student(cli):
    wrong = "from rule import keep\ndef step(g): return keep(g)"
    inner = {"hw/Life (1).py": wrong, "hw/rule.py": "keep = list", "hw/tests/test_it.py": GREEN}
    download = {
        "zoë_1_11_hw.zip": zipped(inner),
        "ann_LATE_2_12_life-1.py": LOOPS,
        "ann_3_13_life.ipynb": "{}",
        "bob_4_14_hw.zip": zipped(inner)[:-9],
    }
    Path("class.zip").write_bytes(zipped(download))

    outcome = cli("grade class.zip life.py:step --reports back")

    rows = csv.DictReader(outcome.out.splitlines())
    assert [(it["name"], it["verdict"], it["tests"]) for it in rows] == [
        ("ann_2", "right", "none"),
        ("ann_3", "missing", ""),
        ("bob_4", "missing", ""),
        ("zoë_1", "wrong", "pass"),
    ]
    report = Path("back/zoë_1.txt").read_text("utf-8")
    assert report.startswith("zoë_1_11_hw.zip/hw/Life (1).py was taken as life.py.\n")
    assert {path.name for path in Path().iterdir()} == {"class.zip", "back"}


@pytest.mark.slow
def test_a_report_ends_with_the_debrief_of_the_students_record(cli):
    folder = Path("class/ann/hw")
    write_files({"life.py": "def step(g): return g", "test_life.py": GREEN}, folder)
    for light in "red", "red", "green":
        Recording(folder).save(light)
    write_files({"class/conftest.py": "raise SystemExit('The class folder was read.')"})

    outcome = cli("grade class life.py:step --reports back")

    assert outcome.out.endswith(",pass,,,\n")
    score, debrief = Path("back/ann.txt").read_text("utf-8").split("Your runs of the tests")
    assert "the solution is wrong" in score
    assert "RRG" in debrief
    assert len(list(folder.glob(".gameoflife-record/*.json"))) == 3


def test_the_solution_may_be_given_as_the_full_path_of_one_students_file(cli):
    write_files({"class/a/notes.txt": ""})

    outcome = cli("grade class", f"{Path('class/a/life.py').resolve()}:step")

    assert "there is no file life.py;" in outcome.out


def test_by_default_the_table_is_printed(cli):
    write_files({"a/notes.txt": "", ".git/HEAD": ""})

    assert cli("grade . life.py:step").out.splitlines()[1:] == [
        "a,missing,there is no file life.py; found: notes.txt,,,,"
        "Missing: there is no file life.py; found: notes.txt."
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("class/a life.py:step", "has no subfolders"),
        ("nowhere life.py:step", "nowhere: No such file"),
        ("class/a/life.py life.py:step", "life.py is damaged, or is not a zip"),
        ("class.zip life.py:step -o class.zip", "class.zip is the download"),
        ("class ../life.py:step", "must be inside the folder"),
        ("class life.py", "give the solution as FILE.py:FUNCTION"),
        ("class life.py:step -o nowhere/marks.csv", "marks.csv: No such file"),
        ("class life.py:step --boundary unbounded --size 3x3", "the unbounded plane has no size"),
    ],
)
def test_bad_usage_is_refused_before_any_code_is_run(cli, line, cause):
    trace = Path("it has run").resolve()
    files = {"class/a/life.py": f"open({str(trace)!r}, 'w').close()"}
    write_files(files)
    Path("class.zip").write_bytes(zipped(files))

    assert cause in cli(f"grade {line}").refusal()
    assert not trace.exists()

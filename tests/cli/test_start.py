import errno
import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from gameoflife.dojo.exercises import walkthrough
from gameoflife.dojo.exercises.edits import apply_edits

from support.mistakes import on_the_plane
from support.oracle import next_rows


def contents(folder):
    return {path.name: path.read_text("utf-8") for path in Path(folder).iterdir()}


@pytest.mark.parametrize("flag", ["", "--plane"])
def test_the_starter_has_one_test_that_fails_on_its_assertion(cli, run_pytest, flag):
    assert cli(f"start 'dojo/première séance' {flag}").status == 0

    result = run_pytest("dojo/première séance")

    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["E*assert*"])


def test_start_prints_the_next_command(cli):
    assert re.search(r"""-m pytest ["']my kata["']\n$""", cli("start 'my kata'").out)


def test_without_pytest_start_says_what_to_do(cli, monkeypatch):
    monkeypatch.setattr("gameoflife.cli.start.find_spec", lambda name: None)
    monkeypatch.setenv("PATH", "")

    _, out, err = cli("start kata")

    assert out.endswith("  pytest kata\n")
    assert "--unittest" in err


@pytest.mark.parametrize("flag", ["", "--plane"])
def test_the_starter_gives_away_none_of_our_design(cli, flag):
    cli(f"start kata {flag}")

    text = "".join(text for name, text in contents("kata").items() if name != "conftest.py")

    assert not re.findall(
        r"(import|from) gameoflife|class |Cell|Rule|(?i:world|boundary|neighbourhood)", text
    )


def test_the_grids_to_finish_on_are_right(cli):
    cli("start kata")
    examples = re.findall(r"(?m)(?:^    [01 ]+ -> [01 ]+\n)+", contents("kata")["README.md"])

    assert len(examples) == 5
    for example in examples:
        halves = zip(*(line.split("->") for line in example.splitlines()), strict=True)
        before, after = ([[*map(int, row.split())] for row in half] for half in halves)
        assert next_rows(before) == after


def test_the_sets_to_finish_on_are_right(cli):
    cli("start kata --plane")
    examples = re.findall(r"(?m)^    (.+) -> (.+)", contents("kata")["README.md"])

    assert len(examples) == 4
    for before, after in examples:
        assert on_the_plane()(eval(before)) == eval(after)


@pytest.mark.slow
def test_check_tries_the_planes_starter_on_the_plane(cli):
    cli("start . --plane")

    out = cli("check life.py:next_generation --timeout 60").out

    assert "unbounded plane), given a set of cells" in out


@pytest.mark.parametrize("flag", ["", "--plane"])
def test_the_unittest_starter_fails_once_with_the_standard_library_alone(cli, flag):
    assert cli(f"start kata --unittest {flag}").out.endswith(" -m unittest discover -s kata\n")

    command = [sys.executable, "-S", "-m", "unittest"]
    result = subprocess.run(command, cwd="kata", capture_output=True, encoding="utf-8")

    assert "Ran 1 test" in result.stderr
    assert "FAILED (failures=1)" in result.stderr


@pytest.mark.parametrize("flags", ["", "--plane", "--legacy", "--step 3", "--step done"])
def test_each_pytest_starter_records_its_runs_and_says_so(cli, run_pytest, flags):
    cli(f"start kata {flags}")
    readme = contents("kata")["README.md"]

    run_pytest("kata")

    assert len(list(Path("kata/.gameoflife-record").glob("*.json"))) == 1
    assert all(it in readme for it in [".gameoflife-record", "GAMEOFLIFE_RECORD", "300 kB"])


def test_the_unittest_starter_says_how_to_record(cli):
    cli("start kata --unittest")

    assert "`gameoflife record -- python -m unittest`" in contents("kata")["README.md"]


def test_an_empty_folder_may_be_used(cli):
    assert cli("start .").status == 0
    assert set(contents(".")) == {
        "README.md",
        "life.py",
        "test_life.py",
        "pytest.ini",
        "conftest.py",
    }


def test_a_second_start_changes_nothing(cli):
    cli("start kata")
    Path("kata/life.py").write_bytes(b"an hour of work")
    before = contents("kata")

    assert "kata is not an empty folder" in cli("start kata --unittest").refusal()
    assert "life.py is not an empty folder" in cli("start kata/life.py").refusal()
    assert contents("kata") == before


def test_a_move_that_adds_a_test_is_red(cli, run_pytest):
    cli("start kata --step 1")

    run_pytest("kata").assert_outcomes(failed=1)


def test_a_refactoring_is_green_with_its_task_stated_but_not_solved(cli, run_pytest):
    cli("start kata --step 24")

    assert "move it to a class" in contents("kata")["README.md"].replace("\n", " ")
    assert "Boundary" not in contents("kata")["life.py"]
    run_pytest("kata").assert_outcomes(passed=16)


@pytest.mark.parametrize("number", [13, 24])
def test_a_moves_folder_holds_its_answer(cli, number):
    cli(f"start kata --step {number}")
    files = contents("kata")

    solved = apply_edits(files["ANSWER.md"], files)

    assert solved["life.py"] == walkthrough.moves()[number - 1].after["life.py"] != files["life.py"]


def test_step_done_is_the_finished_walkthrough(cli, run_pytest):
    cli("start kata --step done")

    run_pytest("kata").assert_outcomes(passed=21)


@pytest.mark.parametrize("step", ["0", "39", "-1", "last", ""])
def test_a_move_that_does_not_exist_is_refused_with_the_range(cli, step):
    assert "choose from 1 to 38, or done" in cli("start kata --step", step).refusal()
    assert not Path("kata").exists()


def test_python_is_called_by_its_short_name_whatever_case_windows_gives_it(cli, monkeypatch):
    monkeypatch.setattr("sys.executable", str(Path("My Programs/python.exe")))
    monkeypatch.setattr("shutil.which", lambda name: str(Path("My Programs/python.EXE")))

    assert cli("start kata").out.endswith("\n  python -m pytest kata\n")


def test_what_a_file_manager_leaves_in_a_folder_is_ignored(cli, monkeypatch):
    shutil.copytree(files("gameoflife.dojo"), "ours")
    Path("kata").mkdir()
    for folder in "ours/exercises/kata", "kata":
        Path(folder, ".DS_Store").write_bytes(b"\xff")
    monkeypatch.setattr("gameoflife.dojo.exercises.starters.files", lambda package: Path("ours"))

    assert cli("start kata").status == 0
    assert sorted(path.name for path in Path("kata").iterdir()) == [
        ".DS_Store",
        "README.md",
        "conftest.py",
        "life.py",
        "pytest.ini",
        "test_life.py",
    ]


def test_on_a_full_disk_nothing_is_left_behind(cli, monkeypatch):
    def open_until_full(path, mode="r", *more, **options):
        if (path.name, mode) == ("pytest.ini", "x"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *more, **options)

    real_open = Path.open
    monkeypatch.setattr(Path, "open", open_until_full)

    assert "No space left" in cli("start dojo/kata").refusal()
    assert list(Path().iterdir()) == []

"""gameoflife.pyz, run by a Python that can import nothing but its standard library."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from gameoflife.cli import main

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("première séance")
    assert main(["start", str(folder), "--unittest", "--coach"]) == 0
    return folder


def coach(folder, *arguments):
    command = [sys.executable, "-S", "-E", "gameoflife.pyz", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, errors="replace")


def test_it_records_and_debriefs_and_is_not_recorded_itself(folder):
    assert coach(folder, "record", "--", sys.executable, "-m", "unittest").returncode == 1

    assert "1 run, from" in coach(folder, "debrief", "-o", "debrief.html").stdout
    [entry] = folder.glob(".gameoflife-record/*.json")
    assert list(json.loads(entry.read_bytes())["files"]) == ["life.py", "test_life.py"]


def test_it_checks_a_solution(folder):
    done = coach(folder, "check", "life.py:next_generation", "--json", "--timeout", "60")

    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, "wrong")


def test_the_customer_gives_commands_that_work_there(folder, tmp_path):
    shutil.copy(folder / "gameoflife.pyz", tmp_path)
    (tmp_path / "life.py").write_text("def next_generation(grid): return grid[::-1]", "utf-8")

    assert "run: python gameoflife.pyz check" in coach(tmp_path, "next").stdout


def test_the_checker_gives_commands_that_work_there(folder, tmp_path):
    shutil.copy(folder / "gameoflife.pyz", tmp_path)
    (tmp_path / "life.py").write_text("def step(): ...", "utf-8")

    assert "run: python gameoflife.pyz check" in coach(tmp_path, "check", "life.py:step").stdout


def test_it_holds_bytecode_but_hands_none_out(folder, tmp_path):
    assert "gameoflife/world.pyc" in ZipFile(folder / "gameoflife.pyz").namelist()

    assert coach(folder, "start", str(tmp_path), "--unittest").returncode == 0
    assert {file.name for file in tmp_path.iterdir()} == {"README.md", "life.py", "test_life.py"}


def test_it_finds_its_own_data(folder):
    assert coach(folder, "run", "block").stdout == "**\n**\n"


def test_it_can_hand_itself_out(folder, tmp_path):
    assert coach(folder, "start", str(tmp_path), "--step", "3", "--coach").returncode == 0

    assert coach(tmp_path, "--version").stdout.startswith("gameoflife ")


def test_the_readme_gives_commands_that_work_there(folder):
    readme = Path(folder, "README.md").read_text("utf-8")

    assert "`python gameoflife.pyz debrief`" in readme
    assert "`gameoflife " not in readme

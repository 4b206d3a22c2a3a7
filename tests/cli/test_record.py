import json
import os
import sys
from pathlib import Path

import pytest

from gameoflife.cli import main

from support.solutions import write_files


def record(cli, code, *more):
    return cli("record --", sys.executable, "-S", "-c", code, *more)


def runs(cli):
    return [(run["light"], run["step"]) for run in json.loads(cli("debrief --json").out)["runs"]]


def test_the_exit_status_is_kept_and_gives_the_light(cli):
    assert record(cli, "raise SystemExit(7)").status == 7

    status, _, err = record(cli, "pass")

    assert (status, err) == (0, "gameoflife: Recorded. The latest lights, Red or Green: R G\n")
    assert runs(cli) == [("red", "unclear"), ("green", "unclear")]


def test_the_command_gets_its_own_flags_and_writes_its_own_output(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    main(["record", "--", sys.executable, "-c", "import sys; print(*sys.argv)", "--", "-h", "a*"])

    assert capfd.readouterr().out.split() == ["-c", "--", "-h", "a*"]


def test_the_files_are_kept_as_they_were_before_the_command(cli):
    write_files({"Life.java": "before"})

    record(cli, "open('Life.java', 'w').write('after')")

    [entry] = Path(".gameoflife-record").glob("*.json")
    assert json.loads(entry.read_bytes())["files"] == {"Life.java": "before"}


def test_a_command_that_is_stopped_with_ctrl_c_is_red(cli, monkeypatch):
    def interrupted(process):
        raise KeyboardInterrupt

    monkeypatch.setattr("gameoflife.cli.record._pass_on", interrupted)

    assert record(cli, "pass").status == 130
    assert runs(cli) == [("red", "unclear")]


if os.name != "nt":  # Windows has no signals.

    def test_a_command_that_is_killed_ends_as_in_a_shell(cli):
        assert record(cli, "import os; os.kill(os.getpid(), 9)").status == 137


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("record", "give the command that runs your tests"),
        ("record --", "give the command that runs your tests"),
        ("record -- no-such-program", "there is no program 'no-such-program'"),
    ],
)
def test_what_cannot_be_run_is_refused_and_not_recorded(cli, line, cause):
    assert cause in cli(line).refusal()
    assert not Path(".gameoflife-record").exists()


@pytest.mark.slow
@pytest.mark.parametrize("arguments", ["-m unittest", "test_none.py", "-m pytest"])
def test_a_run_that_finds_no_test_is_not_recorded_whatever_its_status(cli, arguments):
    write_files({"test_none.py": "import unittest\nif __name__ == '__main__': unittest.main()"})

    err = cli("record --", sys.executable, *arguments.split()).err

    assert err.endswith("No test was found, so this run is not recorded.\n")
    assert not Path(".gameoflife-record").exists()


@pytest.mark.slow
def test_what_unittest_writes_is_passed_on(cli):
    cli("start . --unittest")

    status, _, err = cli("record --", sys.executable, "-m", "unittest")

    assert (status, err.splitlines()[-2]) == (1, "FAILED (failures=1)")
    assert runs(cli) == [("red", "unclear")]


def test_switched_off_it_only_runs_the_command(cli, monkeypatch):
    monkeypatch.setenv("GAMEOFLIFE_RECORD", "off")

    assert record(cli, "raise SystemExit(3)") == (3, "", "")
    assert not Path(".gameoflife-record").exists()


def test_if_it_cannot_write_it_says_so_and_keeps_the_exit_status(cli):
    Path(".gameoflife-record").touch()

    status, _, err = record(cli, "pass")

    assert (status, err[:38]) == (0, "gameoflife: This run was not recorded:")


@pytest.mark.slow
def test_a_starters_pytest_is_recorded_once_with_its_tests(cli):
    cli("start .")

    cli("record --", sys.executable, "-m", "pytest")

    assert runs(cli) == [("red", "failing test")]

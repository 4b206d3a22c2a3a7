import errno
import re
import subprocess
import sys

import pytest

from support.commands import COMMAND, ENVIRONMENT


def test_python_dash_m_runs_it(tmp_path):
    output = subprocess.check_output([*COMMAND, "--version"], cwd=tmp_path, env=ENVIRONMENT)

    assert re.fullmatch(rb"gameoflife \d+\.\d+\.\d+\s+", output)


def test_help_lists_the_commands_each_with_its_job(cli):
    status, out, _ = cli("--help")

    assert status == 0
    for command in "start", "check", "check-tests", "grade", "run", "fate", "play", "serve":
        job = cli(f"{command} --help").out.split("\n\n")[1]
        assert command + "".join(job.split()) in "".join(out.split())


def test_help_leads_with_the_kata_and_ends_with_the_simulator(cli):
    commands = re.findall(r"(?m)^    (\S+)", cli("--help").out)

    assert commands[:7] == ["start", "next", "check", "check-tests", "debrief", "record", "grade"]
    assert commands[7:] == ["run", "fate", "play", "serve", "patterns"]


@pytest.mark.parametrize(("line", "cause"), [("", "choose a command"), ("fly", "'fly'")])
def test_bad_usage_gets_one_line(cli, line, cause):
    assert cause in cli(line).refusal()


def test_control_characters_never_reach_the_terminal(cli):
    assert r"\x1b[2J\n" in cli("patterns", "\x1b[2J\n").refusal()


def test_patterns_lists_a_name_and_a_description_on_each_line(cli):
    lines = cli("patterns").out.splitlines()

    assert lines[0] == "block           still life, the commonest"
    assert [len(line.split(maxsplit=1)) for line in lines] == [2] * 13


def test_a_closed_pipe_as_windows_reports_it_ends_quietly(cli, monkeypatch):
    def write(lines):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("gameoflife.cli.streams._ON_WINDOWS", True)
    monkeypatch.setattr("sys.stdout.writelines", write)

    assert cli("run block") == (0, "", "")


@pytest.mark.parametrize(("stream", "source"), [("stdin", "-"), ("stdout", "block")])
def test_a_closed_stream_gets_one_line(stream, source, tmp_path):
    code = f"import sys, gameoflife.cli; sys.{stream} = None; sys.exit(gameoflife.cli.main())"
    command = [sys.executable, "-c", code, "run", source]

    run = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True)

    assert run.returncode == 2
    assert re.fullmatch(rb"gameoflife: standard (in|out)put is closed\s+", run.stderr)


def test_running_out_of_memory_gets_one_line(cli, monkeypatch):
    def step(world):
        raise MemoryError

    monkeypatch.setattr("gameoflife.World.step", step)

    assert "not enough memory" in cli("run block").refusal()

import os
import subprocess
from pathlib import Path

import pytest

from support.commands import COMMAND, ENVIRONMENT


def test_o_replaces_the_file_and_prints_nothing(cli):
    Path("grid.txt").write_bytes(b"***\n")

    assert cli("run grid.txt -o grid.txt") == (0, "", "")
    assert Path("grid.txt").read_bytes() == b".*.\n"


def test_a_run_that_fails_half_way_leaves_the_file_as_it_was(cli, monkeypatch):
    monkeypatch.setattr("gameoflife.formats.limits.MAX_GRID", 8)  # The toad's second phase is 4x4.
    Path("out.txt").write_bytes(b"precious")

    assert "over the limit" in cli("run toad --every -o out.txt").refusal()
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [
        ("out.txt", b"precious")
    ]


def test_a_missing_folder_is_named_as_the_user_gave_it(cli):
    refusal = cli("run block -o nowhere/out.txt").refusal()

    assert refusal.startswith("gameoflife: nowhere/out.txt: No such file")


def test_a_dash_is_standard_output(cli):
    assert cli("run block -o -") == (0, "**\n**\n", "")


def test_the_null_device_is_written_to_and_not_replaced(cli):
    assert cli("run block --to rle -o", os.devnull) == (0, "", "")
    assert not Path(os.devnull).is_file()


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("--to rle --boundary mirror", "rle cannot hold the boundary (Mirror)"),
        ("--to cells --rule B36/S23", "cells cannot hold the rule (B36/S23)"),
        (
            "--boundary torus --rule B3/S3",
            "picture cannot hold the rule (B3/S3) or the boundary (Torus)",
        ),
    ],
)
def test_what_a_format_cannot_hold_is_said_in_one_line(cli, line, lost):
    assert cli(f"run block -g 0 -o out {line}") == (
        0,
        "",
        f"gameoflife: out has the cells, but {lost}\n",
    )
    assert cli("run out -g 0 --to picture").out == "**\n**\n"


def test_a_name_that_suggests_another_format_gets_a_hint(cli):
    assert "out.rle is written as picture; add --to rle" in cli("run - -o out.rle", stdin="*").err


@pytest.mark.parametrize("name", ["new/", "new/.", "."])
def test_the_name_of_a_folder_is_refused(cli, name):
    assert "names a folder" in cli("run block -o", name).refusal()
    assert list(Path().iterdir()) == []


if os.name != "nt":  # Windows has no such names.

    @pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
    def test_standard_output_by_its_name_still_appends(tmp_path, name):
        log = tmp_path / "log"
        log.write_bytes(b"precious\n")

        with log.open("ab") as stream:
            command = [*COMMAND, "run", "block", "--size", "2x2", "-o", name]
            subprocess.run(command, stdout=stream, cwd=tmp_path, env=ENVIRONMENT, check=True)

        assert log.read_bytes() == b"precious\n**\n**\n"

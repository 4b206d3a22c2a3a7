import subprocess

import pytest

from support.commands import COMMAND, ENVIRONMENT


def test_the_kata_gets_its_next_generation(cli):
    given = "Generation 1:\n4 8\n........\n....*...\n...**...\n........\n"
    expected = "Generation 2:\n4 8\n........\n...**...\n...**...\n........\n"

    assert cli("run -", stdin=given) == (0, expected, "")


def test_the_generation_line_is_written_only_if_it_was_read(cli):
    assert cli("run -", stdin="1 3\n***").out == "1 3\n.*.\n"


def test_the_output_has_the_inputs_format_unless_told(cli):
    assert cli("run -", stdin="111").out == "0 1 0\n"
    assert cli("run - --to picture", stdin="Generation 1:\n1 3\n***").out == ".*.\n"
    assert cli("run - -g 0", stdin="#Life 1.05\n.*").out == "#Life 1.06\n1 0\n"


def test_every_prints_the_start_and_each_generation_with_blank_lines_between(cli):
    assert cli("run blinker -g 2 --every").out == "***\n\n*\n*\n*\n\n***\n"


def test_every_counts_the_katas_generations(cli):
    out = cli("run - --every", stdin="Generation 4:\n1 1\n*").out

    assert out == "Generation 4:\n1 1\n*\n\nGeneration 5:\n1 1\n.\n"


def test_random_is_18_by_18(cli):
    matrices = cli("run random --seed 1 -g 10 --every --to matrix").out.split("\n\n")

    assert [[len(row.split()) for row in m.splitlines()] for m in matrices] == [[18] * 18] * 11


@pytest.mark.parametrize("count", ["-1", "two", "1.5"])
def test_generations_are_a_whole_number(cli, count):
    assert f"'{count}' is not a whole number of 0 or more" in cli("run block -g", count).refusal()


def test_ctrl_c_ends_quietly(cli, monkeypatch):
    def interrupt(world):
        raise KeyboardInterrupt

    monkeypatch.setattr("gameoflife.World.step", interrupt)

    assert cli("run glider") == (130, "", "")


def test_a_closed_pipe_ends_quietly(tmp_path):
    command = [*COMMAND, "run", "blinker", "--every", "-g", "999999999"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=tmp_path, env=ENVIRONMENT) as run:
        run.stdout.readline()
        run.stdout.close()

        assert (run.stderr.read(), run.wait()) == (b"", 0)


def test_a_plane_too_large_to_print_is_told_of_rle(cli):
    far_apart = "#Life 1.06\n0 0\n9999 9999"

    assert "--to rle can hold it" in cli("run - -g 0 --to picture", stdin=far_apart).refusal()
    assert cli("run - -g 0 --to rle", stdin=far_apart).status == 0

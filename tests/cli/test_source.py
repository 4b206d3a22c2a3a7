"""SOURCE and the options that override it, seen through `run -g 0`."""

from pathlib import Path

import pytest


def test_a_source_is_standard_input(cli):
    assert cli("run - -g 0", stdin=".O\r\n".encode("utf-16")).out == ".*\n"


def test_a_source_is_a_named_pattern_on_the_plane(cli):
    assert cli("run glider -g 0").out == ".*.\n..*\n***\n"
    assert cli("run glider -g 0 --to rle").out == "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


def test_a_file_comes_before_a_pattern_of_its_name(cli):
    Path("glider").write_bytes(b"*.\n")

    assert cli("run glider -g 0").out == "*.\n"


def test_a_name_ending_in_cells_or_from_gives_the_format(cli):
    Path("short.CELLS").write_bytes(b"O\n.O\n")

    assert cli("run short.CELLS -g 0 --to picture").out == "*.\n.*\n"
    assert cli("run - --from cells -g 0 --to picture", stdin="O\n.O\n").out == "*.\n.*\n"


def test_a_seed_gives_the_same_soup_on_every_python(cli):
    # random.Random(1).random() starts 0.13, 0.85, 0.76, 0.26, 0.495, 0.45.
    assert cli("run random --seed 1 --size 2x3 -g 0").out == "*..\n***\n"
    assert cli("run random --seed 1 --size 2x3 -g 0 --density 0.3").out == "*..\n*..\n"


def test_on_the_plane_the_size_is_that_of_the_soup(cli):
    out = cli("run random --density 1 --size 1x2 --boundary unbounded -g 0 --to rle").out

    assert out == "x = 2, y = 1, rule = B3/S23\n2o!\n"


def test_boundary_size_and_rule_override_the_source(cli):
    out = cli("run blinker -g 0 --boundary klein --size 3x5 --rule HighLife --to rle").out

    assert out == "x = 5, y = 3, rule = B36/S23:K5*,3\n$b3o!\n"


def test_a_b0_file_can_be_given_the_finite_grid_it_needs(cli):
    out = cli("run - --size 1x2 --to picture", stdin="x = 0, y = 0, rule = B0/S\n!").out

    assert out == "**\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run -", "standard input: line 2: this row has 2 cells, but the first has 3"),
        ("run missing.rle", "no file or pattern is called 'missing.rle'"),
        ("run gun", "did you mean gosper-gun?"),
        ("run .", "gameoflife: .: "),
        ("run glider --rule fancy", "the rule 'fancy' is not"),
        ("run glider --rule B0/S", "B0/S needs a finite boundary"),
        ("run glider --size 2x9", "the pattern is 3x3 and does not fit in 2x9"),
        ("run glider --size 0x9", "'0x9' is not a size"),
        ("run glider --boundary sphere", "'sphere'"),
        ("run glider --seed 1", "--seed and --density go with the source random"),
        ("run glider --from rle", "--from goes with a file or -"),
        ("run random --density 35", "'35' is not a number from 0 to 1"),
        ("run random --density nan", "'nan' is not a number from 0 to 1"),
        ("run random --size 4000x4000", "5,000,000 live cells"),
    ],
)
def test_a_bad_source_gets_one_line_and_status_2(cli, line, cause):
    assert cause in cli(line, stdin="...\n..\n").refusal()

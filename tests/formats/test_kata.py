import pytest

from gameoflife.formats import FormatError, dumps, loads
from gameoflife.formats.conversion import read

from support.pictures import grid


def test_the_size_line_gives_rows_and_then_columns():
    assert loads("2 3\n.*.\n*..") == grid(".*. *..")
    assert dumps(grid(".*. *.."), "kata") == "2 3\n.*.\n*..\n"


@pytest.mark.parametrize(
    ("heading", "generation"), [("", None), ("Generation 7:\n", 7), ("Mine\ngeneration 0\n\n", 0)]
)
def test_the_generation_line_is_optional(heading, generation):
    contents, format = read(heading + "1 2\n.*")

    assert (contents.world(), contents.generation, format) == (grid(".*"), generation, "kata")


def test_the_rows_may_be_digits():
    assert loads("2 3\n010\n100") == grid(".*. *..")


@pytest.mark.parametrize(
    ("text", "picture"),
    [("1 1\n.", "."), ("1 1\n0 1", "** .*"), ("1 1", "**"), ("0 1\n1 0", ".* *.")],
)
def test_the_lines_after_it_decide_whether_1_1_is_a_size_or_a_row(text, picture):
    assert loads(text) == grid(picture)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Generation 1:\n3 2\n...\n...", "line 2: the size is given as 3x2, but the grid is 2x3"),
        ("2 3\n...\n..", "line 3: this row has 2 cells"),
        ("2 3", "line 1: no rows follow the size"),
        ("..\n..", "line 1: expected the size, ROWS COLUMNS"),
    ],
)
def test_a_broken_kata_is_refused_with_its_line(text, message):
    with pytest.raises(FormatError, match=message):
        loads(text, "kata")

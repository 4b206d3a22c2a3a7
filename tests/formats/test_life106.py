import pytest

from gameoflife import Rule, World
from gameoflife.formats import FormatError, dumps, loads


def test_life_106_lists_x_and_then_y_negative_ones_too():
    assert loads("#Life 1.06\n#D Mine\n10 -4\n\n-1\t2") == World([(-4, 10), (2, -1)])


def test_life_106_is_written_in_reading_order():
    world = World([(2, 3), (2, -1), (-4, 10)])

    assert dumps(world, "life106") == "#Life 1.06\n10 -4\n-1 2\n3 2\n"


def test_life_105_has_blocks_at_positions_and_skips_blank_lines():
    text = "#Life 1.05\n#D Two blocks\n#N\n#P -1 5\n.*\n\n*\n#P\n*"

    assert loads(text) == World([(5, 0), (6, -1), (0, 0)])


@pytest.mark.parametrize("version", ["1.05", "1.06"])
@pytest.mark.parametrize("rule", ["23/36", "B36/S23"])
def test_an_r_line_gives_the_rule(version, rule):
    assert loads(f"#Life {version}\n#R {rule}").rule == Rule([3, 6], [2, 3])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#Life 1.06\n1 2 3", "line 2: expected x y, not '1 2 3'"),
        ("#Life 1.05\n#P 1\n*", "line 2: expected x y, not '1'"),
        ("#Life 1.05\n#P\n*?", r"line 3: '\?' is not a cell"),
        ("#Life 1.05\n#R 23/3/8", "line 2: the rule '23/3/8' is not"),
        ("#Life 1.07\n1 2", "line 1: '#Life 1.07' is not supported"),
    ],
)
def test_a_broken_life_file_is_refused_with_its_line(text, message):
    with pytest.raises(FormatError, match=message):
        loads(text)

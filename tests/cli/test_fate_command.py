import pytest


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("diehard", "extinct at generation 130"),
        ("block", "still life from generation 0"),
        ("blinker", "oscillator with period 2 from generation 0"),
        (
            "lwss",
            "spaceship with period 4 and displacement (0, 2) from generation 0",
        ),
        ("gosper-gun --limit 70", "not settled within 70 generations"),
    ],
)
def test_the_fate_is_one_line(cli, source, line):
    assert cli(f"fate {source}") == (0, line + "\n", "")

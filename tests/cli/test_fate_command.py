import pytest


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("diehard", "extinct at generation 130"),
        ("block", "still life from generation 0"),
        ("blinker", "oscillator with period 2 from generation 0"),
        ("lwss", "spaceship with period 4 and displacement (0, 2) from generation 0"),
        ("gosper-gun --limit 7", "not settled within 7 generations"),
    ],
)
def test_the_fate_is_one_line(cli, source, line):
    assert cli(f"fate {source}") == (0, line + "\n", "")


def test_a_long_search_shows_progress_on_a_terminal(cli, monkeypatch):
    monkeypatch.setattr("gameoflife.cli.fate.TICK", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)

    assert "\rGeneration 2 of 1,000\r" in cli("fate blinker").err

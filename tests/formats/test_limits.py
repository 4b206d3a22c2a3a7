"""Each input here would take gigabytes if it were believed."""

import pytest

from gameoflife import Torus, World
from gameoflife.formats import FormatError, dumps, limits, loads

LONG = "9" * 9000
TOO_MUCH = {
    "a-run-of-a-trillion": ("1000000000000o!", "5,000,000 live cells"),
    "runs-that-add-up": ("3000000o$2000001o!", "5,000,000 live cells"),
    "a-long-count": (f"x = 1, y = 1\n{LONG}b!", "line 2: .* 30 digits"),
    "a-long-count-over-lines": ("x = 1, y = 1\n" + "99\n" * 99 + "b!", "30 digits"),
    "a-long-width": (f"x = {LONG}, y = 1\no!", "line 1: .* 30 digits"),
    "a-long-position": (f"#CXRLE Pos={LONG},0\no!", "line 1: .* 30 digits"),
    "a-long-suffix": (f"#r 23/3:T{LONG}\no!", "line 1: .* 30 digits"),
    "a-long-size": (f"{LONG} 1\n*", "line 1: .* 30 digits"),
    "a-long-generation": (f"Generation {LONG}:\n1 1\n*", "line 1: .* 30 digits"),
    "a-long-coordinate": (f"#Life 1.06\n{LONG} 1", "line 2: .* 30 digits"),
    "a-long-block-position": (f"#Life 1.05\n#P {LONG} 1\n*", "line 2: .* 30 digits"),
    "deep-lists": ("[" * 100_000 + "1" + "]" * 100_000, "line 1: the brackets"),
    "a-vast-torus": ("x = 1, y = 1, rule = B3/S23:T4097,4096\no!", "line 1: .* 16,777,216"),
    "a-vast-kata": ("100000 100000\n*", "line 1: .* 16,777,216"),
    "a-vast-picture": ("." * 5000 + "\n." * 5000, "16,777,216"),
}


@pytest.mark.parametrize(("text", "message"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_an_oversized_input_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        loads(text)


def test_more_than_32_mb_is_refused():
    with pytest.raises(FormatError, match="limit of 32 MB"):
        loads(b"." * (32 * 2**20 + 1))


@pytest.mark.parametrize(
    "text", ["***", "1 1 1", "3o!", "!\nOOO", "#Life 1.05\n***", "#Life 1.06\n0 0\n1 0\n2 0"]
)
def test_every_reader_counts_live_cells_against_the_limit(text, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LIVE", 3)
    assert loads(text).population == 3

    monkeypatch.setattr(limits, "MAX_LIVE", 2)
    with pytest.raises(FormatError, match="limit of 2 live cells"):
        loads(text)


def test_the_largest_grid_is_read_without_visiting_it(monkeypatch):
    for method in "places", "resolve", "__contains__":
        monkeypatch.setattr(Torus, method, lambda *_: pytest.fail("the grid was visited"))

    assert loads("x = 0, y = 0, rule = B3/S23:T4096\n!").boundary == Torus(rows=4096, columns=4096)


@pytest.mark.parametrize("format", ["kata", "picture", "matrix", "cells"])
def test_two_far_apart_cells_are_not_printed_as_a_grid(format):
    with pytest.raises(FormatError, match="16,777,216"):
        dumps(World([(0, 0), (10**9, 10**9)]), format)


@pytest.mark.parametrize("world", [World([(10**30, 0)]), World([], Torus(rows=5000, columns=5000))])
def test_what_could_not_be_read_back_is_not_written(world):
    with pytest.raises(FormatError, match="over the limit"):
        dumps(world, "rle")


@pytest.mark.parametrize("limit", ["MAX_LIVE", "MAX_BYTES"])
def test_the_limits_on_live_cells_and_on_text_hold_for_writing_too(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 1)

    with pytest.raises(FormatError, match="over the limit"):
        dumps(World([(0, 0), (0, 1)]), "rle")


@pytest.mark.parametrize("text", ["#r " + "\x1b[2J" * 999 + "\no!", "0 " + "\x07é" * 999])
def test_text_quoted_from_a_file_is_short_and_printable(text):
    with pytest.raises(FormatError) as refusal:
        loads(text)

    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 150

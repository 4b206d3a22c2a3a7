import codecs

import pytest

from gameoflife.formats import FormatError, loads
from gameoflife.formats.text import decode


def lines(data):
    return [(line.number, line.text) for line in decode(data)]


@pytest.mark.parametrize(
    "data",
    [
        "é\n*",
        "\ufeffé\n*",
        "é\n*".encode(),
        "é\n*".encode("utf-8-sig"),
        "é\n*".encode("utf-32"),
        "é\n*".encode("utf-16-le"),
        codecs.BOM_UTF32_BE + "é\n*".encode("utf-32-be"),
        codecs.BOM_UTF16_LE + "é\n*".encode("utf-16-le"),
        codecs.BOM_UTF16_BE + "é\n*".encode("utf-16-be"),
    ],
)
def test_the_encoding_is_found_from_the_bytes(data):
    assert lines(data) == [(1, "é"), (2, "*")]


def test_a_byte_that_cannot_be_read_does_not_matter_in_a_comment():
    assert loads(b"!Caf\xe9\n.O\n").live == {(0, 1)}


def test_a_byte_that_cannot_be_read_is_refused_among_the_cells():
    with pytest.raises(FormatError, match="line 2: '\N{REPLACEMENT CHARACTER}' is not a cell"):
        loads(b"..*\n.\xe9*\n")


def test_a_film_whose_first_bytes_look_like_utf_32_is_refused():
    with pytest.raises(FormatError, match="is not a cell"):
        loads(b"\x00\x00\x00\x18ftypmp42")


@pytest.mark.parametrize("data", ["a\nb\nc", "a\r\nb\r\nc\r\n", "a\rb\nc\r", "a\r\r\nb\r\r\nc"])
def test_any_line_ending_ends_one_line(data):
    assert lines(data) == [(1, "a"), (2, "b"), (3, "c")]


def test_blank_lines_around_a_text_are_dropped_but_still_counted():
    assert lines("\n \n  a\xa0\n\n\tb \n\n") == [(3, "a"), (4, ""), (5, "b")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \n\n", "empty"),
        (b"PK\x03\x04\x00", "not text"),
    ],
)
def test_what_is_no_text_is_refused(data, cause):
    with pytest.raises(FormatError, match=cause):
        decode(data)

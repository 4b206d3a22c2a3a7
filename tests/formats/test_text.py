import codecs

import pytest

from gameoflife.formats import FormatError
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
        "é\n*".encode("latin-1"),
        "é\n*".encode("utf-32"),
        codecs.BOM_UTF8 + "é\n*".encode("latin-1"),
        "é\n*".encode("utf-16-le"),
        codecs.BOM_UTF32_BE + "é\n*".encode("utf-32-be"),
        codecs.BOM_UTF16_LE + "é\n*".encode("utf-16-le"),
        codecs.BOM_UTF16_BE + "é\n*".encode("utf-16-be"),
    ],
)
def test_the_encoding_is_found_from_the_bytes(data):
    assert lines(data) == [(1, "é"), (2, "*")]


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
        (b"\x00\x00\x00\x18ftypmp42", "not text"),
        (codecs.BOM_UTF16_LE + b"*", "not valid utf-16"),
    ],
)
def test_what_is_no_text_is_refused(data, cause):
    with pytest.raises(FormatError, match=cause):
        decode(data)

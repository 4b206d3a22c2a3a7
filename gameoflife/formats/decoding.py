"""The one place that knows about encodings and line endings."""

import codecs

from gameoflife.formats import limits
from gameoflife.formats.errors import FormatError
from gameoflife.formats.text import Text

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # First, since it starts with UTF-16's mark.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(data: bytes | str) -> Text:
    """The lines of a file, from the first that is not blank to the last."""
    limits.check_bytes(len(data))
    string = data if isinstance(data, str) else _characters(data)
    if "\0" in string:
        raise FormatError("this is not text (a zip, a workbook, or UTF-16 without a BOM?)")
    if string.count("\r\r\n") == string.count("\n"):  # What Python's csv module writes on Windows.
        string = string.replace("\r\r\n", "\n")
    string = string.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    if not string:
        raise FormatError("the text is empty")
    return Text(string.replace("\N{NO-BREAK SPACE}", " ")).without_blank_top()


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                raise FormatError(f"the text is not valid {encoding}") from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1")

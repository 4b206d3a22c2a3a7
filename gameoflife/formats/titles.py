"""Telling a title from a mistyped first row, which must not be dropped in silence."""

import re

from gameoflife.formats.text import Text

_WORD = re.compile(r"[^\W\d_]{2,}")
_LIKE_A_ROW = re.compile(
    r"""
      ^ [.*] \S* $ | ^ [*\s]* \.                 # .*ab.  or  .*. top
    | \s [.*]* (\.\* | \*\.) [.*]* $             # Blinker: .*.
    | ^ "? ([01]+ | true | false) \b             # 0,n/a,1
    | \b ([01] | true | false) [\s,;]+ ([01] | true | false) $  # nan 0 1
    | \[ \s* ($ | \[ | [01]\b | true | false)    # grid = [
    | \b rule \s* =                              # which would be lost
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MOST_LINES = 1000


def skip_titles(text: Text) -> Text:
    """What is left under the lines of words, and a spreadsheet's empty rows, at the top."""
    for line in text:
        is_too_far_down = line.number - text.first_number >= _MOST_LINES
        if is_too_far_down or (line.text.strip(",;") and not _is_title(line.text[:200])):
            skipped = line.number - text.first_number
            return Text(text.string.split("\n", skipped)[-1], line.number)
    return Text("")


def _is_title(line: str) -> bool:
    return any(map(_is_word, _WORD.findall(line))) and not _LIKE_A_ROW.search(line)


def _is_word(letters: str) -> bool:
    """O and X are cells, so "OaO" is a slip of the finger; "Box" and "glider" are words."""
    others = set(letters.lower()) - set("ox")
    return len(others) > 1 or (letters.istitle() and letters[0].lower() in others)

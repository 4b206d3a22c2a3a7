"""What people paste around a world: titles, code fences, and the quotes and brackets of code."""

import re

from gameoflife.formats.errors import FormatError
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
_FENCED = re.compile(r"(?s)(.*?)^[ \t]*```\w*[ \t]*(\n.*)\n[ \t]*```", re.MULTILINE)
_NAME = r"\s*(?:\w+ *= *)?"  # grid =
_QUOTED_ROW = re.compile(r"""["']([-.*#OoXx_ ]+|[01]{2,})["']""")


def unwrap(text: Text) -> Text:
    """The text without code fences, and with a list of strings turned into its rows."""
    string = text.string
    has_two_fences = string.endswith("```") and string.count("```") == 2
    if has_two_fences and (fenced := _FENCED.fullmatch(string)):
        text = Text((fenced[1] + fenced[2]).rstrip(), text.first_number).without_blank_top()
        string = text.string
    if opening := re.match(_NAME + r"""[\[(]\s*(?=["'])""", string):
        rest = string[opening.end() :]
        if re.fullmatch(r"[\s,]*[\])];?", _QUOTED_ROW.sub("", rest)):
            return Text("\n".join(_QUOTED_ROW.findall(rest)), text.number_at(opening.end()))

    _refuse_other_data(text)
    if re.match(_NAME + r"[\[(]\s*\(", string):  # rows as tuples
        return Text(string.replace("(", "[").replace(")", "]"), text.first_number)
    return text


def _refuse_other_data(text: Text) -> None:
    string = text.string
    if re.match(_NAME + r"[\[({]\s*\(\s*-?\d+,\s*-?\d+\s*\)", string):
        raise FormatError("this is a list of coordinates; write it as Life 1.06", text.first_number)
    if re.match(r"""\s*\{\s*["'][^"']*["']\s*:""", string):
        raise FormatError("this is a JSON object; give the list of rows alone", text.first_number)
    if _is_header_row(text.first.text[:10_000]):
        cause = "this is a header row; save the table without a header or an index column"
        raise FormatError(cause, text.first_number)


def _is_header_row(line: str) -> bool:
    """Spreadsheets and pandas name the columns A,B,C or 0,1,2. An index column has no name."""
    names = re.split(r"[,;\t]", line)
    if len(names) < 3:
        return names == ["A", "B"]
    has_index = not names[0]
    if has_index:
        names = names[1:]
    are_numbers = names == [str(number) for number in range(len(names))]
    are_words = all(name[:1].isalpha() for name in names)
    return are_numbers or names[:2] == ["A", "B"] or (has_index and are_words)


def skip_titles(text: Text) -> Text:
    """What is left under the lines of words, and a spreadsheet's empty rows, at the top."""
    for line in text:
        is_too_far_down = line.number - text.first_number >= _MOST_LINES
        if is_too_far_down or (line.text.strip(",;") and not is_title(line.text[:200])):
            skipped = line.number - text.first_number
            return Text(text.string.split("\n", skipped)[-1], line.number)
    return Text("")


def is_title(line: str) -> bool:
    """A mistyped first row is no title. It must not be dropped in silence."""
    return any(map(_is_word, _WORD.findall(line))) and not _LIKE_A_ROW.search(line)


def _is_word(letters: str) -> bool:
    """O and X are cells, so "OaO" is a slip of the finger; "Box" and "glider" are words."""
    others = set(letters.lower()) - set("ox")
    return len(others) > 1 or (letters.istitle() and letters[0].lower() in others)

"""A class as a table of CSV, and as a few lines for the next lesson."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from gameoflife.dojo.grade.row import Row
from gameoflife.formats.errors import printable, shortened

_COLUMNS = ["name", "verdict", "mistakes", "tests", "faults_planted", "faults_caught", "look"]
_KATA_COLUMNS = ["parts_right", "switches", "one_step", "cycles"]
_MOST_MISTAKES = 3
_LONGEST = 200  # of one text in the summary. The table has all of it.


def as_csv(rows: Iterable[Row], of_the_kata: bool = False) -> str:
    text, columns = io.StringIO(), _COLUMNS + (_KATA_COLUMNS if of_the_kata else [])
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_field(getattr(row, column)) for column in columns] for row in rows)
    return text.getvalue()


def summary(rows: Sequence[Row], strays: Sequence[str] = ()) -> str:
    right = sum(row.verdict == "right" for row in rows)
    lines = [f"Right: {right} of {len(rows)}."]
    if mistakes := _commonest_mistakes(rows):
        lines += ["The commonest mistakes, and how many made each:", *mistakes]
    if doubts := _doubts(rows):
        lines += ["Look at these yourself:", *doubts]
    if strays:
        lines.append(f"Not graded, since they belong to no student: {'; '.join(strays)}")
    return "\n".join(map(printable, lines))


def _field(value: object) -> str:
    if value is None:
        return ""
    sentences = value if isinstance(value, tuple) else [value]
    text = " ".join(printable(str(sentence))[:1000] for sentence in sentences)
    # A spreadsheet would run this as a formula. An apostrophe keeps it text.
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _commonest_mistakes(rows: Iterable[Row]) -> list[str]:
    counts = Counter(mistake for row in rows if row.verdict == "wrong" for mistake in row.mistakes)
    commonest = counts.most_common(_MOST_MISTAKES)
    return [f"  {count}: {shortened(mistake, _LONGEST)}" for mistake, count in commonest]


def _doubts(rows: Iterable[Row]) -> list[str]:
    names = defaultdict(list)
    for row in rows:
        if row.look:
            names[" ".join(row.look)].append(row.name)
    return [f"  {'; '.join(names[look])}: {shortened(look, _LONGEST)}" for look in names]

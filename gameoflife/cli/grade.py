"""check the solution and the tests in each subfolder, and write a table"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from gameoflife.cli import solution
from gameoflife.cli.output import progress_line, require_writable, save
from gameoflife.dojo.grading.table import as_csv, submissions
from gameoflife.dojo.reports.score import as_data, as_text
from gameoflife.dojo.running.function import MissingError
from gameoflife.dojo.scoring.score import score
from gameoflife.dojo.scoring.workspace import FolderError
from gameoflife.formats.errors import printable

_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel gets accents wrong.


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", type=Path, help="holds one subfolder for each submission")
    add("target", metavar="SOLUTION", help=f"{solution.TARGET_HELP}, in each subfolder")
    add("-o", "--output", metavar="FILE", help="write the CSV to this file, for a spreadsheet")
    add("--reports", metavar="DIR", type=Path, help="write a text for each student there")
    solution.configure(parser)
    parser.epilog = (
        "This runs the students' code, with your rights. It is no sandbox. "
        "The share of faults caught measures their tests, and not their design."
    )


def execute(options: Namespace) -> int:
    folders = submissions(options.folder, options.reports)
    options.target = solution.within(folders[0], options.target)
    if options.target.endswith(":"):
        raise ValueError(f"give the solution as {solution.TARGET_HELP}")
    to_file = options.output not in (None, "-")
    if options.reports:
        options.reports.mkdir(parents=True, exist_ok=True)
    if to_file:
        require_writable(options.output)  # Say so now, and not after the whole class.

    rows = []
    for number, folder in enumerate(folders, 1):
        with progress_line(prefix=f"{number} of {len(folders)}: ") as show:
            row, text = _grade(folder, options, show)
        rows.append({"name": folder.name} | row)
        if options.reports:
            save(options.reports / f"{folder.name}.txt", [text + "\n"])
    if to_file:
        save(options.output, [_BYTE_ORDER_MARK, as_csv(rows)])
    else:
        sys.stdout.write(as_csv(rows))
    return 0


def _grade(
    folder: Path, options: Namespace, show: Callable[[str], None]
) -> tuple[dict[str, object], str]:
    """A submission's row and, if reports are wanted, its text."""
    judging, misses = solution.judging(options), 3 if options.reports else 0
    try:
        result = score(folder, options.target, judging, options.timeout, show, misses)
    except MissingError as error:
        return {"verdict": "missing", "mistakes": str(error)}, printable(f"Missing: {error}.")
    except FolderError as error:
        return {"verdict": "no answer", "mistakes": str(error)}, printable(f"No answer: {error}.")
    row = as_data(result)
    if size := result.verdict.suggested_size:
        assert isinstance(row["mistakes"], list)
        row["mistakes"] = [*row["mistakes"], f"It may be meant for --size {size}."]
    return row, as_text(result) if options.reports else ""

"""check each student's solution and tests, and write a table"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from unicodedata import normalize

from gameoflife.cli import solution
from gameoflife.cli.output import progress_line, require_writable, save, tell
from gameoflife.cli.streams import drop_unwritable_output, is_closed_pipe
from gameoflife.dojo.check.solutions.function import MissingError, split_target
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.debrief.debrief import count_cycles, debrief
from gameoflife.dojo.debrief.record import read_record
from gameoflife.dojo.debrief.report import report
from gameoflife.dojo.grade.download import opened
from gameoflife.dojo.grade.entries import Entry
from gameoflife.dojo.grade.names import portable
from gameoflife.dojo.grade.report import as_csv, summary
from gameoflife.dojo.grade.row import Row, as_row, cause_of, graded
from gameoflife.dojo.grade.unused import Ran
from gameoflife.dojo.kata.design import watch_design
from gameoflife.dojo.kata.kata import check_kata, no_kata_in
from gameoflife.dojo.kata.part import FILE, FUNCTIONS
from gameoflife.dojo.mutation.report import as_text
from gameoflife.dojo.mutation.score import score
from gameoflife.dojo.outside.task import task_for
from gameoflife.dojo.submission.submission import Submission
from gameoflife.formats.errors import printable

_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel gets accents wrong.
_ONLY_A_RULE = "is a rule for one cell, so there is no generation; to grade rules, add --form rule"


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    shapes = "a download from Moodle, Canvas or Blackboard, or a folder for each student"
    add("download", metavar="FOLDER_OR_ZIP", type=Path, help=shapes)
    what = f"{solution.TARGET_HELP}, in each submission {solution.KATA_HELP}"
    # With nargs="?", argparse would refuse a SOLUTION that comes after an option.
    add("target", metavar="[SOLUTION]", help=what).required = False
    add("-o", "--output", metavar="FILE", help="write the CSV to this file, for a spreadsheet")
    add("--reports", metavar="DIR", type=Path, help="write a text for each student there")
    solution.configure(parser)
    parser.epilog = (
        "This runs the students' code, with your rights. It is no sandbox. "
        "The share of faults caught measures their tests, and not their design."
    )


def execute(options: Namespace) -> int:
    _settle(options)
    rows: list[Row] = []
    with opened(options.download, split_target(options.target)[0], options.reports) as download:
        if options.reports:
            options.reports.mkdir(parents=True, exist_ok=True)
        if options.output:
            require_writable(options.output)  # Say so now, and not after the whole class.
        try:
            for row in _rows(download.submissions, options):
                rows.append(row)
            problem = _write_table(rows, options)
        except KeyboardInterrupt:
            kept = _keep(rows, options)
            tell(f"stopped after {len(rows)} of {len(download.submissions)}; {kept}")
            raise
    print(summary(rows, download.strays), file=sys.stderr)
    if problem:
        tell(problem)
    return 2 if problem else 0


def _settle(options: Namespace) -> None:
    """Refuse bad usage here. Later, an error would only cost a row."""
    download = options.download.resolve()
    options.judging, options.is_the_kata = solution.judging(options), options.target is None
    if options.is_the_kata:
        solution.require_the_katas_options(options)
        options.target = f"{FILE}:{FUNCTIONS[0]}"
    # A full path may be that of any one student's file.
    above = Path(split_target(options.target)[0]).parents
    folders = [
        parent for parent in above if parent.is_absolute() and parent.parent.resolve() == download
    ]
    options.target = solution.within(folders[0] if folders else download / "any", options.target)
    if options.target.endswith(":"):
        raise ValueError(f"give the solution as {solution.TARGET_HELP}")
    if options.output == "-":
        options.output = None
    if options.output and Path(options.output).resolve() == download:
        raise ValueError(f"{options.output} is the download; give the table another name")


def _rows(submissions: Sequence[Entry], options: Namespace) -> Iterator[Row]:
    report_names: set[str] = set()
    for number, submission in enumerate(submissions, 1):
        with progress_line(prefix=f"{number} of {len(submissions)}: ") as show:
            judge = partial(_judge, submission.name, options, show)
            row, text = graded(submission, options.target, judge)
        try:
            if options.reports:
                save(options.reports / _report_name(row.name, report_names), [text + "\n"])
        except OSError as error:
            tell(f"no report for {row.name}: {error.strerror}")
        yield row


def _judge(
    name: str, options: Namespace, show: Callable[[str], None], folder: Path, target: str
) -> tuple[Row, str, Ran]:
    misses = 3 if options.reports else 0
    submission = Submission(folder, options.timeout)
    show("Checking the solution")
    if options.is_the_kata:
        checked = _kata(submission, split_target(target)[0], options)
        design = watch_design(submission, checked)
    else:
        # A mark must not depend on whether the starter's README was handed in.
        task = task_for(target, folder, options.judging, trusts_readme=False)
        checked, design = Checked({task: task.verdict_in(submission, explains=True)}), None
    if checked.verdict.is_of_a_rule and not options.form:
        raise MissingError(f"{target} {_ONLY_A_RULE}")
    result = score(submission, checked, show, misses)
    record = cache(partial(read_record, folder))  # It may be large, and is not always needed.
    row = as_row(name, result, design, count_cycles(submission, record()) if design else None)
    ran = Ran(checked.files, result.tests.used)
    if not options.reports:
        return row, "", ran
    look_back = partial(debrief, submission, checked=checked, design=design, show=show)
    # The debrief lists them.
    without_weak_tests = replace(result, weak=result.weak._replace(found=()))
    text = _section("report", lambda: as_text(without_weak_tests))
    past = _section("debrief", lambda: report(look_back(record()), on_one_screen=False))
    return row, f"{text}\n\n{past}", ran


def _kata(submission: Submission, file: str, options: Namespace) -> Checked:
    if checked := check_kata(submission, options.rule, explains=True, file=file):
        return checked
    raise MissingError(no_kata_in(submission, file))


def _section(title: str, write: Callable[[], str]) -> str:
    """A text that cannot be made does not cost the row."""
    try:
        return write()
    except Exception as error:
        return printable(f"There is no {title}: {cause_of(error)}.")


def _report_name(student: str, taken: set[str]) -> str:
    """Each student gets their own, even where Zoë and ZOË would be one file."""
    name = portable(f"{student}.txt")
    while (key := normalize("NFC", name).casefold()) in taken:
        name = name.removesuffix(".txt") + "_.txt"
    taken.add(key)
    return name


def _write_table(rows: list[Row], options: Namespace) -> str:
    """Nothing, or what went wrong and where the table is instead."""
    output, text = options.output, as_csv(rows, options.is_the_kata)
    try:
        if output:
            save(output, [_BYTE_ORDER_MARK, text])
        else:
            print(text, end="", flush=True)
    except OSError as error:
        if is_closed_pipe(error):
            raise
        drop_unwritable_output()
        return f"{output or 'standard output'}: {error.strerror}; {_keep(rows, options)}"
    return ""


def _keep(rows: list[Row], options: Namespace) -> str:
    """Save the rows in a new file, beside the table if possible, and say where."""
    if not rows:
        return "no row was finished"
    table, text = Path(options.output or ""), as_csv(rows, options.is_the_kata)
    beside = [table.parent] if table.suffix == ".csv" else []
    for folder in [*beside, None]:  # None is the folder for temporary files.
        with suppress(OSError):
            with NamedTemporaryFile(
                prefix="rows-", suffix=".csv", dir=folder, delete=False
            ) as file:
                file.write((_BYTE_ORDER_MARK + text).encode())
            return f"the finished rows are in {file.name}"
    print(text, end="", file=sys.stderr)
    return "no file could be written, so the finished rows are above"

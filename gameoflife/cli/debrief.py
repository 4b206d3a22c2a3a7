"""show how the code in this folder was written, and ask questions about it"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gameoflife.cli import solution
from gameoflife.cli.kata_folder import kata_folder
from gameoflife.cli.output import progress_line, require_writable, save
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.check.verdict import Verdict
from gameoflife.dojo.debrief.cards import CARDS
from gameoflife.dojo.debrief.debrief import debrief
from gameoflife.dojo.debrief.page import page
from gameoflife.dojo.debrief.record import read_record
from gameoflife.dojo.debrief.report import as_data, report
from gameoflife.dojo.kata.design import watch_design
from gameoflife.dojo.outside.task import FreeTask
from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.workspace import FolderError


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "target", nargs="?", metavar="SOLUTION", help=f"{solution.TARGET_HELP} {solution.KATA_HELP}"
    )
    add("--card", choices=CARDS, metavar="NAME", help=f"what breaks a card: {', '.join(CARDS)}")
    add("-o", "--output", metavar="FILE.html", help="also write a page, to show or to print")
    add("--json", action="store_true", help="print the debrief as JSON")
    solution.configure(parser)


def execute(options: Namespace) -> int:
    if options.output is not None:
        if not options.output.lower().endswith((".html", ".htm")):
            raise ValueError("the page needs a name that ends in .html, such as debrief.html")
        require_writable(options.output)
    folder = kata_folder()
    if options.target and folder != Path.cwd():
        options.target = str(Path.cwd() / options.target)
    submission, record = Submission(folder, options.timeout), read_record(folder)
    with progress_line() as show:
        checked = _checked(submission, options)
        design = watch_design(submission, checked) if checked and checked.is_the_kata else None
        result = debrief(submission, record, checked, design, options.card, show)
    if options.output:
        save(options.output, [page(result)])
    if options.json:
        print(json.dumps(as_data(result), indent=2))
    else:
        print(report(result, on_one_screen=True))
    return 0


def _checked(submission: Submission, options: Namespace) -> Checked | None:
    """A folder may be too large to copy. Its record can still be read, and the review says why."""
    try:
        return solution.checked_if_there(submission, options, explains=False)
    except FolderError:
        if not options.target:
            return None
        task = FreeTask(
            solution.within(submission.folder, options.target), solution.judging(options)
        )
        return Checked({task: Verdict("no answer", task.target)})

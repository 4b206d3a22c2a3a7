"""The options that say how to judge a solution. Several commands take them."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gameoflife import CONWAY, Unbounded, World
from gameoflife.catalogue.boundaries import choose_boundary
from gameoflife.catalogue.placing import read_size
from gameoflife.catalogue.rules import choose_rule
from gameoflife.cli.arguments import between, parsed_by
from gameoflife.cli.source import BOUNDARY_HELP, RULE_HELP
from gameoflife.dojo.check.questions.options import LONGEST_SIDE, Options, Sizes
from gameoflife.dojo.check.solutions.function import split_target
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.kata.kata import check_kata, no_kata_in
from gameoflife.dojo.kata.part import FILE, FUNCTIONS
from gameoflife.dojo.outside.evidence import FORM_NAMES
from gameoflife.dojo.outside.task import task_for
from gameoflife.dojo.submission.submission import Submission
from gameoflife.formats.errors import quote

TARGET_HELP = "FILE.py:FUNCTION or FILE.py:CLASS.METHOD"
KATA_HELP = "(default: each part of the kata in life.py)"


def configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        "To use --boundary, --size or --form, name a SOLUTION. "
        "This runs the code that it is given, with your rights. It is no sandbox."
    )
    add = parser.add_argument
    default = "(default: dead, or unbounded for coordinate pairs)"
    add("--boundary", type=parsed_by(choose_boundary), help=f"{BOUNDARY_HELP} {default}")
    add("--rule", type=parsed_by(choose_rule), default=CONWAY, help=f"{RULE_HELP} (default: life)")
    add("--size", type=parsed_by(_read_sizes), help="ROWSxCOLUMNS or square: try only such grids")
    configure_calling(parser)


def configure_calling(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--form",
        type=parsed_by(_read_form),
        metavar="NAME",
        help=f"what the solution takes: {', '.join(FORM_NAMES)}; or with its cells, as lists:0,255",
    )
    parser.add_argument(
        "--timeout",
        type=between(float, 0.01, 3600),
        default=5,
        metavar="SECONDS",
        help="for importing the solution, and for each of its answers (default: 5)",
    )


def judging(options: Namespace) -> Options:
    if options.boundary is Unbounded:
        if options.size:
            raise ValueError("the unbounded plane has no size; leave out --size")
        World([], rule=options.rule)  # This refuses B0.
    if (options.form or "").startswith("board") and options.size in (None, "square"):
        raise ValueError("--form board needs --size, since pairs do not say how large the board is")
    return Options(options.boundary, options.rule, options.size, options.form)


def require_the_katas_options(options: Namespace) -> None:
    for flag in "boundary", "size", "form":
        if getattr(options, flag):
            example = f"such as {FILE}:{FUNCTIONS[0]}"
            raise ValueError(
                f"the kata says which grids it takes; with --{flag}, name your SOLUTION, {example}"
            )


def checked_if_there(submission: Submission, options: Namespace, explains: bool) -> Checked | None:
    """The solution that is named, or else the kata. None if the folder has no kata."""
    if options.target:
        task = task_for(
            within(submission.folder, options.target), submission.folder, judging(options)
        )
        return Checked({task: task.verdict_in(submission, explains)})
    if kata := check_kata(submission, options.rule, explains):
        require_the_katas_options(options)
    return kata


def checked(submission: Submission, options: Namespace) -> Checked:
    if found := checked_if_there(submission, options, explains=True):
        return found
    raise ValueError(f"{no_kata_in(submission)}; name your solution, as {TARGET_HELP}")


def within(folder: Path, target: str) -> str:
    """The target with its file counted from the folder, so that it holds in a copy too."""
    file, name = split_target(target)
    if not file.endswith(".py"):
        raise ValueError(f"{target} is not Python; give {TARGET_HELP}")
    path = Path(file).resolve() if Path(file).is_absolute() else folder.resolve() / file
    path = Path(os.path.normpath(path))
    if not path.is_relative_to(folder.resolve()):
        raise ValueError(f"{file} must be inside the folder that holds the tests")
    return f"{path.relative_to(folder.resolve()).as_posix()}:{name}"


def _read_form(text: str) -> str:
    if text.partition(":")[0] not in FORM_NAMES:
        raise ValueError(f"there is no form {quote(text)}; choose from {', '.join(FORM_NAMES)}")
    return text


def _read_sizes(text: str) -> Sizes:
    if text == "square":
        return "square"
    size = read_size(text)
    if max(size) > LONGEST_SIDE:
        raise ValueError(f"a side can be at most {LONGEST_SIDE} cells long")
    return size

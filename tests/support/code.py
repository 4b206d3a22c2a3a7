"""A pair's code, with a mark on each line that should be found."""

from textwrap import dedent

from gameoflife.dojo.submission.submission import Submission
from gameoflife.dojo.submission.suite import NO_TESTS

from support.solutions import write_files


def submission_of(files, folder):
    write_files({name: dedent(source) for name, source in files.items()}, folder)
    return Submission(folder)


def code_of(files, folder):
    """For a test of what is only read. It is spared a run of pytest."""
    submission = submission_of(files, folder)
    submission.tests = NO_TESTS
    return submission


def marked(source):
    """The numbers of the lines that end in `# <`, each as often as it has a `<`."""
    marks = [line.partition("  # ")[2] for line in source.splitlines()]
    return [number for number, mark in enumerate(marks, 1) for _ in range(mark.count("<"))]

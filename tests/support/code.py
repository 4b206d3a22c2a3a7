"""A pair's code, with a mark on each line that should be found."""

from textwrap import dedent

from gameoflife.dojo.review.code import read_code

from support.solutions import write_files


def code_of(files, folder):
    write_files({name: dedent(source) for name, source in files.items()}, folder)
    return read_code(folder)


def marked(source):
    """The numbers of the lines that end in `# <`, each as often as it has a `<`."""
    marks = [line.partition("  # ")[2] for line in source.splitlines()]
    return [number for number, mark in enumerate(marks, 1) for _ in range(mark.count("<"))]

"""A pair may type a command in a folder below their kata, such as tests."""

from pathlib import Path

from gameoflife.cli.output import tell
from gameoflife.dojo.debrief.recorder import RECORD
from gameoflife.dojo.kata.part import FILE


def kata_folder() -> Path:
    """This one, unless it has no work of its own and one above has a record of test runs."""
    here = Path.cwd()
    above = [folder for folder in here.parents if (folder / RECORD).is_dir()]
    if not above or (here / FILE).is_file() or (here / RECORD).is_dir():
        return here
    tell(f"using the kata in {above[0]}")
    return above[0]

"""The project's Markdown pages, and the code that they lead a reader to write."""

import re
import sys
from difflib import ndiff
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
WALKTHROUGH = ROOT / "gameoflife/dojo/exercises/walkthrough.md"
MODEL = ["cell", "position", "neighbourhood", "rule", "boundary", "world"]  # in reading order
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text("utf-8"), re.DOTALL)


def sections(page):
    """The text under each second-level heading, with that heading."""
    return re.split(r"(?m)^(?=## )", PAGES[page].read_text("utf-8"))[1:]


def lines_added(before, after):
    """A changed line counts too."""
    return sum(line.startswith("+") for line in ndiff(before.splitlines(), after.splitlines()))


def module_from(source):
    # Dataclasses look their module up by name.
    module = sys.modules["learners_module"] = ModuleType("learners_module")
    exec(source, vars(module))
    return module

"""The code on the design page is real, and each recipe works as it is written."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gameoflife
from gameoflife import Position

from support.commands import ENVIRONMENT, PLAIN_PYTEST
from support.documents import DOCS, MODEL, ROOT, blocks

PAGE = (DOCS / "design.md").read_text("utf-8")
CELL_AT, MOEBIUS, DRAWING = blocks("design.md", "python")

AT_THE_JOIN = "*....\n*....\n*....\n.....\n"
UPSIDE_DOWN = [".....", "**...", "....*", "....."]


def quoted(before):
    """What the page says after some words, up to a comment or a backtick."""
    [text] = re.findall(rf"{before}([^#`]*)", PAGE)
    return text


def python(arguments, folder):
    command = [sys.executable, *arguments.split()]
    environment = ENVIRONMENT | PLAIN_PYTEST
    run = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE)
    return run.stdout.decode("utf-8", "replace")


def test_the_model_is_quoted_truly():
    assert CELL_AT in (ROOT / "gameoflife/world.py").read_text("utf-8")


@pytest.mark.parametrize("name", MODEL)
def test_the_page_on_python_has_each_library_name_decorator_and_special_method(name):
    source = (ROOT / f"gameoflife/{name}.py").read_text("utf-8")
    imports = re.findall(r"(?m)^(?:from (?!gameoflife)\S+ )?import (.*)", source)
    used = re.findall(r"\w+", " ".join(imports)) + re.findall(r"@\w+|__\w+__", source)

    assert set(used) <= set(re.findall(r"@?\w+", (DOCS / "python.md").read_text("utf-8")))


def test_the_drawn_corners_are_what_each_boundary_answers():
    names, *lines = [line.split() for line in quoted("```text\nThe grid").splitlines()]
    letters = {(y, x): lines[y][x] for y in range(3) for x in range(4)} | {None: "."}
    boundaries = [getattr(gameoflife, name)(rows=3, columns=4) for name in names]

    seen = [
        [letters[boundary.resolve(Position(y, x))] for boundary in boundaries for x in (-1, 0, 1)]
        for y in (-1, 0, 1)
    ]

    assert seen == [line[4:] for line in lines]


def test_the_moebius_strip_joins_left_and_right_upside_down(cli):
    Path("moebius.py").write_text(MOEBIUS, "utf-8")

    assert cli("run - " + quoted("gameoflife serve "), stdin=AT_THE_JOIN).out.split() == UPSIDE_DOWN


@pytest.mark.slow
@pytest.mark.parametrize(
    ("twist", "summary"),
    [("self.rows - 1 - ", " 23 passed"), ("", " 9 failed, 14 passed")],
    ids=["as-written", "without-its-twist"],
)
def test_the_drawing_puts_the_strip_under_test(tmp_path, twist, summary):
    shutil.copytree(ROOT / "tests", tmp_path / "tests", ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "moebius.py").write_text(MOEBIUS.replace("self.rows - 1 - ", twist), "utf-8")
    with (tmp_path / quoted("\nIn `(?=tests/)")).open("a", encoding="utf-8") as rings:
        rings.write(DRAWING)

    assert summary in python("-m pytest " + quoted("python tests/run.py "), tmp_path)


@pytest.mark.slow
def test_an_entry_in_the_catalogue_gives_the_strip_a_short_name(tmp_path):
    shutil.copytree(Path(gameoflife.__file__).parent, tmp_path / "gameoflife")
    catalogue, start = tmp_path / "gameoflife/catalogue/boundaries.py", "BOUNDARIES = {"
    edited = catalogue.read_text("utf-8").replace(start, MOEBIUS + start + quoted("the entry `"))
    catalogue.write_text(edited, "utf-8")
    (tmp_path / "grid.txt").write_text(AT_THE_JOIN, "utf-8")

    assert python("-m gameoflife run grid.txt --boundary moebius", tmp_path).split() == UPSIDE_DOWN

"""A part of the package imports only from the parts before it, and from the standard library."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import gameoflife

from support.commands import ENVIRONMENT
from support.documents import DOCS, MODEL, ROOT

PACKAGE = Path(gameoflife.__file__).parent
STANDARD_LIBRARY = {*sys.stdlib_module_names, "annotationlib"}  # That one came with Python 3.14.
ORDER = [
    *MODEL,
    "__init__",
    "bitboard",
    "fate",
    "formats",
    "catalogue",
    "ui",
    "dojo",
    "cli",
    "__main__",
]


DOJO = [
    "wording",
    "process",
    "submission",
    "exercises",
    "check",
    "kata",
    "outside",
    "debrief",
    "mutation",
    "grade",
]
DOJO_FILES = [file for file in PACKAGE.glob("dojo/*/**/*.py") if file.parts[-3] != "exercises"]


def imports_of(file):
    """The dotted name of all that a file imports."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def test_each_part_imports_only_from_those_before_it():
    files = [file for file in PACKAGE.rglob("*.py") if file.parts[-3] != "exercises"]
    assert files
    for file in files:
        part = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for name in imports_of(file):
            top, second, *_ = [*name.split("."), ""]
            if top == "gameoflife":
                source = second if second in ORDER else "__init__"
                assert ORDER.index(source) <= ORDER.index(part), f"{file} imports {name}"
            else:
                assert top in STANDARD_LIBRARY, f"{file} imports {name}"


def test_the_model_is_alone_at_the_top_of_the_package():
    assert {file.stem for file in PACKAGE.glob("*.py")} == {*MODEL, "__init__", "__main__"}


def test_each_folder_of_the_dojo_imports_only_from_those_before_it():
    assert {path.stem for path in (PACKAGE / "dojo").glob("[a-z]*")} == set(DOJO)
    for file in DOJO_FILES:
        part = file.relative_to(PACKAGE / "dojo").parts[0]
        for source in re.findall(r"gameoflife\.dojo\.(\w+)", " ".join(imports_of(file))):
            assert DOJO.index(source) <= DOJO.index(part), f"{file} imports {source}"


def test_the_map_for_contributors_shows_each_part_of_the_dojo_in_that_order():
    page = (DOCS / "contributing.md").read_text("utf-8")
    table = page.partition("| In `dojo` |")[2].partition("\n\n")[0]

    assert re.findall(r"(?m)^\| `(\w+)", table) == DOJO


def test_no_two_classes_of_the_dojo_share_a_name():
    sources = b"".join(file.read_bytes() for file in DOJO_FILES)
    names = Counter(re.findall(rb"(?m)^class (\w+)", sources))

    assert [name for name, count in names.items() if count > 1] == []


def test_only_the_questions_ask_whether_a_world_is_a_grid_or_the_plane():
    askers = {
        file.parent.name
        for file in DOJO_FILES
        if re.search(rb"\bUnbounded\b|isinstance\([\w.]+, Bounded", file.read_bytes())
    }

    assert askers == {"questions"}


def test_only_the_world_asks_whether_a_boundary_is_finite():
    """That is for B0. All other code needs rows and columns, and so it asks for a `Bounded`."""
    question = re.compile(rb"(?<!bitboard)\.finite\b")
    askers = [file.name for file in PACKAGE.rglob("*.py") if question.search(file.read_bytes())]

    assert askers == ["world.py"]


def test_importing_the_package_loads_the_model_alone(tmp_path):
    command = [sys.executable, "-c", "import gameoflife, sys; print(*sys.modules)"]
    loaded = subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT, encoding="utf-8")

    assert set(re.findall(r"gameoflife\.(\S+)", loaded)) == set(MODEL)


@pytest.mark.parametrize("name", MODEL)
def test_the_model_names_no_side_asks_no_kind_and_prints_nothing(name):
    tree = ast.parse((PACKAGE / f"{name}.py").read_bytes())
    names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(tree)}

    assert not names & {"top", "bottom", "left", "right", "isinstance", "type", "print", "open"}


def test_the_katas_own_path_never_loads_the_code_for_other_peoples_programs(tmp_path):
    command = [sys.executable, "-c", "import gameoflife.cli.next, sys; print(*sys.modules)"]
    loaded = subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT, encoding="utf-8")

    assert "gameoflife.dojo.kata.part" in loaded
    assert "gameoflife.dojo.outside" not in loaded


def test_no_test_is_skipped_for_its_system_since_tox_allows_no_skip():
    skip = re.compile(rb"skipif\((os\.name|sys\.platform)")

    assert [file for file in ROOT.glob("tests/**/*.py") if skip.search(file.read_bytes())] == []

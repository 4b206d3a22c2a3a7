"""All that a student handed in is used, or named in their report."""

import pytest

from support.downloads import zipped
from support.staging import stage


def test_tests_in_a_zip_beside_the_solution_are_used(ann):
    kata, files = stage(ann("life.py", contents={"tests.zip": zipped({"test_life.py": "own"})}))

    assert (files, kata.doubts) == ({"life.py": "life.py", "test_life.py": "own"}, ())


def test_a_zip_in_a_zip_is_opened(ann):
    inner = zipped({"hw.zip": zipped({"life.py": "work"})})

    assert stage(ann(contents={"all.zip": inner}))[1] == {"life.py": "work"}


def test_a_fourth_zip_inside_three_stays_closed(ann):
    data = zipped({"test_life.py": ""})
    for _ in range(3):
        data = zipped({"a.zip": data})

    kata, _ = stage(ann("life.py", contents={"a.zip": data}))

    assert kata.doubts == ("Not graded: a.zip/a.zip/a.zip/a.zip is inside too many other zips.",)


def test_a_zip_of_data_is_there_both_closed_and_open(ann):
    kata, files = stage(ann("life.py", contents={"data.zip": zipped({"glider.txt": ""})}))

    assert (set(files), kata.doubts) == ({"life.py", "data.zip", "glider.txt"}, ())


def test_a_damaged_zip_beside_the_solution_is_in_doubt(ann):
    kata, _ = stage(ann("life.py", "tests.zip"))

    assert kata.doubts == ("Not graded: tests.zip is damaged, or is not a zip.",)


def test_files_that_neither_the_solution_nor_a_test_needs_are_named(ann):
    contents = {
        "life.py": "import rules",
        "rules.py": "from model import cell",
        "test_life.py": "open('data/glider.txt')",
    }
    needed = ["model/__init__.py", "model/cell.py", "data/glider.txt", "conftest.py", "pytest.ini"]

    kata, _ = stage(ann(*needed, "gui.py", "essay.pdf", ".gitignore", contents=contents))

    assert (kata.notes, kata.doubts) == (("Not graded: essay.pdf, gui.py.",), ())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("final.py", "def step(grid): ..."),
        ("life.py.txt", "def step(grid): ..."),
        ("test_life", "def test_it(): ..."),
        ("work.ipynb", "{}"),
        ("work.RAR", ""),
        ("work.tar.gz", ""),
    ],
)
def test_a_file_that_may_hold_the_real_work_is_in_doubt(ann, name, text):
    kata, _ = stage(ann("life.py", contents={name: text}))

    assert kata.doubts == (f"Not graded, but may hold a solution or tests: {name}.",)


@pytest.mark.parametrize(
    "contents",
    [
        {"test_life.py": "def step(grid): ..."},
        {"test_life.py": "from final import step", "final.py": "def step(grid): ..."},
    ],
    ids=["in the tests", "imported by the tests"],
)
def test_a_second_solution_that_only_the_tests_know_is_in_doubt(ann, contents):
    kata, _ = stage(ann("life.py", contents=contents))

    assert kata.doubts == (f"There is another step in {[*contents][-1]}. It was not graded.",)


@pytest.mark.parametrize(
    "contents",
    [
        {"life.py": "from rules import step", "rules.py": "def step(grid): ..."},
        {"life.py": "", "README.md": "def step(grid): ..."},
        {"life.py": "", "gui.py": "class Window:\n    def step(self): ..."},
    ],
    ids=["imported", "explained", "a method"],
)
def test_a_function_of_that_name_may_be_no_second_solution(ann, contents):
    assert stage(ann(contents=contents))[0].doubts == ()

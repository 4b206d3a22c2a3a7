"""Which files are read, and which of them are the pair's design."""

import ast

import pytest

from gameoflife.dojo.debrief.design import design_of
from gameoflife.dojo.debrief.recorder import NOT_SOURCE, read_sources

from support.code import code_of, submission_of


def classes_in(files, folder):
    design = design_of(code_of(files, folder))
    return [file.finding(node) for file, node in design if isinstance(node, ast.ClassDef)]


def test_a_file_that_does_not_parse_is_named_and_the_rest_is_read(tmp_path):
    code = code_of({"a.py": "x = 1\ndef f(:", "b.py": "x = 1"}, tmp_path)

    assert [file.name for file in code.files] == ["b.py"]
    assert code.unread == ["a.py:2: invalid syntax"]


@pytest.mark.parametrize(
    "source",
    [b"x = 1\0", b"x = '\xe9'", b"x = " + b"-" * 100_000 + b"1", b"#" * 2**21],
    ids=["null", "not-utf-8", "too-deep", "too-large"],
)
def test_a_file_that_cannot_be_used_costs_that_file_alone(tmp_path, source):
    (tmp_path / "odd.py").write_bytes(source)

    code = code_of({"life.py": "x = 1"}, tmp_path)

    assert [file.name for file in code.files] == ["life.py"]
    assert [line.partition(":")[0] for line in code.unread] == ["odd.py"]


def test_a_file_from_notepad_gives_the_same_lines(tmp_path):
    (tmp_path / "life.py").write_bytes(b"\xef\xbb\xbfclass A: ...\r\n\x0c\r\nclass B: ...\r\n")

    classes = classes_in({}, tmp_path)

    assert [(it.line, it.code) for it in classes] == [(1, "class A: ..."), (3, "class B: ...")]


def test_reading_gives_no_warning_about_the_learners_code(tmp_path, recwarn):
    assert code_of({"life.py": r"x = '\d'"}, tmp_path).files
    assert not recwarn


def test_environments_and_hidden_folders_are_not_read(tmp_path):
    others = [
        "env/pyvenv.cfg",
        "env/lib/a.py",
        ".gameoflife-record/a.py",
        "build/a.py",
        "._life.py",
    ]

    code = code_of(dict.fromkeys(["src/life.py", *others], ""), tmp_path)

    assert [file.name for file in code.files] == ["src/life.py"]


def test_a_folder_with_too_many_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.submission.submission.MOST_FILES", 2)

    with pytest.raises(ValueError, match=r"too large for a kata \(over 2 Python files\)"):
        code_of(dict.fromkeys(["a.py", "b.py", "c.py"], ""), tmp_path).names  # noqa: B018


def test_the_recorder_keeps_the_same_python_files(tmp_path):
    folders = [*NOT_SOURCE.split(), ".hidden", "env", "src", "tests/inner"]
    files = dict.fromkeys([f"{folder}/lib/a.py" for folder in folders] + ["env/pyvenv.cfg"], "")

    names = code_of(files, tmp_path).names

    assert names == ["src/lib/a.py", "tests/inner/lib/a.py"] == list(read_sources(tmp_path))


@pytest.mark.parametrize(
    "name", ["conftest.py", "tests/grids.py", "a/test/b.py", "edge_tests.py", "LifeTest.py"]
)
def test_a_file_in_which_pytest_finds_nothing_is_for_the_tests_if_its_name_says_so(tmp_path, name):
    assert code_of({}, tmp_path).is_for_tests(name)


@pytest.mark.parametrize("name", ["latest.py", "contest/life.py", "testament.py"])
def test_the_letters_of_test_inside_another_word_say_nothing(tmp_path, name):
    assert not code_of({}, tmp_path).is_for_tests(name)


@pytest.mark.slow
def test_a_file_of_any_name_is_for_the_tests_if_pytest_finds_one_there(tmp_path, plain_pytest):
    settings = {"pytest.ini": "[pytest]\npython_files = *.py\naddopts = --doctest-modules"}
    files = {"life.py": '""">>> 1\n1"""', "spec.py": "def test_it(): pass"}

    submission = submission_of(settings | files, tmp_path)

    assert list(filter(submission.is_for_tests, submission.names)) == ["spec.py"]


def test_tests_the_adapter_and_the_recorder_are_no_part_of_the_design(tmp_path):
    files = dict.fromkeys(["tests/helpers.py", "adapter.py", "conftest.py"], "class Other: ...")
    files["life.py"] = """
        import unittest
        class World: ...
        class Blinker(unittest.TestCase): ...
        class TestBlock: ...
        if __name__ == "__main__":
            class Demo: ...
        """

    assert [found.name for found in classes_in(files, tmp_path)] == ["World"]

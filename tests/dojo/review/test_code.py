"""Which files are read, and which of them are the pair's design."""

import pytest

from gameoflife.dojo.review.code import read_code
from gameoflife.dojo.review.shape import shape_of

from support.code import code_of


def test_a_file_that_does_not_parse_is_named_and_the_rest_is_read(tmp_path):
    code = code_of({"a.py": "x = 1\ndef f(:", "b.py": "x = 1"}, tmp_path)

    assert [file.name for file in code.files] == ["b.py"]
    assert code.unread == ("a.py:2: invalid syntax",)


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

    classes = shape_of(read_code(tmp_path)).classes

    assert [(it.line, it.code) for it in classes] == [(1, "class A: ..."), (3, "class B: ...")]


def test_reading_gives_no_warning_about_the_learners_code(tmp_path, recwarn):
    code_of({"life.py": r"x = '\d'"}, tmp_path)

    assert not recwarn


def test_environments_and_hidden_folders_are_not_read(tmp_path):
    others = ["env/pyvenv.cfg", "env/a.py", ".gameoflife-record/a.py", "build/a.py", "._life.py"]

    code = code_of(dict.fromkeys(["src/life.py", *others], ""), tmp_path)

    assert [file.name for file in code.files] == ["src/life.py"]


def test_a_folder_with_too_many_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.review.code._MOST_FILES", 2)

    with pytest.raises(ValueError, match=r"too large for a kata \(over 2 Python files\)"):
        code_of(dict.fromkeys(["a.py", "b.py", "c.py"], ""), tmp_path)


def test_tests_the_adapter_and_the_recorder_are_no_part_of_the_design(tmp_path):
    others = ["test_life.py", "life_test.py", "tests/helpers.py", "adapter.py", "conftest.py"]
    files = dict.fromkeys(others, "class Other: ...")
    files["acceptance.py"] = "import life\nclass Other: ...\ndef test_it(): ..."
    files["life.py"] = """
        import unittest
        class World: ...
        class Blinker(unittest.TestCase): ...
        class TestBlock: ...
        if __name__ == "__main__":
            class Demo: ...
        """

    assert [it.name for it in shape_of(code_of(files, tmp_path)).classes] == ["World"]

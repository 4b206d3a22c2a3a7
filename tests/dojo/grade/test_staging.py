import os
from pathlib import Path

import pytest

from gameoflife.dojo.grade.entries import Entry
from gameoflife.dojo.grade.staging import staged

from support.downloads import encrypted, zipped
from support.staging import from_a_site, stage, why_missing


def test_a_folder_as_it_was_asked_for_is_copied_as_it_is_and_is_gone_afterwards(ann):
    names = ["life.py", "tests/test_life.py", "pytest.ini", ".gameoflife-record/1"]

    kata, files = stage(ann(*names))

    assert files == {name: name for name in names}
    assert (kata.folder.name, kata.solution, kata.notes, kata.doubts) == ("ann", "life.py", (), ())
    assert not kata.folder.exists()


def test_a_script_that_the_tests_run_can_still_be_run(ann):
    submission = ann("life.py", "run.sh")
    (submission.content / "run.sh").chmod(0o755)

    with staged(submission, "life.py:step") as kata:
        assert os.access(kata.folder / "run.sh", os.X_OK)


@pytest.mark.parametrize(
    "name",
    [
        "Life (1).py",
        "life-1.py",
        "life(2)-1.py",
        "LIFE.py",
        "a/b/life.py",
        "a/life-12.py",
        "life-0f8fad5b-d9cb-469f-a165-70867728950e.py",
    ],
)
def test_another_name_or_place_is_taken_as_the_solution_and_the_student_is_told(ann, name):
    kata, files = stage(ann(name))

    assert files == {"life.py": name}
    assert kata.notes == (f"{name} was taken as life.py.",)


def test_other_python_files_lose_their_numbers_too_unless_that_means_choosing(ann):
    _, files = stage(ann("life-1.py", "board (1).py", "a.py", "a-1.py", "b-1.py", "b-2.py"))

    assert set(files) == {"life.py", "board.py", "a.py", "a-1.py", "b-1.py", "b-2.py"}


def test_an_inner_zip_is_opened_and_meets_the_files_beside_it(ann):
    inner = zipped({"hw/life.py": "one", "hw/tests/test_a.py": "two", "__MACOSX/hw/life.py": ""})

    kata, files = stage(ann("test_b.py", contents={"hw.ZIP": inner}))

    assert files == {"life.py": "one", "tests/test_a.py": "two", "test_b.py": "test_b.py"}
    assert kata.notes[0] == "hw.ZIP/hw/life.py was taken as life.py."


def test_tests_beside_the_solutions_folder_come_along(ann):
    _, files = stage(ann("hw/src/life.py", "hw/tests/test_life.py", "hw/pytest.ini"))

    assert set(files) == {"life.py", "tests/test_life.py", "pytest.ini"}


@pytest.mark.parametrize(
    ("name", "line", "solution"),
    [
        ("hw/kata/life.py", "from kata.life import step", "kata/life.py"),
        ("hw/kata/life.py", "from kata import life", "kata/life.py"),
        ("hw/kata/life.py", "# import kata", "life.py"),
        ("hw/life/life.py", "from life import step", "life.py"),
        ("hw/life/life.py", "from life.life import step", "life/life.py"),
        ("hw/life/life.py", "from life import life", "life/life.py"),
        ("hw/Life (1).py", "\ufeffimport Life", "Life.py"),
        ("hw/Life (1).py", "import life", "life.py"),
    ],
)
def test_the_solution_lies_where_the_students_own_imports_look(ann, name, line, solution):
    kata, files = stage(ann(name, contents={"hw/test_life.py": line}))

    assert kata.solution == solution
    assert files == {solution: name, "test_life.py": line}


def test_imports_are_read_beside_a_comment_that_is_not_utf_8(ann):
    test = "# café\nimport kata.life".encode("cp1252")

    with staged(ann("kata/life.py", contents={"test_life.py": test}), "life.py:step") as kata:
        assert kata.solution == "kata/life.py"


@pytest.mark.parametrize(
    ("name", "solution"), [("hw/src/life.py", "src/life.py"), ("hw/Life (1).py", "life.py")]
)
def test_the_folder_that_was_recorded_keeps_its_shape_and_its_record(ann, name, solution):
    record = {"hw/.gameoflife-record/life.py": "", "hw/.gameoflife-record/runs.zip": ""}

    kata, files = stage(ann(name, contents=record))

    assert kata.solution == solution
    assert set(files) == {solution, ".gameoflife-record/life.py", ".gameoflife-record/runs.zip"}


def test_a_solution_is_taken_from_a_hidden_folder_if_it_was_asked_for_there(ann):
    assert list(stage(ann(".kata/life.py"), ".kata/life.py")[1]) == [".kata/life.py"]


def test_a_solution_that_was_asked_for_in_a_folder_is_looked_for_in_one(ann):
    _, files = stage(ann("hw/Kata/life-1.py", "hw/life.py"), "kata/life.py")

    assert files == {"kata/life.py": "hw/Kata/life-1.py", "life.py": "hw/life.py"}


def test_no_solution_is_taken_from_an_environment_or_a_hidden_folder(ann):
    _, files = stage(ann("hw/life.py", "env/pyvenv.cfg", "env/lib/life.py", ".history/life.py"))

    assert files["life.py"] == "hw/life.py"


def test_a_file_whose_name_the_disk_cannot_tell_apart_does_not_replace_the_solution(tmp_path):
    submission = from_a_site(tmp_path, {"a_b.py": "solution", "a?b.py": "other"})

    assert stage(submission, "a_b.py")[1] == {"a_b.py": "solution"}


@pytest.mark.parametrize(
    ("names", "found"),
    [
        ([], "nothing"),
        (["venv/pyvenv.cfg"], "venv"),
        (["a.pdf", "life.ipynb", ".gitignore"], "life.ipynb, a.pdf"),
        ([*"abcdefghi", "z.py"], "z.py, a, b, c, d, e, f, g and 2 more"),
    ],
)
def test_without_a_solution_it_says_what_was_there_instead(ann, names, found):
    assert why_missing(ann(*names)) == f"there is no file life.py; found: {found}"


def test_what_was_there_includes_what_an_inner_zip_holds(ann):
    submission = ann(contents={"hw.zip": zipped({"Life.java": ""})})

    assert why_missing(submission).endswith("found: hw.zip, hw.zip/Life.java")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK", "is damaged, or is not a zip"), (encrypted({"life.py": ""}), "is encrypted")],
    ids=["damaged", "encrypted"],
)
def test_an_inner_zip_that_is_refused_leaves_the_solution_missing(ann, data, cause):
    assert why_missing(ann(contents={"hw.zip": data})) == f"hw.zip {cause}"


HUNDREDS = [f"data/{number}/soup.txt" for number in range(100, 201)]


def test_hundreds_of_data_files_are_left_out_and_all_else_is_kept(ann, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.grade.layout.MOST_FILES", 200)
    kept = ["life.py", "test_life.py", "glider.txt", "data/load.py"]

    kata, files = stage(ann(*kept, *HUNDREDS))

    assert set(files) == set(kept)
    assert kata.doubts[0].startswith(
        "Left out, since the folder is too large for a kata: data/100/"
    )


def test_a_large_file_is_left_out_but_never_the_solution_or_the_record(ann, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.grade.layout.MOST_MEGABYTES", 1)
    large = dict.fromkeys(["life.py", "log.txt", ".gameoflife-record/runs"], bytes(2**20))

    _, files = stage(ann("glider.txt", contents=large))

    assert set(files) == {"life.py", "glider.txt", ".gameoflife-record/runs"}


def test_nothing_is_left_out_of_a_folder_that_scoring_takes(ann):
    _, files = stage(ann("life.py", *HUNDREDS, contents={"log.txt": bytes(2**20)}))

    assert len(files) == 103


def test_no_name_leads_out_of_the_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    source = Path(__file__)

    kata, files = stage(Entry("..", [Entry("life.py", source), Entry("..", [Entry("a", source)])]))

    assert set(files) == {"life.py", "._/a"}
    assert kata.folder.name == "._"
    assert list(tmp_path.iterdir()) == []

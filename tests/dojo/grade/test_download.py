from pathlib import Path

import pytest

from gameoflife.dojo.grade.download import opened
from gameoflife.dojo.grade.entries import files_in

from support.downloads import zipped
from support.solutions import write_files


@pytest.fixture(params=["folder", "zip"])
def download(request, tmp_path):
    """Makes a download that holds empty files with these names."""

    def make(*names):
        files, path = dict.fromkeys(names, ""), tmp_path / "download"
        if request.param == "zip":
            path.write_bytes(zipped(files))
        else:
            write_files(files, path)
        return path

    return make


def students(path, reports=None):
    with opened(path, "life.py", reports) as found:
        return {it.name: [str(file.path) for file in files_in(it)] for it in found.submissions}


def strays(path):
    with opened(path, "life.py") as found:
        return found.strays


def test_each_folder_is_a_student_in_order_of_name(download):
    path = download("bob/life.py", "Zoë/kata/life.py", "ann/notes.txt", ".hidden/life.py")

    assert list(students(path).items()) == [
        ("Zoë", ["kata/life.py"]),
        ("ann", ["notes.txt"]),
        ("bob", ["life.py"]),
    ]


def test_moodles_folders_keep_their_names(download):
    path = download("Zoë Li_12_assignsubmission_file/life.py")

    assert students(path) == {"Zoë Li_12_assignsubmission_file": ["life.py"]}


def test_moodles_flat_names_keep_namesakes_apart(download):
    path = download(
        "Zoë Li_12_assignsubmission_file_life.py",
        "Zoë Li_12_assignsubmission_file_test_life.py",
        "Zoë Li_34_assignsubmission_file_hw_1_2_final.zip",
        "Zoë Li_34_assignsubmission_onlinetext_onlinetext.html",
    )

    assert students(path) == {
        "Zoë Li_12": ["life.py", "test_life.py"],
        "Zoë Li_34": ["hw_1_2_final.zip", "onlinetext.html"],
    }


def test_canvas_gives_one_row_to_a_student_who_was_partly_late(download):
    path = download("liann_12_901_test_life.py", "liann_LATE_12_902_life-1.py", "liann_34_903_a.py")

    assert students(path) == {"liann_12": ["life-1.py", "test_life.py"], "liann_34": ["a.py"]}


def test_blackboard_gives_user_names_whole_and_a_row_for_a_receipt_alone(download):
    path = download(
        "HW_1_ann_li_attempt_2026-01-31-09-15-40.txt",
        "HW_1_ann_li_attempt_2026-01-31-09-15-40_life.py",
        "HW_1_al_li_attempt_2026-01-31-10-00-00.txt",
    )

    assert students(path) == {"al_li": ["receipt.txt"], "ann_li": ["life.py", "receipt.txt"]}


def test_blackboard_with_one_student_cuts_nothing_from_the_user_name(download):
    path = download("Life_ann_li_attempt_2026-01-31-09-15-40_life.py")

    assert students(path) == {"ann_li": ["life.py"]}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["ann/life.py", "bob/notes.txt"], ["ann", "bob"]),
        (["ann/life.py", "bob/life.py", "tests/test_it.py"], ["ann", "bob", "tests"]),
        (["ann_1_2_life.py"], ["ann_1"]),
        (["Ann_1_assignsubmission_file/life.py"], ["Ann_1_assignsubmission_file"]),
    ],
)
def test_one_folder_around_the_class_is_looked_through(download, names, expected):
    path = download("marks.csv", "__MACOSX/class/._ann", *(f"class/{name}" for name in names))

    assert list(students(path)) == expected
    assert strays(path) == ("marks.csv",)


def test_a_students_own_name_for_a_file_is_not_read_as_a_sites(download):
    assert students(download("ann_1_2_hw_3_4_final.zip")) == {"ann_1": ["hw_3_4_final.zip"]}


@pytest.mark.parametrize(
    "names",
    [
        ["ann/life.py", "ann/old/life.py", "ann/older/life.py"],
        ["ann/hw/life.py"],
        ["ann/src/life.py", "ann/tests/test_life.py"],
        ["Ann_1_assignsubmission_file/a/life.py", "Ann_1_assignsubmission_file/b/life.py"],
    ],
)
def test_a_class_of_one_is_not_taken_for_a_folder_around_the_class(download, names):
    assert list(students(download(*names))) == [names[0].split("/")[0]]


def test_a_file_that_belongs_to_nobody_is_a_stray(download):
    assert strays(download("ann_1_2_life.py", "life.py", ".DS_Store")) == ("life.py",)


def test_a_teachers_own_file_beside_the_folders_is_not_taken_for_canvas(download):
    path = download("ann/life.py", "marks_2026_01_final.csv")

    assert (list(students(path)), strays(path)) == (["ann"], ("marks_2026_01_final.csv",))


def test_a_late_students_folder_may_be_put_among_flat_files(download):
    assert list(students(download("ann_1_2_life.py", "bob/life.py"))) == ["ann_1", "bob"]


def test_an_empty_folder_in_a_zip_is_a_student(tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped({"ann/": "", "bob/life.py": ""}))

    assert students(tmp_path / "class.zip") == {"ann": [], "bob": ["life.py"]}


def test_our_own_reports_are_no_student(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files({"class/ann/life.py": "", "class/back/ann.txt": ""})

    assert list(students(Path("class"), reports=Path("class/back"))) == ["ann"]


def test_a_download_without_students_is_refused(download):
    with pytest.raises(ValueError, match="download has no subfolders, and no files named as"):
        students(download("life.py"))

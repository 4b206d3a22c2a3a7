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


def test_a_sites_files_and_folders_are_shared_out_by_their_names(download):
    path = download("Zoë Li_12_assignsubmission_file/life.py", "liann_12_901_life.py")

    assert students(path) == {"Zoë Li_12": ["life.py"], "liann_12": ["life.py"]}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["ann/life.py", "bob/notes.txt"], ["ann", "bob"]),
        (["ann/life.py", "bob/life.py", "tests/test_it.py"], ["ann", "bob", "tests"]),
        (["ann_1_2_life.py"], ["ann_1"]),
        (["Ann_1_assignsubmission_file/life.py"], ["Ann_1"]),
        (["ann/life.py"], ["ann"]),
        (["ann/src/life.py", "ann/tests/test_life.py"], ["ann"]),
        (["1/life.py", "2/life.py"], ["1", "2"]),
    ],
)
def test_one_folder_around_the_class_is_looked_through(download, names, expected):
    path = download("marks.csv", "__MACOSX/class/._ann", *(f"class/{name}" for name in names))

    assert list(students(path)) == expected
    assert strays(path) == ("marks.csv",)


@pytest.mark.parametrize(
    "names",
    [
        ["ann/life.py", "ann/old/life.py", "ann/older/life.py"],
        ["ann/hw/life.py"],
        ["ann/src/life.py", "ann/tests/test_life.py"],
        ["ann/GameOfLife-main/life.py"],
        ["ann/v1/life.py", "ann/v2/life.py"],
        ["ann/cells/life.py", "ann/test_life.py"],
        ["ann/cells/life.py", "ann/tests/test_life.py", "ann/slides/talk.pdf"],
    ],
)
def test_a_class_of_one_is_not_taken_for_a_folder_around_the_class(download, names):
    assert list(students(download(*names))) == ["ann"]


def test_a_student_whom_a_site_has_named_is_no_folder_around_the_class(download):
    path = download(*(f"Ann_1_assignsubmission_file/{name}/life.py" for name in ["bob", "cy"]))

    assert list(students(path)) == ["Ann_1"]


@pytest.mark.parametrize("around", ["", "class/"])
def test_a_class_that_is_sorted_into_sections_gives_a_row_for_each_student(download, around):
    names = ["Mon/ann/life.py", "Mon/bob/test_life.py", "Tue/ann/life.py", "Tue/cy/hw.zip"]

    path = download(*(around + name for name in [*names, "Mon/marks.csv"]))

    assert students(path) == {
        "Mon/ann": ["life.py"],
        "Mon/bob": ["test_life.py"],
        "Tue/ann": ["life.py"],
        "Tue/cy": ["hw.zip"],
    }
    assert strays(path) == ("Mon/marks.csv",)


def test_each_section_may_be_a_download_from_a_site(download):
    path = download("Mon/ann_1_2_life.py", "Mon/bob_3_4_life.py", "Tue/cy_5_6_life.py")

    assert list(students(path)) == ["Mon/ann_1", "Mon/bob_3", "Tue/cy_5"]


def test_one_student_with_two_solutions_makes_no_sections(download):
    path = download("ann/red/life.py", "ann/blue/life.py", "bob/cells/life.py", "cy/life.py")

    assert list(students(path)) == ["ann", "bob", "cy"]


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

import pytest

from gameoflife.dojo.grade import sites
from gameoflife.dojo.grade.entries import Entry, files_in
from gameoflife.dojo.grade.zips import Unpacker

from support.downloads import zipped


@pytest.fixture
def students(tmp_path):
    """From the names in a download to each student's own names for their files."""

    def share_out(*names):
        (tmp_path / "class.zip").write_bytes(zipped(dict.fromkeys(names, "")))
        top = Entry("", Unpacker(tmp_path).unpack(tmp_path / "class.zip", "class.zip"))
        found = sites.students(top.entries())
        return {it.name: [str(file.path) for file in files_in(it)] for it in found}

    return share_out


def test_a_name_that_no_site_gives_is_nobodys(students):
    assert students("life.py", "ann_1_life.py", "ann_1_2_hw/life.py") == {}


@pytest.mark.parametrize("end", ["", "_"], ids=["today", "older"])
def test_moodles_folders_for_files_and_for_text_are_one_student(students, end):
    assert students(
        f"Zoë Li_12_assignsubmission_file{end}/life.py",
        f"Zoë Li_12_assignsubmission_onlinetext{end}/onlinetext.html",
    ) == {"Zoë Li_12": ["life.py", "onlinetext.html"]}


def test_moodles_flat_names_keep_namesakes_apart(students):
    assert students(
        "Zoë Li_12_assignsubmission_file_life.py",
        "Zoë Li_12_assignsubmission_file_test_life.py",
        "Zoë Li_34_assignsubmission_file_hw_1_2_final.zip",
        "Zoë Li_34_assignsubmission_onlinetext_onlinetext.html",
    ) == {
        "Zoë Li_12": ["life.py", "test_life.py"],
        "Zoë Li_34": ["hw_1_2_final.zip", "onlinetext.html"],
    }


@pytest.mark.parametrize("link", "_/")
def test_moodles_default_group_has_no_number(students, link):
    name = f"Default group_assignsubmission_file{link}life.py"

    assert students(name) == {"Default group": ["life.py"]}


def test_canvas_gives_one_row_to_a_student_who_was_partly_late(students):
    assert students(
        "liann_12_901_test_life.py", "liann_LATE_12_902_life-1.py", "liann_34_903_a.py"
    ) == {"liann_12": ["life-1.py", "test_life.py"], "liann_34": ["a.py"]}


def test_canvas_may_hide_who_the_students_are(students):
    assert students(
        "anon_Xk3Tb_345_life.py", "anon_Xk3Tb_346_1_notes.txt", "LATE_anon_9aaZ0_347_life.py"
    ) == {"anon_Xk3Tb": ["1_notes.txt", "life.py"], "anon_9aaZ0": ["life.py"]}


def test_canvas_gives_a_row_to_a_student_who_sent_a_text_or_a_link(students):
    assert students("liann_12_text.html", "anon_Xk3Tb_link.html", "bo_3_45_text.html") == {
        "liann_12": ["text.html"],
        "anon_Xk3Tb": ["link.html"],
        "bo_3": ["text.html"],
    }


def test_in_canvas_the_name_of_a_group_may_end_in_a_number(students):
    assert students(
        "pair_1_12_345_life.py", "pair_1_12_346_test_life.py", "pair_2_LATE_13_347_life.py"
    ) == {"pair_1_12": ["life.py", "test_life.py"], "pair_2_13": ["life.py"]}


@pytest.mark.parametrize("second", ["2_life.py", "life.py"])
def test_in_canvas_the_name_of_a_file_may_begin_with_a_number(students, second):
    assert students("ann_12_345_1_notes.txt", f"ann_12_346_{second}") == {
        "ann_12": ["1_notes.txt", second]
    }


def test_a_students_own_name_for_a_file_is_not_read_as_a_sites(students):
    assert students("ann_1_2_hw_3_4_final.zip") == {"ann_1": ["hw_3_4_final.zip"]}


def test_blackboard_gives_user_names_whole_and_a_row_for_a_receipt_alone(students):
    assert students(
        "HW_1_ann_li_attempt_2026-01-31-09-15-40.txt",
        "HW_1_ann_li_attempt_2026-01-31-09-15-40_life.py",
        "HW_1_al_li_attempt_2026-01-31-10-00-00.txt",
    ) == {"al_li": ["receipt.txt"], "ann_li": ["life.py", "receipt.txt"]}


def test_blackboard_with_one_student_cuts_nothing_from_the_user_name(students):
    assert students("Life_ann_li_attempt_2026-01-31-09-15-40_life.py") == {"ann_li": ["life.py"]}


def test_blackboard_says_of_which_attempt_a_file_is(tmp_path):
    file = Entry("Life_ann_attempt_2026-01-31-09-15-40_life.py", tmp_path / "it")
    file.content.touch()

    [ann] = sites.students([file])

    assert [it.attempt for it in files_in(ann)] == ["2026-01-31-09-15-40"]

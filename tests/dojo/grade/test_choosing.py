"""A student may hand in a file twice, or in two versions. None is chosen in silence."""

import pytest

from gameoflife.dojo.exercises import starters

from support.downloads import zipped
from support.staging import from_a_site, stage, why_missing

STARTER = starters.kata(on_plane=False, for_unittest=False)
WORK = {"life.py": "work", "test_life.py": "own tests"}


def in_doubt(labels):
    return (f"Not graded, but may hold a solution or tests: {labels}.",)


@pytest.mark.parametrize("other", ["life-1.py", "old/life.py"])
def test_a_file_at_exactly_the_path_wins_and_a_person_is_told_of_the_other(ann, other):
    kata, files = stage(ann("life.py", other))

    assert files == {"life.py": "life.py"}
    assert kata.doubts == in_doubt(other)


def test_a_solution_in_a_zip_is_seen_beside_one_at_exactly_the_path(ann):
    kata, files = stage(ann("life.py", contents={"final.zip": zipped(WORK)}))

    assert files == {"life.py": "life.py"}
    assert kata.doubts == in_doubt("final.zip/life.py, final.zip/test_life.py")


@pytest.mark.parametrize("names", [("life-1.py", "life-2.py"), ("Life (1).py", "old/life.py")])
def test_between_two_other_candidates_nothing_is_chosen(ann, names):
    assert why_missing(ann(*names)) == f"more than one file could be life.py: {', '.join(names)}"


def test_the_same_solution_loose_and_in_a_zip_is_one_solution(ann):
    inner = zipped({f"hw/{name}": text for name, text in WORK.items()})

    kata, files = stage(ann(contents={"life (1).py": "work", "hw.zip": inner}))

    assert (files, kata.doubts) == (WORK, ())


def test_the_same_tests_in_two_folders_run_once(ann):
    inner = zipped({"life.py": "work", "tests/test_life.py": "own tests"})

    kata, files = stage(ann(contents=WORK | {"hw.zip": inner}))

    assert (files, kata.doubts) == (WORK, ())


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["Unix", "Windows"])
def test_the_untouched_starter_gives_way_to_the_work(ann, newline):
    starter = {name: STARTER[name].replace("\n", newline) for name in WORK}

    kata, files = stage(ann(contents=starter | {"work.zip": zipped(WORK)}))

    assert (files, kata.doubts) == (WORK, ())
    assert kata.notes[-1] == "Not graded: life.py, test_life.py."


def test_the_starters_test_gives_way_to_the_students_own_of_that_name(ann):
    work = {"work.zip": zipped({"life.py": "work", "test_life.py": STARTER["test_life.py"]})}

    kata, files = stage(ann(contents=work | {"test_life.py": "own tests"}))

    assert (files, kata.doubts) == (WORK, ())


def test_the_starter_alone_is_graded(ann):
    assert stage(ann(contents=STARTER))[1] == STARTER


def test_of_two_versions_of_a_test_the_one_beside_the_solution_runs(ann):
    kata, files = stage(ann("test_life.py", contents={"work.zip": zipped(WORK)}))

    assert (files, kata.doubts) == (WORK, in_doubt("test_life.py"))


def test_a_folder_that_the_solution_imports_is_no_rival(ann):
    contents = {"life.py": "from model.life import step"}

    _, files = stage(ann("model/life.py", "model/cell.py", contents=contents))

    assert set(files) == {"life.py", "model/life.py", "model/cell.py"}


def test_a_rival_in_the_solutions_own_package_does_not_take_the_package_along(ann):
    _, files = stage(ann("kata/life.py", "kata/life-1.py", "kata/cell.py"), "kata/life.py")

    assert set(files) == {"kata/life.py", "kata/cell.py"}


@pytest.mark.parametrize("bobs", ["bob/test_life.py", "bob/tests/test_life.py"])
def test_tests_in_a_folder_that_may_be_another_students_are_left_out(ann, bobs):
    kata, files = stage(ann("al/life.py", bobs))

    assert (list(files), kata.doubts) == (["life.py"], in_doubt(bobs))


def test_two_students_with_the_same_solution_do_not_share_their_tests(ann):
    _, files = stage(ann("bob/test_life.py", contents={"al/life.py": "x", "bob/life.py": "x"}))

    assert list(files) == ["life.py"]


def test_all_that_a_site_has_under_one_name_is_one_students(tmp_path):
    zips = {"cells.zip": zipped({"life.py": "work"}), "more.zip": zipped({"test_life.py": "own"})}

    assert set(stage(from_a_site(tmp_path, zips))[1]) == {"life.py", "test_life.py"}


def test_only_the_last_attempt_is_graded_and_the_student_is_told(tmp_path):
    kata, files = stage(from_a_site(tmp_path, {"life.py": "wrong"}, {"hw.zip": zipped(WORK)}))

    assert (files, kata.doubts) == (WORK, ())
    assert "Only the last attempt was graded, and not: try1_life.py." in kata.notes


def test_a_file_that_only_an_earlier_attempt_has_is_in_doubt(tmp_path):
    kata, files = stage(from_a_site(tmp_path, WORK, {"life.py": "mended"}))

    assert (files, kata.doubts) == ({"life.py": "mended"}, in_doubt("try1_test_life.py"))


def test_a_last_attempt_without_a_solution_gets_no_verdict(tmp_path):
    assert why_missing(from_a_site(tmp_path, WORK, {"test_life.py": "more"})) == (
        "there is no file life.py in the last attempt; "
        "found: try1_life.py, try1_test_life.py, try2_test_life.py"
    )

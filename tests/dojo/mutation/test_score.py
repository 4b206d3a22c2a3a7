"""Only scores that are earned. A rule alone has few faults, so most of these tests use one."""

import sys
from pathlib import Path

import pytest

from support.rule_kata import IMPORT, RULE, SOME, SOME_CAUGHT, SOME_IN_UNITTEST, SURVIVAL
from support.solutions import write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids", "six_faults")]

NOTHING = IMPORT + "def test_it(): lives(True, 2)\n"


def test_a_rule_gets_a_score_and_a_test_for_a_case_that_is_left_open(report):
    out = report(SOME + "def test_birth(): assert lives(False, 3) and not lives(False, 0)")

    assert "Your tests catch 5 of 6 planted faults." in out
    name = "test_a_dead_cell_with_four_neighbours_stays_dead"
    assert f"def {name}(): assert lives(False, 4) == False" in out


def test_an_exit_status_is_no_catch(report):
    fails_on_a_fault = f"""{IMPORT}
def pytest_sessionfinish(session):
    session.exitstatus = int(not {SURVIVAL})
"""
    assert "catch 0 of" in report(NOTHING, {"conftest.py": fails_on_a_fault})


def test_tests_that_never_use_the_solution_score_nothing(report):
    assert "catch 0 of" in report("def test_it(): assert 1 + 1 == 2")


@pytest.mark.parametrize(
    "check",
    [f"open('life.py').read() == {RULE!r}", "'count == 3' in open('life.py').read()"],
    ids=["whole", "part"],
)
def test_a_test_of_the_text_gets_no_score(report, check):
    out = report(f"def test_text(): assert {check}")

    assert out.startswith("No score: test_life.py::test_text also fails after a change that alters")


def test_a_failure_that_does_not_repeat_gets_no_score(report, tmp_path_factory):
    once = str(tmp_path_factory.mktemp("chance") / "once")
    fails_once = f"""{IMPORT}import os
def test_luck():
    if not {SURVIVAL} and not os.path.exists({once!r}):
        os.mkdir({once!r})
        assert False
"""
    assert "test_luck fails in one run and passes in another" in report(fails_once)


def test_a_time_out_that_does_not_repeat_is_no_catch(cli, tmp_path_factory):
    once = str(tmp_path_factory.mktemp("busy") / "once")
    is_slow_once = f"""{IMPORT}import os, time
def test_it():
    if not {SURVIVAL} and not os.path.exists({once!r}):
        os.makedirs({once!r}, exist_ok=True)
        time.sleep(600)
"""
    write_files({"life.py": RULE, "test_life.py": is_slow_once})

    assert "catch 0 of" in cli("check-tests life.py:lives --form rule").out


@pytest.mark.parametrize("where", ["original", "installed"])
def test_tests_that_run_another_copy_get_no_score(report, tmp_path_factory, where):
    folder = Path.cwd() if where == "original" else tmp_path_factory.mktemp("site-packages")
    write_files({"life.py": RULE}, folder)

    out = report(f"import sys\nsys.path.insert(0, {str(folder)!r})\n" + SOME)

    assert f"your tests run {folder / 'life.py'}, and not our changed copy" in out


def test_a_failed_control_gives_null_counts_and_its_reason(cli):
    write_files(
        {"life.py": RULE, "test_life.py": "def test(): assert '0o' not in open('life.py').read()"}
    )

    status, out, _ = cli("check-tests life.py:lives --json")

    assert status == 1
    assert '"faults_planted": null' in out
    assert "a change that alters nothing" in out


def test_a_folder_on_pythons_path_is_taken_from_the_copy(report, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path("src").resolve()))
    monkeypatch.setattr(sys, "path", [*sys.path, str(Path("src").resolve())])
    files = {"src/rules.py": RULE, "life.py": "from rules import lives"}

    assert SOME_CAUGHT in report(SOME, files)


@pytest.mark.parametrize("settings", ["pytest.ini", "README"])
def test_a_conftest_in_a_folder_above_is_used(cli, monkeypatch, settings):
    fixture = "import pytest\n@pytest.fixture\ndef given(): pass"
    tests = SOME.replace("test_it()", "test_it(given)")
    write_files({settings: "", "conftest.py": fixture, "a/life.py": RULE, "a/test_life.py": tests})
    monkeypatch.chdir("a")

    assert SOME_CAUGHT in cli("check-tests life.py:lives").out


def test_unittest_in_tests_py_is_found_and_is_offered_methods(report):
    out = report(None, {"tests.py": SOME_IN_UNITTEST + "unittest.main()"})

    assert SOME_CAUGHT in out
    assert "tests.py calls unittest.main() on import, which stops pytest" in out
    assert "(unittest.TestCase):" in out
    assert "stays_dead(self): self.assertEqual(lives(False, 4), False)" in out


def test_tests_in_the_solutions_own_file_are_found(report):
    assert SOME_CAUGHT in report(None, {"life.py": RULE + SOME.removeprefix(IMPORT)})


def test_our_own_package_does_not_hide_a_folder_of_the_same_name(report):
    tests = SOME.replace("from life", "from gameoflife.life")
    files = {
        "gameoflife/life.py": "from gameoflife.rules import lives",
        "gameoflife/rules.py": RULE,
    }

    assert SOME_CAUGHT in report(tests, files, "gameoflife/life.py:lives")


def test_code_that_runs_in_a_thread_gets_faults(report):
    source = (
        RULE.replace("def lives", "def inner")
        + """
from concurrent.futures import ThreadPoolExecutor
def lives(alive, count): return ThreadPoolExecutor().submit(inner, alive, count).result()
"""
    )
    assert SOME_CAUGHT in report(SOME, {"life.py": source})


def test_it_says_which_code_got_no_faults(report):
    source = "from test_life import born\n" + RULE.replace("count == 3", "born(count)")

    out = report("def born(n): return n == 3\ndef test_it(): import life", {"life.py": source})

    assert "No fault was planted in: born (test_life.py, among the tests)." in out


def test_a_flag_that_pytest_does_not_know_is_named(report):
    out = report(SOME, {"pytest.ini": "[pytest]\naddopts = --no-such-flag"})

    assert "your tests fail. pytest: error: unrecognized arguments: --no-such-flag" in out


def test_with_unittest_alone_a_broken_set_up_is_a_failure_with_its_cause(report, without_pytest):
    out = report(SOME_IN_UNITTEST + "    @classmethod\n    def setUpClass(cls): open('glider.txt')")

    assert "your tests fail. FAILED setUpClass (test_life.Test) FileNotFoundError" in out


def test_the_import_that_is_offered_works_from_a_folder_of_tests(report):
    out = report(None, {"test/life_test.py": SOME})

    assert 'sys.path.insert(0, ".") from life import lives' in out

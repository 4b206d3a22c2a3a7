"""Which tests there are, and which of them run, is asked of the learner's own test runner."""

import json
from pathlib import Path

import pytest

from support.records import Pair
from support.rule_kata import RULE
from support.solutions import write_files

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids", "six_faults")]

A_TEST = "from life import lives\ndef test_birth():\n    assert lives(False, 3)\n"
A_TEST_CASE = """\
import unittest
from life import lives
class Rule(unittest.TestCase):
    def test_birth(self):
        self.assertTrue(lives(False, 3))
"""
OTHER_NAMES = {"pytest.ini": "[pytest]\npython_functions = it_*\n"}


@pytest.fixture(autouse=True)
def _a_right_rule(cli):
    write_files({"life.py": RULE})


def debrief(cli, flags=""):
    return " ".join(cli(f"debrief {flags}").out.split())


def weak_tests(cli):
    found = json.loads(cli("debrief --json").out)["weak_tests"]
    return found and {f"{test['file']}:{test['test']}": test["why"] for test in found}


def test_a_suite_that_runs_gets_the_all_clear_and_the_folder_is_not_touched(cli):
    write_files({"test_life.py": A_TEST + "open('trace', 'w').close()"})

    assert weak_tests(cli) == []
    assert sorted(path.name for path in Path().iterdir()) == ["life.py", "test_life.py"]


@pytest.mark.parametrize("file", ["edge_tests.py", "tests.py"])
@pytest.mark.parametrize("others", [{}, {"test_life.py": A_TEST}], ids=["alone", "beside-others"])
def test_tests_in_a_file_that_pytest_does_not_collect_never_run(cli, file, others):
    write_files({file: A_TEST, **others})

    assert weak_tests(cli) == {
        f"{file}:test_birth": "never runs under plain pytest, which does not collect this file"
    }


@pytest.mark.parametrize(
    "source",
    [
        "@pytest.mark.skip\ndef test_later(): assert False",
        "@pytest.mark.skipif(True, reason='slow')\ndef test_later(): assert False",
        "def test_later():\n    pytest.skip()\n    assert False",
        "pytest.importorskip('not_installed')\ndef test_later(): assert False",
    ],
    ids=["mark", "condition", "call", "whole-file"],
)
def test_a_skipped_test_is_named(cli, source):
    write_files({"test_life.py": A_TEST, "test_more.py": f"import pytest\n{source}"})

    assert weak_tests(cli) == {"test_more.py:test_later": "never runs: it is skipped"}


def test_a_test_that_runs_in_one_case_is_not_called_skipped(cli):
    cases = "[2, pytest.param(3, marks=pytest.mark.skip)]"
    source = f"import pytest\n@pytest.mark.parametrize('n', {cases})\ndef test_it(n): assert n"
    write_files({"test_life.py": source})

    assert weak_tests(cli) == []


def test_a_test_that_the_settings_leave_out_is_named(cli):
    write_files({"test_life.py": A_TEST, "pytest.ini": "[pytest]\naddopts = -k 'not birth'"})

    assert weak_tests(cli) == {
        "test_life.py:test_birth": "never runs: the settings of pytest leave it out"
    }


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"test_more.py": "from life import Cell"}, "test_more.py"),
        ({"test_more.py": "def test_it(:"}, "test_more.py"),
        ({"conftest.py": "import not_installed"}, "No module named 'not_installed'"),
        (
            {"test_more.py": "import time\ndef test_it(): time.sleep(600)"},
            "does not finish within 6 s",
        ),
    ],
    ids=["import", "syntax", "conftest", "hang"],
)
def test_of_tests_that_cannot_be_collected_nothing_is_claimed(cli, files, cause):
    write_files({"test_life.py": A_TEST, **files})

    out = debrief(cli, "--timeout 1")

    assert cause in out.partition("I cannot tell which tests")[2]


def test_without_a_list_of_tests_the_json_has_no_list_of_weak_ones(cli):
    write_files({"test_life.py": "from life import Cell"})

    assert weak_tests(cli) is None


def test_a_file_that_cannot_be_collected_does_not_hide_a_weak_test_in_another(cli):
    write_files({"test_a.py": "from life import Cell", "test_b.py": "def test_it(): pass"})

    assert weak_tests(cli) == {"test_b.py:test_it": "asserts nothing: it has no assertion"}


def test_a_card_gets_no_all_clear_beside_a_file_that_cannot_be_read(cli):
    write_files({"test_life.py": "class World:\n    def tick(:"})

    assert "no-loops: I cannot tell" in debrief(cli, "--card no-loops")


def test_under_other_names_it_is_the_usual_name_that_never_runs(cli):
    write_files({"test_life.py": A_TEST + "def it_lives(): assert lives(True, 2)", **OTHER_NAMES})

    assert weak_tests(cli) == {
        "test_life.py:test_birth": "never runs: its name does not begin with it_"
    }


def test_under_other_names_an_edited_test_that_fails_is_a_failing_test(cli):
    write_files(OTHER_NAMES)
    pair = Pair().write(test_life="def it_lives(): assert 1")
    pair.record("green", {"test_life.py::it_lives": "passed"})

    pair.write(test_life="def it_lives(): assert 0")
    pair.record("red", {"test_life.py::it_lives": "failed"})

    assert json.loads(cli("debrief --json").out)["runs"][1]["step"] == "failing test"


def test_under_other_names_the_tests_that_we_offer_are_collected(cli):
    write_files({"test_life.py": A_TEST.replace("test_birth", "it_is_born"), **OTHER_NAMES})

    out = cli("check-tests life.py:lives").out

    assert "\ndef it_a_" in out
    assert "def test_" not in out


def test_a_test_that_a_plugin_collects_runs(cli):
    source = """
from life import lives
def describe_rule():
    def test_birth(): assert lives(False, 3)
    TESTS.append(test_birth)
TESTS = []
"""
    plugin = """
import pytest
def pytest_pycollect_makeitem(collector, name, obj):
    if name.startswith("describe_"):
        obj()
        return pytest.Function.from_parent(collector, name=name, callobj=collector.obj.TESTS[0])
"""
    write_files({"test_life.py": source, "conftest.py": plugin})

    assert weak_tests(cli) == []


@pytest.mark.parametrize("imports", ["", "from life import lives"], ids=["alone", "beside-life"])
def test_a_card_is_also_about_a_class_in_the_file_of_its_tests(cli, imports):
    source = (
        "class World:\n    def tick(self): return 1\nclass TestWorld:\n    def test_it(self): ..."
    )
    write_files({"test_life.py": f"{imports}\n{source}"})

    assert "test_life.py:3 World.tick" in debrief(cli, "--card tell-dont-ask")


def test_tests_that_plain_pytest_does_not_run_earn_no_score_beside_those_that_it_does(cli):
    write_files({"test_life.py": "def test_it(): import life", "tests.py": A_TEST_CASE})

    assert "catch 0 of" in cli("check-tests life.py:lives").out


def test_without_pytest_unittest_is_asked(cli, without_pytest):
    write_files({"tests.py": A_TEST_CASE + "def test_alone(): assert lives(True, 2)"})

    assert weak_tests(cli) == {
        "tests.py:test_alone": "never runs: unittest runs only the methods of a TestCase"
    }


def test_without_pytest_nothing_is_claimed_of_tests_that_need_it(cli, without_pytest):
    write_files({"test_life.py": A_TEST})

    assert "I cannot tell which tests run: pytest is not installed" in debrief(cli)
    assert weak_tests(cli) is None

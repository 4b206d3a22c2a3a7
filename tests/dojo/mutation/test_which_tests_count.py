"""A score comes from tests that run and that check something. It says which were left out."""

import json
import re

import pytest

from support.rule_kata import IMPORT, SOME, SOME_CAUGHT, SOME_IN_UNITTEST, SURVIVAL

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("six_faults")]

# Some faults make its table too short, and then it crashes.
CRASHING = """\
def lives(alive, count):
    if alive:
        return ([False] * 2 + [True] * 2 + [False] * 5)[count]
    return count == 3
"""
CALLS = "[lives(True, n) for n in range(9)]"


def catches(out):
    return int(re.search(r"catch (\d+) of", out)[1])


def test_a_test_that_checks_nothing_earns_nothing_by_a_crash(report):
    checks = enumerate(["", "assert True", "assert x == x", "print(x)"])
    tests = [f"def test_{number}():\n    x = {CALLS}\n    {check}\n" for number, check in checks]

    out = report(IMPORT + "".join(tests), {"life.py": CRASHING})

    assert catches(out) == 0
    assert "if it fails only when the solution crashes: test_life.py::test_0" in out


def test_nor_does_it_with_unittest(report, without_pytest):
    tests = SOME_IN_UNITTEST.replace(f"self.assertTrue({SURVIVAL})", CALLS)

    assert catches(report(tests, {"life.py": CRASHING})) == 0


@pytest.mark.parametrize("runner", ["pytest", "unittest"])
def test_a_crash_at_the_import_counts_only_if_a_test_in_that_file_can_fail(report, request, runner):
    if runner == "unittest":
        request.getfixturevalue("without_pytest")
    life = {"life.py": CRASHING}
    nothing = SOME_IN_UNITTEST.replace(f"self.assertTrue({SURVIVAL})", "pass")

    assert catches(report(nothing + CALLS, life)) == 0
    assert catches(report(SOME_IN_UNITTEST + CALLS, life)) == catches(
        report(SOME_IN_UNITTEST, life)
    )


def test_a_change_that_crashes_a_demo_at_the_import_is_no_fault(report):
    assert catches(report(f"{IMPORT}def test_it(): pass", {"life.py": CRASHING + CALLS})) == 0


def test_its_crash_does_not_stop_a_real_test_that_comes_later(report):
    alone = catches(report(SOME, {"life.py": CRASHING}))

    assert catches(report(f"def test_first(): {CALLS}\n{SOME}", {"life.py": CRASHING})) == alone > 0


def test_a_crash_counts_in_a_test_that_would_notice_a_wrong_answer(report):
    tests = f"{IMPORT}def test_it(): assert lives(True, 8) is False"

    assert catches(report(tests, {"life.py": CRASHING})) > 0


@pytest.mark.parametrize(
    "check",
    [f"if not {SURVIVAL}: sys.exit('wrong')", f"x = 1 / ({SURVIVAL})", f"[True].index({SURVIVAL})"],
    ids=["exit", "division", "index"],
)
def test_a_test_may_fail_in_any_way_of_its_own(report, check):
    assert SOME_CAUGHT in report(f"import sys\n{IMPORT}def test_it():\n    {check}")


def test_one_skipped_subtest_does_not_skip_its_test(report):
    skips = "        with self.subTest(): self.skipTest('later')\n        self.assertTrue"
    tests = SOME_IN_UNITTEST.replace(" self.assertTrue", f"\n{skips}")

    assert SOME_CAUGHT in report(tests)


def test_a_file_with_the_name_of_a_module_of_pythons_breaks_nothing(report):
    assert SOME_CAUGHT in report(SOME, {"copy.py": "SPARE = 1", "code.py": "SPARE = 2"})


@pytest.mark.parametrize(
    "tests",
    [
        f"import pytest\npytestmark = pytest.mark.skip\n{SOME}",
        f"import pytest\npytest.importorskip('not_installed')\n{SOME}",
    ],
    ids=["each test", "the file"],
)
def test_tests_that_are_all_skipped_get_no_score(report, cli, tests):
    out = report(tests)
    data = json.loads(cli("check-tests life.py:lives --json").out)

    assert out.startswith("No score: the rule is right, but your tests were all skipped.")
    assert (data["tests"], data["faults_planted"]) == ("none", None)
    assert data["notes"] == ["Some tests were skipped, and earn nothing: in test_life.py."]


def test_pytest_does_not_call_load_tests_and_the_report_says_so(report):
    out = report(SOME_IN_UNITTEST + "def load_tests(loader, tests, pattern): return tests")

    assert SOME_CAUGHT in out
    assert "We ran pytest, which does not call load_tests in test_life.py." in out


def test_unittest_runs_no_plain_function_and_the_report_says_so(report, without_pytest):
    out = report(SOME_IN_UNITTEST + "def test_more(): assert not lives(False, 2)")

    assert SOME_CAUGHT in out
    assert "We ran unittest, since pytest is not installed. It left out: test_more." in out


def test_if_no_test_is_found_without_pytest_the_report_says_that_it_is_missing(
    report, without_pytest
):
    out = report(f"{IMPORT}def test_survival(): assert lives(True, 2)")

    assert "pytest is not installed in this Python, so only unittest looked for tests." in out


@pytest.mark.parametrize(
    "checks",
    [
        f"{IMPORT}assert lives(True, 2)",
        f"{IMPORT}def survival(): assert lives(True, 2)\nsurvival()",
        '"""\n>>> 1 + 1\n2\n"""',
    ],
    ids=["a script", "called by hand", "a doctest"],
)
def test_checks_that_no_runner_finds_are_named(report, checks):
    assert "No test was found, but there is an assert or a doctest in test_life.py." in report(
        checks
    )


def test_a_test_cannot_use_a_module_that_only_we_have_imported(report):
    out = report(f"import unittest\n{SOME}\ndef test_mock(): assert unittest.mock.ANY == 1")

    assert "your tests fail. FAILED test_life.py::test_mock" in out


def test_a_run_that_breaks_does_not_show_that_there_is_no_test(report):
    out = report(f"import os; os._exit(1)\n{SOME}")

    assert "your tests fail" in out
    assert "No test was found" not in out


def test_without_any_check_there_is_nothing_to_name(report):
    assert "an assert or a doctest" not in report(IMPORT)


PRINTS = "print('x' * 2**24); "


def test_a_test_may_print_a_lot_even_if_pytest_is_set_to_show_that(report):
    tests = SOME.replace("assert", PRINTS + "assert")

    assert SOME_CAUGHT in report(tests, {"pytest.ini": "[pytest]\naddopts = -s"})


def test_it_may_with_unittest_too(report, without_pytest):
    assert SOME_CAUGHT in report(SOME_IN_UNITTEST.replace("self.assert", PRINTS + "self.assert"))

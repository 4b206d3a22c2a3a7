"""Python that eats memory is stopped. These tests ask for 2 GB at once, and never touch it."""

import json
import sys

import pytest

from support.solutions import LOOPS, write_files

pytestmark = pytest.mark.slow

if sys.platform == "linux":  # macOS and Wine do not keep to a limit.

    def test_a_solution_is_stopped_at_the_limit_and_told_it(cli):
        write_files({"life.py": LOOPS.replace("return new", "return bytes(2**31) and new")})

        data = json.loads(cli("check life.py:step --json").out)

        assert data["mistakes"] == ["It runs out of memory, given lists of 0 and 1."]
        assert data["notes"] == ["We allow a Python solution at most 1 GB."]

    def test_a_solution_may_use_half_of_the_limit(cli):
        write_files({"life.py": "SPARE = bytes(2**29)" + LOOPS})

        assert cli("check life.py:step").status == 0

    def test_a_planted_fault_that_eats_memory_is_dropped_and_the_others_are_scored(cli):
        rule = """
def lives(alive, count):
    spare = bytes(2**31 if count > 8 else 0)
    return count == 3 or (alive and count == 2)
"""
        write_files({"life.py": rule, "test_life.py": "def test_it(): import life"})

        data = json.loads(cli("check-tests life.py:lives --json").out)

        assert {miss["line"] for miss in data["missed"]} == {4}

    def test_tests_are_stopped_at_the_limit_too(cli):
        write_files({"life.py": LOOPS, "test_life.py": "def test_it(): assert bytes(2**31)"})

        assert "MemoryError" in cli("check-tests life.py:step").out

import re

import pytest

from support.rule_kata import RULE
from support.solutions import write_files


@pytest.fixture
def report(cli):
    """What check-tests says about these tests of a rule, in one line.

    The flag spares a run of the tests, which would only show how the rule is called.
    """

    def run(tests, more=(), target="life.py:lives"):
        write_files({"life.py": RULE} | ({"test_life.py": tests} if tests else {}) | dict(more))
        status, out, _ = cli(f"check-tests {target} --form rule")
        assert status == (0 if re.search(r"catch (\d+) of \1 ", out) else 1)
        return " ".join(out.split())

    return run

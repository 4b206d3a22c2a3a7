import json

import pytest

from support.solutions import write_files


@pytest.fixture
def check(cli):
    """The report on this source, as one line. Its folder may have a test with these statements."""

    def run(source, flags="", name="step", test=""):
        write_files({"life.py": source})
        if test:
            write_files({"test_life.py": f"from life import *\ndef test_it():\n    {test}\n"})
        return " ".join(cli(f"check life.py:{name} {flags}").out.split())

    return run


@pytest.fixture
def check_json(check):
    return lambda source, flags="", **more: json.loads(check(source, f"{flags} --json", **more))


@pytest.fixture
def numpy():
    pytest.importorskip("numpy", reason="this test needs NumPy")

import json
from pathlib import Path

import pytest


@pytest.fixture
def check(cli):
    """The report on this source, as one line."""

    def run(source, flags="", name="step"):
        Path("life.py").write_text(source, "utf-8")
        return " ".join(cli(f"check life.py:{name} {flags}").out.split())

    return run


@pytest.fixture
def check_json(check):
    return lambda source, flags="", name="step": json.loads(check(source, f"{flags} --json", name))

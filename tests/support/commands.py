"""Running the command line."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import gameoflife

# For a real process: the same package that the tests import, be it the checkout or a wheel.
COMMAND = [sys.executable, "-m", "gameoflife"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(gameoflife.__file__).parent.parent)}
PLAIN_PYTEST = {"PYTEST_ADDOPTS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def refusal(self):
        """The one line with which bad input was refused."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


def in_one_line(outcome):
    """What was printed, wherever its lines were wrapped."""
    return " ".join(outcome.out.split())

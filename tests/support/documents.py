"""The project's Markdown pages, and the code that they lead a reader to write."""

import sys
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"


def module_from(source):
    module = ModuleType("learners_module")
    with patch.dict(sys.modules, learners_module=module):
        exec(source, vars(module))
    return module

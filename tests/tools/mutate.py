"""Break the model in every small way that Cosmic Ray knows, and see that a test notices each.

Run by `tox -e mutation`. It works on a copy, since Cosmic Ray edits the files it mutates.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
MODEL = ["cell", "position", "neighbourhood", "rule", "boundary", "world"]
CONFIG = f"""
[cosmic-ray]
module-path = {[f"gameoflife/{name}.py" for name in MODEL]}
timeout = 120
test-command = "python -m pytest -x -q tests/model"
distributor.name = "local"
"""

# A mutated line that no test could tell from the original, and why.
EQUIVALENT = {
    "return wrapped if crossings % 2 <= 0 else size - 1 - wrapped": "`% 2` is never negative"
}


def run_mutants(folder):
    """The file, the mutated line and the outcome of each mutant."""

    def cosmic_ray(*arguments):
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
        command = ["cosmic-ray", *arguments]
        return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")

    for part in "gameoflife", "tests":
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / "config.toml").write_text(CONFIG, encoding="utf-8")
    cosmic_ray("baseline", "config.toml")
    cosmic_ray("init", "config.toml", "session")
    cosmic_ray("exec", "config.toml", "session")
    for item, result in map(json.loads, cosmic_ray("dump", "session").splitlines()):
        added = [line[1:].strip() for line in result["diff"].splitlines()[3:] if line[:1] == "+"]
        file = Path(item["mutations"][0]["module_path"]).stem
        yield file, " ".join(added) or result["diff"], result["test_outcome"]


def main():
    with tempfile.TemporaryDirectory() as folder:
        mutants = list(run_mutants(Path(folder)))
    made = Counter(file for file, _, _ in mutants)
    survivors = [(file, line) for file, line, outcome in mutants if outcome != "killed"]
    for name in MODEL:
        print(f"{name}.py: {made[name]} mutants, {sum(f == name for f, _ in survivors)} survive")
    for file, line in survivors:
        print(f"{file}.py: {line}\n    {EQUIVALENT.get(line, 'UNEXPLAINED')}")
    every_file_mutated = set(made) == set(MODEL)
    return 0 if every_file_mutated and {line for _, line in survivors} == set(EQUIVALENT) else 1


if __name__ == "__main__":
    sys.exit(main())

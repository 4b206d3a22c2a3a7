"""What `grade` makes of one student's files."""

import pytest

from gameoflife.dojo.check.solutions.function import MissingError
from gameoflife.dojo.grade.entries import Entry
from gameoflife.dojo.grade.staging import staged


def stage(submission, solution="life.py"):
    """The kata, and the text of each file that it had."""
    with staged(submission, f"{solution}:step") as kata:
        paths = [path for path in kata.folder.rglob("*") if path.is_file()]
        return kata, {
            path.relative_to(kata.folder).as_posix(): path.read_text("utf-8", "replace")
            for path in paths
        }


def why_missing(submission):
    with pytest.raises(MissingError) as caught:
        stage(submission)
    return str(caught.value)


def from_a_site(folder, *attempts):
    """Each attempt has names and contents. The site calls the first one's files try1_NAME."""
    entries = []
    for number, files in enumerate(attempts, 1):
        for name, content in files.items():
            path = folder / str(len(entries))
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            entries.append(Entry(name, path, f"try{number}_{name}", attempt=str(number)))
    return Entry("ann", entries)

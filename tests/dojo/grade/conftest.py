import pytest

from gameoflife.dojo.grade.entries import Entry


@pytest.fixture
def ann(tmp_path):
    """Makes a student's folder. A file that is only named holds its own name."""

    def make(*names, contents=()):
        for name, content in ({name: name for name in names} | dict(contents)).items():
            path = tmp_path / "ann" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        (tmp_path / "ann").mkdir(exist_ok=True)
        return Entry("ann", tmp_path / "ann")

    return make

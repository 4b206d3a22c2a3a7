import pytest

from gameoflife.dojo.grading.workspace import FolderError, Workspace

from support.solutions import write_files


def test_a_copy_leaves_out_git_and_virtual_environments_and_is_gone_afterwards(tmp_path):
    names = ["life.py", "tests/test_it.py", ".git/HEAD", "my-env/pyvenv.cfg", "my-env/lib/big.py"]
    write_files(dict.fromkeys(names, ""), tmp_path)

    with Workspace(tmp_path).copy() as copy:
        files = {path.relative_to(copy).as_posix() for path in copy.rglob("*.*")}

    assert files == {"life.py", "tests/test_it.py"}
    assert not copy.exists()


@pytest.mark.parametrize("limit", ["_MOST_FILES", "_MOST_MEGABYTES"])
def test_a_folder_that_is_too_large_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(f"gameoflife.dojo.grading.workspace.{limit}", 1)
    write_files({"a": "x" * 2**20, "b": "x"}, tmp_path)

    with pytest.raises(FolderError, match="too large for a kata"):
        Workspace(tmp_path)

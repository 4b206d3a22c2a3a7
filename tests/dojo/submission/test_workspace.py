import os
from pathlib import Path

import pytest

from gameoflife.dojo.submission.workspace import FolderError, Workspace

from support.solutions import write_files


def test_a_copy_leaves_out_git_and_virtual_environments_and_is_gone_afterwards(tmp_path):
    names = ["life.py", "tests/test_it.py", ".git/HEAD", "my-env/pyvenv.cfg", "my-env/lib/big.py"]
    write_files(dict.fromkeys(names, ""), tmp_path)

    with Workspace(tmp_path).copy() as copy:
        files = {path.relative_to(copy).as_posix() for path in copy.rglob("*.*")}

    assert files == {"life.py", "tests/test_it.py"}
    assert not copy.exists()


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_MEGABYTES"])
def test_a_folder_that_is_too_large_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(f"gameoflife.dojo.submission.workspace.{limit}", 1)
    write_files({"a": "x" * 2**20, "b": "x"}, tmp_path)

    with pytest.raises(FolderError, match="too large for a kata"):
        Workspace(tmp_path)


def copied(folder):
    with Workspace(folder).copy() as copy:
        return {path.relative_to(copy.parent).as_posix() for path in copy.parent.rglob("*")}


def test_a_copy_keeps_empty_folders_but_not_the_record_of_test_runs(tmp_path):
    write_files({"kata/.gameoflife-record/1": ""}, tmp_path)
    (tmp_path / "kata/out").mkdir()

    assert copied(tmp_path / "kata") == {"kata", "kata/out"}


def test_from_above_it_takes_what_pytest_needs_and_not_the_rest_of_the_class(tmp_path):
    above = {
        "pytest.ini": "",
        "conftest.py": "import helpers",
        "helpers/a.py": "",
        "other/b.py": "",
    }
    write_files(above | {"kata/life.py": ""}, tmp_path)

    assert copied(tmp_path / "kata") - {"kata", "kata/life.py"} == {
        "pytest.ini",
        "conftest.py",
        "helpers",
        "helpers/a.py",
    }


def test_a_script_can_still_be_run_and_a_read_only_file_changed(tmp_path):
    (tmp_path / "run.bat").touch(mode=0o555)

    with Workspace(tmp_path).copy({Path("run.bat"): b"changed"}) as copy:
        assert os.access(copy / "run.bat", os.X_OK)
        assert (copy / "run.bat").read_bytes() == b"changed"

from tempfile import TemporaryDirectory

from gameoflife.dojo.process.temporary import temporary_folder


def test_a_folder_is_removed_with_all_that_it_holds():
    with temporary_folder() as folder:
        (folder / "read-only").touch(mode=0o400)

    assert not folder.exists()


def test_a_folder_that_is_in_use_for_a_moment_is_removed_afterwards(monkeypatch):
    def while_in_use_on_windows(folder):
        monkeypatch.undo()
        raise RecursionError

    monkeypatch.setattr(TemporaryDirectory, "cleanup", while_in_use_on_windows)

    with temporary_folder() as folder:
        pass

    assert not folder.exists()

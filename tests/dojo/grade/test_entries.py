import os

import pytest

from gameoflife.dojo.grade.entries import Entry, files_in

from support.solutions import write_files


def paths_in(folder):
    return [str(file.path) for file in files_in(Entry("ann", folder))]


def test_a_walk_leaves_out_what_tools_leave_behind(tmp_path):
    clutter = [".git/HEAD", "__MACOSX/life.py", "._life.py", "src/__pycache__/a", ".mypy_cache/a"]
    write_files(dict.fromkeys(["life.py", "src/rule.py", *clutter], ""), tmp_path)

    assert paths_in(tmp_path) == ["life.py", "src/rule.py"]


if os.name != "nt":  # On Windows, a link needs special rights.

    def test_a_walk_follows_links_but_not_in_a_circle(tmp_path):
        write_files({"ann/life.py": "", "common/rule.py": ""}, tmp_path)
        for name, target in {"lib": "../common", "up": "..", "broken.py": "nowhere"}.items():
            (tmp_path / "ann" / name).symlink_to(target)

        assert paths_in(tmp_path / "ann") == ["lib/rule.py", "life.py"]


@pytest.mark.parametrize("mark", ["pyvenv.cfg", "conda-meta/history"])
def test_a_walk_does_not_enter_an_environment(tmp_path, mark):
    write_files({f"my-env/{mark}": "", "my-env/lib/life.py": ""}, tmp_path)

    assert paths_in(tmp_path) == []


def test_a_walk_enters_an_environment_that_the_student_has_worked_in(tmp_path):
    write_files({"hw/pyvenv.cfg": "", "hw/life.py": "", "hw/lib/site-packages/a.py": ""}, tmp_path)

    assert paths_in(tmp_path) == ["hw/life.py", "hw/pyvenv.cfg"]

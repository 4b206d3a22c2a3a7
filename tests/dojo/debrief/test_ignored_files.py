"""A file that git ignores may hold a secret. It is not in the record, and not on the page."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from gameoflife.dojo.debrief.recorder import read_sources

from support.records import Pair, functions
from support.solutions import write_files

pytestmark = pytest.mark.slow

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="this test needs git")

IGNORE = "# Not life.py\n\n*_local.py\n/top.py\nprivate/\n**/keys/*.py  \n*.py[cod]\n"
SECRET = ["secrets_local.py", "src/a_local.py", "top.py", "src/private/é.py", "keys/a.py"]
KEPT = ["life.py", "src/top.py", "src/private.py", "monkeys/a.py"]


def git(folder, *arguments):
    subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)


@pytest.fixture
def kata(tmp_path):
    write_files(dict.fromkeys(SECRET + KEPT, "") | {".gitignore": IGNORE}, tmp_path / "kata")
    return tmp_path / "kata"


@needs_git
def test_in_a_repository_git_decides(kata):
    git(kata, "init")

    assert sorted(read_sources(kata)) == sorted(KEPT)


def test_without_a_repository_the_gitignore_gives_the_same(kata):
    assert sorted(read_sources(kata)) == sorted(KEPT)


def test_without_git_so_does_the_gitignore_of_the_repository_around_it(kata, monkeypatch):
    write_files({".git/HEAD": "", ".gitignore": "monkeys"}, kata.parent)
    monkeypatch.setenv("PATH", "")

    assert sorted(read_sources(kata)) == ["life.py", "src/private.py", "src/top.py"]


@needs_git
def test_the_settings_of_git_count_too(kata, tmp_path):
    git(kata, "init")
    write_files({"everywhere": "life.py"}, tmp_path)
    git(kata, "config", "core.excludesFile", str(tmp_path / "everywhere"))

    assert "life.py" not in read_sources(kata)


@needs_git
def test_a_repository_that_ignores_the_whole_kata_does_not_empty_its_record(kata):
    git(kata.parent, "init")
    write_files({".gitignore": "kata/"}, kata.parent)

    assert sorted(read_sources(kata)) == sorted(KEPT)


@needs_git
@pytest.mark.parametrize("everything", ["kata/", "*", "*.py"])
def test_the_other_lines_of_such_a_repository_still_count(kata, everything):
    git(kata.parent, "init")
    write_files({".gitignore": f"{everything}\nmonkeys"}, kata.parent)

    assert sorted(read_sources(kata)) == ["life.py", "src/private.py", "src/top.py"]


def test_what_an_older_recorder_kept_still_counts_but_is_not_shown(cli):
    Pair().write(test_life=functions("a"), secrets_local="KEY = 'first'").run("aF")
    pair = Pair().write(secrets_local="KEY = 'second'").run("a.", minutes=2)
    write_files({".gitignore": "*_local.py"}, pair.folder)

    out = cli("debrief -o page.html").out

    shown = out + Path("page.html").read_text("utf-8")
    assert [word for word in ["KEY", "secrets_local"] if word in shown] == []
    assert json.loads(cli("debrief --json").out)["runs"][1]["step"] == "made it pass"

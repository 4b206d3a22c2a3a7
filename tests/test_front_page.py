"""The README quotes real code, its commands work, and it does not spoil the kata."""

import inspect
import re
import shutil
from pathlib import Path

import pytest

from gameoflife import DeadEdge, World

from support.documents import DOCS, ROOT, blocks

PAGE = (ROOT / "README.md").read_text("utf-8")
THE_SWITCH, THE_TWO_LINES, THE_DEAD_EDGE = blocks("README.md", "python")


def stripped(code):
    return [line.strip() for line in code.splitlines()]


def test_the_switch_is_the_legacy_code_with_its_lines_cut_short():
    legacy = (ROOT / "gameoflife/dojo/exercises/legacy/life_game.py").read_text("utf-8")
    with_any_ending = re.escape("\n".join(stripped(THE_SWITCH))).replace(r"\ …", "…")

    assert re.search(with_any_ending.replace("…", ".*"), "\n".join(stripped(legacy)))
    assert THE_SWITCH.count("case ") == 8


def test_the_lines_that_replace_it_are_the_models():
    assert stripped(THE_TWO_LINES) == stripped(inspect.getsource(World.cell_at))[-2:]
    assert stripped(THE_DEAD_EDGE) == stripped(inspect.getsource(DeadEdge.resolve))[-1:]


def test_the_answer_comes_only_after_the_way_to_the_kata():
    before_the_lesson = PAGE.partition("## The lesson at a glance")[0]

    assert "gameoflife start" in before_the_lesson
    assert re.findall(r"(?i)boundary|strategy|switch|resolve", before_the_lesson) == []


def test_no_later_edge_or_rule_is_named():
    assert re.findall(r"(?i)torus|mirror|highlife", PAGE) == []


@pytest.mark.slow
def test_the_commands_work_in_a_clone(cli, monkeypatch):
    shutil.copytree(DOCS, "clone/docs")
    monkeypatch.chdir("clone")
    commands = re.findall(r"python -m gameoflife ((?:run|start|check) [^#`\n]*)", PAGE)

    run, kata, legacy, check = map(cli, commands)

    assert [run.status, kata.status, legacy.status, check.status] == [0, 0, 0, 1]
    assert Path("../my-kata/gameoflife.pyz").exists()
    assert set(blocks("README.md", "text")[0].splitlines()) <= set(check.out.splitlines())

"""Whatever goes wrong, the rows that are finished are not lost."""

import errno
import re
from pathlib import Path

import pytest

from gameoflife.dojo.grade.row import Row
from gameoflife.dojo.grade.unused import Ran

from support.downloads import zipped
from support.solutions import write_files

HEADER = "name,verdict,mistakes,tests,faults_planted,faults_caught,look"
ANN, BOB, CY = "ann,right,,,,,", "bob,right,,,,,", "cy,right,,,,,"


@pytest.fixture
def at_bob(cli, monkeypatch, tmp_path):
    """A class of three, where judging calls all right. Says what happens while bob is judged."""
    write_files({f"class/{name}/life.py": "" for name in ["ann", "bob", "cy"]})
    Path("temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    events = []

    def judge(name, *_):
        if name == "bob" and events:
            events[0]()
        return Row(name, "right"), f"Well done, {name}.", Ran()

    monkeypatch.setattr("gameoflife.cli.grade._judge", judge)
    return events.append


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


def kept(outcome):
    [name] = re.findall(r"the finished rows are in (.*)", outcome.err)
    return Path(name).resolve()


def lines(path):
    return Path(path).read_text("utf-8-sig").splitlines()


@pytest.mark.parametrize(
    ("error", "why"),
    [
        (RecursionError("deep"), "gameoflife itself failed with RecursionError: deep"),
        (MemoryError(), "gameoflife itself failed with MemoryError"),
        (PermissionError(errno.EACCES, "Permission denied", "data"), "data: Permission denied"),
    ],
)
def test_an_error_costs_one_row_which_says_why(cli, at_bob, error, why):
    at_bob(raising(error))

    outcome = cli("grade class life.py:step --reports back")

    assert outcome.status == 0
    assert outcome.out.splitlines() == [
        HEADER,
        ANN,
        f"bob,no answer,{why},,,,No answer: {why}.",
        CY,
    ]
    assert lines("back/bob.txt")[1:] == [f"  No answer: {why}."]


def test_a_folder_too_deep_to_walk_costs_one_row(cli, at_bob):
    Path("class.zip").write_bytes(zipped({"ann/life.py": "", "bob/" + "a/" * 1200: ""}))

    _, ann, bob = cli("grade class.zip life.py:step").out.splitlines()

    assert ann == ANN
    assert bob.startswith("bob,no answer,")


@pytest.mark.slow
def test_a_very_deep_expression_costs_one_row(cli):
    write_files({"class/ann/life.py": "1+" * 400_000 + "1", "class/bob/notes.txt": ""})

    _, ann, bob = cli("grade class life.py:step").out.splitlines()

    assert (ann.split(",")[1], bob.split(",")[1]) == ("no answer", "missing")


def test_ctrl_c_keeps_the_finished_rows_beside_the_older_table(cli, at_bob):
    write_files({"marks.csv": "older"})
    at_bob(raising(KeyboardInterrupt()))

    outcome = cli("grade class life.py:step -o marks.csv")

    assert (outcome.status, outcome.err.count("\n")) == (130, 1)
    assert "stopped after 1 of 3" in outcome.err
    assert lines("marks.csv") == ["older"]
    assert lines(kept(outcome)) == [HEADER, ANN]
    assert kept(outcome).parent == Path.cwd()


def test_a_second_part_does_not_replace_the_first(cli, at_bob):
    at_bob(raising(KeyboardInterrupt()))

    first, second = (kept(cli("grade class life.py:step -o marks.csv")) for _ in range(2))

    assert first != second


def test_without_an_output_file_ctrl_c_keeps_the_rows_among_the_temporary_files(cli, at_bob):
    at_bob(raising(KeyboardInterrupt()))

    outcome = cli("grade class life.py:step")

    assert outcome.out == ""
    assert list(Path("temporary").resolve().iterdir()) == [kept(outcome)]


def test_ctrl_c_before_the_first_row_writes_nothing(cli, at_bob):
    write_files({"alone/bob/life.py": ""})
    at_bob(raising(KeyboardInterrupt()))

    outcome = cli("grade alone life.py:step -o marks.csv")

    assert outcome == (130, "", "gameoflife: stopped after 0 of 1; no row was finished\n")
    assert list(Path().rglob("*.csv")) == []


def test_a_table_that_cannot_be_written_at_the_end_is_kept_under_another_name(cli, at_bob):
    at_bob(Path("marks.csv").mkdir)

    outcome = cli("grade class life.py:step -o marks.csv")

    assert outcome.status == 2
    assert outcome.err.startswith("Right: 3 of 3.\ngameoflife: marks.csv: ")
    assert lines(kept(outcome)) == [HEADER, ANN, BOB, CY]


def test_if_the_tables_folder_is_gone_it_is_kept_among_the_temporary_files(cli, at_bob):
    Path("stick").mkdir()
    at_bob(Path("stick").rmdir)

    outcome = cli("grade class life.py:step -o stick/marks.csv")

    assert kept(outcome).parent == Path("temporary").resolve()


def test_if_no_file_can_be_written_the_rows_are_shown(cli, at_bob, monkeypatch):
    monkeypatch.setattr("gameoflife.cli.grade.NamedTemporaryFile", raising(OSError()))
    at_bob(raising(KeyboardInterrupt()))

    assert cli("grade class life.py:step").err.splitlines()[:2] == [HEADER, ANN]


def test_a_report_that_cannot_be_saved_costs_no_row(cli, at_bob):
    Path("back/bob.txt").mkdir(parents=True)

    outcome = cli("grade class life.py:step --reports back")

    assert outcome.out.splitlines() == [HEADER, ANN, BOB, CY]
    assert outcome.err.startswith("gameoflife: no report for bob: ")


@pytest.mark.slow
def test_a_report_and_a_debrief_that_cannot_be_made_cost_no_row(cli, monkeypatch):
    monkeypatch.setattr("gameoflife.cli.grade.as_text", raising(KeyError(1)))
    monkeypatch.setattr("gameoflife.cli.grade.debrief", raising(KeyError(2)))
    write_files({"class/ann/life.py": "def step(grid): return grid"})

    assert "\nann,wrong," in cli("grade class life.py:step --reports back").out
    assert lines("back/ann.txt") == [
        "There is no report: gameoflife itself failed with KeyError: 1.",
        "",
        "There is no debrief: gameoflife itself failed with KeyError: 2.",
    ]


def test_two_students_never_share_a_report_on_any_system(cli, at_bob):
    names = ["ZOË", "Zoe\u0308", "Zoë", "a:b", "a?b"]
    Path("class.zip").write_bytes(zipped({f"{name}/life.py": "" for name in names}))

    cli("grade class.zip life.py:step --reports back")

    assert {path.name: lines(path) for path in Path("back").iterdir()} == {
        "ZOË.txt": ["Well done, ZOË."],
        "Zoe\u0308_.txt": ["Well done, Zoe\u0308."],
        "Zoë__.txt": ["Well done, Zoë."],
        "a_b.txt": ["Well done, a:b."],
        "a_b_.txt": ["Well done, a?b."],
    }

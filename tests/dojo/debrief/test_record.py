import json
import shutil

import pytest

from gameoflife.dojo.debrief.record import read_record

from support.records import Pair
from support.solutions import write_files


@pytest.fixture
def entries(tmp_path):
    Pair(tmp_path / "kata").edit().run("aF").run("aF").edit().run("a.")
    return sorted(tmp_path.glob("kata/.gameoflife-record/*.json"))


def lights(record):
    return [(run.number, run.light) for run in record.runs]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"version": 1, "ti',
        b"\xff\xfe\x00",
        b"[]",
        pytest.param(b"[" * 100_000, id="deep"),
        {"time": "ten o'clock"},
        {"time": "2026-03-14T10:00:00"},
        {"light": "amber"},
        {"tests": {"test_a": ["passed"]}},
        {"files": {"life.py": 3}},
        {"files": {"life.py": "\ud800"}},
        {"files": {"../life.py": ""}},
        {"files": {"/life.py": ""}},
        {"files": {"C:life.py": ""}},
        {"files": {"": ""}},
    ],
    ids=ascii,
)
def test_a_damaged_entry_is_named_and_costs_that_entry_alone(tmp_path, entries, damage):
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(entries[1].read_bytes()) | damage).encode()
    entries[1].write_bytes(damage)

    record = read_record(tmp_path / "kata")

    assert lights(record) == [(1, "red"), (2, "green")]
    assert record.notes == (f".gameoflife-record/{entries[1].name} is damaged, and is left out.",)


def test_an_entry_of_a_later_version_is_not_called_damaged(tmp_path, entries):
    entries[0].write_bytes(b'{"version": 2}')

    [note] = read_record(tmp_path / "kata").notes

    assert "needs a newer gameoflife" in note


def test_a_record_survives_a_zip_with_the_litter_of_macos_and_of_a_killed_run(tmp_path, entries):
    write_files({f"._{entries[0].name}": "", "20260314-red.part": "{"}, entries[0].parent)

    zipped = shutil.make_archive(str(tmp_path / "kata"), "zip", tmp_path / "kata")
    shutil.unpack_archive(zipped, tmp_path / "elsewhere")

    record = read_record(tmp_path / "elsewhere")
    assert (lights(record), record.notes) == ([(1, "red"), (2, "red"), (3, "green")], ())


def test_a_file_that_was_too_large_is_named_once(tmp_path):
    Pair(tmp_path).write(big="#" * 300_001).run("a.").run("a.")

    [note] = read_record(tmp_path).notes

    assert note == "big.py was too large to record, so changes to it are not seen."

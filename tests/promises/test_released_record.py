"""A record that a release wrote opens in every later release, and so do the keys of its debrief.

These entries are what version 1 wrote. Add to them, but never change one.
"""

import json
from unittest.mock import ANY

from support.solutions import write_files

VERSION_1 = {
    "20260314-090000-250000-5f1c09aa-red.json": r"""{
 "version": 1,
 "time": "2026-03-14T10:00:00.250000+01:00",
 "light": "red",
 "partial": false,
 "tests": {
  "test_life.py": "failed"
 },
 "files": {
  "test_life.py": "import life\ndef test_a(): assert life\n"
 }
}""",
    "20260314-090130-250000-0b77e3d2-green.json": r"""{
 "version": 1,
 "time": "2026-03-14T10:01:30.250000+01:00",
 "light": "green",
 "partial": true,
 "tests": {
  "test_life.py::test_a": "passed",
  "test_life.py::test_b": "skipped"
 },
 "files": {
  "life.py": "# caf\udce9\r\n",
  "test_life.py": "import life\ndef test_a(): assert life\ndef test_b(): pass\n"
 }
}""",
    "20260314-090200-000000-c4d0a816-green.json": r"""{
 "version": 1,
 "time": "2026-03-14T10:02:00+01:00",
 "light": "green",
 "partial": false,
 "tests": null,
 "files": {
  "big.js": null,
  "test_life.py": "import life\ndef test_a(): assert life\ndef test_b(): pass\n"
 }
}""",
}


def test_a_record_of_version_1_gives_the_same_debrief(cli):
    write_files(VERSION_1, ".gameoflife-record")
    write_files({"test_life.py": "def test_a(): assert life\ndef test_b(): pass\n"})

    data = json.loads(cli("debrief --json").out)

    assert data["runs"] == [
        {"time": "2026-03-14T10:00:00+01:00", "light": "red", "step": "failing test"},
        {"time": "2026-03-14T10:01:30+01:00", "light": "green", "step": "made it pass"},
        {"time": "2026-03-14T10:02:00+01:00", "light": "green", "step": "unclear"},
    ]
    assert data["longest_red"] == {"first": 1, "last": 1, "seconds": 90}
    assert data["never_red"] == ["test_life.py::test_b"]
    assert (data["right_from"], data["unnoticed"]) == (None, None)
    assert data["weak_tests"] == [
        {"file": "test_life.py", "line": 2, "test": "test_b", "why": ANY},
    ]
    assert data["breaches"] is None
    assert data["notes"] == ["big.js was too large to record, so changes to it are not seen."]

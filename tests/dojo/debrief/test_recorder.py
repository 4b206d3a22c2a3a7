"""The recorder, as a starter's conftest.py under real pytest."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from gameoflife.dojo.debrief import recorder

from support.solutions import write_files

pytestmark = pytest.mark.slow

PASSES = "def test_a(): pass\n"
FAILS = "def test_b(): assert False\n"


@pytest.fixture
def kata(pytester, run_pytest):
    """Runs pytest in a folder that holds the recorder and these tests."""
    shutil.copy(recorder.__file__, "conftest.py")

    def run(tests, *arguments):
        write_files({"test_life.py": tests, "pytest.ini": "[pytest]\n"})
        return run_pytest(*arguments)

    return run


def entries(folder="."):
    paths = sorted(Path(folder, ".gameoflife-record").glob("*.json"))
    return [json.loads(path.read_bytes()) for path in paths]


def test_a_run_is_kept_with_its_time_its_light_its_tests_and_its_files(kata):
    before = datetime.now(timezone.utc)

    result = kata(PASSES + FAILS)

    [entry] = entries()
    assert before <= datetime.fromisoformat(entry["time"]) <= datetime.now(timezone.utc)
    assert (entry["version"], entry["light"], result.ret) == (1, "red", 1)
    assert entry["tests"] == {"test_life.py::test_a": "passed", "test_life.py::test_b": "failed"}
    assert entry["files"]["test_life.py"].splitlines() == (PASSES + FAILS).splitlines()


@pytest.mark.parametrize("flags", [[], ["--no-header", "--no-summary", "-q"]], ids=str)
def test_one_line_shows_the_latest_lights_in_a_terminal_or_an_editor(kata, flags):
    kata(FAILS)

    result = kata(PASSES, *flags)

    assert result.outlines[-1] == "Recorded. The latest lights, Red or Green: R G"
    assert result.ret == 0


def test_the_files_are_kept_as_they_were_when_the_run_began(kata):
    write_files({"life.py": "before"})

    kata("import pathlib\ndef test_a(): pathlib.Path('life.py').write_text('after')")

    assert entries()[0]["files"]["life.py"] == "before"


ERROR_AFTERWARDS = "@pytest.fixture(autouse=True)\ndef tidy():\n    yield\n    1 / 0\n"


@pytest.mark.parametrize(
    ("source", "outcome"),
    [
        ("@pytest.mark.skip\ndef test_a(): pass", "skipped"),
        ("@pytest.mark.xfail\ndef test_a(): assert False", "skipped"),
        ("def test_a(no_such_fixture): pass", "failed"),
        (ERROR_AFTERWARDS + PASSES, "failed"),
    ],
    ids=["skip", "xfail", "error-before", "error-afterwards"],
)
def test_each_outcome_is_one_of_three(kata, source, outcome):
    kata(f"import pytest\n{source}")

    assert entries()[0]["tests"] == {"test_life.py::test_a": outcome}


@pytest.mark.parametrize("arguments", [[], ["test_life.py::test_a"]], ids=["all", "one"])
def test_a_file_that_cannot_be_imported_is_red(kata, arguments):
    kata("import no_such_module\n" + PASSES, *arguments)

    [entry] = entries()
    assert (entry["light"], entry["tests"]) == ("red", {"test_life.py": "failed"})


@pytest.mark.parametrize("flag", ["--collect-only", "--fixtures", "--setup-plan", "--help"])
@pytest.mark.parametrize("tests", [PASSES, "import no_such_module"], ids=["sound", "broken"])
def test_looking_for_tests_is_no_run(kata, tests, flag):
    kata(tests, flag)

    assert entries() == []


@pytest.mark.parametrize(
    ("arguments", "is_partial"),
    [
        ("", False),
        (". -v", False),
        ("test_life.py", False),
        ("test_life.py::test_a", True),
        ("-k test_a", True),
        ("-x", True),
    ],
)
def test_a_run_of_some_tests_is_marked(kata, arguments, is_partial):
    kata(FAILS + PASSES, *arguments.split())

    assert entries()[0]["partial"] is is_partial


@pytest.mark.parametrize(
    ("arguments", "is_partial"),
    [("unit", True), ("test_life.py", True), ("unit test_life.py", False)],
)
def test_so_is_a_run_of_some_files_or_folders(kata, arguments, is_partial):
    write_files({"unit/test_cell.py": PASSES})

    kata(PASSES, *arguments.split())

    assert entries()[0]["partial"] is is_partial


def test_the_light_is_pytests_own_also_under_a_test_that_is_left_red(kata):
    inner = "from cell import alive\ndef test_c(): assert alive\n"
    kata(FAILS)
    kata(FAILS + inner)
    write_files({"cell.py": "alive = True"})

    result = kata(FAILS + inner)

    assert result.outlines[-1] == "Recorded. The latest lights, Red or Green: R R R"
    assert (entries()[-1]["light"], result.ret) == ("red", 1)


def test_a_run_of_no_tests_is_not_kept(kata):
    kata(PASSES, "-k", "nothing")

    assert entries() == []


def test_from_a_folder_above_only_the_starters_tests_are_kept_under_their_own_names(run_pytest):
    write_files({"kata/test_life.py": PASSES, "test_other.py": FAILS})
    shutil.copy(recorder.__file__, "kata/conftest.py")

    run_pytest()

    [entry] = entries("kata")
    assert (entry["light"], entry["tests"]) == ("green", {"test_life.py::test_a": "passed"})


def test_the_recorder_can_be_switched_off(kata, monkeypatch):
    monkeypatch.setenv("GAMEOFLIFE_RECORD", "off")

    assert "ecorded" not in kata(PASSES).stdout.str()
    assert not Path(".gameoflife-record").exists()


@pytest.mark.parametrize(("tests", "status"), [(PASSES, 0), (FAILS, 1)], ids=["green", "red"])
def test_if_it_cannot_write_it_says_so_and_the_tests_go_on(kata, tests, status):
    Path(".gameoflife-record").touch()

    result = kata(tests)

    assert result.outlines[-1].startswith("This run was not recorded: ")
    assert result.ret == status


def test_only_source_files_are_kept(tmp_path):
    unwanted = ".env .hidden.py .git/hook.py notes.txt gameoflife.pyz node_modules/a.js"
    environments = "my/pyvenv.cfg my/lib/a.py conda/conda-meta/history conda/a.py"
    wanted = "life.py src/Life.java web/life.js"
    write_files(dict.fromkeys(f"{unwanted} {environments} {wanted}".split(), ""), tmp_path)

    assert recorder.read_sources(tmp_path) == dict.fromkeys(wanted.split(), "")


if os.name != "nt":  # On Windows, a link needs special rights.

    def test_a_link_is_not_followed(tmp_path):
        write_files({".env": "SECRET=1"}, tmp_path)
        (tmp_path / "settings.py").symlink_to(tmp_path / ".env")

        assert recorder.read_sources(tmp_path) == {}


def test_past_300_kb_the_largest_files_are_only_named(tmp_path):
    write_files({"a.py": "a" * 200_000, "b.py": "b" * 100_001, "life.py": "small"}, tmp_path)

    assert recorder.read_sources(tmp_path) == {
        "a.py": None,
        "b.py": "b" * 100_001,
        "life.py": "small",
    }


def test_a_file_in_any_encoding_is_kept_byte_for_byte(tmp_path):
    (tmp_path / "life.py").write_bytes(b"# caf\xe9\r\n")

    recorder.Recording(tmp_path).save("green")

    text = entries(tmp_path)[0]["files"]["life.py"]
    assert text.encode("utf-8", "surrogateescape") == b"# caf\xe9\r\n"


def test_a_folder_that_is_too_large_for_a_kata_is_not_searched(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "MOST_FILES", 2)
    write_files(dict.fromkeys("abc", ""), tmp_path)

    line = recorder.Recording(tmp_path).save("green")

    assert line == "This run was not recorded: the folder holds over 2 files"


def test_runs_at_the_same_moment_are_all_kept(tmp_path):
    recordings = [recorder.Recording(tmp_path) for _ in range(8)]
    for recording in recordings:
        recording.time = recordings[0].time

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda recording: recording.save("red"), recordings))

    assert len(entries(tmp_path)) == 8


def test_a_run_that_is_killed_as_it_writes_leaves_no_half_entry(tmp_path, monkeypatch):
    def write_half(path, text, encoding):
        path.write_bytes(text[: len(text) // 2].encode(encoding))
        if "version" in text:
            raise SystemExit

    monkeypatch.setattr(Path, "write_text", write_half)

    with pytest.raises(SystemExit):
        recorder.Recording(tmp_path).save("red")

    assert entries(tmp_path) == []


def test_runs_keep_their_order_when_the_clock_is_put_back(tmp_path):
    recorder.Recording(tmp_path).save("red")
    later = recorder.Recording(tmp_path)
    later.time -= timedelta(hours=1)

    later.save("green")

    assert [entry["light"] for entry in entries(tmp_path)] == ["red", "green"]
    assert entries(tmp_path)[1]["time"] == later.time.isoformat()


def test_a_run_that_an_older_recorder_called_inner_was_red(tmp_path):
    write_files({".gameoflife-record/20260314-090000-250000-5f1c09aa-inner.json": ""}, tmp_path)

    assert recorder.Recording(tmp_path).save("green").endswith(": R G")


@pytest.mark.parametrize(
    "source",
    [
        "def test_hangs(): raise KeyboardInterrupt",
        "@fixture\ndef world(): raise KeyboardInterrupt\ndef test_hangs(world): pass",
        "@fixture\ndef world(): yield; raise KeyboardInterrupt\ndef test_hangs(world): pass",
    ],
    ids=["in-the-test", "before-it", "after-it"],
)
def test_a_test_that_is_stopped_with_ctrl_c_has_failed(kata, source):
    write_files({"test_life.py": f"from pytest import fixture\n{PASSES}{source}"})

    done = subprocess.run([sys.executable, "-m", "pytest"], capture_output=True)

    [entry] = entries()
    assert done.returncode == 2
    assert (entry["light"], entry["tests"]["test_life.py::test_hangs"]) == ("red", "failed")

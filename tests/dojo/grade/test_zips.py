import zipfile

import pytest

from gameoflife.dojo.grade.entries import Entry, files_in
from gameoflife.dojo.grade.zips import Unpacker, ZipError

from support.downloads import encrypted, zipped


@pytest.fixture
def unpack(tmp_path):
    """From the bytes of a zip to the text of each file in it."""
    (tmp_path / "unpacked").mkdir()
    unpacker = Unpacker(tmp_path / "unpacked")

    def unpack(data):
        (tmp_path / "it.zip").write_bytes(data)
        top = Entry("", unpacker.unpack(tmp_path / "it.zip", "class.zip"))
        return {str(file.path): file.source.read_text("utf-8") for file in files_in(top)}

    return unpack


def test_each_file_comes_out_with_its_path(unpack):
    files = {"Zoë/life.py": "one", "Zoë/tests/test_it.py": "two", "notes": "three"}

    assert unpack(zipped(files)) == files


def test_names_that_differ_only_in_case_stay_apart_on_any_system(unpack):
    files = {"Ann/life.py": "one", "ann/life.py": "two"}

    assert unpack(zipped(files)) == files


def test_backslashes_part_folders_as_powershell_writes_them(unpack):
    assert unpack(zipped({"ann\\": "", "ann\\life.py": "one"})) == {"ann/life.py": "one"}


@pytest.mark.parametrize(
    ("written", "meant"), [("Zoë".encode(), "Zoë"), (b"Zo\x89l", "Zoël")], ids=["macOS", "DOS"]
)
def test_accents_are_read_in_a_zip_that_does_not_mark_its_names_as_utf_8(unpack, written, meant):
    data = zipped({"NAME/life.py": ""}).replace(b"NAME", written)

    assert list(unpack(data)) == [f"{meant}/life.py"]


def test_a_backslash_that_is_half_of_a_japanese_letter_does_not_merge_two_students(unpack):
    data = zipped({"AAAA/life.py": "one", "BBBB/life.py": "two"})
    data = data.replace(b"AAAA", "能田".encode("cp932")).replace(b"BBBB", "能見".encode("cp932"))

    paths = list(unpack(data))

    assert [path.count("/") for path in paths] == [1, 1]
    assert len({path.partition("/")[0] for path in paths}) == 2


@pytest.mark.parametrize("name", ["../life.py", "/life.py", "./life.py", "..\\life.py"])
def test_no_name_leads_out_of_the_folder(unpack, tmp_path, name):
    assert unpack(zipped({name: "one"})) == {"life.py": "one"}
    assert {path.name for path in tmp_path.iterdir()} == {"it.zip", "unpacked"}


PLAIN = zipped({"life.py": "def step(grid): pass"}, zipfile.ZIP_STORED)
PACKED = zipped({"life.py": "def step(grid): pass"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "is damaged, or is not a zip", id="empty"),
        pytest.param(PLAIN[:-30], "is damaged", id="cut short"),
        pytest.param(PLAIN[10:], "is damaged", id="start lost"),
        pytest.param(PLAIN.replace(b"step", b"stop"), "is damaged", id="wrong checksum"),
        pytest.param(PACKED[:37] + b"\xff" + PACKED[38:], "is damaged", id="does not inflate"),
        pytest.param(encrypted({"life.py": ""}), "is encrypted", id="encrypted"),
        pytest.param(zipped({"a": ""}, zipfile.ZIP_BZIP2), "is compressed in an", id="bzip2"),
    ],
)
def test_a_zip_that_cannot_be_read_is_refused_by_name(unpack, data, cause):
    with pytest.raises(ZipError, match=f"^class.zip {cause}"):
        unpack(data)


@pytest.mark.parametrize("limit", ["_MOST_FILES", "_MOST_MEGABYTES"])
def test_a_zip_that_is_too_large_is_refused_before_it_is_unpacked(
    unpack, tmp_path, monkeypatch, limit
):
    monkeypatch.setattr(f"gameoflife.dojo.grade.zips.{limit}", 1)

    with pytest.raises(ZipError, match=r"^class\.zip is too large once unpacked \(over "):
        unpack(zipped({"a": "x" * 2**20, "b": "x"}))
    assert list((tmp_path / "unpacked").iterdir()) == []


def test_several_zips_share_the_limit(unpack, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.grade.zips._MOST_MEGABYTES", 1)
    unpack(zipped({"a": "x" * 2**20}))

    with pytest.raises(ZipError, match="too large"):
        unpack(zipped({"b": "x"}))


def test_installed_packages_and_git_do_not_count_towards_the_limit(unpack, monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.grade.zips._MOST_FILES", 1)
    files = {"life.py": "", "venv/lib/site-packages/numpy.py": "", ".git/HEAD": ""}

    assert list(unpack(zipped(files))) == ["life.py"]

"""Unpacking zips that others have made."""

import re
import shutil
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from gameoflife.dojo.grade.entries import Entry, File, files_in
from gameoflife.dojo.grade.names import is_a_zip
from gameoflife.dojo.submission.files import is_clutter

_MOST_FILES, _MOST_MEGABYTES = 100_000, 500
_DEEPEST = 3  # zips inside each other
_ENCRYPTED, _NAMED_IN_UTF_8 = 1, 2048  # two of a file's flags
_DAMAGE = BadZipFile, zlib.error, EOFError, UnicodeError, NotImplementedError
# In the old code pages of East Asia, the second byte of a letter may be that of a backslash.
_HALF_A_LETTER = re.compile(r"(?<=[^\x00-\x7f])\\")


class ZipError(ValueError):
    """A zip is refused. The message names it."""


class Unpacker:
    """Its zips share one limit. On the disk each file has a number, so any name is harmless."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = self._bytes = 0
        self.refused: dict[File, str] = {}  # the zips that `with_zips_opened` left out, and why

    def with_zips_opened(self, files: Iterable[File], depth: int = 0) -> Iterator[File]:
        """A zip becomes a folder of its name. One without Python may be data, so it stays too."""
        for file in files:
            if not is_a_zip(file.path.name) or file.is_hidden:
                yield file
            elif depth == _DEEPEST:
                self.refused[file] = f"{file.label} is inside too many other zips"
            else:
                inside = list(self.with_zips_opened(self._files_in(file), depth + 1))
                if inside and not any(inner.is_python for inner in inside):
                    yield file
                yield from inside

    def _files_in(self, file: File) -> list[File]:
        try:
            inside = files_in(Entry("", self.unpack(file.source, file.label)))
        except ZipError as error:
            self.refused[file] = str(error)
            return []
        return [
            File(file.path / it.path, f"{file.label}/{it.label}", it.source, file.attempt)
            for it in inside
        ]

    def unpack(self, file: Path, label: str) -> list[Entry]:
        try:
            with ZipFile(file) as archive:
                members = [member for member in archive.infolist() if _is_wanted(member)]
                self._require_unpackable(members, label)
                return _tree(
                    [(_parts(member), self._extract(archive, member)) for member in members]
                )
        except _DAMAGE:
            raise ZipError(f"{label} is damaged, or is not a zip") from None

    def _require_unpackable(self, members: list[ZipInfo], label: str) -> None:
        files = self._files + len(members)
        size = self._bytes + sum(member.file_size for member in members)
        if files > _MOST_FILES or size > _MOST_MEGABYTES * 2**20:
            limit = f"over {_MOST_FILES:,} files or {_MOST_MEGABYTES} MB"
            raise ZipError(f"{label} is too large once unpacked ({limit})")
        if any(member.header_offset < 0 for member in members):
            raise BadZipFile  # zipfile would say "Invalid argument".
        if any(member.flag_bits & _ENCRYPTED for member in members):
            raise ZipError(f"{label} is encrypted")
        # Only with these two does zipfile stop at the size that the zip has declared.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise ZipError(f"{label} is compressed in an unusual way; unpack it yourself")

    def _extract(self, archive: ZipFile, member: ZipInfo) -> Path:
        self._files += 1
        self._bytes += member.file_size
        path = self._folder / str(self._files)
        with archive.open(member) as packed, path.open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
        return path


def _is_wanted(member: ZipInfo) -> bool:
    return not any(map(is_clutter, _parts(member)))


def _parts(member: ZipInfo) -> list[str]:
    """The names on the way to a file. For a folder, the last one is empty."""
    path = member.orig_filename  # On Windows, `filename` has lost its backslashes.
    if not member.flag_bits & _NAMED_IN_UTF_8:
        try:
            path = path.encode("cp437").decode("utf-8")  # macOS writes UTF-8 without saying so.
        except UnicodeError:
            path = _HALF_A_LETTER.sub("\ufffd", path)
    *folders, name = path.replace("\\", "/").split("/")
    return [*(folder for folder in folders if folder not in ("", ".", "..")), name]


def _tree(members: list[tuple[list[str], Path]]) -> list[Entry]:
    """No recursion, or one student's deep folder would cost the whole class."""
    top: list[Entry] = []
    folders: dict[tuple[int, str], list[Entry]] = {}
    for (*way, name), source in members:
        here = top
        for folder in way:
            key = id(here), folder
            if key not in folders:
                folders[key] = []
                here.append(Entry(folder, folders[key]))
            here = folders[key]
        if name:
            here.append(Entry(name, source))
    return top

"""The files in a folder or a zip, seen alike. Nothing is ever unpacked to disk."""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from grader.errors import Unreadable
from grader.intake.documents import CODE_SUFFIX, MAX_BYTES, MAX_FILES, File, decoded
from grader.places import OUTPUT_MARKER

LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "site-packages", "node_modules"}
MAX_DEPTH = 12
MAX_NESTING = 3
MAX_MEMBERS = 500_000
MAX_CLASS_BYTES = 8 * 2**30
MAX_STUDENT_BYTES = 200 * 2**20
MAX_STUDENT_MEMBERS = 50_000
MAX_STUDENT_ZIPS = 10
FAILURES = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)


@dataclass(frozen=True, slots=True)
class Entry:
    path: str
    """With slashes, from the folder or zip. One that ends in a slash is an empty folder."""
    size: int
    read: Callable[[], bytes]

    @property
    def name(self) -> str:
        return self.path.rstrip("/").rpartition("/")[2]

    @property
    def is_zip(self) -> bool:
        return self.path.lower().endswith(".zip")

    def at(self, path: str) -> "Entry":
        return Entry(path, self.size, self.read)


def on_disk(path: Path | str, name: str) -> Entry:
    try:
        size = os.stat(path).st_size  # noqa: PTH116
    except OSError:
        size = 0
    return Entry(_clean(name), size, partial(_read, str(path)))


def in_folder(folder: Path, skip: Path | None = None, prefix: str = "") -> Iterator[Entry]:
    """Links inside a student's folder are not followed: they could point at a classmate's work or a solution."""
    with os.scandir(folder) as scanned:
        found = sorted((each for each in scanned if not _is_litter(each.name)), key=lambda each: each.name)
    found = [each for each in found if not (prefix and each.is_symlink())]
    if prefix and not found:
        yield Entry(_clean(prefix), 0, bytes)
    for each in found:
        if not each.is_dir() or not os.access(each, os.R_OK | os.X_OK):
            yield on_disk(each.path, prefix + each.name)
        elif prefix.count("/") < MAX_DEPTH and not _is_output(Path(each), skip):
            yield from in_folder(Path(each), skip, f"{prefix}{each.name}/")


def in_zip(source: Path | BinaryIO, name: str, most: int, members_at_most: int = MAX_MEMBERS) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(source)
    except FAILURES:
        raise Unreadable("damaged-zip", file=name) from None
    members = archive.infolist()
    if len(members) > members_at_most or sum(each.file_size for each in members) > most:
        raise Unreadable("huge-zip", file=name, limit=f"{most // 2**20:,}")
    entries = []
    for member in members:
        # Without this flag, the name is in whatever encoding the system that made the zip used.
        is_plain = member.flag_bits & 0x800 or member.filename.isascii()
        spelled = (
            member.filename if is_plain else decoded(member.filename.encode("cp437", "replace")) or member.filename
        )
        parts = [part for part in _clean(spelled).replace("\\", "/").split("/") if part != "."] or [""]
        if ".." in parts or (len(parts) > 1 and not parts[0]) or re.fullmatch("[A-Za-z]:", parts[0]):
            raise Unreadable("escaping-zip", file=name, member=spelled[:100])
        if parts[0] and not any(map(_is_litter, parts)):
            path = "/".join(part[-255:] for part in parts[:MAX_DEPTH] + parts[MAX_DEPTH:][-1:])
            entries.append(Entry(path, member.file_size, partial(_unzip, archive, member)))
    filled = {each.path[: found.end()] for each in entries for found in re.finditer("/(?=.)", each.path)}
    return [each for each in entries if each.path not in filled]


def load(entries: Iterable[Entry]) -> list[File]:
    """One student's files, with their zips opened. Code comes first, so that it is data which a limit leaves out."""
    files, room, opened = list[File](), MAX_STUDENT_BYTES, 0

    def in_order(pairs: list[tuple[Entry, int]]) -> list[tuple[Entry, int]]:
        real = [pair for pair in pairs if not pair[0].path.endswith("/")]
        return sorted(real, key=lambda pair: (not CODE_SUFFIX.search(pair[0].path), not pair[0].is_zip))[
            : 2 * MAX_FILES
        ]

    waiting = in_order([(entry, 0) for entry in entries])
    while waiting and len(files) <= MAX_FILES:
        entry, nesting = waiting.pop(0)
        try:
            if entry.size > MAX_BYTES:
                raise Unreadable("too-large", limit=MAX_BYTES // 2**20)
            if entry.size > room:
                raise Unreadable("too-much-data", limit=MAX_STUDENT_BYTES // 2**20)
            data, room = entry.read(), room - entry.size
            if entry.is_zip and nesting < MAX_NESTING and (opened := opened + 1) <= MAX_STUDENT_ZIPS:
                inner = in_zip(io.BytesIO(data), entry.name, MAX_STUDENT_BYTES, MAX_STUDENT_MEMBERS)
                waiting = in_order(waiting + [(each, nesting + 1) for each in inner])
            else:
                files.append(File(entry.name, data))
        except Unreadable as problem:
            files.append(
                File(entry.name, b"", problem.reason, {key: str(each) for key, each in problem.values.items()})
            )
        except FAILURES as error:
            cause = getattr(error, "strerror", None) or "it is damaged or has a password"
            files.append(File(entry.name, b"", "cannot-open", {"cause": cause}))
    return files


def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than the size that the zip declares. Python cannot hold the rarer methods to that."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise OSError(0, "its zip is compressed in an unusual way")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _read(path: str) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113
        raise OSError(0, "it is not a readable file")
    return Path(path).read_bytes()


def _clean(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in LITTER


def _is_output(folder: Path, out: Path | None) -> bool:
    return (folder / OUTPUT_MARKER).exists() or (
        out is not None and folder.name == out.name and folder.resolve() == out.resolve()
    )

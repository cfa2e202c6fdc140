"""Finds who handed in which files."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import Refusal
from grader.places import OUTPUT_MARKER

LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "site-packages", "node_modules"}
CODE_SUFFIX = re.compile(r"(\.py|\.ipynb)(\.\w+)*$", re.IGNORECASE)
MAX_DEPTH = 12


@dataclass(frozen=True)
class HandIn:
    student: str
    files: tuple[Path, ...]


def find_students(paths: Sequence[Path], skip: Path) -> list[HandIn]:
    """Each file that is named, and each file or subfolder of a folder that is named, is a student."""
    groups: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for path in paths:
        home = (path if path.is_dir() else path.parent).resolve()
        for entry in _entries(path) if path.is_dir() else [path]:
            if entry.name == skip.name and entry.resolve() == skip.resolve():
                continue
            name = entry.name if entry.is_dir() else stem(entry.name)
            files = groups[home, name]
            files += [file for file in files_in(entry) if file not in files]
    if not groups:
        raise Refusal(f"There are no submissions in {', '.join(map(str, paths))}.")
    names = distinct([name for _, name in groups])
    return [HandIn(name, tuple(files)) for name, files in zip(names, groups.values(), strict=True)]


def stem(name: str) -> str:
    """`lab.ipynb.txt` is `lab`, and `j.doe.py` is `j.doe`."""
    return CODE_SUFFIX.sub("", name) or name if CODE_SUFFIX.search(name) else Path(name).stem


def distinct(names: list[str]) -> list[str]:
    """Names that are safe as file names, and stay apart even where letter case does not count."""
    safe = [re.sub(r"[\x00-\x1f/\\\ud800-\udfff]", "_", name) for name in names]
    safe = [name.encode()[:200].decode(errors="ignore") for name in safe]
    reserved, taken, found = {name.casefold() for name in safe}, set[str](), []
    counts: dict[str, int] = defaultdict(lambda: 1)
    for name in safe:
        unique = name
        while unique.casefold() in taken or (unique != name and unique.casefold() in reserved):
            counts[name] += 1
            unique = f"{name} ({counts[name]})"
        taken.add(unique.casefold())
        found.append(unique)
    return found


def files_in(path: Path, depth: int = 0) -> Iterator[Path]:
    """Links inside a student's folder are not followed: they could point at a classmate's work or a solution."""
    if not path.is_dir() or not os.access(path, os.R_OK | os.X_OK):
        yield path
    elif depth < MAX_DEPTH:
        for entry in _entries(path):
            if not entry.is_symlink():
                yield from files_in(entry, depth + 1)


def _entries(folder: Path) -> list[Path]:
    with os.scandir(folder) as entries:
        return sorted(
            Path(entry)
            for entry in entries
            if not entry.name.startswith((".", "~$"))
            and entry.name not in LITTER
            and not (entry.is_dir() and os.path.lexists(Path(entry, OUTPUT_MARKER)))
        )

"""The output folder. A run is written beside the last one and then swapped in, so the two never mix."""

import hashlib
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import msgspec

from grader.errors import Refusal
from grader.places import OUTPUT_MARKER

Digests = dict[str, list[str]]
"""For each file that the grader wrote, what it may contain."""


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.draft = path / ".grader-draft"
        self._drafted: dict[str, str] = {}
        self._unchanged: set[str] = set()
        self.kept: list[Path] = []
        """Files of the last run that someone had edited, under the names that they now have."""
        try:
            self._written = msgspec.json.decode((path / OUTPUT_MARKER).read_bytes(), type=Digests)
        except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            self._written = {}

    @contextmanager
    def drafting(self, names: list[str]) -> Iterator[None]:
        for name in names:
            if name not in self._written and os.path.lexists(self.path / name):
                raise Refusal(f"{self.path / name} was not written by the grader. Move it, or choose another --out.")
        try:
            shutil.rmtree(self.draft, ignore_errors=True)
            for folder in {(self.draft / name).parent for name in names}:
                folder.mkdir(parents=True, exist_ok=True)
            self._record(self._written)
            yield
        finally:
            shutil.rmtree(self.draft, ignore_errors=True)

    def write(self, name: str, data: bytes) -> None:
        """A file that the last run left just so stays where it is."""
        digest = self._drafted[name] = _digest(data)
        if (
            self._written.get(name) == [digest]
            and (self.path / name).is_file()
            and (self.path / name).read_bytes() == data
        ):
            self._unchanged.add(name)
        else:
            (self.draft / name).write_bytes(data)

    def publish(self, keep_others: bool = False) -> None:
        """The last run's other files go, unless they are to be kept."""
        others = {name: each for name, each in self._written.items() if keep_others and name not in self._drafted}
        drafted = {name: digest for name, digest in self._drafted.items() if name not in self._unchanged}
        with _uninterrupted():
            # Recorded first, so that a run killed in the middle leaves only files that the next one knows.
            self._record(self._written | {name: [*self._written.get(name, []), new] for name, new in drafted.items()})
            for name, digests in self._written.items():
                if name not in self._unchanged and name not in others:
                    self._retire(self.path / name, digests, stays=name in drafted)
            for folder in {name.rpartition("/")[0] for name in drafted}:
                (self.path / folder).mkdir(exist_ok=True)
            for name in drafted:
                (self.draft / name).replace(self.path / name)
            self._record(others | {name: [digest] for name, digest in sorted(self._drafted.items())})

    def _retire(self, path: Path, digests: list[str], stays: bool) -> None:
        if not path.is_file() or ".." in path.relative_to(self.path).parts:
            return
        if _digest(path.read_bytes()) not in digests:
            names = (path.with_name(f"{path.name}.edited-{number}") for number in count(1))
            self.kept.append(path.rename(next(name for name in names if not name.exists())))
        elif not stays:
            path.unlink()

    def _record(self, digests: Digests) -> None:
        (self.draft / OUTPUT_MARKER).write_bytes(msgspec.json.encode(digests))
        (self.draft / OUTPUT_MARKER).replace(self.path / OUTPUT_MARKER)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@contextmanager
def _uninterrupted() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = {number: signal.signal(number, signal.SIG_IGN) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)

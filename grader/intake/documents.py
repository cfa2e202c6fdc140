"""Reads a script or a notebook as cells of text. What is in a file decides what it is, never its name."""

import contextlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import msgspec
from charset_normalizer import CharsetMatch, from_bytes
from msgspec import Struct

from grader.errors import Unreadable
from grader.words import say

MAX_BYTES = 50 * 2**20
MAX_CODE = 1_000_000
MAX_CELLS = 20_000
MAX_FILES = 100
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "gb18030", "cp932"]
CODE_SUFFIX = re.compile(r"(\.py|\.ipynb)(\.\w{1,9}){0,3}$", re.IGNORECASE)
HANDOUT = re.compile(r"^# grader assignment: ([\w-]+)(?:, (en|zh))?", re.MULTILINE)
NOT_PYTHON = {
    "pdf": re.compile(rb"\A\s*%PDF-"),
    "word": re.compile(rb"\A(PK\x03\x04.*word/|\xd0\xcf\x11\xe0|\{\\rtf)", re.DOTALL),
    "archive": re.compile(rb"\A(PK\x03\x04|Rar!|7z\xbc\xaf|\x1f\x8b)"),
    "picture": re.compile(rb"\A(\x89PNG|\xff\xd8\xff|GIF8)"),
    "html": re.compile(rb"\A(\xef\xbb\xbf)?\s*<(!doctype|html|head|body|meta|!--)", re.IGNORECASE),
}
IMPORT = re.compile(r"^[ \t]*(?:from +|import +)([\w., ]+?)(?: +import\b| *[#;]|$)", re.MULTILINE)
OCTAVE = re.compile(r"^function +(\[.*\]|\w+) *= *\w+", re.MULTILINE)
PYTHON = re.compile(r"^[ \t]*(def +\w+ *\(|\w+ *= *lambda\b)", re.MULTILINE)


class File(Struct, frozen=True, array_like=True):
    name: str
    data: bytes
    fault: str = ""
    """Why there is no data: a key in templates/words.toml."""
    values: dict[str, str] = {}


@dataclass(frozen=True)
class Cell:
    number: int | None
    """Its position among all of a notebook's cells, from 1. A script is one cell without a number."""
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


@dataclass(frozen=True)
class Document:
    name: str
    cells: list[Cell]
    path: Path | None = None

    @property
    def assignment(self) -> str | None:
        """The assignment that its handout recorded."""
        return self._record[0]

    @property
    def lang(self) -> str | None:
        return self._record[1]

    @cached_property
    def _record(self) -> tuple[str | None, ...]:
        return next((found.groups() for cell in self.cells if (found := HANDOUT.search(cell.text))), (None, None))


class _Cell(Struct):
    cell_type: str = ""
    source: str | list[str] | None = None
    input: str | list[str] | None = None


class _Notebook(Struct):
    """Only the code, of format 3 or 4. Outputs are skipped unread, and nothing is validated."""

    cells: list[_Cell] | None = None
    worksheets: "list[_Notebook] | None" = None


def stem(name: str) -> str:
    """`lab.ipynb.txt` is `lab`, and `j.doe.py` is `j.doe`."""
    return (CODE_SUFFIX.sub("", name) if CODE_SUFFIX.search(name) else name.rpartition(".")[0]) or name


def recognized(data: bytes) -> CharsetMatch | None:
    """Code and lists of names look like noise to a detector of prose, so Unicode wins wherever it is valid."""
    matches = from_bytes(data, threshold=10, cp_isolation=ENCODINGS, preemptive_behaviour=False)
    return min(matches, key=lambda match: not match.encoding.startswith("utf"), default=None)


def decoded(data: bytes) -> str:
    return str(recognized(data) or "")


def worded(problem: Unreadable, lang: str = "en") -> str:
    return say(problem.reason, lang, **problem.values)


def read_files(files: Sequence[File]) -> list[Document]:
    """A student's Python. Reports and data beside it are passed over, but a damaged notebook is not."""
    code = [file for file in files if CODE_SUFFIX.search(file.name)]
    if len(code or files) > MAX_FILES:
        raise Unreadable("too-many-files", limit=MAX_FILES)
    documents, problems = [], []
    for file in code or files:
        try:
            if file.fault:
                raise Unreadable(file.fault, **(file.values | {"file": file.name}))
            documents.append(read_bytes(file.name, file.data))
        except Unreadable as problem:
            if code and (file.fault or problem.reason in ("damaged-notebook", "too-many-cells")):
                raise
            problems.append(problem)
    if not documents:
        raise problems[0] if problems else Unreadable("no-files")
    return _within_limits(documents)


def _within_limits(documents: list[Document]) -> list[Document]:
    if sum(len(cell.text) for document in documents for cell in document.cells) > MAX_CODE:
        raise Unreadable("too-much-code", limit=f"{MAX_CODE:,}")
    return documents


def helpers_of(main: Document, folder: Path) -> list[Document]:
    """A student's own file, and the modules in its folder that it imports."""
    documents = [main]
    seen = {main.name}
    for document in documents:
        lines = [found for cell in document.cells for found in IMPORT.findall(cell.text)]
        for name in sorted({word for line in lines for word in re.findall(r"[\w.]+", line)}):
            helper = folder.joinpath(*name.split(".")[:-1], name.rpartition(".")[2] + ".py")
            if helper.name not in seen and len(documents) < MAX_FILES and os.path.isfile(helper):  # noqa: PTH113
                seen.add(helper.name)
                with contextlib.suppress(Unreadable):
                    documents.append(read_file(helper))
    return _within_limits(documents)


def recorded_assignment(files: Sequence[File]) -> str | None:
    """Without parsing, since a whole class is searched before any of it is graded."""
    for file in files:
        data = file.data.replace(b"\0", b"") if b"\0" in file.data[:4] else file.data
        if (start := data.find(b"# grader assignment: ")) >= 0:
            return (found := HANDOUT.match(data[start : start + 200].decode("latin-1"))) and found[1]
    return None


def read_file(path: Path) -> Document:
    name = path.name.encode(errors="replace").decode()
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Unreadable("too-large", file=name, limit=MAX_BYTES // 2**20)
        if not path.is_file():
            raise OSError(0, "not a readable file")
        return replace(read_bytes(name, path.read_bytes()), path=path)
    except OSError as error:
        raise Unreadable("cannot-open", file=name, cause=error.strerror) from None


def read_bytes(name: str, data: bytes) -> Document:
    for kind, signature in NOT_PYTHON.items():
        if signature.match(data[:4096]):
            raise Unreadable(kind, file=name)
    text = decoded(data)
    start = text[:4096].lstrip("\ufeff \t\r\n")
    if "\0" in start or (not text and len(data) > 4):
        raise Unreadable("binary", file=name)
    if not text.strip("\ufeff \t\r\n"):
        raise Unreadable("empty", file=name)
    if start.startswith("{") or (name.lower().endswith(".ipynb") and not PYTHON.search(text)):
        return Document(name, _notebook_cells(name, text.lstrip("\ufeff")))
    if OCTAVE.search(text) and not PYTHON.search(text):
        raise Unreadable("octave", file=name)
    return Document(name, [Cell(None, _plain_lines(text))])


def _notebook_cells(name: str, text: str) -> list[Cell]:
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.DecodeError, RecursionError):
        raise Unreadable("damaged-notebook", file=name) from None
    cells = [cell for sheet in notebook.worksheets or [notebook] for cell in sheet.cells or []]
    if len(cells) > MAX_CELLS:
        raise Unreadable("too-many-cells", file=name, limit=f"{MAX_CELLS:,}")
    return [
        Cell(number, _plain_lines("".join(cell.source or cell.input or "")))
        for number, cell in enumerate(cells, 1)
        if cell.cell_type == "code"
    ]


def _plain_lines(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")

"""Sheets as spreadsheets save them, in any locale, and written back the same way. Every cell stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.errors import Refusal
from grader.intake.documents import recognized

MAX_BYTES = 100 * 2**20


@dataclass
class Sheet:
    name: str
    rows: list[list[str]]
    delimiter: str = ","
    encoding: str = "utf-8-sig"
    newline: str = "\r\n"
    quoted: bool = False
    preamble: str = ""

    def encoded(self) -> bytes:
        text = io.StringIO(self.preamble)
        text.seek(0, io.SEEK_END)
        quoting = csv.QUOTE_ALL if self.quoted else csv.QUOTE_MINIMAL
        csv.writer(text, delimiter=self.delimiter, lineterminator=self.newline, quoting=quoting).writerows(self.rows)  # type: ignore[arg-type]
        return text.getvalue().encode(self.encoding)

    def records(self, columns: dict[str, list[str]], needs: str) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row below the header, by number. `columns` lists the headers that each field may have, best first."""
        for start, header in enumerate(self.rows[:50]):
            titles = [plain(cell) for cell in header]
            places = {
                field: [titles.index(plain(each)) for each in names if plain(each) in titles]
                for field, names in columns.items()
            }
            if places[needs] and (
                sum(map(bool, places.values())) > 1 or not any(sum(map(bool, row)) > 1 for row in self.rows)
            ):
                for number, row in enumerate(self.rows[start + 1 :], start + 2):
                    if any(map(str.strip, row)) and row != header:
                        yield number, {field: cell(row, found[0]) if found else "" for field, found in places.items()}
                return
        wanted = ", ".join(f"{field} ({' or '.join(names[:3])})" for field, names in columns.items())
        raise Refusal(f"{self.name} has no header row that is known. It needs {needs}, and one more of: {wanted}.")


def read_sheet(path: Path) -> Sheet:
    if path.stat().st_size > MAX_BYTES:
        raise Refusal(f"{path.name} is larger than {MAX_BYTES // 2**20} MB, which no sheet of marks is.")
    data = path.read_bytes()
    found = recognized(data)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) or found is None or "\0" in str(found):
        raise Refusal(f"{path.name} is not a text sheet. Save it as CSV UTF-8.")
    text = str(found)
    stated = re.match(r"sep=(.)\r?\n", text)
    preamble, text = (stated[0], text[stated.end() :]) if stated else ("", text)
    try:
        delimiter = stated[1] if stated else max(",;\t|", key=lambda each: _filled(text[:20_000], each))
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error as error:
        raise Refusal(f"{path.name} cannot be read as CSV ({error}). Look for a quote that is never closed.") from None
    encoding = "utf-8-sig" if found.encoding == "utf_8" and found.bom else found.encoding
    newline = "\r\n" if "\r\n" in text else "\n"
    quoted = text.startswith('"') and f'"{delimiter}"' in text.partition("\n")[0]
    return Sheet(path.name, rows, delimiter, encoding, newline, quoted, preamble)


def plain(header: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", header)).casefold()


def cell(row: list[str], column: int) -> str:
    """Without what keeps a spreadsheet from running it or from dropping its zeros: `'=x` and `="007"`."""
    text = row[column].replace("\xa0", " ").strip() if column < len(row) else ""
    return re.sub(r"""^'(?=[=+\-@0])|^="(.*)"$""", lambda found: found[1] or "", text)


def as_number(text: str) -> float | None:
    """With a decimal point or a decimal comma. None for anything else, which includes the ambiguous 1,000."""
    text = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+", text):
        return float(text.replace(",", ""))
    is_number = re.fullmatch(r"(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?", text)
    return float(text.replace(",", ".")) if is_number and not re.fullmatch(r"[1-9]\d{0,2},\d{3}", text) else None


def _filled(text: str, delimiter: str) -> int:
    """How many cells lie in rows of the commonest width. The header, which has no stray commas, must be one of them."""
    widths = [len(row) for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) if len(row) > 1]
    return max((widths.count(width) * 1000 + width for width in set(widths)), default=0)

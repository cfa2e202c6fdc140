"""Fills in a copy of the sheet that the instructor downloaded, and leaves every other cell as it was."""

import io
import re
import zipfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from grader.errors import Refusal
from grader.gradebook.attempts import Receipt
from grader.gradebook.people import name_key
from grader.platforms import Platform
from grader.report.overview import Overview
from grader.report.pages import feedback_page
from grader.report.wording import number
from grader.staff.desk import Desk
from grader.staff.sheets import Sheet, as_number, cell, plain


@dataclass
class Layout:
    name: str
    platform: Platform
    header: list[str]
    body: list[list[str]]
    ids: list[int]
    grades: list[int]

    def keys(self, row: list[str]) -> list[str]:
        found = (re.fullmatch(self.platform.id_cell, cell(row, column)) for column in self.ids)
        return [re.sub(r"^(\d+)[.,]0+$", r"\1", match[1]).casefold() if match else "" for match in found]

    def person(self, row: list[str]) -> str:
        titles = [plain(each) for each in self.header]
        return " ".join(
            cell(row, titles.index(plain(each))) for each in self.platform.name_columns if plain(each) in titles
        )


@dataclass
class Filled:
    column: str
    maximum: float
    count: int = 0
    left: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Whoever got no mark, under the reason."""


def fill(
    sheet: Sheet, overview: Overview, platforms: dict[str, Platform], column: str | None, maximum: float | None
) -> Filled:
    layout = _layout(sheet, platforms, Counter(each.origin.platform for each in overview.receipts))
    target = _column(sheet, layout, column)
    stated = _maximum(layout, target)
    if not (maximum := maximum or as_number(stated)):
        raise Refusal(
            f"{sheet.name} does not say how many points {layout.header[target]!r} is out of. Add --maximum N."
        )
    decimal_comma = bool(re.search(r",\d\d?$", stated)) or (sheet.delimiter == ";" and "." not in stated)
    filled, people = Filled(layout.header[target], maximum), [row for row in layout.body if any(layout.keys(row))]
    places = _places(layout, people, overview)
    claims = Counter(index for found in places.values() if len(found) == 1 for index in found)
    for row in overview.rows:
        found = places[row.student]
        if not found:
            filled.left["Not in the sheet"].append(row.student)
        elif len(found) > 1 or claims[found[0]] > 1:
            filled.left["Ambiguous, so left alone"].append(row.student)
        elif row.score is None:
            filled.left["No mark yet, so left alone"].append(f"{row.student}: {row.problem}")
        elif cell(cells := people[found[0]], target).upper() == "EX":
            filled.left["Excused, so left alone"].append(row.student)
        else:
            cells += [""] * (target + 1 - len(cells))
            mark = number(row.score / (overview.assignment.points or 1) * maximum)
            cells[target] = mark.replace(".", ",") if decimal_comma else mark
            filled.count += 1
    matched = {index for found in places.values() for index in found}
    absent = [", ".join(filter(None, row[:3])) for index, row in enumerate(people) if index not in matched]
    filled.left["In the sheet, with nothing handed in"] = absent
    return filled


def feedback_zip(desk: Desk, platforms: dict[str, Platform]) -> bytes | None:
    """None where no student came from a platform that takes one."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for receipt in desk.receipts:
            platform = platforms.get(receipt.origin.platform)
            if platform and platform.feedback and receipt.origin.key and (result := desk.result(receipt)):
                name = platform.feedback.format(prefix=receipt.origin.prefix, id=receipt.origin.key)
                archive.writestr(name, feedback_page(result))
        any_written = bool(archive.filelist)
    return buffer.getvalue() if any_written else None


def _layout(sheet: Sheet, platforms: dict[str, Platform], used: Counter[str]) -> Layout:
    """By its headers, or where those are translated, by their places and by what stands under them."""
    for by_place in (False, True):
        for name in sorted(platforms, key=lambda name: -used[name]):
            platform = platforms[name]
            for start, header in enumerate(sheet.rows[:50]):
                titles = [plain(each) for each in header]
                ids = [titles.index(plain(each)) for each in platform.id_columns if plain(each) in titles]
                ids = ids or ([platform.id_position] if by_place and platform.id_position is not None else [])
                layout = Layout(name, platform, header, sheet.rows[start + 1 :], ids, [])
                layout.grades = _grade_columns(layout) if ids and sum(map(bool, titles)) > 1 else []
                if layout.grades and any(any(layout.keys(row)) for row in layout.body):
                    return layout
    raise Refusal(
        f"{sheet.name} is not a sheet from {', '.join(platforms)} with a column for marks. See docs/platforms.md."
    )


def _grade_columns(layout: Layout) -> list[int]:
    platform, titles = layout.platform, [each.strip() for each in layout.header]
    found = [index for index, title in enumerate(titles) if title and re.fullmatch(platform.grade_column, title, re.I)]
    if found or not platform.left_of_maximum:
        return [index for index in found if not (platform.calculated and re.match(platform.calculated, titles[index]))]
    people = [row for row in layout.body if any(layout.keys(row))]
    constant = [index for index in range(2, len(titles)) if len({cell(row, index) for row in people}) == 1]
    return [
        index - 1
        for index in constant
        if re.fullmatch(r"\d+([.,]\d+)?", cell(people[0], index)) and index + 1 < len(titles)
        if as_number(cell(people[0], index + 1)) is None and as_number(cell(people[0], index - 1) or "0") is not None
    ]


def _column(sheet: Sheet, layout: Layout, wanted: str | None) -> int:
    found = layout.grades
    if wanted:
        exact = [
            index for index, title in enumerate(layout.header) if title.strip() == wanted and index not in layout.ids
        ]
        named = [
            index for index in found if re.match(rf"{re.escape(wanted)} *([(\[]|Points)", layout.header[index], re.I)
        ]
        found = (
            exact
            or named
            or [index for index in found if re.search(rf"(?<!\w){re.escape(wanted)}(?!\w)", layout.header[index], re.I)]
        )
    if len(found) != 1:
        choices = "".join(f"\n  {layout.header[index]}" for index in found or layout.grades)
        raise Refusal(f"Which column of {sheet.name} takes these marks? Name one with --column:{choices}")
    return found[0]


def _maximum(layout: Layout, target: int) -> str:
    platform = layout.platform
    if platform.maximum_row:
        return next(
            (text for row in layout.body if not any(layout.keys(row)) and as_number(text := cell(row, target))), ""
        )
    if platform.maximum_column:
        named = [
            index
            for index, title in enumerate(layout.header)
            if re.fullmatch(platform.maximum_column, title.strip(), re.I)
        ]
        return next((text for row in layout.body if as_number(text := cell(row, (named or [target + 1])[0]))), "")
    found = re.fullmatch(platform.grade_column, layout.header[target].strip(), re.I)
    return (found and found.groupdict().get("maximum")) or ""


def _places(layout: Layout, people: list[list[str]], overview: Overview) -> dict[str, list[int]]:
    """For each student, the rows that could be theirs."""
    own, anywhere, named = (defaultdict[str, list[int]](list) for _ in range(3))
    for index, row in enumerate(people):
        keys = layout.keys(row)
        own[keys[0]].append(index)
        named[name_key(layout.person(row))].append(index)
        for key in set(keys):
            anywhere[key].append(index)
    own_digits, any_digits = (defaultdict[str, list[int]](list) for _ in range(2))
    for source, digits in ((own, own_digits), (anywhere, any_digits)):
        for key, rows in source.items():
            digits[key.lstrip("0")] += rows if key.isdigit() else []

    def unpadded(digits: dict[str, list[int]], keys: list[str]) -> list[int]:
        """A spreadsheet may have dropped an id's leading zeros."""
        return sorted({index for key in keys if key.isdigit() for index in digits[key.lstrip("0")]})

    # The title is the same for everyone, so it has the length that finds most rows.
    keys = [each.origin.key.casefold() for each in overview.receipts if each.origin.platform == layout.name]
    lengths = range(8 if layout.platform.title_in_id else 1)
    title = max(
        lengths, key=lambda count: sum(key.count("_") >= count and key.split("_", count)[-1] in own for key in keys)
    )

    def rows_of(receipt: Receipt) -> list[int]:
        origin, person = receipt.origin, overview.people.get(receipt.student)
        theirs = origin.platform == layout.name
        if theirs and layout.platform.name_columns and (name := name_key(origin.name)) and "" not in named:
            # The zip's ids need not be the sheet's. They only tell namesakes apart.
            return [index for index in named[name] if index in anywhere[origin.key.casefold()]] or named[name]
        # An id from one platform means nothing in another's sheet, nor in another column of its own.
        if theirs and origin.key:
            key = origin.key.casefold().split("_", title)[-1]
            return (
                own[key] or unpadded(own_digits, [key]) or (anywhere[origin.email.casefold()] if origin.email else [])
            )
        keys = ["" if origin.platform not in ("", "server") else receipt.student, origin.email]
        keys = [key.casefold() for key in (*keys, *([person.id, person.email] if person else [])) if key]
        return sorted({index for key in keys for index in anywhere[key]}) or unpadded(any_digits, keys)

    return {receipt.student: rows_of(receipt) for receipt in overview.receipts}

"""course.toml, which is optional, and what it changes."""

import copy
import math
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, tzinfo
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from grader.course.assignment import Assignment
from grader.course.key import Key
from grader.errors import Refusal
from grader.platforms import Platform

Share = Annotated[float, Meta(ge=0, le=1)]
Percent = Annotated[float, Meta(ge=0, le=100)]


class Late(Struct, frozen=True):
    percent_per_day: Percent = 0
    grace_minutes: Annotated[float, Meta(ge=0)] = 0
    most_percent: Percent = 100

    def penalty(self, received: float | None, due: float | None) -> float:
        """In percent. Each day that has begun counts."""
        if received is None or due is None or received <= due + 60 * self.grace_minutes:
            return 0
        return min(self.most_percent, self.percent_per_day * math.ceil((received - due) / 86_400))


class Terms(Struct, frozen=True, omit_defaults=True):
    """What may be set for the whole course, or for one assignment."""

    language: Literal["en", "zh"] | None = None
    imports: list[str] = []
    seconds: Annotated[float, Meta(gt=0, le=600)] | None = None
    megabytes: Annotated[int, Meta(ge=64, le=1_000_000)] | None = None
    points: dict[str, Annotated[float, Meta(ge=0, le=1e6)]] = {}
    credit: dict[str, Share] = {}
    tolerance: dict[str, Annotated[float, Meta(gt=0, lt=1)]] = {}
    due: Any = None
    late: Late | None = None
    open: bool | None = None


class Settings(Terms, frozen=True, omit_defaults=True):
    timezone: str | None = None
    assignments: dict[str, Terms] = {}
    platforms: dict[str, Platform] = {}

    def terms(self, assignment: str) -> Terms:
        own = self.assignments.get(assignment, Terms())
        merged = {}
        for name in Terms.__struct_fields__:
            wide, narrow = getattr(self, name), getattr(own, name)
            several = wide | narrow if isinstance(wide, dict) else wide + narrow if isinstance(wide, list) else narrow
            merged[name] = wide if narrow is None else several
        return Terms(**merged)

    @property
    def zone(self) -> tzinfo | None:
        """None is this machine's."""
        if not self.timezone:
            return None
        from zoneinfo import ZoneInfo

        try:
            return ZoneInfo(self.timezone)
        except (KeyError, ValueError, OSError):
            raise Refusal(f"course.toml: {self.timezone!r} is not a time zone such as 'Europe/Berlin'.") from None

    def moment(self, value: object) -> float:
        """A date alone means the end of that day."""
        try:
            if isinstance(value, str):
                value = (date if len(value.strip()) <= 10 else datetime).fromisoformat(value.strip())
        except ValueError:
            pass
        if not isinstance(value, date) or not 1971 < value.year < 9000:
            raise Refusal(f"{value!r} is not a date. Write it as 2027-03-14 or as 2027-03-14 17:00.")
        when = value if isinstance(value, datetime) else datetime.combine(value, time(23, 59, 59))
        return (when if when.tzinfo else when.replace(tzinfo=self.zone)).timestamp()

    def due_for(self, assignment: str) -> float | None:
        due = self.terms(assignment).due
        return None if due is None else self.moment(due)

    def written(self, moment: float) -> str:
        return datetime.fromtimestamp(moment).astimezone(self.zone).strftime("%Y-%m-%d %H:%M:%S %Z")


def read_settings(path: Path) -> Settings:
    if not path.is_file():
        return Settings()
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        _check_keys(table, Settings, "")
        settings = msgspec.convert(table, Settings)
    except UnicodeError:
        raise Refusal("course.toml must be saved as UTF-8.") from None
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise Refusal(f"course.toml: {str(error).replace('$.', '')}.") from None
    for name in ("", *settings.assignments):
        settings.due_for(name)
    settings.written(86_400)
    return settings


def configured(assignments: dict[str, Assignment], settings: Settings) -> dict[str, Assignment]:
    _known(settings.assignments, assignments, "assignments.")
    _check_names(settings, assignments.values(), "")
    for name, terms in settings.assignments.items():
        _check_names(terms, [assignments[name]], f"assignments.{name}.")
    return {name: _with_terms(assignment, settings.terms(name)) for name, assignment in assignments.items()}


def _with_terms(assignment: Assignment, terms: Terms) -> Assignment:
    def changed(key: Key) -> Key:
        rules = key.rules
        if not (rules.name in terms.points or rules.name in terms.tolerance or terms.credit):
            return key
        key = copy.copy(key)
        vars(key)["rules"] = structs.replace(
            rules,
            points=terms.points.get(rules.name, rules.points),
            tolerance=terms.tolerance.get(rules.name, rules.tolerance),
            mistakes={
                name: structs.replace(mistake, credit=terms.credit.get(name, mistake.credit))
                for name, mistake in rules.mistakes.items()
            },
        )
        return key

    if terms == Terms():
        return assignment
    return replace(
        assignment,
        exercises=[changed(key) for key in assignment.exercises],
        imports=tuple(dict.fromkeys([*assignment.imports, *(name.partition(".")[0] for name in terms.imports)])),
        seconds=terms.seconds or assignment.seconds,
        megabytes=terms.megabytes or assignment.megabytes,
    )


def _check_keys(table: object, kind: type[Struct], path: str) -> None:
    if isinstance(table, dict):
        _known(table, kind.__struct_fields__, path)
        _check_keys(table.get("late"), Late, f"{path}late.")
        for name, inner in (("assignments", Terms), ("platforms", Platform)):
            for key, value in table[name].items() if isinstance(table.get(name), dict) else ():
                _check_keys(value, inner, f"{path}{name}.{key}.")


def _check_names(terms: Terms, assignments: Iterable[Assignment], path: str) -> None:
    if terms.points or terms.tolerance or terms.credit:
        rules = [key.rules for assignment in assignments for key in assignment.exercises]
        _known(terms.points, [each.name for each in rules], f"{path}points.")
        _known(terms.tolerance, [each.name for each in rules], f"{path}tolerance.")
        _known(terms.credit, [name for each in rules for name in each.mistakes], f"{path}credit.")


def _known(keys: Iterable[str], right: Iterable[str], path: str) -> None:
    right = list(right)
    for key in keys:
        if key not in right:
            from difflib import get_close_matches

            nearest = get_close_matches(key.lower(), right, 1, 0)[0]
            raise Refusal(f"course.toml: {path}{key} is not known. The nearest is {path}{nearest}.")

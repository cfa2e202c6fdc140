"""Finds who handed in which files, in plain folders and in what learning platforms give."""

import io
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from msgspec import Struct, structs

from grader.errors import Refusal, Unreadable
from grader.intake.documents import CODE_SUFFIX, decoded, stem, worded
from grader.intake.entries import FAILURES, MAX_CLASS_BYTES, MAX_NESTING, Entry, in_folder, in_zip, load, on_disk
from grader.platforms import Platform

Found = list[tuple[re.Match[str] | None, Entry]]
MAX_INNER_ZIP = 2**30


class Origin(Struct, frozen=True, omit_defaults=True):
    """What a platform says about an attempt."""

    platform: str = ""
    key: str = ""
    """The platform's id for the student. Empty for a file that does not follow its pattern."""
    name: str = ""
    email: str = ""
    prefix: str = ""
    late: bool = False
    doubt: str = ""
    """Why a person should look."""


@dataclass(frozen=True)
class HandIn:
    student: str
    entries: list[Entry]
    origin: Origin = field(default_factory=Origin)
    received: datetime | None = None


def find_students(paths: Sequence[Path], platforms: dict[str, Platform], skip: Path | None = None) -> list[HandIn]:
    """Every attempt, with each student's latest last. No two students have the same name."""
    found: list[tuple[object, HandIn]] = []
    loose: dict[Path, list[Entry]] = defaultdict(list)
    try:
        for path in dict.fromkeys(paths):
            if path.is_dir():
                found += _in(list(in_folder(path, skip)), platforms, path.resolve(), zipped=False)
            elif path.suffix.lower() == ".zip":
                found += _in(in_zip(path, path.name, MAX_CLASS_BYTES), platforms, path.resolve(), zipped=True)
            else:
                loose[path.parent.resolve()].append(on_disk(path, path.name))
    except Unreadable as problem:
        raise Refusal(worded(problem)) from None
    found += [pair for folder, entries in loose.items() for pair in _plain(entries, folder, Origin())]
    if not found:
        raise Refusal(f"There are no submissions in {', '.join(map(str, paths))}.")
    people = {identity: hand_in.student for identity, hand_in in found}
    names = dict(zip(people, distinct(list(people.values())), strict=True))
    return [replace(hand_in, student=names[identity]) for identity, hand_in in found]


def distinct(names: list[str]) -> list[str]:
    """Names that are safe as file names, and stay apart even where letter case does not count."""
    unsafe = r'[\x00-\x1f/\\:*?"<>|]' if os.name == "nt" else r"[\x00-\x1f/\\]"
    safe = [re.sub(unsafe, "_", name).encode()[:200].decode(errors="ignore") or "_" for name in names]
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


def _in(
    entries: list[Entry], platforms: dict[str, Platform], home: Path, zipped: bool
) -> Iterator[tuple[object, HandIn]]:
    """A zip's wrapping is taken off. In a folder, a lone subfolder is a student, unless it holds a platform's files."""
    if on_platform := _platform_class(entries, platforms, home):
        return iter(on_platform)
    inner = entries
    for _ in range(MAX_NESTING if zipped else 0):
        inner = _unwrapped(inner) or inner
    groups = list(_plain(inner, home, Origin()))
    if zipped and _is_one_student(inner, home.stem):
        return iter([((home.parent, home.stem), HandIn(home.stem, inner))])
    # A folder or a zip in it may be a whole section from a platform.
    sections = [
        [] if len(each.entries) == 1 and not each.entries[0].is_zip else _platform_class(each.entries, platforms, home)
        for _, each in groups
    ]
    return (
        pair
        for group, found in zip(groups, sections, strict=True)
        for pair in (found if len(dict(found)) > 1 else [group])
    )


def _platform_class(entries: list[Entry], platforms: dict[str, Platform], home: Path) -> list[tuple[object, HandIn]]:
    for _ in range(MAX_NESTING + 1):
        for name, platform in platforms.items():
            if found := _matched(entries, platform):
                return list(_from_platform(name, platform, found, home))
        if not (entries := _unwrapped(entries) or []):
            break
    return []


def _is_one_student(entries: list[Entry], name: str) -> bool:
    """A zip that holds one piece of work, with its modules, is a student. One named for a class is not."""
    code = [each for each in entries if CODE_SUFFIX.search(each.path)]
    is_flat = not any("/" in each.path or each.is_zip for each in entries)
    if not (is_flat and 0 < len(code) <= 10) or re.search("class|submission|download|export|late", name, re.IGNORECASE):
        return False
    imported = {module for file in load(code) for module in re.findall(r"(?:from|import) +(\w+)", decoded(file.data))}
    return len({stem(each.name) for each in code} - imported) <= 1


def _unwrapped(entries: list[Entry]) -> list[Entry] | None:
    if len(entries) == 1 and entries[0].is_zip and entries[0].size <= MAX_INNER_ZIP:
        try:
            return in_zip(io.BytesIO(entries[0].read()), entries[0].name, MAX_CLASS_BYTES)
        except (Unreadable, *FAILURES):
            return None
    tops = {each.path.partition("/")[:2] for each in entries}
    if (
        len(tops) != 1
        or not tops.pop()[1]
        or (len(entries) == 1 and entries[0].path.count("/") == 1 and not entries[0].is_zip)
    ):
        return None
    return [each.at(each.path.partition("/")[2]) for each in entries]


def _plain(entries: list[Entry], home: Path, origin: Origin) -> Iterator[tuple[object, HandIn]]:
    groups = defaultdict(list)
    for entry in entries:
        top, slash, _ = entry.path.partition("/")
        groups[top if slash else stem(top)].append(entry)
    return (((home, name), HandIn(name, files, origin)) for name, files in groups.items())


def _matched(entries: list[Entry], platform: Platform) -> Found:
    """Nothing, unless at least half of the top-level names follow the platform's pattern."""
    entries = [each for each in entries if not (platform.ignore and re.fullmatch(platform.ignore, each.path))]
    pattern = re.compile(platform.member)
    found = [(pattern.fullmatch(each.path[:1000]), each) for each in entries]
    matching = {each.path.partition("/")[0] for match, each in found if match}
    others = {each.path.partition("/")[0] for match, each in found if not match} - {platform.metadata}
    ids = {match["id"] for match, _ in found if match}
    # `hw_2024_1_ana.py` and `hw_2024_2_bo.py` look like one student's files, but are not.
    stems = {
        stem(match.groupdict().get("file") or "") for match, each in found if match and CODE_SUFFIX.search(each.path)
    }
    is_class = len(ids) > 1 or len({re.sub(r"-\d+$", "", each) for each in stems}) <= 1
    described = not platform.metadata or any(each.path == platform.metadata for each in entries)
    plausible = is_class or "order" not in pattern.groupindex
    return found if matching and len(matching) >= len(others) and plausible and described else []


def _from_platform(name: str, platform: Platform, found: Found, home: Path) -> Iterator[tuple[object, HandIn]]:
    attempts: dict[tuple[str, str], list[tuple[dict[str, str], Entry]]] = defaultdict(list)
    for match, entry in found:
        if match:
            groups = match.groupdict("")
            attempts[groups["id"], groups.get("time", "")].append((groups, entry))
    hand_ins = [each for (key, time), files in attempts.items() for each in _attempts(name, platform, key, time, files)]
    if metadata := next((entry for _, entry in found if entry.path == platform.metadata), None):
        hand_ins = list(_with_submitters(hand_ins, metadata))
    times: dict[str, list[datetime | None]] = defaultdict(list)
    for each in hand_ins:
        times[each.origin.key].append(each.received)
    for each in sorted(hand_ins, key=lambda each: each.received.timestamp() if each.received else 0):
        if platform.time_format and len(times[each.origin.key]) > 1 and None in times[each.origin.key]:
            doubt = "The times of several attempts could not be read, so the one graded may not be the latest."
            each = replace(each, origin=structs.replace(each.origin, doubt=doubt))
        yield (name, each.origin.key), each
    strays = [entry for match, entry in found if not match and entry.path != platform.metadata]
    yield from _plain(
        strays, home, Origin(name, doubt=f"Its name does not follow {name}'s pattern, so its owner is unknown.")
    )


def _attempts(
    name: str, platform: Platform, key: str, time: str, files: list[tuple[dict[str, str], Entry]]
) -> Iterator[HandIn]:
    """One, and before it any file that a later one of the same name has replaced."""

    def hand_in(pairs: list[tuple[dict[str, str], Entry]]) -> HandIn:
        groups = next((each for each, entry in pairs[::-1] if not entry.path.endswith(".html")), pairs[-1][0])
        person = groups.get("name", "")
        origin = Origin(name, key, person, prefix=groups.get("prefix", ""), late=bool(groups.get("late")))
        return HandIn(_label(person, key), [entry for _, entry in pairs], origin, _time(time, platform.time_format))

    latest: dict[str, tuple[dict[str, str], Entry]] = {}
    for groups, entry in sorted(files, key=lambda pair: int(pair[0].get("order") or 0)):
        path = groups.get("file", entry.path) or "/"
        path = re.sub(platform.version, "", path) if platform.version else path
        if path in latest and groups.get("order"):
            yield hand_in([latest.pop(path)])
        latest[path] = groups, entry.at(path)
    yield hand_in(list(latest.values()))


def _label(name: str, key: str) -> str:
    return f"{name}_{key}" if name else key


def _time(text: str, form: str) -> datetime | None:
    text = re.sub(r"\b(\d{1,2})[:_]?(\d\d) ?(?=[AP]M)", lambda found: f"{found[1]:0>2}{found[2]} ", text)  # 926 PM
    try:
        when = datetime.strptime(text.replace("Sept ", "Sep "), form) if form else datetime.fromisoformat(text)
    except ValueError:
        return None
    return when if 1971 < when.year < 9000 else None


def _with_submitters(hand_ins: list[HandIn], metadata: Entry) -> Iterator[HandIn]:
    """Gradescope lists the owners of each folder apart. Each member of a group gets the group's files."""
    import yaml

    try:
        described = yaml.load(metadata.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for each in hand_ins:
            about = described.get(each.origin.key, {})
            received = _time(re.sub(r" (?=Z|[+-]\d)", "", about.get(":created_at", "")), "")
            for person in about.get(":submitters", []):
                name, email = person.get(":name", ""), person.get(":email", "")
                key = person.get(":sid", "").removeprefix("~") or email or each.origin.key
                yield HandIn(_label(name, key), each.entries, Origin(each.origin.platform, key, name, email), received)
            if not about.get(":submitters"):
                yield replace(
                    each, origin=structs.replace(each.origin, doubt=f"{metadata.name} names no owner for it.")
                )
    except (yaml.YAMLError, AttributeError, TypeError, *FAILURES):
        raise Refusal(f"{metadata.name} is damaged. Export the submissions again.") from None

"""Which of the course's names a student's name stands for."""

import re
from collections.abc import Sequence
from functools import lru_cache

WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_a-zA-Z]")

INTERCEPT = re.compile(r"(?<![a-zA-Z])c(?![a-zA-Z\d])")
NUMBERED = re.compile(r"[^xXyY]\D*\d")


def plain(name: str) -> str:
    return name.replace("_", "").casefold()


def words(name: str) -> list[str]:
    return [word.casefold() for word in WORD.findall(name)]


@lru_cache(maxsize=4096)
def meanings(name: str, wanted: tuple[str, ...], spellings: tuple[str, ...]) -> list[str]:
    """Those of `wanted` that `name` may mean: by itself, by a listed spelling, or by a word in it, even misspelled."""
    if exact := [each for each in wanted if each == name] or [each for each in wanted if plain(each) == plain(name)]:
        return exact
    groups = {each: _group(each, spellings) for each in wanted}
    if listed := [each for each in wanted if plain(name) in groups[each]]:
        return listed
    if is_known(name, spellings):
        return []
    parts = set(words(name))
    # A single letter counts in `x_data`, but yields to a word, as in `n_epochs`.
    by_word = [each for each in wanted if any(len(word) > 1 for word in parts & groups[each])]
    by_letter = [each for each in wanted if parts & groups[each] & {plain(each)[0]}]
    return by_word or by_letter or [each for each in wanted if any(_misspells(word, groups[each]) for word in parts)]


def numbered(names: Sequence[str]) -> dict[str, str]:
    """A pair such as `w0, w1` or `t1, t2` is spelled `#0` and `#1`, whatever its letters, and so is `c, m`."""
    for name in names:
        if (slope := INTERCEPT.sub("m", name)) != name and slope in names:
            return {name: "#0", slope: "#1"}
    found = sorted(name for name in set(names) if NUMBERED.fullmatch(name))
    is_a_pair = len(found) == 2 and found[0][:-1] == found[1][:-1]
    return {name: f"#{index}" for index, name in enumerate(found)} if is_a_pair else {}


def _misspells(word: str, spellings: set[str]) -> bool:
    if not 6 <= len(word) <= 30:
        return False
    from difflib import get_close_matches

    return bool(get_close_matches(word, spellings, 1, 0.85))


def is_a_slip_for(name: str, names: set[str]) -> bool:
    """It has one letter more or less than one of these."""

    def shortened(word: str) -> set[str]:
        return {word[:index] + word[index + 1 :] for index in range(len(word))} if 2 < len(word) <= 40 else set()

    return any(each in shortened(name) or name in shortened(each) for each in names if abs(len(each) - len(name)) == 1)


def is_known(name: str, spellings: Sequence[str]) -> bool:
    return any(is_listed(name, group) for group in spellings)


def is_listed(name: str, group: str) -> bool:
    return plain(name) in _spelled(group)


def _group(name: str, spellings: Sequence[str]) -> set[str]:
    return {plain(name)}.union(*(_spelled(group) for group in spellings if name in group.split()))


@lru_cache(maxsize=256)
def _spelled(group: str) -> frozenset[str]:
    return frozenset(map(plain, group.split()))

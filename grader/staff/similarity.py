"""Finds pairs of students who share what is rare in their class. It is for a person to judge, and changes no mark.

Code is cut into overlapping runs of tokens, with every chosen name blanked, and comments into runs of words.
"""

import builtins
import keyword
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from grader.errors import Unreadable
from grader.intake.documents import File, read_files

TOKEN = re.compile(r"#[^\n]*|\.?[^\W\d]\w*|\d+\.?\d*|\S")
KEPT = {*keyword.kwlist, *vars(builtins), "np"}
RUN = 12
MOST_SHOWN = 300
Prints = NDArray[np.uint64]
WEIGHTS = np.array([pow(1_000_003, power + 1, 2**64) for power in range(RUN)], np.uint64)


@dataclass(frozen=True)
class Pair:
    one: int
    other: int
    shared: Prints
    rare_share: float
    """Of what is rare in the one with more of that."""
    whole_share: float


def code_of(files: Sequence[File]) -> str:
    try:
        return "\n\n".join(cell.text for document in read_files(files) for cell in document.cells)
    except Unreadable:
        return ""


def prints_of(text: str) -> Prints:
    return np.unique(_runs(_tokens(text)))


def similar_pairs(prints: Sequence[Prints], given: Prints) -> list[Pair]:
    """`given` is what the handout and the solutions hold. The most alike come first."""
    if len(prints) < 2:
        return []
    runs = np.concatenate(prints)
    owners = np.repeat(np.arange(len(prints), dtype=np.int32), [len(each) for each in prints])
    order = np.argsort(runs, kind="stable")
    runs, owners = runs[order], owners[order]
    distinct, starts, counts = np.unique(runs, return_index=True, return_counts=True)
    is_rare = (counts <= min(10, max(3, len(prints) // 8), max(2, len(prints) // 2))) & ~np.isin(distinct, given)
    rare_counts = np.bincount(owners[np.repeat(is_rare, counts)], minlength=len(prints))
    shared = is_rare & (counts > 1)
    circles = Counter(
        owners[start : start + count].tobytes() for start, count in zip(starts[shared], counts[shared], strict=True)
    )
    together: Counter[tuple[int, int]] = Counter()
    for circle, count in circles.items():
        for pair in combinations(np.frombuffer(circle, np.int32).tolist(), 2):
            together[pair] += count
    pairs = []
    for (one, other), count in together.items():
        rare_share = count / max(rare_counts[one], rare_counts[other])
        if count >= RUN and count >= 0.5 * min(rare_counts[one], rare_counts[other]):
            common = np.intersect1d(prints[one], prints[other], assume_unique=True)
            whole = len(common) / max(len(prints[one]), len(prints[other]))
            # Two honest students may both write one function in a rare way. A copy also shares nearly all the rest.
            if (whole >= 0.88 and rare_share >= 0.4) or (whole >= 0.7 and rare_share >= 0.7 and count >= 12 * RUN):
                pairs.append(Pair(one, other, common[is_rare[np.searchsorted(distinct, common)]], rare_share, whole))
    return sorted(pairs, key=lambda pair: -len(pair.shared) * pair.whole_share)


def marked_lines(text: str, shared: Prints) -> Iterable[tuple[str, bool]]:
    """Each line, and whether it lies in the middle of a shared run."""
    lines = text.split("\n")
    numbers = [number for number, line in enumerate(lines) for _ in _tokens(line)]
    marked = {numbers[index + RUN // 2] for index in np.flatnonzero(np.isin(_runs(_tokens(text)), shared))}
    return ((line[:300], number in marked) for number, line in enumerate(lines[:1000]) if line.strip())


def _tokens(text: str) -> list[int]:
    return [code for token in TOKEN.findall(text) for code in _codes(token)]


@lru_cache(maxsize=50_000)
def _codes(token: str) -> tuple[int, ...]:
    if token[0] == "#":
        return tuple(zlib.crc32(word.encode()) for word in re.findall(r"[\u4e00-\u9fff]|\w+", token.casefold()))
    return (0 if token.isidentifier() and token not in KEPT else zlib.crc32(token.encode()),)


def _runs(tokens: list[int]) -> Prints:
    if len(tokens) < RUN:
        return np.empty(0, np.uint64)
    runs: Prints = np.lib.stride_tricks.sliding_window_view(np.array(tokens, np.uint64), RUN) @ WEIGHTS
    return runs

"""Tells a function that raises because of how we called it from one that would raise anyway."""

import re
from functools import lru_cache

import numpy as np

from grader.judge.attempt import Attempt
from grader.judge.vocabulary import is_a_slip_for

MISFITS = {"TypeError", "ValueError", "IndexError", "AttributeError"}
SLIPS = re.compile(
    r"^module '[\w.]+' has no attribute|^'int' object is not iterable|(?<!NoneType)' object is not callable"
    r"|(function|method|Dispatcher)' object is not subscriptable|'bitwise_xor'|operand type\(s\) for \^"
)
"""What `np.means(x)`, `for i in m`, `2(m)`, `error ^ 2` and `np.dot[x, w]` raise, whatever the arguments."""


def misfits(attempt: Attempt) -> bool:
    """Whether it always raises as a function does that was written for another kind of argument."""
    return all(each.kind in MISFITS and not _is_a_slip(each.message) for each in attempt.outcomes)


@lru_cache(maxsize=256)
def _is_a_slip(message: str) -> bool:
    """`X.t` and `X.shapes` are, but `X.iloc` and `X.items` are right for other containers."""
    if lacking := re.search(r"object has no attribute '(\w+)'$", message):
        name, known = lacking[1], {each.casefold() for each in dir(np.ndarray)}
        if not any(hasattr(kind, name) for kind in (np.matrix, dict, list, str)):
            return name.casefold() in known or (len(name) > 3 and is_a_slip_for(name, known))
    return bool(SLIPS.search(message))

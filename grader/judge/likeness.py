"""Which exercise a function looks like, by its name."""

import re
from enum import IntEnum
from functools import lru_cache
from itertools import takewhile

from grader.course.assignment import Assignment
from grader.intake.definition import Definition
from grader.judge.vocabulary import plain, words


class Likeness(IntEnum):
    EXACT = 0
    RESPELLED = 1
    LISTED = 2
    CLOSE = 3
    """Misspelled, or with a word added."""
    ALIKE = 4
    """Only its source looks so, as other work may too."""
    NONE = 5
    """Only its parameters fit, so its behaviour has to decide."""


PREPOSITIONS = {"of", "with", "for", "from", "by", "using", "wrt"}
Likenesses = dict[Definition, dict[str, Likeness]]


@lru_cache(maxsize=4096)
def by_name(name: str, exercises: tuple[tuple[str, ...], ...]) -> dict[str, Likeness]:
    """The exercises that this name is most like."""
    spelled = plain(name)
    for how, found in (
        (Likeness.EXACT, [names[0] for names in exercises if name == names[0]]),
        (Likeness.RESPELLED, [names[0] for names in exercises if spelled == plain(names[0])]),
        (Likeness.LISTED, [names[0] for names in exercises if spelled in map(plain, names)]),
    ):
        if found:
            return dict.fromkeys(found, how)
    from difflib import get_close_matches

    owners = {plain(each): names[0] for names in exercises for each in names}
    qualified = name[-2:-1] == "_" and plain(name[:-2]) in owners and name[-1].isalpha()  # As `gradient_b`.
    first, _, rest = name.partition("_")
    misspelled = [] if qualified else get_close_matches(spelled[:60], owners, 1, 0.88)
    if misspelled and not (len(first) > 3 and misspelled == [plain(rest)]):  # As `mean_normalize_features`.
        return {owners[misspelled[0]]: Likeness.LISTED}
    # The last noun before any preposition tells what it is, as in `cost_gradient` and `gradient_of_cost`.
    parts = list(takewhile(lambda word: word not in PREPOSITIONS, words(name[:200])))
    runs = ["".join(parts[start:end]) for end in range(len(parts), 0, -1) for start in range(end)]
    within = sorted(filter(owners.get, runs), key=lambda each: -min(len(each), 6))  # `h` and `train` tell little.
    close = within[:1] or get_close_matches(spelled[:60], owners, 1, 0.8)
    return {owners[each]: Likeness.CLOSE for each in close}


def is_unrelated(name: str, assignment: Assignment) -> bool:
    return bool(assignment.unrelated and re.search(rf"\b(?:{assignment.unrelated})\b", " ".join(words(name))))

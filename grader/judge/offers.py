"""A learner's own function need not return the details, such as a history. But one that it offers must be right."""

from collections.abc import Sequence

import numpy as np

from grader.course.key import Case
from grader.intake.logs import Log, log_of
from grader.judge.compare import Part, Reading, agree, has_shape, is_right
from grader.judge.setup import Setup
from grader.judge.vocabulary import meanings

Item = list[tuple[Case, Part]]
"""What stands at one place of the returned value, in each case."""


def waived(setup: Setup, cases: Sequence[Case], returned: Sequence[list[Part]], reading: Reading) -> list[str]:
    """The details that it does not offer."""
    rules = setup.rules
    if setup.twice and (setup.definition.global_logs or setup.definition.kept_defaults):
        return []
    if reading == {rules.returns[0]: 0}:
        return rules.details
    main = {0, *(index for name, index in reading.items() if name not in rules.details)}
    others = [index for index in range(min(map(len, returned), default=0)) if index not in main]
    if any(
        all(isinstance(parts[index], np.ndarray) and is_dead(parts[index]) for parts in returned) for index in others
    ):
        seldom = any(log_of(setup.definition, name).is_periodic for name in setup.definition.returned)
        return rules.details if seldom else []  # A history of every hundredth step may be empty after a short run.

    def item(index: int, name: str) -> Item:
        pairs = zip(cases, returned, strict=True)
        return [(case, parts[index] if index < len(parts) else None) for case, parts in pairs if name in case.expected]

    def is_offered(name: str) -> bool:
        if name in setup.order:
            index = setup.order.index(name) + 1
            given = item(index, name)
            return (
                _is_whole(setup, name, given) or _misses_steps(setup, index, given) or _is_unsummed(setup, name, given)
            )
        logged = [index for index in others if _steady_log(setup, index)] if name == rules.details[0] else []
        return any(_ends_rightly(setup, name, item(index, name)) for index in logged)

    return [name for name in rules.details if not is_offered(name)]


def is_dead(value: object) -> bool:
    """Missing, empty, or the same finite number throughout. Of three or more, the last may differ."""
    if not isinstance(value, np.ndarray) or not value.size:
        return True
    same = value.ravel()[: max(2, value.size - 1)]
    return value.size > 1 and bool(np.isfinite(value).all() and (same == same[0]).all())


def _is_whole(setup: Setup, name: str, item: Item) -> bool:
    """It has a right shape, or is that very name written over. A path's columns may have any order, if it moves."""
    overwritten = name in setup.definition.returned and all(part is not None and not np.ndim(part) for _, part in item)
    shaped = overwritten or all(has_shape(setup.rules, case, name, [part]) for case, part in item)
    if not shaped or name == setup.rules.details[0]:
        return shaped
    if setup.rules.steps:
        return all(_stands_still(part) for _, part in item)
    made = [getattr(getattr(each, "func", None), "attr", "") for each in setup.definition.returned_items]
    return any(meanings(each, (name,), setup.spellings) for each in (*setup.definition.returned, *made))


def _stands_still(path: Part) -> bool:
    return isinstance(path, np.ndarray) and path.ndim == 2 and len(path) > 1 and bool((path == path[0]).all())


def _steady_log(setup: Setup, index: int) -> Log | None:
    """If that item is a variable that is meant to get an entry in every step."""
    names = [getattr(each, "id", "") for each in setup.definition.returned_items[index - 1 : index]]
    logs = [log_of(setup.definition, name) for name in names if setup.rules.steps]
    return next((each for each in logs if each.is_steady), None)


def _misses_steps(setup: Setup, index: int, item: Item) -> bool:
    """It gets one entry in all, or each entry several times. An array may be made longer than is needed."""
    if not ((log := _steady_log(setup, index)) and log.is_a_list):
        return False
    lists = [(case, part) for case, part in item if isinstance(part, np.ndarray) and part.ndim]
    counts = [(part, steps) for case, part in lists if (steps := case.arguments[setup.rules.steps]) > 1]
    return bool(counts) and all(
        len(part) == 1 or (len(part) >= 2 * steps and np.array_equal(*part[-2:])) for part, steps in counts
    )


def _is_unsummed(setup: Setup, name: str, item: Item) -> bool:
    """Each entry holds a term for every example, where their sum or mean belongs."""
    tables = [(case, part) for case, part in item if isinstance(part, np.ndarray) and part.ndim > 1 and len(part)]
    if not (setup.rules.steps and name == setup.rules.details[0]) or len(tables) < len(item):
        return False
    return all(part[0].size == case.shape[0] for case, part in tables) and any(
        all(is_right(setup.rules, case, name, total(part.reshape(len(part), -1), axis=1)) for case, part in tables)
        for total in (np.sum, np.mean)
    )


def _ends_rightly(setup: Setup, name: str, item: Item) -> bool:
    """Whatever it is called, a list of numbers that ends as the history does is the history."""
    return all(
        isinstance(part, np.ndarray)
        and part.size == len(np.atleast_1d(part)) > 0
        and agree(setup.rules, case, name, part.ravel()[-1:], np.ravel(case.expected[name])[-1:])
        for case, part in item
    )

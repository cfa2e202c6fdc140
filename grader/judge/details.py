"""Names what is wrong with the outputs that only go along with the main ones, such as a history."""

import numpy as np

from grader.course.key import SOLUTION, Case, Outputs, Rules
from grader.judge.compare import Part, agree, is_right
from grader.judge.offers import is_dead

Core = list[tuple[Case, Outputs]]
"""The cases that tell mistakes apart, and what came back for each."""


def detail_mistakes(rules: Rules, core: Core, waived: list[str], forms: dict[str, int]) -> dict[str, str] | None:
    """Each mistake, with the detail if a helper's mistake is made inside it. The main outputs follow `forms`.

    None where they are right, a detail is not, and the course has no name for that.
    """
    asked = [name for name in rules.details if name not in waived]
    if wrong := [form for form in forms.values() if rules.forms[form].mistakes]:
        if asked and holds(rules, core, asked[0], wrong[0], SOLUTION):
            return {}
        dead = [(sign, mistake) for sign, mistake in rules.signed("dead-detail") if sign.about in asked]
        found = {mistake: "" for sign, mistake in dead if _never_moves([got.get(sign.about) for _, got in core])}
        return found or {mistake: name for name in asked[:1] for mistake in _inside(rules, core, name, wrong[0])}
    faulty = [
        name
        for name in asked
        if any(name in case.expected and not is_right(rules, case, name, got.get(name)) for case, got in core)
    ]
    inside = {mistake: name for name in faulty for mistake in _inside(rules, core, name, SOLUTION)}
    unknown = set(faulty) - set(inside.values())
    named = inside | {mistake: "" for sign, mistake in rules.signed("wrong-detail") if sign.about in unknown}
    return named if named or not faulty else None


def _never_moves(values: list[Part]) -> bool:
    """Two entries are too few to tell a history that is written once, at the end."""
    return all(map(is_dead, [each for each in values if getattr(each, "size", 0) != 2] or values))


def _inside(rules: Rules, core: Core, name: str, main: int) -> tuple[str, ...]:
    """A history may hold a wrong cost. That is laid over the main form's history by its ratio to the right one."""
    if not rules.steps:
        return ()
    found = {
        about.mistakes
        for form, about in enumerate(rules.forms)
        if about.tier == 1 and _only_in_details(rules, core[0][0], form) and holds(rules, core, name, main, form)
    }
    return found.pop() if len(found) == 1 else ()


def _only_in_details(rules: Rules, case: Case, form: int) -> bool:
    name = rules.returns[0]
    return agree(rules, case, name, (case.answer(form) or {}).get(name), case.expected[name])


def holds(rules: Rules, core: Core, name: str, main: int, inner: int) -> bool:
    """Taken after each step, with or without the start, or before each step."""
    compared = 0
    for case, outputs in core:
        got, values = outputs.get(name), [(case.answer(form) or {}).get(name) for form in (main, inner, SOLUTION)]
        arrays = [each.ravel() for each in (got, *values) if isinstance(each, np.ndarray)]
        if len(arrays) < 4 or len({each.size for each in arrays[1:]}) > 1:
            return False
        got, wanted = arrays[0], arrays[1] * arrays[2] / arrays[3]
        if got.size > 1 and np.isfinite(wanted).all():
            pairs = [(got, wanted), (got[1:], wanted), (got[1:], wanted[:-1])]
            if not any(agree(rules, case, name, *pair) for pair in pairs):
                return False
            compared += 1
    return 2 * compared >= len(core)

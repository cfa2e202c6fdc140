"""Finds the smallest set of known mistakes whose wrong solutions give the same outputs as the student's."""

from dataclasses import dataclass, field
from itertools import islice, product

import numpy as np

from grader.course.key import Case, Outputs, Rules
from grader.judge.attempt import Attempt
from grader.judge.compare import Reading, agree, compared, forms_near, right_forms
from grader.judge.details import Core, detail_mistakes


@dataclass(frozen=True)
class Explanation:
    mistakes: tuple[str, ...]
    reading: Reading
    forms: dict[str, int] = field(default_factory=dict)
    """The form that each output follows."""
    inside: dict[str, str] = field(default_factory=dict)
    """The mistakes that are made inside a detail, and its name."""


def explain(attempt: Attempt, tier: int, most: int) -> Explanation | None:
    """With forms up to that tier, of which at most `most` mistakes are made. No mistakes means that it is right."""
    found = []
    for reading in attempt.readings:
        if explanation := _explain(attempt, reading, tier, most):
            found.append(explanation)
    return min(found, key=lambda each: len(each.mistakes), default=None)


def explain_in_part(attempt: Attempt) -> Explanation | None:
    """Of several outputs, one follows a single wrong solution. In a descent, each depends on all the others."""
    rules, reading = attempt.setup.rules, attempt.readings[0]
    core = _core(attempt, attempt.compared(reading))
    for name in rules.returns if core and not rules.steps and not rules.details else ():
        if len(found := _followed(rules, core, name, 0)) == 1 and (mistakes := rules.forms[found[0]].mistakes):
            return Explanation(mistakes, reading)
    return None


def set_aside(rules: Rules) -> dict[str, str]:
    """A check that is one mistake's sign is set aside, so that this mistake can be found beside another."""
    return {sign.about: mistake for sign, mistake in rules.signed("fails-check")}


def _core(attempt: Attempt, got: list[Outputs]) -> Core:
    aside = set_aside(attempt.setup.rules)
    core = [
        (case, outputs)
        for index, (case, outputs) in enumerate(zip(attempt.cases, got, strict=True))
        if case.check not in aside and not attempt.excused(index)
    ]
    return [] if _idle(core) else core


def _explain(attempt: Attempt, reading: Reading, tier: int, most: int) -> Explanation | None:
    rules, got = attempt.setup.rules, attempt.compared(reading)
    aside, core = set_aside(rules), _core(attempt, got)
    if not core:
        return None
    names = [name for name in compared(core[0][0], core[0][0].expected) if name not in rules.details]
    options = []
    for name in names:
        options.append(_followed(rules, core, name, tier))
        if not options[-1]:
            return None
    covers: dict[frozenset[str], tuple[int, ...]] = {}
    for choice in product(*options):
        covers.setdefault(frozenset(each for form in choice for each in rules.forms[form].mistakes), choice)
    smallest = [cover for cover in covers if len(cover) == min(map(len, covers))]
    if len(smallest) > 1 and all(len(each) == 1 and rules.forms[covers[each][0]].tier == 2 for each in smallest):
        # Late forms may differ only in a detail. Where that does not tell, the first one is the likelier.
        smallest = [max(smallest, key=lambda each: _has_details(rules, core, covers[each][0]))]
    if len(rules.returns) == 1 and any(reading.values()):
        most = min(most, 1)  # One item of several, with two mistakes, may as well be another quantity.
    if len(smallest) > 1 or len(smallest[0]) > most:
        return None  # Where two explanations fit equally well, naming either would be a guess.
    forms = dict(zip(names, covers[smallest[0]], strict=True))
    mistakes = [name for name in rules.mistakes if name in smallest[0]]
    for index, (case, outputs) in enumerate(zip(attempt.cases, got, strict=True)):
        # Writing into the caller's integers truncates them too. Where marks count, that one act costs once.
        one_act = case.may_raise and attempt.outcomes[index].changed and not attempt.setup.own_file
        pardoned = attempt.excused(index) or one_act
        if case.check in aside and not pardoned and not follows(rules, case, outputs, forms):
            mistakes.append(aside[case.check])
    details = detail_mistakes(rules, core, attempt.waived(reading), forms)
    if details is None:
        return None
    inside = {mistake: name for mistake, name in details.items() if name and mistake not in mistakes}
    return Explanation(tuple(dict.fromkeys([*mistakes, *details])), reading, forms, inside)


def _has_details(rules: Rules, core: Core, form: int) -> bool:
    return all(follows(rules, case, outputs, dict.fromkeys(rules.details[:1], form)) for case, outputs in core)


def follows(rules: Rules, case: Case, got: Outputs, forms: dict[str, int]) -> bool:
    return all(_fit(rules, case, got, name, form) is not False for name, form in forms.items())


def _followed(rules: Rules, core: Core, name: str, tier: int) -> list[int]:
    """The forms that this output follows: a right one if there is any, else one for each set of mistakes."""
    if not any(name in outputs for _, outputs in core):
        return []

    def is_followed(form: int) -> bool:
        confirmed = 0
        for case, outputs in core:
            if (fit := _fit(rules, case, outputs, name, form)) is False:
                return False
            confirmed += bool(fit)
        return 2 * confirmed >= len(core)

    if right := list(islice(filter(is_followed, right_forms(rules)), 1)):
        return right
    found: dict[tuple[str, ...], int] = {}
    case, outputs = next(pair for pair in core if name in pair[1])
    for form in filter(is_followed, forms_near(rules, case, name, outputs[name], tier)):
        found.setdefault(rules.forms[form].mistakes, form)
    return list(found.values())


def _fit(rules: Rules, case: Case, got: Outputs, name: str, form: int) -> bool | None:
    """None where the form itself raises or overflows: then another spelling of it may do anything."""
    wanted = compared(case, case.answer(form)).get(name)
    if agree(rules, case, name, got.get(name), wanted):
        return True
    return False if isinstance(wanted, str) or (wanted is not None and np.isfinite(wanted).all()) else None


def _idle(core: Core) -> bool:
    """One fixed answer, or an argument handed back, can look like a mistake or two, but is no attempt."""

    def echoes(case: Case, outputs: Outputs) -> bool:
        first = outputs.get(next(iter(case.expected)))
        arrays = [np.asarray(value) for value in case.arguments.values() if isinstance(value, np.ndarray | float)]
        return isinstance(first, np.ndarray) and any(value.tobytes() == first.tobytes() for value in arrays)

    answers = {np.asarray(next(iter(outputs.values()), "")).tobytes() for _, outputs in core}
    return (len(core) > 2 and len(answers) == 1) or all(echoes(*pair) for pair in core)

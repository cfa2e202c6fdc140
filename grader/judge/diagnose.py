"""Names what is wrong with an attempt, on evidence alone."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from grader.judge.attempt import Attempt
from grader.judge.bench import Bench, argument
from grader.judge.compare import Reading
from grader.judge.edits import Edit, Site
from grader.judge.imitate import Explanation, explain
from grader.judge.repairs import Repairs
from grader.judge.vocabulary import meanings

TRIAL_SECONDS = 0.25
MAX_STALLS = 6


@dataclass(frozen=True)
class Clue:
    """What points at a mistake in the student's own code."""

    kind: str
    subject: str
    site: Site | None = None


@dataclass
class Diagnosis:
    reading: Reading
    mistakes: list[str] = field(default_factory=list)
    complete: bool = False
    """Whether the mistakes account for every number that came back."""
    forms: dict[str, int] = field(default_factory=dict)
    clues: dict[str, Clue] = field(default_factory=dict)

    def credit(self, attempt: Attempt) -> float:
        if not (self.complete and self.mistakes and attempt.returned_numbers):
            return 0.0
        return math.prod(attempt.setup.rules.mistakes[name].credit for name in self.mistakes)


def diagnose(bench: Bench, attempt: Attempt, thorough: bool = True) -> Diagnosis:
    """Simplest first: one wrong solution, one repair, two mistakes together, what the failures have in common."""
    diagnosis = Diagnosis(attempt.readings[0])
    if attempt.status == "limit" or attempt.outcomes[0].status == "crashed":
        return diagnosis
    rules = attempt.setup.rules
    if _returns_none(attempt):
        diagnosis.mistakes = [mistake for _, mistake in rules.signed("returns-none")]
    elif single := explain(attempt, tier=0, most=1) or explain(attempt, tier=1, most=1):
        diagnosis = _explained(single)
    elif thorough:
        repairs = Repairs(bench, attempt.setup)
        repaired, alone = _repaired(bench, attempt, repairs)
        pair = None if alone else explain(attempt, tier=2, most=2)
        diagnosis = (pair and _explained(pair)) or repaired or _patterned(bench, attempt, repairs)
    if changed := attempt.changed_parameters():
        signs = rules.signed("changes-argument")
        for sign, mistake in signs:
            diagnosis.mistakes.append(mistake)
            diagnosis.clues[mistake] = Clue(sign.kind, ", ".join(changed))
        diagnosis.complete &= bool(signs)
    return diagnosis


def _explained(explanation: Explanation) -> Diagnosis:
    return Diagnosis(explanation.reading, list(explanation.mistakes), True, explanation.forms)


def _returns_none(attempt: Attempt) -> bool:
    """Wherever it is not right."""
    none = [outcome.status == "returned" and outcome.kind == "NoneType" for outcome in attempt.outcomes]
    return any(none) and all(map(max, none, attempt.right(attempt.readings[0])))


def _repaired(bench: Bench, attempt: Attempt, repairs: Repairs) -> tuple[Diagnosis | None, bool]:
    """The edit that makes it right, or failing that, one that leaves a single known mistake. Also which it was."""
    setup, best, stalls = attempt.setup, None, 0
    aside = {sign.about for sign, _ in setup.rules.signed("fails-check")}
    right = attempt.right(attempt.readings[0])
    first = min(range(len(right)), key=lambda index: (attempt.cases[index].check in aside, right[index]))
    for sign, mistake in setup.rules.signs:
        for edit in repairs.edits(sign):
            most = int(edit.telling and not best)
            glance = bench.run(setup, [attempt.cases[first]], edit, TRIAL_SECONDS)
            if (stalls := stalls + (glance.status == "limit")) > MAX_STALLS:
                return best, False
            if glance.outcomes[0].parts == attempt.outcomes[first].parts or not explain(glance, tier=0, most=most):
                continue
            rest = explain(bench.run(setup, attempt.cases, edit, TRIAL_SECONDS), tier=0, most=most)
            if rest and not _any_number_would_do(bench, glance, edit, most):
                best = Diagnosis(rest.reading, list(dict.fromkeys([mistake, *rest.mistakes])), True)
                best.clues[mistake] = _clue(sign.kind, edit)
                if not any(setup.rules.forms[form].mistakes for form in rest.forms.values()):
                    return best, True
    return best, False


def _any_number_would_do(bench: Bench, glance: Attempt, edit: Edit, most: int) -> bool:
    """`round(cost, 2)` is cured by putting m for the 2, but as well by m - 1. That says nothing about m."""
    if not any(isinstance(argument(glance.setup, glance.cases[0], source), int | float) for source in edit.given):
        return False
    control = bench.run(glance.setup, glance.cases, replace(edit, control=True), TRIAL_SECONDS)
    before, after = explain(glance, tier=0, most=most), explain(control, tier=0, most=most)
    return bool(before and after and before.mistakes == after.mistakes)


def _clue(kind: str, edit: Edit) -> Clue:
    return Clue(kind, edit.subject, edit.changes[0][0] if edit.given or len(edit.changes) == 1 else None)


def _patterned(bench: Bench, attempt: Attempt, repairs: Repairs) -> Diagnosis:
    rules, diagnosis = attempt.setup.rules, Diagnosis(attempt.readings[0])
    for sign, mistake in rules.signed("one-size"):
        sizes = [(*np.shape(next(iter(case.arguments.values()))), 1, 1)[1] for case in attempt.cases]
        for reading in attempt.readings:
            verdicts = zip(sizes, attempt.right(reading), strict=True)
            judged = {pair for index, pair in enumerate(verdicts) if not attempt.excused(index)}
            right = [size for size, passed in judged if passed]
            if len(right) == 1 and right[0] > 1 and (right[0], False) not in judged and repairs.indexes_up_to(right[0]):
                return Diagnosis(reading, [mistake], True, clues={mistake: Clue(sign.kind, str(right[0]))})
    # A global that no argument can replace: it came from a data file, or holds what the function should compute.
    undefined = {outcome.undefined for outcome in attempt.outcomes}
    computed = tuple(
        name for key in bench.assignment.exercises for name in key.rules.returns if name not in rules.details
    )
    for name, places in repairs.variables().items():
        if name in undefined or meanings(name, computed, tuple(bench.assignment.spellings)):
            for sign, mistake in rules.signed("global"):
                return Diagnosis(diagnosis.reading, [mistake], clues={mistake: Clue(sign.kind, name, places[0])})
    return diagnosis

"""Names what is wrong with an attempt, on evidence alone."""

import ast
import math
from collections import defaultdict
from dataclasses import dataclass, field, replace

from grader.judge.attempt import Attempt
from grader.judge.bench import Bench, argument
from grader.judge.compare import Reading
from grader.judge.edits import Edit, Site
from grader.judge.imitate import Explanation, explain
from grader.judge.repairs import Repairs
from grader.judge.vocabulary import is_listed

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
    rules = attempt.setup.rules
    if attempt.outcomes[0].status == "time" and rules.steps and thorough and bench.thorough:
        # It may be right but for a huge number of steps of its own.
        return _repaired(bench, attempt, Repairs(bench, attempt.setup, attempt.cases[0], rules.steps))[0] or diagnosis
    if attempt.status == "limit" or attempt.outcomes[0].status == "crashed":
        return diagnosis
    if _returns_none(attempt):
        diagnosis.mistakes = [mistake for _, mistake in rules.signed("returns-none")]
    elif single := explain(attempt, tier=0, most=1) or explain(attempt, tier=1, most=1):
        diagnosis = _explained(single)
    elif thorough and bench.thorough:
        repairs = Repairs(bench, attempt.setup, attempt.cases[0])
        repaired, alone = _repaired(bench, attempt, repairs)
        pair = None if alone else explain(attempt, tier=2, most=2)
        found = (pair and _explained(pair)) or repaired or _at_one_size(attempt, repairs)
        diagnosis = found or _with_a_global(bench, attempt, repairs) or diagnosis
    if changed := attempt.changed_parameters():
        signs = rules.signed("changes-argument")
        for sign, mistake in signs:
            diagnosis.mistakes.append(mistake)
            diagnosis.clues[mistake] = Clue(sign.kind, ", ".join(changed))
        diagnosis.complete &= bool(signs)
    if attempt.loops:
        diagnosis.mistakes += [mistake for _, mistake in rules.signed("python-loop")]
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


def _at_one_size(attempt: Attempt, repairs: Repairs) -> Diagnosis | None:
    """Right, or wrong in one known way, at just the number of columns that its source spells out."""
    by_size = defaultdict(list)
    for case, outcome in zip(attempt.cases, attempt.outcomes, strict=True):
        by_size[(*case.shape, 1, 1)[1]].append((case, outcome))
    attempts = {size: Attempt(attempt.setup, *map(list, zip(*runs, strict=True))) for size, runs in by_size.items()}
    explained = {size: found for size, each in attempts.items() if (found := explain(each, tier=0, most=1))}
    for sign, mistake in attempt.setup.rules.signed("one-size") if len(explained) == 1 < len(by_size) else ():
        ((size, rest),) = explained.items()
        if size > 1 and repairs.indexes_up_to(size):
            return Diagnosis(rest.reading, [mistake, *rest.mistakes], True, clues={mistake: Clue(sign.kind, str(size))})
    return None


def _with_a_global(bench: Bench, attempt: Attempt, repairs: Repairs) -> Diagnosis | None:
    """A global that no argument can replace: it came from a data file, or holds what the function should compute."""
    undefined = {outcome.undefined for outcome in attempt.outcomes}
    outputs = {name for key in bench.assignment.exercises for name in key.rules.returns} - set(
        attempt.setup.rules.details
    )
    computed = [group for group in bench.assignment.spellings if outputs.intersection(group.split())]
    for sign, mistake in attempt.setup.rules.signed("global"):
        for name, places in repairs.variables.items():
            as_number = any(isinstance(site.parent, ast.BinOp) for site in places)
            if name in undefined or (as_number and any(is_listed(name, group) for group in computed)):
                return Diagnosis(attempt.readings[0], [mistake], clues={mistake: Clue(sign.kind, name, places[0])})
    return None

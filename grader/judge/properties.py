"""Mistakes that show by themselves, whatever else is wrong. They earn nothing, since the rest stays unknown."""

from dataclasses import replace

import numpy as np

from grader.course.key import Case
from grader.judge.attempt import Attempt
from grader.judge.diagnosis import Clue, Diagnosis
from grader.judge.imitate import explain_in_part
from grader.judge.trials import Trials


def in_part(trials: Trials, attempt: Attempt) -> Diagnosis | None:
    """One output follows a wrong solution, or the results do not move with an argument."""
    if partial := explain_in_part(attempt):
        return Diagnosis(partial.reading, list(partial.mistakes))
    rules, slots = attempt.setup.rules, attempt.setup.binding.slots
    clues = {
        mistake: Clue(sign.kind, parameter.name)
        for sign, mistake in rules.signed("ignores")
        for parameter, source in slots
        # A loop that does count its steps may still go nowhere.
        if source == sign.about and not (source == rules.steps and parameter.name in attempt.setup.definition.needed)
        if _ignores(trials, attempt, sign.about)
    }
    # One that moves with nothing has not ignored something: it is unfinished, or does another job.
    if len(clues) != 1 or _ignores(trials, attempt, rules.data[0]):
        return None
    return Diagnosis(attempt.readings[0], list(clues), clues=clues)


def _ignores(trials: Trials, attempt: Attempt, role: str) -> bool:
    before = main_outputs(attempt)
    if len(set(before)) < 3 or attempt.echoes:
        return False
    return before == main_outputs(trials.run(attempt, None, [_nudged(case, role) for case in attempt.cases]))


def _nudged(case: Case, role: str) -> Case:
    value = (case.arguments | case.given)[role]
    return replace(case, given=case.given | {role: value + 1 if isinstance(value, int) else value * 0.75 + 0.01})


def main_outputs(attempt: Attempt) -> list[bytes]:
    """Of the cases in which they are all finite numbers."""
    rules, found = attempt.setup.rules, []
    for outputs in attempt.outputs(attempt.readings[0]):
        values = [outputs.get(name) for name in rules.returns if name not in rules.details]
        arrays = [each for each in values if isinstance(each, np.ndarray) and np.isfinite(each).all()]
        if len(arrays) == len(values):
            found.append(b"".join(each.tobytes() for each in arrays))
    return found

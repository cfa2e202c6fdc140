"""Our parameters are floats. A learner's own file may start from `np.array([0, 0])`, and store its steps in that."""

import re
from dataclasses import replace

import numpy as np

from grader.course.key import Key
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.called import passed
from grader.judge.diagnosis import Clue, Diagnosis
from grader.judge.setup import Setup
from grader.judge.trials import TRIAL_SECONDS
from grader.judge.verdict import Verdict

WHOLE = re.compile(
    r"(\w+\.)?((as)?array\([-\d\[\], ]+( \* [^,]+)?\)|(zeros|ones)\(.*, dtype=[\w.']*int\d*'?\))(\.T|\.reshape\(.*\))?"
)


def on_own_integers(bench: Bench, key: Key, verdict: Verdict) -> Verdict:
    """With the mistake added, if the file's own integers give other results than the same numbers as floats."""
    if not (verdict.attempt and verdict.diagnosis and verdict.attempt.returned_numbers) or verdict.blocked_by:
        return verdict
    setup, known, showcase = verdict.attempt.setup, verdict.diagnosis, key.showcase
    mistakes, whole = [mistake for _, mistake in key.rules.signed("integers")], _whole(bench, setup)
    if not (mistakes and whole):
        return verdict
    tiny = showcase.tiny if setup.loose is None else showcase.loose[setup.loose][1][len(showcase.public) :]
    shapes = setup.binding.shapes | {role: f"{setup.binding.shapes.get(role, '')} integer" for role in whole}
    as_integers = replace(setup, binding=replace(setup.binding, shapes=shapes))
    theirs, ours, again = (bench.run(each, tiny, TRIAL_SECONDS) for each in (as_integers, setup, setup))
    if _alike(theirs, ours) or not _alike(ours, again):  # It may draw random numbers.
        return verdict
    clues = dict.fromkeys(mistakes, Clue("own-integers", ", ".join(whole.values())))
    if verdict.status == "passed":
        found = Diagnosis(known.reading, mistakes, True, clues=clues)
        return replace(verdict, status="failed", attempt=theirs, diagnosis=found)
    mistakes = list(dict.fromkeys([*known.mistakes, *mistakes]))
    return replace(verdict, diagnosis=replace(known, mistakes=mistakes, clues=clues | known.clues))


def _whole(bench: Bench, setup: Setup) -> dict[str, str]:
    """The student's name for each of the model's parameters for which some call passes an array of integers."""
    calls = passed(bench.submission.calls.reached(setup.definition.name), setup.binding)
    roles = {role for call in calls for role, value in call.items() if WHOLE.fullmatch(value.text)}
    return {str(role): each.name for each, role in setup.binding.slots if role in roles.difference(setup.rules.data)}


def _alike(one: Attempt, other: Attempt) -> bool:
    """Where both return. Integers that raise have shown the learner the fault already, or were never run."""
    pairs = [pair for both in zip(one.parts, other.parts, strict=True) for pair in zip(*both, strict=False)]
    arrays = [(a, b) for a, b in pairs if isinstance(a, np.ndarray) and isinstance(b, np.ndarray)]
    return all(a.shape != b.shape or np.allclose(a, b, equal_nan=True) for a, b in arrays)

"""Chooses the assignment whose convention a learner's own file follows."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from grader.course.assignment import Assignment
from grader.course.key import Rules
from grader.intake.definition import Definition
from grader.intake.submission import Submission
from grader.judge.bench import Bench
from grader.judge.binding import Binding
from grader.judge.called import passed
from grader.judge.casting import is_another_model
from grader.judge.grade import examine
from grader.judge.likeness import Likeness
from grader.judge.recognize import Candidate, recognize
from grader.judge.shapes import ANYTHING
from grader.judge.trials import TRIAL_SECONDS
from grader.judge.verdict import Verdict
from grader.judge.vocabulary import is_known
from grader.sandbox.host import Sandbox

UNFIT = {"number": (1, 2), "flat": (0, 2), "table": (0, 1)}
"""For a layout, the numbers of axes that it cannot stand for."""
EVERYTHING = slice(None)
NEAR = 0.9
WHOLE = 5
"""A file with this many exercises, all under their own names, is that assignment even without its handout."""


@dataclass(eq=False)
class Fit:
    assignment: Assignment
    candidates: dict[str, list[Candidate]]
    functions: int = 0
    """How many functions can take an exercise's arguments."""
    exact: set[str] = field(default_factory=set)
    """The exercises that it has under their own names."""
    named: int = 0
    """How many have a name like an exercise's."""
    lacking: float = 0
    """How many arguments those functions have no parameter for."""
    hints: float = 0
    """What the functions' source says for or against it."""
    spelled: int = 0
    """How many parameters have exactly the stated name."""

    @property
    def prior(self) -> float:
        """What speaks for it before anything is run."""
        return self.hints - 0.6 * self.lacking + 0.2 * self.named + 0.01 * self.functions

    @property
    def most(self) -> int:
        """What running its functions can add."""
        return sum(map(bool, self.candidates.values()))


def choose(
    submission: Submission, assignments: Sequence[Assignment], sandbox: Sandbox, span: slice = EVERYTHING
) -> tuple[Assignment, bool]:
    """The assignment, and whether the file is a learner's own. Parameters decide, and then behaviour.

    Only the data that is made in that `span` of its statements gives hints.
    """
    outside = frozenset(submission.statements).difference(submission.statements[span])
    widened = [each.widened() for each in assignments]
    data = "\n".join(f"{name} = {value}" for name, value in submission.assignments(outside, ANYTHING))
    fits = [_fit(submission, assignment, data) for assignment in widened]
    most = max(fit.functions - fit.lacking // 2 for fit in fits)
    close = [fit for fit in fits if fit.functions >= max(most - 1, 1)]
    if not close:  # No name is familiar, so only behaviour can tell.
        close = [fit for fit in fits if fit.most and _worth(submission, fit, sandbox, False) > 0]
    if not close:  # A function that needs other arguments is the learner's own design, and no fault.
        unbound = any(not each.bindings for found in fits[0].candidates.values() for each in found)
        foreign = any(is_another_model(each, assignments[0]) for each in submission.functions)
        return (widened[0], True) if unbound or foreign else (assignments[0], False)
    for thorough in (False, True):
        close = _leaders(submission, close, sandbox, thorough)
    best = close[0]
    stated = next(each for each in assignments if each.name == best.assignment.name)
    whole = best.exact >= {key.rules.name for key in stated.exercises} and len(stated.exercises) >= WHOLE
    return (stated, False) if whole else (best.assignment, True)


def _leaders(submission: Submission, fits: list[Fit], sandbox: Sandbox, thorough: bool) -> list[Fit]:
    """The best one, and unless it is convincing, those near it. One that could not catch up is not run."""
    worths: dict[Fit, float] = {}

    def rank(fit: Fit) -> tuple[float, int]:
        return worths.get(fit, fit.prior + fit.most), -fits.index(fit)

    hopeful = sorted(fits, key=rank, reverse=True)
    if len(fits) == 1 or (hopeful[0].named and rank(hopeful[1])[0] < hopeful[0].prior - NEAR):
        return hopeful[:1]
    for fit in hopeful:
        top = max(map(rank, worths), default=(-math.inf, 0))
        if rank(fit) > top or (top[0] < 1 and rank(fit)[0] >= top[0] - NEAR):
            worths[fit] = _worth(submission, fit, sandbox, thorough)
    best, *rest = sorted(worths, key=rank, reverse=True)
    return [best, *(fit for fit in rest if worths[best] < 1 and worths[fit] >= worths[best] - NEAR)]


def _fit(submission: Submission, assignment: Assignment, data: str) -> Fit:
    fit, text = Fit(assignment, recognize(submission, assignment, own_file=True)), ""
    lacks: dict[Definition, float] = {}
    misfits = set[str]()
    for rules in (key.rules for key in assignment.exercises):
        for each in fit.candidates[rules.name]:
            if each.bindings and (each.likeness < Likeness.NONE or not each.bindings[0].guessed):
                text += submission.listing(each.definition.statement).text + "\n"
                lacking = each.lacks(rules) - each.takes_from_globals(rules, assignment)
                count = len(lacking - rules.spare) + 0.3 * len(lacking & rules.spare)
                count += _is_strained(each.bindings[0], rules, tuple(assignment.spellings))
                lacks[each.definition] = min(count, lacks.get(each.definition, count))
                misfits |= set(_misfits(submission, rules, each))
                if each.likeness == Likeness.EXACT:
                    fit.exact.add(rules.name)
                fit.named += each.likeness < Likeness.NONE
                fit.spelled += sum(parameter.name == source for parameter, source in each.bindings[0].slots)
                break
    fit.functions, fit.lacking = len(lacks), sum(lacks.values())
    fit.hints -= 0.7 * len(misfits)
    for hints, source in ((assignment.hints, text), (assignment.data_hints, data)):
        fit.hints += sum(weight for pattern, weight in hints.items() if re.search(pattern, source, re.MULTILINE))
    return fit


def _is_strained(binding: Binding, rules: Rules, spellings: tuple[str, ...]) -> bool:
    """A parameter such as `b` gets another's value, or is fobbed off with a constant."""
    idle = any(isinstance(source, int | float) and is_known(each.name, spellings) for each, source in binding.slots)
    return idle or binding.is_misplaced(rules, spellings)


def _misfits(submission: Submission, rules: Rules, candidate: Candidate) -> Iterator[str]:
    """What the file's own calls pass, where this convention has something else: a number for a vector, say."""
    binding = candidate.bindings[0]
    for call in passed(submission.calls.written(candidate.definition.name), binding) if binding.guessed < 2 else ():
        for role, value in call.items():
            if rules.axes.get(role) in UNFIT.get(value.layout, ()):
                yield value.layout


def _worth(submission: Submission, fit: Fit, sandbox: Sandbox, thorough: bool) -> float:
    hurried = replace(fit.assignment, seconds=TRIAL_SECONDS)
    bench = Bench(submission, hurried, sandbox, own_file=True, thorough=thorough, final=False)
    verdicts = examine(bench, None, fit.candidates)
    accounted = sum(map(_accounted, verdicts))
    if not accounted and not fit.named:
        return -math.inf
    return (accounted or 0.01 * fit.spelled) + fit.prior


def _accounted(verdict: Verdict) -> float:
    """Passing counts no more than a known mistake does, or else the convention in which a mistake hides would win.

    A repair counts little, since it can also carry right code over from another convention.
    """
    attempt, diagnosis = verdict.attempt, verdict.diagnosis
    if not (attempt and diagnosis):
        return 0
    main = set(attempt.setup.rules.returns) - set(attempt.setup.rules.details)
    if verdict.status == "passed" or (diagnosis.forms and main <= diagnosis.reading.keys()):
        # `missing-bias` is no sign of a convention with `b` where there is no parameter for it.
        strained = attempt.setup.is_misplaced or attempt.setup.binding.padded
        if attempt.setup.lacks_a_parameter or (strained and diagnosis.mistakes):
            return 0.3
        return 0.8 if attempt.setup.served else 1
    if diagnosis.complete:
        return 0.3 / math.sqrt(max(1, len(diagnosis.mistakes)))
    return 0.1 * (attempt.well_shaped == len(attempt.cases))

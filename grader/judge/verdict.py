"""Decides one exercise: which function is the answer, how to call it, and whether it passes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.course.key import Case, Rules
from grader.intake.submission import Definition
from grader.judge.attempt import Attempt, Setup
from grader.judge.bench import Bench
from grader.judge.compare import Reading
from grader.judge.diagnose import Clue, Diagnosis, diagnose
from grader.judge.recognize import Candidate, Likeness
from grader.judge.serving import Standing
from grader.judge.shapes import likely_shapes
from grader.result import Status

MAX_WAYS = 60


@dataclass(frozen=True)
class Verdict:
    status: Status
    definition: Definition | None = None
    attempt: Attempt | None = None
    diagnosis: Diagnosis | None = None
    rivals: list[str] = field(default_factory=list)
    """Other functions that could have been the answer."""
    blocked_by: frozenset[str] = frozenset()
    """The broken helpers that could not be replaced, as in a handout, which holds no solutions."""

    @property
    def share(self) -> float:
        if self.status == "passed":
            return 1.0
        return self.diagnosis.credit(self.attempt) if self.diagnosis and self.attempt else 0.0


def decide(
    bench: Bench,
    rules: Rules,
    cases: list[Case],
    candidates: list[Candidate],
    loose: Sequence[tuple[str, list[Case]]] = (),
) -> Verdict:
    """`loose` are other sets of cases, on which it may do better."""
    verdict = _decide(bench, rules, cases, candidates)
    for lacking, others in loose:
        if (
            verdict.attempt
            and verdict.status in ("failed", "error")
            and lacking not in verdict.attempt.setup.binding.roles
        ):
            other = _decide(bench, rules, others, candidates)
            verdict = other if other.share > verdict.share else verdict
    attempt = verdict.attempt
    if attempt is None and verdict.definition and (stub := candidates[0]).bindings:
        attempt = Attempt(_setups(bench, rules, stub)[0], [], [])
    reading = verdict.diagnosis.reading if verdict.diagnosis else None
    sound = verdict.status == "passed" and attempt is not None and not attempt.setup.served
    looped = verdict.status == "limit" or any(bench.standings[name].looped for name in _served(attempt))
    bench.standings[rules.name] = Standing(rules, cases[0], sound, attempt, reading, looped)
    named = [each.definition for each in candidates if each.likeness < Likeness.CLOSE]
    return replace(verdict, rivals=[each.name for each in named if each is not verdict.definition])


def _served(attempt: Attempt | None) -> frozenset[str]:
    return attempt.setup.served if attempt else frozenset()


def _decide(bench: Bench, rules: Rules, cases: list[Case], candidates: list[Candidate]) -> Verdict:
    if candidates and candidates[0].definition.is_stub:
        return Verdict("missing", candidates[0].definition)
    failed: list[tuple[Candidate, list[Attempt]]] = []
    for candidate in candidates:
        # A function that only resembles the exercise must not hide a mistake in one that is named for it.
        if candidate.likeness >= Likeness.CLOSE and any(each.likeness < Likeness.CLOSE for each, _ in failed):
            break
        attempts: list[Attempt] = []
        for setup in _setups(bench, rules, candidate):
            attempts.append(attempt := _attempt(bench, setup, cases))
            if reading := attempt.passing:
                return _second_call(bench, attempt, reading) or Verdict(
                    "passed", candidate.definition, attempt, Diagnosis(reading)
                )
            if attempt.status == "limit":
                break
        if attempts:
            failed.append((candidate, attempts))
    verdicts = [_failure(bench, *pair) for pair in failed]
    for verdict, (candidate, _) in zip(verdicts, failed, strict=True):
        if candidate.likeness < Likeness.CLOSE or verdict.share:
            return verdict
    if close := [verdict for verdict, (each, _) in zip(verdicts, failed, strict=True) if each.likeness < Likeness.NONE]:
        return close[0]
    unbound = [each.definition for each in candidates if not each.bindings]
    return Verdict("error", unbound[0]) if unbound else Verdict("missing")


def _second_call(bench: Bench, attempt: Attempt, reading: Reading) -> Verdict | None:
    """A total that is kept in a global variable is right once, and then spoils every caller."""
    setup = attempt.setup
    if not any(each.writes_globals for each in bench.statements(setup)):
        return None
    names = sorted({name for each in bench.own_statements(setup) for name in each.writes_globals})
    if not names or (again := bench.run(replace(setup, twice=True), attempt.cases)).passing:
        return None
    clues = {mistake: Clue("kept-global", ", ".join(names)) for _, mistake in setup.rules.signed("global")}
    return Verdict(again.status, setup.definition, again, Diagnosis(reading, list(clues), True, clues=clues))


def _setups(bench: Bench, rules: Rules, candidate: Candidate) -> list[Setup]:
    shapes = likely_shapes(bench, rules, candidate.definition)
    ways = [replace(binding, shapes=each) for binding in candidate.bindings for each in shapes][:MAX_WAYS]
    return [
        Setup(rules, candidate.definition, binding, tuple(bench.assignment.spellings), own_file=bench.own_file)
        for binding in ways
    ]


def _attempt(bench: Bench, setup: Setup, cases: list[Case]) -> Attempt:
    """With the student's own helpers, and if that fails, with right ones in place of those that failed."""
    unsound = bench.unsound_helpers(setup) if bench.assignment.can_serve else frozenset()
    if not any(bench.standings[name].looped or not bench.definition(name) for name in unsound):
        attempt = bench.run(setup, cases)
        if not unsound or attempt.passing:
            return attempt
    attempt = bench.run(replace(setup, served=unsound), cases)
    if not attempt.passing and any(
        bench.standings[name].orders(True) != bench.standings[name].order for name in unsound
    ):
        other = bench.run(replace(setup, served=unsound, retry=True), cases)
        return other if other.passing or (other.status, attempt.status) == ("failed", "error") else attempt
    return attempt


def _failure(bench: Bench, candidate: Candidate, attempts: list[Attempt]) -> Verdict:
    # The likeliest way to call it is the first that returns the right shapes, or at least returns.
    attempts = sorted(attempts, key=lambda each: (each.status != "failed", not each.well_shaped))
    definition, first = candidate.definition, attempts[0]
    if all(outcome.kind == "NotImplementedError" for outcome in first.outcomes) and not bench.unsound_helpers(
        first.setup
    ):
        return Verdict("missing", definition)
    if not bench.assignment.can_serve and (unsound := bench.unsound_helpers(first.setup)):
        roots = [name for name in unsound if not unsound.intersection(bench.standings[name].rules.builds_on)]
        return Verdict(
            first.status, definition, first, Diagnosis(first.readings[0]), blocked_by=frozenset(roots or unsound)
        )
    found = []
    for index, attempt in enumerate(attempts):
        thorough = candidate.likeness < Likeness.NONE and attempt.setup.binding.slots == first.setup.binding.slots
        found.append((attempt, diagnose(bench, attempt, thorough=thorough and index < 3)))
    # Shapes that the code was not written for add mistakes that are not its own, so the shortest account wins.
    complete = [pair for pair in found if pair[1].complete]
    chosen, diagnosis = min(
        complete, key=lambda pair: (len(pair[1].mistakes), bool(pair[0].setup.binding.shapes)), default=found[0]
    )
    return Verdict(chosen.status, definition, chosen, diagnosis)

"""Proves a course's checks: each right answer passes, and each wrong one is caught and gets its own name.

The functions go the whole way that a student's do: through intake, the sandbox and the judge.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.course.assignment import Assignment
from grader.course.exercise import Exercise
from grader.course.folder import Course
from grader.course.forms import Function
from grader.course.key import Case, quietly
from grader.errors import Refusal
from grader.intake.documents import read_file, stem
from grader.intake.submission import Submission
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.diagnose import diagnose
from grader.judge.feedback import report
from grader.judge.likeness import Likeness
from grader.judge.matching import bindings
from grader.judge.recognize import Candidate
from grader.judge.setup import Setup
from grader.judge.verdict import Verdict, decide
from grader.sandbox.protocol import Outcome
from grader.sandbox.values import parts
from grader.workers import sandbox_for

SEEDS_AT_A_TIME = 50


@dataclass(frozen=True)
class Trial:
    folder: Path
    assignment: str
    exercise: str
    seeds: range


@dataclass
class Tally:
    runs: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)


def trials(course: Course, assignments: list[Assignment], seeds: int) -> list[Trial]:
    """Seed -1 stands for the public data."""
    return [
        Trial(course.folder, assignment.name, key.rules.name, range(start or -1, min(start + SEEDS_AT_A_TIME, seeds)))
        for start in range(0, seeds, SEEDS_AT_A_TIME)
        for assignment in assignments
        for key in assignment.exercises
    ]


def run_trial(trial: Trial) -> Tally:
    try:
        return _run(trial)
    except Refusal:
        raise
    except Exception as error:
        raise Refusal(
            f"A check or the solution of {trial.exercise} raises:\n{Course(trial.folder).own_traceback(error)}"
        ) from None


@quietly()
def _run(trial: Trial) -> Tally:
    assignment = Course(trial.folder).assignment(trial.assignment)
    exercises = {each.name: each for each in assignment.exercises if isinstance(each, Exercise)}
    exercise, tally = exercises[trial.exercise], Tally()
    label = f"{assignment.name}, {exercise.name}"
    if not exercise.checks:
        tally.faults[f"{label}: it has no checks."] += 1
        return tally
    functions = [(None, each) for each in (exercise.solution, *exercise.accepted, *exercise.variants)]
    functions += exercise.imitations + exercise.specimens  # type: ignore[arg-type]
    submission = _submission(
        Course(trial.folder), [each.solution for each in exercises.values()] + [f for _, f in functions]
    )
    bench = Bench(submission, assignment, sandbox_for(assignment, [], confined=False))
    for helper in exercise.builds_on:
        _settle(bench, helper)
    for seed in trial.seeds:
        cases = exercise.draw(b"verify %d" % seed, {}) if seed >= 0 else exercise.showcase.public
        for mistake, function in functions:
            verdict = _judge(bench, exercise, function, cases)
            tally.runs += 1
            tally.faults.update(f"{label}: {each}" for each in _faults(exercise, mistake, function, verdict))
            if seed < 0 and mistake and verdict.status != "passed" and verdict.attempt and not verdict.attempt.loops:
                proof = report(bench, exercise, verdict, "en").proof
                if not (proof and proof.tiny and proof.same_fault):
                    tally.warnings.append(f"{label}: no example shows {mistake} ({function.__name__}).")
        # Forms that were carried over from another convention have no source of their own, so they run here.
        setup = verdict.attempt.setup if verdict.attempt else None
        for index, recipe in enumerate(exercise.recipes):
            if setup and recipe.base and recipe.tier == 0 and recipe.mistakes:
                carried = _carried(setup, cases, index)
                tally.runs += 1
                tally.faults.update(
                    f"{label}: {each}" for each in _faults(exercise, recipe.mistakes[0], recipe.source, carried)
                )
    bench.sandbox.discard()
    return tally


def _submission(course: Course, functions: list[Function]) -> Submission:
    files = {Path(function.__code__.co_filename) for function in functions}
    files |= set((course.source / "reference").rglob("[!_]*.py"))
    submission = Submission("verify", [read_file(path) for path in sorted(files)])
    for statement in submission.statements:
        if isinstance(statement.node, ast.FunctionDef):
            statement.node.decorator_list = []
    return submission


def _settle(bench: Bench, helper: Exercise) -> None:
    for earlier in helper.builds_on:
        _settle(bench, earlier)
    if helper.name not in bench.standings:
        _judge(bench, helper, helper.solution, helper.showcase.public)


def _judge(bench: Bench, exercise: Exercise, function: Function, cases: list[Case]) -> Verdict:
    module = stem(Path(function.__code__.co_filename).name)
    found = (bench.submission.function((each, function.__name__)) for each in (module, module + "'"))
    definitions = [definition for definition in found if definition][:1]
    ways = [Candidate(each, Likeness.EXACT, bindings(each, exercise.rules, bench.assignment)) for each in definitions]
    return decide(bench, exercise.rules, cases, ways)


def _carried(setup: Setup, cases: list[Case], form: int) -> Verdict:
    answers = [tuple((case.answer(form) or {}).values()) for case in cases]
    outcomes = [
        Outcome("returned", parts(each[0] if len(each) == 1 else each)) if each else Outcome("raised")
        for each in answers
    ]
    attempt = Attempt(replace(setup, own_file=True), cases, outcomes)
    status = "passed" if attempt.passing else attempt.status
    return Verdict(status, setup.definition, attempt, diagnose(attempt))


def _faults(exercise: Exercise, mistake: str | None, function: Function, verdict: Verdict) -> Iterator[str]:
    name, attempt, diagnosis = function.__name__, verdict.attempt, verdict.diagnosis
    if attempt is None or diagnosis is None:
        yield f"{name} cannot be called as this exercise. It must be a top-level function with its parameters."
    elif mistake is None:
        if verdict.status != "passed":
            verdicts = zip(attempt.cases, attempt.outcomes, attempt.right(diagnosis.reading), strict=True)
            for case, outcome in [(case, outcome) for case, outcome, right in verdicts if not right]:
                how = f" ({outcome.kind}: {outcome.message})" if outcome.status == "raised" else ""
                yield f"the check {case.check} is too strict: it fails {name}, which is right{how}."
    elif verdict.status == "passed":
        checks = ", ".join(case.check for case in attempt.cases)
        yield f"the checks are too weak: {name}, which has {mistake}, passes {checks}."
    elif diagnosis.mistakes != [mistake]:
        taken = " + ".join(diagnosis.mistakes) or "no known mistake, or for two at once"
        yield f"the checks do not single out {mistake}: {name} is taken for {taken}."
    elif verdict.share != exercise.mistakes[mistake].credit * attempt.returned_numbers:
        yield f"{name} is named {mistake}, but does not get its credit."

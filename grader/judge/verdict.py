"""Decides one exercise: which function is the answer, and whether it passes."""

from dataclasses import dataclass, field, replace

from grader.course.key import Case, Rules
from grader.intake.definition import Definition
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.compare import Reading
from grader.judge.diagnosis import Clue, Diagnosis
from grader.judge.evident import evident
from grader.judge.freedoms import Loose
from grader.judge.inheritance import Inherited, inherited
from grader.judge.likeness import Likeness
from grader.judge.parts import does_other_work
from grader.judge.recognize import Candidate
from grader.judge.serving import Standing
from grader.judge.setup import Setup
from grader.judge.trials import TRIAL_SECONDS, Trials, clue, moves_on
from grader.judge.ways import as_its_file_calls_it, best_account, likeliest, run_helped, ways
from grader.result import Status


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
    inherited: Inherited | None = None
    """If it passes only since its helpers' mistakes account for all that it gets wrong."""
    right_otherwise: bool = False
    """Whether it fails only on the shapes that its own file gives it."""
    unsure: bool = False
    """Whether only its source suggests that it was meant as this exercise."""
    evident: dict[str, Clue] = field(default_factory=dict)
    """Further mistakes, which only its source shows."""

    @property
    def clues(self) -> dict[str, Clue | None]:
        """For each mistake that is named."""
        found = self.diagnosis
        return {**({name: found.clues.get(name) for name in found.mistakes} if found else {}), **self.evident}

    @property
    def is_explained(self) -> bool:
        return self.status == "passed" or bool(self.diagnosis and self.diagnosis.complete)

    @property
    def share(self) -> float:
        if self.status == "passed":
            return 1.0
        return self.diagnosis.credit(self.attempt) if self.diagnosis and self.attempt else 0.0


def decide(bench: Bench, rules: Rules, cases: list[Case], candidates: list[Candidate], loose: Loose = ()) -> Verdict:
    """`loose` are other sets of cases, on which a learner's own function may do better."""
    answers = [bench.definition(name) for name, standing in bench.standings.items() if standing.sound]
    candidates = [each for each in candidates if each.definition not in answers or _answers_twice(rules, each)]
    explained = [bench.definition(name) for name, standing in bench.standings.items() if standing.mistakes]
    candidates = [each for each in candidates if each.likeness < Likeness.NONE or each.definition not in explained]
    verdict = _as_written(bench, _decide(bench, rules, cases, candidates, loose), candidates)
    attempt = verdict.attempt
    if attempt is None and verdict.definition and (stub := candidates[0]).bindings:
        attempt = Attempt(ways(bench, rules, stub, cases, ())[0], [], [])
    reading = verdict.diagnosis.reading if verdict.diagnosis else None
    passed = verdict.status == "passed"
    sound = passed and attempt is not None and not (attempt.setup.served or verdict.inherited)
    looped = verdict.status == "limit" or any(bench.standings[name].looped for name in _served(attempt))
    mistakes = verdict.diagnosis.mistakes if verdict.diagnosis and verdict.diagnosis.complete else []
    mistakes = list(verdict.inherited.mistakes) if verdict.inherited else mistakes
    bench.standings[rules.name] = Standing(rules, cases[0], sound, attempt, reading, looped, mistakes, passed=passed)
    named = [each.definition for each in candidates if each.likeness < Likeness.CLOSE]
    rivals = [each.name for each in named if each is not verdict.definition]
    return replace(verdict, rivals=rivals, evident=_evident(bench, verdict))


def _evident(bench: Bench, verdict: Verdict) -> dict[str, Clue]:
    if not (bench.final and verdict.attempt) or verdict.is_explained or verdict.blocked_by:
        return {}
    return {name: each for name, each in evident(bench, verdict.attempt).items() if name not in verdict.clues}


def _answers_twice(rules: Rules, candidate: Candidate) -> bool:
    """One that is right for another exercise may be this one too, as `cost_and_gradient` is."""
    has_more = len(candidate.definition.returned_items) > len(rules.returns) and not rules.steps
    return candidate.likeness == Likeness.EXACT or (candidate.likeness < Likeness.NONE and has_more)


def _served(attempt: Attempt | None) -> frozenset[str]:
    return attempt.setup.served if attempt else frozenset()


def _decide(bench: Bench, rules: Rules, cases: list[Case], candidates: list[Candidate], loose: Loose) -> Verdict:
    if candidates and candidates[0].definition.is_stub:
        return Verdict("missing", candidates[0].definition)
    failed: list[tuple[Candidate, list[Attempt]]] = []
    for candidate in candidates:
        # A function that only resembles the exercise must not hide a mistake in one that is named for it.
        if candidate.likeness >= Likeness.CLOSE and any(each.likeness < Likeness.CLOSE for each, _ in failed):
            break
        patience = bench.patience(candidate.definition, rules, candidate.likeness < Likeness.NONE)
        if not patience and candidate.likeness == Likeness.NONE:
            continue
        attempts: list[Attempt] = []
        for setup in ways(bench, rules, candidate, cases, loose):
            if setup.far_fetched and any(each.misses_only_a_sign for each in attempts):
                break  # Easier cases must not hide that.
            is_a_guess = candidate.likeness == Likeness.NONE or setup.binding.slots != candidate.bindings[0].slots
            seconds = TRIAL_SECONDS if bench.own_file and is_a_guess else 0
            suited = cases if setup.loose is None else loose[setup.loose][1][: len(cases)]
            attempts.append(attempt := run_helped(bench, setup, suited, seconds).read_as_paths())
            if attempt.passing and (twin := as_its_file_calls_it(attempt, attempts)):
                return replace(_failure(bench, candidate, [twin]), right_otherwise=True)
            if passed := _pass(bench, attempt):
                return passed
            spent = sum(outcome.seconds for each in attempts for outcome in each.outcomes)
            if attempt.stalls or (bench.own_file and spent > patience):
                break
        if attempts:
            failed.append((candidate, attempts))
    failed = [(each, attempts) for each, attempts in failed if not does_other_work(bench, each, likeliest(attempts)[0])]
    verdicts = [_failure(bench, *pair) for pair in failed]
    for verdict, (candidate, _) in zip(verdicts, failed, strict=True):
        if candidate.likeness < Likeness.CLOSE or is_an_attempt(bench, candidate, verdict):
            return replace(verdict, unsure=False)
    if close := [verdict for verdict, (each, _) in zip(verdicts, failed, strict=True) if each.likeness < Likeness.NONE]:
        return close[0]
    unbound = [each.definition for each in candidates if not each.bindings]
    return Verdict("error", unbound[0]) if unbound else Verdict("missing")


def is_an_attempt(bench: Bench, candidate: Candidate, verdict: Verdict) -> bool:
    """Whether a failing function with another name was meant as this exercise.

    The mean error is a cost with two mistakes, and also half of a gradient. A measure that only
    compares predictions with targets may be meant as just that, unless another exercise uses it.
    """
    if not (bench.own_file and verdict.attempt and verdict.diagnosis):
        return bool(verdict.share)
    used = any(candidate.definition.name in each.reads for each in bench.graded)
    rules, mistakes = verdict.attempt.setup.rules, set(verdict.diagnosis.mistakes)
    # These leave the values on ordinary data as they are, so they cast no doubt on what it computes.
    aside = {mistake for sign, mistake in rules.signs if sign.kind in ("changes-argument", "fails-check")}
    explained = (
        verdict.diagnosis.complete and bool(mistakes) and len(mistakes - aside) <= (3 if rules.steps else 1 + used)
    )
    return explained and (used or not candidate.bindings[0].covered)


def _second_call(bench: Bench, attempt: Attempt, reading: Reading) -> Verdict | None:
    """A total that is kept in a global variable, or in a default, is right once, and then spoils every caller."""
    setup = attempt.setup
    logs, passed = setup.definition.global_logs, {each.name for each, _, _ in setup.binding.passed()}
    defaults = [name for name in setup.definition.kept_defaults if name not in passed]
    if not (logs or defaults) and not any(each.writes_globals for each in bench.statements(setup)):
        return None
    names = sorted(logs | {name for each in bench.own_statements(setup) for name in each.writes_globals})
    again = bench.run(replace(setup, twice=True), attempt.cases) if names or defaults else attempt
    if again.passing or [each.parts for each in again.outcomes] == [each.parts for each in attempt.outcomes]:
        return None
    sign, kind = ("global", "kept-global") if names else ("kept-default", "kept-default")
    clues = {mistake: Clue(kind, ", ".join(names or defaults)) for _, mistake in setup.rules.signed(sign)}
    return Verdict(again.status, setup.definition, again, Diagnosis(reading, list(clues), True, clues=clues))


def _as_written(bench: Bench, verdict: Verdict, candidates: list[Candidate]) -> Verdict:
    """With the way to call it found, judge it again with the faults that were lifted for the search."""
    if not (verdict.attempt and bench.final and verdict.attempt.setup.edits):
        return verdict
    setup, cases = verdict.attempt.setup, verdict.attempt.cases
    kept = [each for each in setup.edits if not each.lifted]
    lifted, crashes = len(kept) < len(setup.edits), False
    if "own-stop" in setup.freedoms:  # It may stop when it likes, but it has to start.
        bare = replace(setup, edits=(), freedoms=())
        mended = replace(bare, edits=tuple(each for each in setup.edits if each.lifted))
        glance = bench.run(mended, cases[:1], TRIAL_SECONDS)
        if (crashes := glance.outcomes[0].status == "raised") or glance.echoes:
            setup, kept = bare, []
    if len(kept) == len(verdict.attempt.setup.edits):
        return verdict
    attempt = bench.run(replace(setup, edits=tuple(kept)), cases)
    candidate = next(each for each in candidates if each.definition is setup.definition)
    written = _pass(bench, attempt) or replace(_failure(bench, candidate, [attempt]), unsure=verdict.unsure)
    # A count in place of its test only hides the crash.
    if crashes and not setup.rules.miscounts.isdisjoint(written.clues):
        written = replace(written, diagnosis=Diagnosis(attempt.readings[0]))
    return _with_lifted(bench, written, verdict) if lifted and written.status != "passed" else written


def _with_lifted(bench: Bench, written: Verdict, lifted: Verdict) -> Verdict:
    """Each lifted fault that changes the results, and what was still wrong without them all."""
    assert lifted.attempt and lifted.diagnosis and written.attempt and written.diagnosis
    setup, found = lifted.attempt.setup, replace(lifted.diagnosis, complete=lifted.is_explained)
    if written.is_explained:
        found = written.diagnosis
    elif not setup.definition.answers:
        found = found.without_a_result(setup.rules)
    for edit in (each for each in setup.edits[::-1] if each.lifted):
        without = replace(setup, edits=tuple(each for each in setup.edits if each is not edit))
        for sign, mistake in (pair for pair in setup.rules.signs if pair[0] == edit.lifted):
            if sign.kind == "returns-none" or moves_on(_rerun(bench, without, written.attempt), lifted.attempt):
                found = found.after(mistake, clue(sign.kind, edit))
    known = written.diagnosis
    mistakes = list(dict.fromkeys([*known.mistakes, *found.mistakes]))
    complete = found.complete and len(mistakes) == len(found.mistakes)
    return replace(written, diagnosis=Diagnosis(known.reading, mistakes, complete, clues=found.clues | known.clues))


def _rerun(bench: Bench, setup: Setup, earlier: Attempt) -> Attempt:
    """Thousands of steps are not taken twice."""
    return earlier if setup == earlier.setup else bench.run(setup, earlier.cases, TRIAL_SECONDS)


def _pass(bench: Bench, attempt: Attempt) -> Verdict | None:
    if not (reading := attempt.passing):
        return None
    return _second_call(bench, attempt, reading) or Verdict(
        "passed", attempt.setup.definition, attempt, Diagnosis(reading)
    )


def _failure(bench: Bench, candidate: Candidate, attempts: list[Attempt]) -> Verdict:
    definition, first = candidate.definition, likeliest(attempts)[0]
    converts = (
        bench.own_file and candidate.likeness == Likeness.CLOSE and first.setup.rules.only_maps and definition.answers
    )
    unsound, unsure = bench.unsound_helpers(first.setup), candidate.likeness == Likeness.ALIKE or converts
    if all(outcome.kind == "NotImplementedError" for outcome in first.outcomes) and not unsound:
        return Verdict("missing", definition)
    if unsound and not bench.assignment.can_serve:
        roots = [name for name in unsound if not unsound.intersection(bench.standings[name].rules.builds_on)]
        waiting = Verdict(first.status, definition, first, Diagnosis(first.readings[0]), unsure=unsure)
        return replace(waiting, blocked_by=frozenset(roots or unsound))
    # A function may fit by chance, and is then worth only a short search. With two parameters, any one does.
    named = candidate.likeness < Likeness.NONE
    rules = first.setup.rules
    seconds = bench.patience(definition, rules, named) if named or (bench.own_file and len(rules.core) > 2) else 0
    trials = Trials(bench, seconds) if bench.thorough and (seconds or bench.own_file) else None
    chosen, diagnosis = best_account(attempts, trials)
    if found := inherited(bench, chosen, diagnosis):
        return Verdict("passed", definition, found.attempt, Diagnosis(found.reading), inherited=found)
    return Verdict(chosen.status, definition, chosen, diagnosis, unsure=unsure)

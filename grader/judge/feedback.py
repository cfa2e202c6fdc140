"""Turns a verdict into what the student reads. Every value in it comes from a child that held only public data."""

import ast
import re
from dataclasses import dataclass, field

from grader.course.key import Key, Rules
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.compare import is_right
from grader.judge.diagnosis import Clue, Diagnosis
from grader.judge.doubts import needs_a_library, was_checked
from grader.judge.observe import fingerprint, first_wrong_step, observe
from grader.judge.proof import plot, prove, unpassed
from grader.judge.trials import TRIAL_SECONDS
from grader.judge.verdict import Verdict
from grader.result import ExerciseResult, Finding, Listing, Plot, Proof
from grader.words import pick, say


@dataclass
class Shown:
    proof: Proof | None = None
    plots: list[Plot] = field(default_factory=list)
    observations: list[str] = field(default_factory=list)
    group: str = ""


def report(bench: Bench, key: Key, verdict: Verdict, lang: str) -> ExerciseResult:
    rules, attempt, diagnosis = key.rules, verdict.attempt, verdict.diagnosis
    shown, observations = Shown(), _plain_facts(bench, rules, verdict, lang)
    findings, checks = [], []
    if attempt and diagnosis:
        right = [True] * len(attempt.cases) if verdict.status == "passed" else attempt.right(diagnosis.reading)
        judged = [index for index in range(len(right)) if attempt.cases[index].title and not attempt.excused(index)]
        checks = [(pick(attempt.cases[index].title, lang), right[index]) for index in judged]
        findings = [_finding(bench, rules, diagnosis, name, clue, lang) for name, clue in verdict.clues.items()]
        if attempt.loops:
            observations += _line_counts(bench.run(attempt.setup, key.showcase.public), lang)
        if not all(right) and not verdict.blocked_by:
            shown = _demonstrate(bench, key, attempt, diagnosis, lang)
    return ExerciseResult(
        name=rules.name,
        function=verdict.definition.name if verdict.definition else None,
        status=verdict.status,
        score=round(rules.points * verdict.share, 2),
        max_score=rules.points,
        mistakes=[finding.id for finding in findings],
        title=pick(rules.title, lang),
        findings=findings,
        observations=observations + shown.observations,
        notes=_notes(bench, rules, verdict, lang) + _assumed(attempt if shown.proof else None, lang),
        checks=checks,
        proof=shown.proof,
        plots=shown.plots,
        group=shown.group,
        waiting=bool(verdict.blocked_by),
        code=_code(bench, verdict),
        tolerance=rules.tolerance,
    )


def _demonstrate(bench: Bench, key: Key, graded: Attempt, diagnosis: Diagnosis, lang: str) -> Shown:
    showcase, setup, reading = key.showcase.loosened(graded.setup.loose), graded.setup, diagnosis.reading
    if graded.outcomes[0].status not in ("returned", "raised"):
        # Such an end is shared by all calls of a run, so only a run of one case can be shown.
        shown = bench.run(setup, showcase.tiny[:1] or showcase.public[:1], seconds=TRIAL_SECONDS)
        same = shown.outcomes[0].status == graded.outcomes[0].status
        return Shown(prove(bench, graded, diagnosis, shown, len(showcase.tiny), lang) if same else None)
    if showcase.tiny and _has_its_own_count(key.rules, diagnosis):
        # Each call may take thousands of steps, and its path would be drawn as one point.
        proof = prove(bench, graded, diagnosis, bench.run(setup, showcase.tiny[:1]), 1, lang)
        if proof and proof.same_fault:
            return Shown(proof)
    public = showcase.public if not diagnosis.complete else []
    shown = bench.run(setup, showcase.tiny + public)
    proof = prove(bench, graded, diagnosis, shown, len(showcase.tiny), lang)
    if not public and not (proof and proof.same_fault):
        shown = bench.run(setup, showcase.tiny + showcase.public)
        proof = prove(bench, graded, diagnosis, shown, len(showcase.tiny), lang)
    if shown.outcomes[0].status not in ("returned", "raised"):
        return Shown()
    observations, group = [], ""
    if public and not diagnosis.mistakes:
        on_public = Attempt(setup, public, shown.outcomes[-len(public) :])
        observations, group = observe(on_public, reading, lang), fingerprint(on_public, reading)
        if showcase.steps and graded.returned_numbers:
            observations += first_wrong_step(bench.run(setup, showcase.steps), reading, lang)
    pictures = showcase.pictures if graded.returned_numbers else []
    plots = [plot(picture, bench.run(setup, cases), reading, lang) for picture, cases in pictures]
    return Shown(proof, [each for each in plots if each], observations, group)


def _has_its_own_count(rules: Rules, diagnosis: Diagnosis) -> bool:
    return any(clue.kind == "constant" for name, clue in diagnosis.clues.items() if name in rules.miscounts)


def _line_counts(shown: Attempt, lang: str) -> list[str]:
    runs = [(each.lines, case.shape) for each, case in zip(shown.outcomes, shown.cases, strict=True)]
    (few, small), (many, large) = min(runs), max(runs)
    return [say("line-counts", lang, few=few, small=small, many=many, large=large)]


def _plain_facts(bench: Bench, rules: Rules, verdict: Verdict, lang: str) -> list[str]:
    if verdict.blocked_by:
        return [say("fix-first", lang, helpers=_helpers(bench, verdict.blocked_by))]
    if verdict.status == "missing":
        return [say("stub" if verdict.definition else "absent", lang, signature=rules.signature)]
    if verdict.attempt is None:
        return [say("other-parameters", lang, signature=rules.signature)]
    end = verdict.attempt.outcomes[0].status
    limits = {"seconds": bench.assignment.seconds, "megabytes": bench.assignment.megabytes}
    return [] if end in ("returned", "raised") else [say(f"ended-{end}", lang, **limits)]


def _finding(bench: Bench, rules: Rules, diagnosis: Diagnosis, name: str, clue: Clue | None, lang: str) -> Finding:
    mistake, detail, place = rules.mistakes[name], "", None
    if clue and clue.subject and not clue.kind.startswith("early-"):
        names = clue.subject.split(", ")
        subject = "`, `".join(names) if all(map(str.isidentifier, names)) else clue.subject
        detail = say(f"clue-{clue.kind}", lang, subject=subject)
    if clue and clue.site:
        line = int(clue.subject) if clue.kind.startswith("early-") else clue.site.node.lineno
        place = bench.submission.place(clue.site.statement.filename, line)
    return Finding(
        name, pick(mistake.title, lang), pick(mistake.explanation, lang), diagnosis.share(rules, name), detail, place
    )


def _notes(bench: Bench, rules: Rules, verdict: Verdict, lang: str) -> list[str]:
    notes, attempt = [], verdict.attempt
    if verdict.definition and verdict.rivals:
        notes.append(say("rivals", lang, judged=verdict.definition.name, others="`, `".join(verdict.rivals)))
    if verdict.definition and (count := bench.submission.versions(verdict.definition)) > 1:
        notes.append(say("redefined", lang, name=verdict.definition.name, count=count))
    if attempt and attempt.setup.served:
        key = "served" if verdict.status == "passed" else "served-and-failed"
        notes.append(say(key, lang, helpers=_helpers(bench, attempt.setup.served)))
    if verdict.inherited:
        notes.append(say("inherited", lang, helpers=_helpers(bench, verdict.inherited.helpers)))
    if verdict.right_otherwise:
        notes.append(say("own-shapes", lang))
    elif attempt and set(map(str.strip, attempt.setup.binding.shapes.values())) - {"integer"}:
        by_numpy = re.search(r"np\.(mean|std)\(", bench.submission.listing(attempt.setup.definition.statement).text)
        notes.append(say("frames" if attempt.setup.binding.framed and by_numpy else "other-shapes", lang))
    notes += [say(freedom, lang) for freedom in attempt.setup.freedoms] if attempt else []
    if attempt and verdict.status == "passed":
        is_exact = attempt.setup.own_file and not verdict.inherited
        if is_exact and verdict.diagnosis and (unjudged := _unjudged_details(attempt, verdict.diagnosis)):
            notes.append(say("details-unchecked", lang, names="`, `".join(unjudged)))
        excused = [case for index, case in enumerate(attempt.cases) if attempt.excused(index)]
        notes += [say("excused", lang, check=pick(case.title, lang)) for case in excused]
    elif verdict.evident:
        notes.append(say("evident", lang))
    elif verdict.clues and not verdict.share:
        notes.append(say("no-credit", lang))
    return notes


def _assumed(attempt: Attempt | None, lang: str) -> list[str]:
    """Where it had a freedom, such as its own start, the note for that tells what was assumed."""
    names = unpassed(attempt.setup) if attempt and not attempt.setup.freedoms else []
    return [say("unpassed", lang, names="`, `".join(names))] if names else []


def _unjudged_details(attempt: Attempt, diagnosis: Diagnosis) -> list[str]:
    rules, case, got = attempt.setup.rules, attempt.cases[0], attempt.outputs(diagnosis.reading)[0]
    return [name for name in rules.details if not is_right(rules, case, name, got.get(name))]


def _helpers(bench: Bench, names: frozenset[str]) -> str:
    ordered = [(name, bench.definition(name)) for name in bench.standings if name in names]
    return "`, `".join(definition.name if definition else name for name, definition in ordered)


def _code(bench: Bench, verdict: Verdict) -> list[Listing]:
    if verdict.definition is None:
        return []
    statements = [] if verdict.definition.halves else [verdict.definition.statement]
    if verdict.attempt and (verdict.status != "passed" or verdict.definition.halves):
        needed = bench.own_statements(verdict.attempt.setup)
        functions = [each for each in needed if isinstance(each.node, ast.FunctionDef)]
        statements += [each for each in functions if each is not verdict.definition.statement]
    return [bench.submission.listing(statement) for statement in statements[:6]]


def why_unchecked(judged: list[tuple[Key, Verdict]], lang: str) -> list[str]:
    """One note for each function that was found, and could not be run as it was meant."""
    notes: dict[str, str] = {}
    for key, verdict in judged:
        if verdict.definition and not was_checked(verdict):
            phrase = "not-importable" if verdict.attempt and needs_a_library(verdict.attempt) else "not-callable"
            name = verdict.definition.name
            notes.setdefault(name, say(phrase, lang, name=name, signature=key.rules.signature))
    return list(notes.values())


def own_file_notes(bench: Bench, judged: list[tuple[Key, Verdict]], lang: str) -> list[str]:
    """Which convention was assumed, and what could not be checked."""
    assignment = bench.assignment
    checked = [key.rules for key, verdict in judged if was_checked(verdict)]
    shortest = min(checked, key=lambda rules: (rules.part, not rules.callbacks, len(rules.parameters)))
    notes = [say("convention", lang, name=assignment.name, signatures=shortest.signature)]
    absent = [key.rules.name for key, verdict in judged if not verdict.definition and key not in assignment.optional]
    absent = [
        name for name in absent if not any(each.definition and each.definition.name == name for _, each in judged)
    ]
    notes += [say("not-checked", lang, names="`, `".join(absent))] if absent and not bench.submission.only else []
    notes += why_unchecked(judged, lang)
    if assignment.reminder:
        pattern, exercises, text = assignment.reminder
        if all(rules.name not in exercises.split() for rules in checked) and re.search(pattern, bench.submission.text):
            notes.append(pick(text, lang))
    return notes

"""Finds the functions that may be a student's answer to each exercise."""

from dataclasses import dataclass

from msgspec.structs import replace

from grader.course.assignment import Assignment
from grader.course.key import Rules
from grader.errors import Unreadable
from grader.intake.definition import Definition
from grader.intake.statements import Statement
from grader.intake.submission import Submission
from grader.judge.binding import Binding
from grader.judge.casting import by_parameters
from grader.judge.likeness import Likeness, Likenesses, by_name, is_unrelated
from grader.judge.matching import bindings
from grader.judge.vocabulary import meanings

MAX_CANDIDATES = 4


@dataclass(frozen=True)
class Candidate:
    definition: Definition
    likeness: Likeness
    bindings: list[Binding]

    def lacks(self, rules: Rules) -> set[str]:
        return rules.core - self.bindings[0].roles

    def takes_from_globals(self, rules: Rules, assignment: Assignment) -> set[str]:
        wanted, spellings = tuple(sorted(self.lacks(rules))), tuple(assignment.spellings)
        reads = {name for each in (self.definition, *self.definition.halves) for name in each.statement.reads}
        return {role for name in reads for role in meanings(name, wanted, spellings)}


def recognize(
    submission: Submission, assignment: Assignment, own_file: bool = False, proven: dict[Definition, str] | None = None
) -> dict[str, list[Candidate]]:
    """For each exercise, the likeliest first. `proven` are the exercises that misnamed functions have shown to be."""
    exercises = [key.rules if own_file else _strict(key.rules, assignment) for key in assignment.exercises]
    likeness = _likenesses(submission, assignment, own_file)
    proven = proven or {}
    # A function that yields to its helper leaves the place to that, and not to a rival.
    yielded = set(proven.values()) if "" in proven.values() else set()
    likeness = {each: how for each, how in likeness.items() if each not in proven and yielded.isdisjoint(how)}
    likeness |= {each: {name: Likeness.LISTED} for each, name in proven.items() if name}
    rank = _rank_files(submission, likeness)
    found = {rules.name: _best(_named(likeness, rules, assignment, rank), rank) for rules in exercises}
    claimed = {
        each.definition.statement: rules.name
        for rules in exercises
        for each in (_candidates(likeness, rules, assignment) if own_file and rules.steps else found[rules.name])
        if each.bindings and _is_settled(each, rules, assignment, own_file)
    }
    others = [each for each in likeness if each.statement not in claimed and each.node and not each.is_stub][:200]
    loops = {rules.name for rules in exercises if rules.steps}
    for rules in exercises:
        apart = {each for each, name in claimed.items() if name in loops - {rules.name, *rules.builds_on}}
        if own_file:
            partial = [each for each in found[rules.name] if each.bindings and each.lacks(rules)]
            drivers = [each for each in partial if _drives(submission, each.definition, apart)]
            found[rules.name] = [each for each in found[rules.name] if each not in drivers]
        named = found[rules.name]
        if all(each.likeness >= Likeness.CLOSE or not each.bindings for each in named):
            # One that does less must not hide a mistake in one that does it all.
            spare = rules.spare if all(not each.bindings for each in named) else frozenset()
            taken = {each.definition for each in named}
            free = [each for each in others if not _drives(submission, each, apart)]
            unnamed = [Candidate(each, Likeness.NONE, bindings(each, rules, assignment)) for each in free]
            unnamed = [
                each for each in unnamed if _fits(each, rules, assignment, spare) and each.definition not in taken
            ]
            named += sorted(unnamed, key=lambda each: len(each.lacks(rules)))[:MAX_CANDIDATES]
    return found


def _strict(rules: Rules, assignment: Assignment) -> Rules:
    """Without what only a learner's own file may do."""
    names = {key.rules.name for key in assignment.exercises}
    callbacks = {role: helper for role, helper in rules.callbacks.items() if helper in names}
    return replace(rules, spare=frozenset(), stand_ins={}, takes_more=False, callbacks=callbacks)


def named_for(submission: Submission, assignment: Assignment) -> dict[str, list[Candidate]]:
    """For each exercise, every function of a learner's own file that looks like it, by name and then by parameters."""
    likeness, found = _likenesses(submission, assignment, True), {}
    for rules in (key.rules for key in assignment.exercises):
        named = _candidates(likeness, rules, assignment)[::-1]
        unnamed = [each for each, how in likeness.items() if rules.name not in how and each.node][:200]
        unnamed = [each for each in unnamed if rules.steps or not (likeness[each] or each.repeats)]
        named += [Candidate(each, Likeness.NONE, bindings(each, rules, assignment)) for each in unnamed[::-1]]
        named = [each for each in named if not each.definition.is_stub]
        named = [each for each in named if _fits(each, rules, assignment, rules.spare)]
        found[rules.name] = [each for each in named if not _is_misplaced(each, rules, assignment)]
    return found


def _likenesses(submission: Submission, assignment: Assignment, own_file: bool) -> Likenesses:
    """The last function of the file comes first."""
    names = tuple((key.rules.name, *key.rules.names) for key in assignment.exercises)
    functions = [each for each in submission.functions[::-1] if not is_unrelated(each.name, assignment)]
    likeness = {each: by_name(each.name, names) for each in functions}
    return by_parameters(submission, assignment, likeness) if own_file else likeness


def _candidates(likeness: Likenesses, rules: Rules, assignment: Assignment) -> list[Candidate]:
    return [
        Candidate(each, how[rules.name], bindings(each, rules, assignment))
        for each, how in likeness.items()
        if rules.name in how
    ]


def _drives(submission: Submission, definition: Definition, statements: set[Statement]) -> bool:
    """One that calls a descent is no cost and no closed form, even if it gets to the same numbers."""
    return submission.reaches(definition.statement, statements)


def _is_settled(candidate: Candidate, rules: Rules, assignment: Assignment, own_file: bool) -> bool:
    """Whether it is so surely this exercise that it is tried as no other. `grad_desc` may be just the gradient."""
    if rules.steps and (own_file or candidate.likeness >= Likeness.LISTED):
        uncounted = rules.steps in candidate.lacks(rules) - candidate.takes_from_globals(rules, assignment)
        return not uncounted or (own_file and candidate.definition.repeats)
    made_up = any(isinstance(source, tuple) for _, source in candidate.bindings[0].slots)  # As in `normalize(X, y)`.
    doubtful = made_up or _is_misplaced(candidate, rules, assignment)
    return candidate.likeness < Likeness.CLOSE and not (own_file and doubtful)


def _named(likeness: Likenesses, rules: Rules, assignment: Assignment, rank: dict[str, int]) -> list[Candidate]:
    named = _candidates(likeness, rules, assignment)
    named = [
        each for each in named if each.likeness <= Likeness.RESPELLED or _fits(each, rules, assignment, rules.spare)
    ]
    if rules.steps in rules.spare:  # A single step yields to the function that repeats it, and so does a mere wrapper.
        whole = [each for each in named if each.bindings and rules.steps not in each.lacks(rules)]
        called = {name for each in whole for name in each.definition.statement.reads}
        named = [each for each in named if each in whole or each.definition.name not in called]
        loops = {each.definition.name for each in whole if each.definition.last_loop is not None}
        named = [
            each for each in named if each.definition.last_loop is not None or loops.isdisjoint(each.definition.called)
        ]
    if any(each.likeness <= Likeness.RESPELLED for each in named):
        named = [each for each in named if each.likeness < Likeness.CLOSE]
    elif placed := [each for each in named if not _is_misplaced(each, rules, assignment)]:
        named = placed  # Not `normalize_y(y)`, beside `normalize_train(X)`.
    return sorted(
        named, key=lambda each: (each.definition.is_stub, rank[each.definition.aliases[0][0]], not each.bindings)
    )


def _best(named: list[Candidate], rank: dict[str, int]) -> list[Candidate]:
    """The exercise's own name settles it. Failing that, other names in the same file compete."""
    if not named:
        return []
    first = named[0].definition
    peers = [
        each
        for each in named
        if each.definition.is_stub == first.is_stub and rank[each.definition.aliases[0][0]] == rank[first.aliases[0][0]]
    ]
    peers.sort(key=lambda each: (each.likeness, each.bindings[0].guessed if each.bindings else 99))
    if peers[0].likeness == Likeness.EXACT and peers[0].bindings:
        return peers[:1]
    return list({each.definition.statement: each for each in peers[::-1]}.values())[::-1][:MAX_CANDIDATES]


def _fits(candidate: Candidate, rules: Rules, assignment: Assignment, spare: frozenset[str]) -> bool:
    # In a learner's own file any likeness earns `normal(b, y)` a try. It then counts only if it is wholly explained.
    unlike = candidate.likeness == Likeness.NONE if rules.takes_more else candidate.likeness >= Likeness.CLOSE
    if not candidate.bindings or (unlike and _is_misplaced(candidate, rules, assignment)):
        return False
    core = rules.core
    given = core & candidate.bindings[0].roles
    had = given | candidate.takes_from_globals(rules, assignment)
    if candidate.likeness == Likeness.NONE:
        if candidate.bindings[0].padded or not candidate.definition.answers:
            return False
        return (had if spare else given) | spare >= core and 2 * len(given) > min(len(core), 5)
    return 2 * len(had) > len(core - spare - set(rules.fitted) | had)


def _is_misplaced(candidate: Candidate, rules: Rules, assignment: Assignment) -> bool:
    return candidate.bindings[0].is_misplaced(rules, tuple(assignment.spellings))


def _rank_files(submission: Submission, likeness: Likenesses) -> dict[str, int]:
    """The file that answers most comes first, and a module that it imports comes last."""
    answers: dict[str, dict[str, Definition]] = {module: {} for module in submission.documents}
    for definition, exercises in likeness.items():
        for name, how in exercises.items():
            if how < Likeness.CLOSE and not definition.is_stub:
                answers[definition.aliases[0][0]].setdefault(name, definition)
    if len(answers) == 1:
        return dict.fromkeys(answers, 0)
    imported = submission.imported()
    order = sorted(answers, key=lambda module: (module in imported, -len(answers[module])))
    first, second = (answers[module] for module in order[:2])
    tied = order[1] not in imported and len(first) == len(second)
    if tied and any(not submission.same(first[name], second[name]) for name in first.keys() & second.keys()):
        one, other = (submission.documents[module].name for module in order[:2])
        raise Unreadable("two-answers", one=one, other=other)
    return {module: index for index, module in enumerate(order)}

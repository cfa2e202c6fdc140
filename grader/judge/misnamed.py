"""In a learner's own file, `cost_function` may be the gradient, and `gradient` a step of descent."""

from dataclasses import replace

from grader.intake.definition import Definition
from grader.judge.bench import Bench
from grader.judge.likeness import Likeness
from grader.judge.matching import bindings
from grader.judge.recognize import Candidate
from grader.judge.verdict import Verdict, decide


def misnamed(bench: Bench, verdicts: list[Verdict]) -> dict[Definition, str]:
    """The functions that fail as one exercise, and are wholly accounted for as another."""
    puzzling = [each for each in verdicts if each.definition and each.status != "missing" and not each.is_explained]
    found: dict[Definition, str] = {}
    for key, verdict in zip(bench.assignment.exercises, verdicts, strict=True):
        for each in (each for each in puzzling if each is not verdict and each.definition):
            definition = each.definition
            assert definition
            if verdict.is_explained:
                found |= {definition: key.rules.name} if verdict.definition is definition else {}
                continue
            # It must use no less as the other exercise: a cost that only predicts is unfinished.
            taken = len(each.attempt.setup.rules.core & each.attempt.setup.binding.roles) if each.attempt else 0
            ways = bindings(definition, key.rules, bench.assignment)
            ways = [way for way in ways if len(way.roles & key.rules.core) >= taken and not way.padded]
            if each.attempt and each.attempt.setup.rules.steps and definition.carried and not key.rules.steps:
                continue
            if ways and verdict.definition is not definition:
                aside = replace(bench, standings=dict(bench.standings))
                candidate = Candidate(definition, Likeness.NONE, ways)
                if decide(aside, key.rules, key.showcase.public, [candidate], key.showcase.loose).is_explained:
                    found[definition] = key.rules.name
    return found

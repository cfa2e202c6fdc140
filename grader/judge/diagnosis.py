"""What is wrong with an attempt, and how that is known."""

import math
from dataclasses import dataclass, field

from grader.course.key import Rules
from grader.judge.attempt import Attempt
from grader.judge.compare import Reading
from grader.judge.edits import Site
from grader.judge.imitate import Explanation, set_aside

CHAINED = ("global", "early-return", "early-division", "lost-total", "constant", "constant-size", "reversed-results")
SHAPELESS = (*CHAINED, "one-size", "columns", "changes-argument")
"""Signs that hold whatever the shapes of the arguments, and whichever variable is the result."""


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

    @classmethod
    def of(cls, explanation: Explanation) -> "Diagnosis":
        clues = {mistake: Clue("inside", name) for mistake, name in explanation.inside.items()}
        return cls(explanation.reading, list(explanation.mistakes), True, explanation.forms, clues)

    def credit(self, attempt: Attempt) -> float:
        if not (self.complete and self.mistakes and attempt.returned_numbers):
            return 0.0
        return math.prod(self.share(attempt.setup.rules, name) for name in self.mistakes)

    def share(self, rules: Rules, name: str) -> float:
        """A mistake inside a detail costs no more than any other fault in that detail."""
        inside = (clue := self.clues.get(name)) and clue.kind == "inside" and clue.subject
        alike = [mistake for sign, mistake in rules.signed("wrong-detail") if sign.about == inside]
        return max(rules.mistakes[each].credit for each in (name, *alike))

    def after(self, mistake: str, clue: Clue) -> "Diagnosis":
        """This one is of repaired code. Add what the repair undid."""
        mistakes = list(dict.fromkeys([mistake, *self.mistakes]))
        return Diagnosis(self.reading, mistakes, self.complete, clues=self.clues | {mistake: clue})

    def without_a_result(self, rules: Rules) -> "Diagnosis":
        """This one is of code that was given a `return`. Keep what holds even if another variable was meant.

        A total may be divided only when it is printed. But steps, once explained, cannot be a stage on the way.
        """
        sure = [name for name, clue in self.clues.items() if clue.kind in SHAPELESS] + list(set_aside(rules).values())
        main = self.without_details(rules).mistakes if rules.steps else []
        return self._only([name for name in self.mistakes if self.complete and name in (*sure, *main)])

    def without_details(self, rules: Rules) -> "Diagnosis":
        """This one is of code whose details are not as the student wrote them."""
        about_details = [mistake for sign, mistake in rules.signs if sign.kind.endswith("-detail")]
        return self._only([name for name in self.mistakes if name not in about_details])

    def _only(self, mistakes: list[str]) -> "Diagnosis":
        clues = {name: each for name, each in self.clues.items() if name in mistakes}
        return Diagnosis(self.reading, mistakes, clues=clues)

    def with_changes(self, attempt: Attempt) -> "Diagnosis":
        """Add that it changed its arguments, if it did."""
        if changed := attempt.changed_parameters():
            signs = attempt.setup.rules.signed("changes-argument")
            for sign, mistake in signs:
                self.mistakes += [mistake] * (mistake not in self.mistakes)
                self.clues[mistake] = Clue(sign.kind, ", ".join(changed))
            self.complete &= bool(signs)
        return self

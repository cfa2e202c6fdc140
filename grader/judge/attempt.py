"""One run of a student's function on a list of cases."""

from dataclasses import dataclass
from functools import cached_property

from grader.course.key import Case, Outputs, Rules
from grader.intake.submission import Definition
from grader.judge.binding import Binding
from grader.judge.compare import Part, Reading, compared, matches, parts_of, read, readings, right_forms
from grader.result import Status
from grader.sandbox.protocol import Outcome


@dataclass(frozen=True)
class Setup:
    """How a function is called."""

    rules: Rules
    definition: Definition
    binding: Binding
    order: list[str | None]
    """The order of its outputs, as far as its source suggests one."""
    served: frozenset[str] = frozenset()
    """The helpers that are replaced by right ones."""


@dataclass
class Attempt:
    setup: Setup
    cases: list[Case]
    outcomes: list[Outcome]

    @cached_property
    def parts(self) -> list[list[Part]]:
        return [parts_of(outcome, len(self.setup.rules.returns)) for outcome in self.outcomes]

    @cached_property
    def readings(self) -> list[Reading]:
        return readings(self.setup.rules, self.cases, self.parts, self.setup.order)

    def outputs(self, reading: Reading) -> list[Outputs]:
        return [read(reading, case, parts) for case, parts in zip(self.cases, self.parts, strict=True)]

    def compared(self, reading: Reading) -> list[Outputs]:
        return [compared(case, outputs) for case, outputs in zip(self.cases, self.outputs(reading), strict=True)]

    def excused(self, index: int) -> bool:
        return self.cases[index].may_raise and self.outcomes[index].status == "raised"

    def right(self, reading: Reading) -> list[bool]:
        """Whether each case gave a right value and left its arguments alone."""
        rules, forms = self.setup.rules, right_forms(self.setup.rules)
        return [
            self.excused(index) or (not outcome.changed and any(matches(rules, case, got, form) for form in forms))
            for index, (case, outcome, got) in enumerate(
                zip(self.cases, self.outcomes, self.compared(reading), strict=True)
            )
        ]

    @cached_property
    def passing(self) -> Reading | None:
        """The reading under which one right form matches every case."""
        if self.status != "failed" or any(outcome.changed for outcome in self.outcomes):
            return None
        rules = self.setup.rules
        judged = [index for index in range(len(self.cases)) if not self.excused(index)]
        for reading in self.readings:
            got = self.compared(reading)
            for form in right_forms(rules):
                if judged and all(matches(rules, self.cases[index], got[index], form) for index in judged):
                    return reading
        return None

    @cached_property
    def status(self) -> Status:
        """What it is called if it does not pass."""
        ends = {outcome.status for index, outcome in enumerate(self.outcomes) if not self.excused(index)}
        if ends & {"time", "memory", "output"}:
            return "limit"
        return "failed" if ends == {"returned"} else "error"

    @property
    def returned_numbers(self) -> bool:
        return any(part is not None for parts in self.parts for part in parts)

    def changed_parameters(self) -> list[str]:
        names = [parameter.name for parameter, _, _ in self.setup.binding.passed()]
        changed = {index for outcome in self.outcomes for index in outcome.changed}
        return [name for index, name in enumerate(names) if index in changed]

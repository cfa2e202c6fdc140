"""Faults that the source shows beyond doubt, so that a crash or a slip with no name cannot hide them.

They are sought only in a function that has failed, and that no account explains. They change no verdict and no mark.
"""

import ast
import re
from collections.abc import Callable
from functools import cached_property

from grader.course.mistakes import Sign
from grader.intake.leniency import computing
from grader.intake.measures import counts_rows
from grader.intake.statements import bound, names_in
from grader.judge import flow
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.diagnosis import Clue
from grader.judge.edits import Edit, quoted
from grader.judge.repairs import LARGE, Repairs
from grader.judge.survey import Survey
from grader.judge.totals import zeroed
from grader.judge.trials import clue

COUNTS = re.compile(r"\b(len|mean|average|shape|size)\b")


def evident(bench: Bench, attempt: Attempt) -> dict[str, Clue]:
    """Each plain edit stays in place, since a division may end the loop only once its `return` has left."""
    found: dict[str, Clue] = {}
    setup, source = attempt.setup, Source(bench, attempt)
    repairs = Repairs(bench, setup, attempt.cases[0])
    for sign, mistake in setup.rules.signs:
        if edit := next((each for each in repairs.edits(sign) if each.plain and source.bears_out(each)), None):
            found.setdefault(mistake, clue(sign.kind, edit))
            repairs = Repairs(bench, setup := setup.edited(edit), attempt.cases[0])
        elif shown := source.shows(sign):
            found.setdefault(mistake, shown)
    return found


class Source(Survey):
    """The faults that no edit undoes."""

    def __init__(self, bench: Bench, attempt: Attempt) -> None:
        super().__init__(bench, attempt.setup)
        self._attempt = attempt
        self._definition = attempt.setup.definition
        self._names = {source: each.name for each, source in attempt.setup.binding.slots if isinstance(source, str)}
        self._nodes = [each for node in self._definition.body for each in computing(node)]
        bodies = [site.node for site in self.sites if site.parent is site.statement.node and site.field == "body"]
        idle = flow.idle(self._definition.body)
        self._computed = {each for node in bodies if node not in idle for each in computing(node)}

    def bears_out(self, edit: Edit) -> bool:
        """No run has shown that the edit matters. A global may only be printed, and a `while` may count rightly."""
        nodes = [site.node for site, _ in edit.changes]
        return not edit.given or all(each in self._computed and not isinstance(each, ast.While) for each in nodes)

    def shows(self, sign: Sign) -> Clue | None:
        readers: dict[str, Callable[[], tuple[str, ast.AST | None]]] = {
            "changes-argument": self._overwritten,
            "ignores": lambda: self._unread(sign.about),
            "constant-size": self._spelled_size,
            "miscounted": lambda: self._miscounted(sign.about),
            "interleaved": lambda: self._interleaved(sign.about),
            "invariant": lambda: self._invariant(sign.about),
            "short-range": self._short_range,
            "misgrouped": self._misgrouped,
        }
        subject, node = readers[sign.kind]() if sign.kind in readers else ("", None)
        site = next((each for each in self.sites if each.node is node), None)
        return Clue("unread" if sign.kind == "ignores" else "source", subject, site) if site else None

    def _overwritten(self) -> tuple[str, ast.AST | None]:
        """A call that came to its end has shown whether it changes anything."""
        if any(each.status == "returned" for each in self._attempt.outcomes):
            return "", None
        arrays = {name for role, name in self._names.items() if self._setup.rules.axes.get(role)}
        return "", flow.writes_into(self._definition.body, arrays)

    def _unread(self, role: str) -> tuple[str, ast.AST | None]:
        """One that reads several of its parameters nowhere is unfinished. A wrong name may be meant for this one."""
        unread = {role for role, name in self._names.items() if name not in self._definition.needed}
        misspelled = any(each.kind in ("NameError", "UnboundLocalError") for each in self._attempt.outcomes)
        if unread & self._setup.rules.core != {role} or misspelled or self.variables or self._setup.binding.guessed:
            return "", None
        heads = [each.node for each in self.sites if each.statement is self._definition.statement]
        return self._names[role], next((each for each in heads if getattr(each, "arg", "") == self._names[role]), None)

    def _spelled_size(self) -> tuple[str, ast.AST | None]:
        """As in `y.reshape(97, 1)`, `range(97)` over the examples, or `/ 97` where nothing else counts them."""
        tables = self._setup.loose is None and len(self._attempt.cases[0].shape) > 1
        for node in self._nodes:
            match node:
                case ast.Call(func=ast.Attribute(attr="reshape")) if names_in(node) & {*self._names.values()}:
                    sizes = [size for each in node.args for size in getattr(each, "elts", [each])]
                    numbers = [each.value for each in sizes if type(getattr(each, "value", None)) is int]
                    if max(numbers, default=0) > (1 if tables else 2):
                        return quoted(node), node
                case ast.For(iter=head) if re.fullmatch(r"x?range\((0, )?\d+\)", ast.unparse(head)):
                    if self.walks_the_data(node, self._bench.assignment.data[1:]):
                        return quoted(head), head
                case ast.BinOp(total, ast.Div(), ast.Constant(value=int(size))) if self._is_averaged(total):
                    counted = self._sizes or COUNTS.search(ast.unparse(self._definition.statement.node))
                    if size > LARGE and size % 10 and not counted:  # A round number may be a unit.
                        return f"/ {size}", node
        return "", None

    def _is_averaged(self, node: ast.expr) -> bool:
        """As in `1 / m`, `alpha / m` and `sum(errors) / m`, and unlike a feature that is scaled."""
        numbers = [name for role, name in self._names.items() if self._setup.rules.axes.get(role) == 0]
        return ast.unparse(node) in ("1", "1.0", *numbers) or bool(re.fullmatch(r".*\bsum\(.*\)", ast.unparse(node)))

    def _miscounted(self, rate: str) -> tuple[str, ast.AST | None]:
        """One pass too few or too many, where every pass takes a step, and nothing else does."""
        loop, body = self._stepping_loop(), self._definition.body
        count, rate = self._names.get(self._setup.rules.steps, "-"), self._names.get(rate, "")
        if not (isinstance(loop, ast.For) and (steps := flow.updates(body, rate))):
            return "", None
        branches = [each for node in ast.walk(loop) if isinstance(node, ast.If) for each in ast.walk(node)]
        uneven = any(each in steps or isinstance(each, ast.Break | ast.Continue | ast.Return) for each in branches)
        if uneven or steps != flow.updates([loop], rate) or any(count in bound(each) for each in body):
            return "", None
        head = ast.unparse(loop.iter)
        return head, loop.iter if re.fullmatch(rf"x?range\((1, {count}|(0, )?{count} [-+] 1)\)", head) else None

    def _interleaved(self, rate: str) -> tuple[str, ast.AST | None]:
        """A path that has an entry for each step keeps the old values."""
        body, loop, rate = self._definition.body, self._stepping_loop(), self._names.get(rate, "")
        totals = zeroed(body).keys() - self._definition.returned
        if "one-step" in self._setup.freedoms:
            return "", flow.reads_an_update([], body, rate, totals)
        if not loop:
            return "", None
        counters = names_in(loop.target if isinstance(loop, ast.For) else loop.test)
        places = [node for each in flow.updates(loop.body, rate) for node in ast.walk(each)]
        if any(isinstance(getattr(each, "ctx", 0), ast.Store) and counters & names_in(each) for each in places):
            return "", None
        return "", flow.reads_an_update(body[: body.index(loop)], loop.body, rate, {*totals, *zeroed(loop.body)})

    def _invariant(self, rate: str) -> tuple[str, ast.AST | None]:
        body, loop = self._definition.body, self._stepping_loop()
        return "", loop and flow.repeats_one_update(body[: body.index(loop)], loop, self._names.get(rate, ""))

    def _stepping_loop(self) -> ast.For | ast.While | None:
        count = self._names.get(self._setup.rules.steps)
        loops = [each for each in self._definition.body if isinstance(each, ast.For | ast.While)]
        heads = {each: each.iter if isinstance(each, ast.For) else each.test for each in loops}
        return next((each for each in loops if count in names_in(heads[each])), None)

    def _short_range(self) -> tuple[str, ast.AST | None]:
        """Where the targets are read only at the loop's own index, nothing makes up for the missing one."""
        target = self._names.get(self._setup.rules.data[-1])
        picks = [each for each in self._nodes if isinstance(each, ast.Subscript)]
        indices = {ast.unparse(each.slice) for each in picks if getattr(each.value, "id", "") == target}
        for loop in (each for each in self._nodes if isinstance(each, ast.For | ast.comprehension)):
            match loop.iter:
                case ast.Call(
                    ast.Name("range" | "xrange"),
                    [ast.Constant(1), size]
                    | [ast.BinOp(size, ast.Sub(), ast.Constant(1))]
                    | [ast.Constant(0), ast.BinOp(size, ast.Sub(), ast.Constant(1))],
                ) if indices == {ast.unparse(loop.target)} and self._counts_examples(size):
                    return quoted(loop.iter), loop.iter
        return "", None

    def _misgrouped(self) -> tuple[str, ast.AST | None]:
        for node in self._nodes:
            match node:
                case ast.BinOp(ast.BinOp(_, ast.Div(), ast.Constant(value=2)), ast.Mult(), size):
                    if self._counts_examples(size) and ast.unparse(size) not in self._definition.divisors:
                        return f"/ 2 * {quoted(size)}", node
        return "", None

    def _counts_examples(self, node: ast.expr) -> bool:
        return counts_rows(node) or getattr(node, "id", "") in self._sizes

    @cached_property
    def _sizes(self) -> set[str]:
        """The names that hold the number of examples and nothing else."""
        given = {each.name for each, source in self._setup.binding.slots if source == 0 and type(source) is int}
        sizes, others = given | {name for name in self.variables if self.names_a_size(name)}, set[str]()
        for node in (each for each in self._nodes if isinstance(each, ast.Assign | ast.AugAssign)):
            if isinstance(node, ast.Assign) and (counts_rows(node.value) or getattr(node.value, "attr", "") == "shape"):
                sizes.update(list(bound(node))[:1])
            else:
                others.update(bound(node))
        return sizes - others

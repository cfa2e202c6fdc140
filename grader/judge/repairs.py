"""Small edits, each of which undoes one kind of mistake however it was spelled.

An edit is only a guess. It becomes a diagnosis when the edited code runs and gives the right values.
"""

import ast
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, product

from grader.course.key import Case
from grader.course.mistakes import Sign
from grader.intake.leniency import call
from grader.intake.measures import measure
from grader.intake.statements import bound, names_in
from grader.judge import rewrites, totals
from grader.judge.bench import Bench
from grader.judge.binding import ONE_COLUMN_LESS, Source
from grader.judge.edits import Change, Edit, Site, applied, block, given_name, quoted
from grader.judge.setup import Setup
from grader.judge.survey import Survey, ends_one_entry, is_measured
from grader.judge.vocabulary import is_listed, meanings

MAX_EDITS = 30
"""Of one kind, for one function."""
LARGE = 10
"""No formula holds a number from here on, so it counts something."""


class Repairs(Survey):
    def __init__(self, bench: Bench, setup: Setup, case: Case) -> None:
        super().__init__(bench, setup)
        self._case = case
        self._axes = range(len(case.shape))

    def edits(self, sign: Sign) -> list[Edit]:
        makers: dict[str, Callable[[], Iterator[Edit]]] = {
            "global": self._globals,
            "constant": lambda: self._constants(sign.about),
            "constant-size": self._constant_sizes,
            "other-size": self._other_sizes,
            "elementwise": lambda: self._all_then_each(rewrites.dot_product),
            "integers": lambda: self._all_then_each(rewrites.float_arithmetic),
            "square": self._squares,
            "other-axis": lambda: self._all_then_each(rewrites.other_axis),
            "whole-array": self._indexed,
            "broadcast": self._aligned_shapes,
            "early-return": self._late_returns,
            "early-division": self._late_divisions,
            "lost-total": self._kept_totals,
            "stale-total": self._fresh_totals,
            "reversed-results": self._reversed_results,
        }
        with applied(self._setup.edits):
            return list(islice(makers[sign.kind](), MAX_EDITS)) if sign.kind in makers else []

    def closing_return(self) -> Edit | None:
        """Hands back the last variables that are named like the outputs, or else those that it changes last."""
        setup, rules = self._setup, self._setup.rules
        assigned = [name for each in setup.definition.body for name in bound(each)]
        meant = {role: name for name in assigned for role in meanings(name, tuple(rules.returns), setup.spellings)}
        names = [meant[role] for role in rules.returns if role in meant]
        if rules.steps and not meant.keys() >= set(rules.returns) - set(rules.details):
            names = setup.definition.carried[:4]
        elif not names and len(rules.returns) == 1:
            names = assigned[-1:]
        edit = self.followed_by([ast.Return(ast.parse(", ".join(names), mode="eval").body)]) if names else None
        # Where its last statement works one of them out, nothing else can have been meant.
        last = [each for each in setup.definition.body[-1:] if isinstance(each, ast.Assign | ast.AugAssign)]
        return edit and replace(edit, plain=any(name in names for each in last for name in bound(each)))

    def detour(self, raised_at: tuple[str, int] | None) -> Edit | None:
        """Leaves out the line that raises, if it only adds to a list. Where nothing raises, all rounding."""
        if raised_at is None:
            changes = [(site, node) for site in self.sites if (node := rewrites.unrounded(site))]
        else:
            logs = [site for site in self.sites if isinstance(site.node, ast.Expr) and rewrites.is_a_log(site.node)]
            changes = [(site, ast.Pass()) for site in logs if (site.statement.filename, site.node.lineno) == raised_at]
        return Edit(changes) if changes else None

    def fitted(self) -> Edit | None:
        """Gives it ours for the globals that hold what its file has fitted once, such as a mean."""
        rules, variables = self._setup.rules, self.variables if self._setup.rules.fitted else {}
        lacked = tuple(role for role in rules.fitted if role not in self._setup.binding.roles)
        sources: dict[str, Source] = {
            name: role for name in variables for role in meanings(name, lacked, self._setup.spellings)
        }
        return self._replaced(variables, sources, telling=True) if sources else None

    def _globals(self) -> Iterator[Edit]:
        rules, assignment = self._setup.rules, self._bench.assignment
        roles = tuple(name for name in rules.parameters if name not in rules.callbacks)
        variables = dict(islice(self.variables.items(), 6))
        likely: dict[str, list[Source]] = {}
        for name in variables:
            sized = [axis for axis, group in enumerate(assignment.sizes) if is_listed(name, group)]
            sized = sized or self.measured_axis(name)
            likely[name] = [
                *(axis for first in sized for axis in (first, 1 - first) if axis in self._axes),
                *([ONE_COLUMN_LESS] if 1 in sized and 1 in self._axes else []),
                *meanings(name, roles, tuple(assignment.spellings)),
            ] or [*roles[:1] * all(map(is_measured, variables[name]))]
        named = [name for name in variables if likely[name]]
        for count in range(len(named), 0, -1):
            for names in combinations(named, count):
                for sources in product(*(likely[name] for name in names)):
                    edit = self._replaced(variables, dict(zip(names, sources, strict=True)), telling=True)
                    yield replace(edit, plain=count == len(named))
        for name, source in product(variables, list[Source]((*self._axes, *roles))):
            if source not in likely[name]:
                others = {other: likely[other][0] for other in named}
                yield self._replaced(variables, others | {name: source}, telling=False)

    def _replaced(self, variables: dict[str, list[Site]], sources: dict[str, Source], telling: bool) -> Edit:
        changes = [(site, _given(source)) for name, source in sources.items() for site in variables[name]]
        return Edit(changes, list(sources.values()), ", ".join(sources), telling)

    def _constants(self, role: str) -> Iterator[Edit]:
        counts = isinstance(self._case.arguments.get(role), int)
        numbers = self.numbers(lambda value: value > 2 and type(value) is int if counts else type(value) is float)
        for value, places in numbers.items():
            # A factor in an update counts no steps, although it can imitate several equal ones.
            places = [site for site in places if not (counts and _is_a_factor(site))]
            for chosen in _subsets(places) if value and places else ():
                is_plain = self.bounds_a_loop if counts else self.is_called
                plain = (value >= LARGE or not counts) and all(is_plain(site, role) for site in chosen)
                yield Edit([(site, _given(role)) for site in chosen], [role], f"{value:g}", plain=plain)
        if counts:
            yield from self._counted_loops(role)

    def _counted_loops(self, role: str) -> Iterator[Edit]:
        function, slots = self._setup.definition.node, self._setup.binding.slots
        steps = ast.Call(ast.Name("range", ast.Load()), [_given(role)], [])
        for site in self.sites:
            match site.node:
                case ast.Call(func=ast.Name(id="range")) if not (
                    self.reads_a_global(site.node) or self.misspells(site)
                ):
                    yield Edit([(site, steps)], [role], quoted(site.node))
                case ast.Break():
                    yield Edit([(site, ast.Pass())])
                case ast.While(test=test, body=body) if (
                    site.parent is function and not self.reads_a_global(test) and not self.walks_the_data(site.node)
                ):
                    returns = [each for each in ast.walk(site.node) if isinstance(each, ast.Return)]
                    endless = isinstance(test, ast.Constant)  # Then its `return` may be the only one.
                    loop = ast.For(ast.Name("_", ast.Store()), steps, body, [*returns[:endless]])
                    counts = any(source == role and each.name in names_in(test) for each, source in slots)
                    yield Edit([(site, loop)], [role], f"while {quoted(test)}", plain=not counts)

    def _constant_sizes(self) -> Iterator[Edit]:
        numbers = self.numbers(lambda value: value >= 2 and value == int(value))
        twos = [site for site in numbers.pop(2, ()) if not self.doubles_a_size(site)]
        # `2 + m` is cured by putting m for the 2, but was meant as a product.
        if twos and not any(isinstance(getattr(site.parent, "op", None), ast.Add) for site in twos):
            numbers = {2: twos} | numbers
        for columns, rows in combinations(sorted(numbers), 2) if 1 in self._axes else ():
            changes = [(site, _given(0)) for site in numbers[rows]]
            changes += [(site, _given(1)) for site in numbers[columns] if not isinstance(site.parent, ast.BinOp)]
            yield Edit(changes, [0, 1], f"{rows:g}, {columns:g}", telling=False)
        for value, places in numbers.items():
            for axis, chosen in product(self._axes, _subsets(places)):
                counted = value >= LARGE or not any(isinstance(site.parent, ast.BinOp) for site in chosen)
                counted &= not any(map(ends_one_entry, chosen))
                plain = all(self.is_called_a_size(site, axis) for site in chosen)
                yield Edit([(site, _given(axis)) for site in chosen], [axis], f"{value:g}", counted, plain)
            for site in places if value % 2 == 0 and value > 2 else ():  # 2m, worked out by hand
                yield Edit(
                    [(site, ast.BinOp(ast.Constant(2), ast.Mult(), _given(0)))], [0], f"{value:g}", telling=False
                )

    def _other_sizes(self) -> Iterator[Edit]:
        """It counts the columns, or all entries, where the rows are meant. Or the other way round."""
        arrays, sizes = self.arrays, self.sizes
        for site in self.sites if 1 in self._axes else ():
            is_used = site.field == "args" or isinstance(site.parent, ast.BinOp)
            is_taken = site.field != "func" and measure(site.node) and names_in(site.node) & arrays
            is_set = is_used and sizes.get(getattr(site.node, "id", ""), math.inf) < getattr(site.node, "lineno", 0)
            for axis in self._axes if is_taken or is_set else ():
                yield Edit([(site, _given(axis))], [axis], quoted(site.node))
            if node := rewrites.shape_reversed(site):
                yield Edit([(site, node)], subject=quoted(site.parent))

    def _late_divisions(self) -> Iterator[Edit]:
        for site in self.sites:
            if isinstance(site.node, ast.For) and (parts := totals.divided_after(site.node)):
                yield Edit([(site, block(*parts))], subject=str(parts[1].lineno), plain=True)

    def _kept_totals(self) -> Iterator[Edit]:
        loops = [each for each in self.sites if isinstance(each.node, ast.For)]
        for loop in (each for each in loops if self.walks_the_data(each.node, self._bench.assignment.data[1:])):
            for changes in filter(None, (totals.added_up(loop, self.sites), totals.started_once(loop))):
                yield Edit(changes, plain=True)
            yield from (Edit(changes) for each in loops if (changes := totals.own_counter(each, loop.node, self.sites)))

    def _fresh_totals(self) -> Iterator[Edit]:
        for loop in (each for each in self.sites if isinstance(each.node, ast.For | ast.While)):
            if changes := totals.started_afresh(loop, self.sites):
                yield Edit(changes)

    def _indexed(self) -> Iterator[Edit]:
        """In a loop over `i`, `y` may stand where `y[i]` belongs."""
        for loop in (site.node for site in self.sites if isinstance(site.node, ast.For)):
            if not (isinstance(loop.target, ast.Name) and self.walks_the_data(loop)):
                continue
            inside = {each for node in loop.body for each in ast.walk(node)}
            made = [each for each in loop.body if isinstance(each, ast.Assign) and loop.target.id not in names_in(each)]
            changed = set(bound(loop)).difference(*(bound(each) for each in made if isinstance(each.value, ast.Call)))
            places = defaultdict(list)
            for site in self.sites:
                is_given = isinstance(site.parent, ast.Call) and site.node in site.parent.args
                is_operand = isinstance(site.node, ast.Name) and (isinstance(site.parent, ast.BinOp) or is_given)
                if is_operand and site.node in inside and site.node.id not in changed:
                    places[site.node.id].append(site)
            for name, chosen in places.items():
                entry = ast.Subscript(ast.Name(name, ast.Load()), ast.Name(loop.target.id, ast.Load()), ast.Load())
                yield Edit([(site, entry) for site in chosen], subject=name)

    def _all_then_each(self, change: Callable[[Site], ast.AST | None]) -> Iterator[Edit]:
        changes = [(site, node) for site in self.sites if (node := change(site))]
        for each in changes:
            yield Edit([each])
        if len(changes) > 1:
            yield Edit(_nested(changes, change))
        for pair in combinations(changes, 2) if len(changes) > 2 else ():
            yield Edit(_nested(pair, change), telling=False)

    def _squares(self) -> Iterator[Edit]:
        for edit in self._all_then_each(rewrites.square):
            yield replace(edit, subject="^ 2" if isinstance(edit.changes[0][0].node.op, ast.BitXor) else "* 2")

    def _aligned_shapes(self) -> Iterator[Edit]:
        for operation in ("flat", "column"):

            def align(site: Site, operation: str = operation) -> ast.AST | None:
                match site.node:
                    case ast.BinOp(left=left, op=ast.Sub() | ast.Mult() as op, right=right):
                        if not isinstance(left, ast.Constant) and not isinstance(right, ast.Constant):
                            return ast.BinOp(call(operation, left, right), op, call(operation, right, left))
                return None

            yield from islice(self._all_then_each(align), MAX_EDITS // 2)

    def _late_returns(self) -> Iterator[Edit]:
        for site in self.sites:
            if isinstance(site.node, ast.For | ast.While) and not isinstance(site.parent, ast.For | ast.While):
                for kept, moved in rewrites.unindented(site.node):
                    # Under a condition, a `return` may be a way to stop early.
                    plain = not any(isinstance(each, ast.If) and moved[-1] in each.body for each in ast.walk(site.node))
                    followed = site.index != len(getattr(site.parent, site.field)) - 1
                    for after in (moved, moved[:-1])[: 1 + followed]:  # A second `return` may follow the loop.
                        yield Edit([(site, block(kept, *after))], subject=str(moved[-1].lineno), plain=plain)

    def _reversed_results(self) -> Iterator[Edit]:
        calls: dict[str, list[Site]] = defaultdict(list)
        for site in self.sites:
            if isinstance(site.node, ast.Call) and isinstance(site.node.func, ast.Name):
                unpacked = isinstance(site.parent, ast.Assign | ast.Subscript) and site.field == "value"
                calls[site.node.func.id] += [site] if unpacked else []
        backwards = ast.Slice(step=ast.Constant(-1))
        parameters = {parameter.name for parameter, _ in self._setup.binding.slots}
        for name, places in calls.items():
            if places and (name in parameters or self._bench.submission.function((places[0].statement.module, name))):
                yield Edit([(site, ast.Subscript(site.node, backwards, ast.Load())) for site in places])


def _is_a_factor(site: Site) -> bool:
    scales = isinstance(getattr(site.parent, "op", None), ast.Mult | ast.Div)
    return scales and any(isinstance(each, ast.Name) for each in ast.walk(site.parent))


def _given(source: Source) -> ast.expr:
    return ast.Name(given_name(source), ast.Load())


def _subsets(places: list[Site]) -> list[list[Site]]:
    """All of them, those outside arithmetic, and each alone."""
    outside = [site for site in places if not isinstance(site.parent, ast.BinOp)]
    found = [places, *([outside] if 1 < len(outside) < len(places) else [])]
    return found + [[site] for site in places if len(places) > 1]


def _nested(changes: Sequence[Change], change: Callable[[Site], ast.AST | None]) -> list[Change]:
    """Where one change lies inside another, the outer one must be built around the inner one's result."""
    built = []
    for site, _ in changes[::-1]:
        node = change(site)
        assert node
        site.put(node)
        built.append((site, node))
    for site, _ in changes:
        site.put(site.node)
    return built[::-1]

"""What a function's source shows: its nodes, the globals that it reads, and the numbers that it spells out."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from grader.intake import leniency
from grader.intake.definition import Name
from grader.intake.measures import MAY_MEASURE, holds_sizes, measure
from grader.intake.statements import MUTATORS, bound, names_in
from grader.judge.bench import Bench
from grader.judge.edits import Edit, Site, applied, sites
from grader.judge.setup import Setup
from grader.judge.vocabulary import is_a_slip_for, is_known, is_listed, meanings


class Survey:
    """Of the function and its own helpers, as the setup's edits leave them."""

    def __init__(self, bench: Bench, setup: Setup) -> None:
        self._bench = bench
        self._setup = setup
        leniency.make_lenient(bench.statements(setup))  # Repaired code may get as far as a line that needs it.
        own = bench.own_statements(setup)
        functions = [
            each for each in own if isinstance(each.node, ast.FunctionDef) or each is setup.definition.statement
        ]
        with applied(setup.edits):
            self.sites = list(islice((site for statement in functions for site in sites(statement)), 5_000))

    @cached_property
    def variables(self) -> dict[str, list[Site]]:
        """The file's top-level variables that the function reads."""
        local: dict[object, set[str]] = defaultdict(set)
        for site in self.sites:
            if isinstance(site.node, ast.arg):
                local[site.statement].add(site.node.arg)
        found = defaultdict(list)
        for site in self.sites:
            if isinstance(site.node, ast.Name) and isinstance(site.node.ctx, ast.Load):
                name, statement = site.node.id, site.statement
                is_global = name in statement.reads and (
                    name not in local[statement] or site.field in ("defaults", "body")
                )
                logs = getattr(site.parent, "attr", "") in MUTATORS  # A global list that only records does no harm.
                if is_global and site.field != "func" and not logs and self._is_data((statement.module, name)):
                    found[name].append(site)
        return found

    def _is_data(self, name: Name) -> bool:
        """In a learner's own file, `m` may come from a cell that is no longer there, and `X_norm` from `main`."""
        submission = self._bench.submission
        if submission.is_variable(name):
            return True
        if submission.function(name) or not self._bench.own_file:
            return False
        spellings, own = self._setup.spellings, self._setup.definition.own_names
        unused = set(self._setup.definition.required) - self._setup.definition.needed
        if is_a_slip_for(name[1], unused if is_known(name[1], spellings) else own):
            return False
        is_argument = meanings(name[1], tuple(self._setup.rules.core), spellings)
        return self.names_a_size(name[1]) or bool(is_argument)

    @property
    def sizes(self) -> dict[str, int]:
        """The variables that hold nothing but a size, and the line from which they do."""
        stores = [site.node for site in self.sites if isinstance(site.node, ast.Assign | ast.AugAssign | ast.For)]
        sizes = [each for each in stores if isinstance(each, ast.Assign) and holds_sizes(each.value)]
        others = {name for each in stores if each not in sizes for name in bound(getattr(each, "target", each))}
        return {name: getattr(each, "lineno", 0) for each in sizes[::-1] for name in bound(each) if name not in others}

    @property
    def arrays(self) -> set[str]:
        """The parameters that get one, and the variables that are made from others, unlike `[]`, `0` or a sum."""
        axes, stores = self._setup.rules.axes, [site.node for site in self.sites if isinstance(site.node, ast.Assign)]
        local = {site.node.arg for site in self.sites if isinstance(site.node, ast.arg)}
        local |= {name for each in stores for name in bound(each)}
        plain = [each for each in stores if holds_sizes(each.value) or local.isdisjoint(names_in(each.value))]
        plain += [each for each in stores if re.search(r"\b(sum|mean)\(", ast.unparse(each.value))]
        numbers = {each.name for each, source in self._setup.binding.slots if axes.get(str(source)) == 0}
        return local - numbers - {name for each in plain for name in bound(each)}

    def followed_by(self, statements: Sequence[ast.stmt]) -> Edit | None:
        """Puts these at the end of the function. None where the survey holds no body."""
        definition = self._setup.definition
        body = [site for site in self.sites if site.parent is definition.node and site.field == "body"]
        if not (body and definition.body):
            return None
        added = [each if hasattr(each, "lineno") else ast.copy_location(each, body[-1].node) for each in statements]
        with applied(self._setup.edits):
            whole = replace(body[-1], index=None, node=definition.body)
            return Edit([(whole, [*definition.body, *map(ast.fix_missing_locations, added)])])

    def measured_axis(self, name: str) -> list[int]:
        """The axis whose size the file assigns to this global, if it does."""
        values = [value for each, value in self._bench.submission.assignments(frozenset(), MAY_MEASURE) if each == name]
        sizes = [measure(ast.parse(each.removesuffix(" - 1"), mode="eval").body) for each in values[-1:]]
        return [size.axis or 0 for size in sizes if size]

    def numbers(self, wanted: Callable[[Any], bool]) -> dict[float, list[Site]]:
        found = defaultdict(list)
        given = {each.name for each, _, _ in self._setup.binding.passed()}
        unused = [value for name, value in self._setup.definition.defaults.items() if name in given]
        for site in (each for each in self.sites if each.node not in unused):
            is_power = isinstance(getattr(site.parent, "op", None), ast.Pow) and site.field == "right"
            is_number = isinstance(site.node, ast.Constant) and type(site.node.value) in (int, float)
            if is_number and not is_power and not _is_precision(site) and wanted(site.node.value):
                found[site.node.value].append(site)
        return found

    def reads_a_global(self, node: ast.AST) -> bool:
        return any(getattr(each, "id", "") in self.variables for each in ast.walk(node))

    def misspells(self, site: Site) -> bool:
        """It reads a name that is nowhere defined, and is one letter off one of the function's own."""
        own = self._setup.definition.own_names
        strange = (names_in(site.node) & site.statement.reads) - own
        return any(is_a_slip_for(name, own) for name in strange)

    def walks_the_data(self, loop: ast.For | ast.While, roles: Sequence[str] | None = None) -> bool:
        """Whether the loop's variable picks entries out of those arguments, or else out of the first two."""
        roles = self._setup.rules.parameters[:2] if roles is None else roles
        head = loop.target if isinstance(loop, ast.For) else loop.test
        counters = names_in(head)
        data = {each.name for each, source in self._setup.binding.slots if source in roles}
        picks = [
            each for each in ast.walk(loop) if isinstance(each, ast.Subscript) and getattr(each.value, "id", "") in data
        ]
        inner = {name for each in loop.body for name in bound(each) if isinstance(each, ast.For)}
        return any(getattr(each, "id", "") in counters - inner for pick in picks for each in ast.walk(pick.slice))

    def names_a_size(self, name: str) -> bool:
        return any(is_listed(name, group) for group in self._bench.assignment.sizes)

    def doubles_a_size(self, site: Site) -> bool:
        """The 2 of `2 * m` belongs to the formula, even where a wrong `m` happens to be 2."""
        match site.parent:
            case ast.BinOp(left, ast.Mult(), right):
                return any(measure(each) or self.names_a_size(getattr(each, "id", "")) for each in (left, right))
        return False

    def bounds_a_loop(self, site: Site, role: str) -> bool:
        """Whether this number ends one of the function's outer loops, and cannot be a count of examples."""
        setting = [each for each in self._setup.definition.body if isinstance(each, ast.Assign)]
        setting = [each for each in setting if isinstance(each.value, ast.Constant | ast.Call)]
        setting = [
            each
            for each in setting
            if site.node is each.value
            or (re.match(r"(int|\w+\.zeros)\(", ast.unparse(each.value)) and site.node in ast.walk(each.value))
        ]
        names = [name for each in setting for name in bound(each)]
        for loop in self._setup.definition.body:
            if not isinstance(loop, ast.For | ast.While):
                continue
            head = loop.iter if isinstance(loop, ast.For) else loop.test
            if any(_is_set_anew(each, names) for each in ast.walk(loop)):  # As after `change = 1000`.
                continue
            if any(each is site.node or getattr(each, "id", "") in names for each in ast.walk(head)):
                sized = any(map(self.names_a_size, names)) or self.walks_the_data(loop)
                return not sized and (role not in self._setup.binding.roles or site.node.value % 100 == 0)
        return False

    def is_called(self, site: Site, role: str) -> bool:
        """As in `alpha = 0.01`, at the top of the function."""
        names = list(bound(site.parent)) if site.parent in self._setup.definition.body else []
        factors = self._setup.definition.factors if role not in self._setup.binding.roles else set()
        meant = [name for name in names if meanings(name, (role,), self._setup.spellings) or {name} == factors]
        return site.field == "value" and bool(meant)

    def is_called_a_size(self, site: Site, axis: int) -> bool:
        """As in `m = 97`. Some call that `n`, so only the first axis is sure."""
        targets = getattr(site.parent, "targets", ()) if not axis else ()
        return any(is_listed(getattr(each, "id", ""), self._bench.assignment.sizes[0]) for each in targets)


def _is_set_anew(node: ast.AST, names: list[str]) -> bool:
    return isinstance(node, ast.Assign) and any(
        name in names and name not in names_in(node.value) for name in bound(node)
    )


def is_measured(site: Site) -> bool:
    """Only its size is taken, so whatever it is called, it stands for the data."""
    callee = getattr(site.parent, "func", site.parent)
    return getattr(callee, "id", "") == "len" or getattr(callee, "attr", "") in ("shape", "size")


def ends_one_entry(site: Site) -> bool:
    """The 2 of `X[:, 1:2]` may be no size: with one in its place, the slice takes other entries too."""
    match site.parent:
        case ast.Slice(lower=ast.Constant(value=int(start))):
            return site.field == "upper" and bool(site.node.value == start + 1)
    return False


def _is_precision(site: Site) -> bool:
    callee = getattr(site.parent, "func", site.parent)
    return any(
        getattr(callee, field, "") in ("round", "round_", "around", "decimals", "ndigits")
        for field in ("id", "attr", "arg")
    )

"""A student's code: its functions, and for each the statements that it needs."""

import ast
import contextlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from grader.imports import IMPORTS
from grader.intake.calls import Calls
from grader.intake.definition import Definition, Name, is_stub
from grader.intake.documents import Cell, Document, stem
from grader.intake.parsing import parse_cell
from grader.intake.statements import BUILTINS, Statement, bound
from grader.result import Listing, Place


class Submission:
    def __init__(
        self, student: str, documents: Sequence[Document], own_file: bool = False, only: Collection[str] = ()
    ) -> None:
        """A learner's `own_file` may be as old as Python 2. With `only`, its other functions are mere helpers."""
        self.only = only
        self.student = student
        self._own_file = own_file
        self.documents: dict[str, Document] = {}
        self.statements: list[Statement] = []
        self._binders: dict[Name, list[Statement]] = defaultdict(list)
        self._cells: dict[str, tuple[Document, Cell]] = {}
        self._assignments: dict[object, list[tuple[str, str]]] = {}
        # Scripts first: only they can be imported, so they keep their name where a notebook shares it.
        for document in sorted(documents, key=lambda each: any(cell.number for cell in each.cells)):
            module = stem(document.name)
            while module in self.documents:
                module += "'"
            self.documents[module] = document
        for module, document in self.documents.items():
            for cell in document.cells:
                self._add_cell(module, document, cell)
        self._order = {statement: index for index, statement in enumerate(self.statements)}
        self._callable = {
            name
            for name, binders in self._binders.items()
            for each in binders
            if isinstance(each.node, ast.ImportFrom)
            or isinstance(each.values.get(name[1]), ast.FunctionDef | ast.Lambda | ast.Name)
        }
        self._last = {name: self._defining(name) for name in self._binders}
        self._definitions = {name: self._resolve(name, ()) for name in list(self._binders)}

    def _add_cell(self, module: str, document: Document, cell: Cell) -> None:
        filename = f"<student {len(self._cells)}>"
        self._cells[filename] = document, cell
        found = parse_cell(cell.text, self._own_file)
        if self._own_file:
            found = [node for each in found for node in (*_inner_imports(each, document), each)]
        for parsed in found:
            match parsed:
                case ast.ImportFrom(module=package, names=[alias]) if alias.name in self.documents.keys() - {module}:
                    if (package or "").rpartition(".")[2] not in self.documents and _is_foreign(parsed):
                        parsed = ast.copy_location(ast.Import([alias]), parsed)  # `from folder import module`
            statement = Statement.of(parsed, module, filename)
            self.statements.append(statement)
            for name in statement.binds:
                self._binders[module, name].append(statement)

    @property
    def functions(self) -> list[Definition]:
        """In the order of their last definitions."""
        found = [definition for definition in self._definitions.values() if definition and not definition.halves]
        found = [each for each in found if not self.only or each.name in self.only]
        return sorted(found, key=lambda each: self._order[self._binders[each.aliases[0]][-1]])

    @cached_property
    def text(self) -> str:
        return "\n".join(cell.text for _, cell in self._cells.values())

    @cached_property
    def calls(self) -> Calls:
        return Calls([each.node for each in self.statements], self.text)

    def function(self, name: Name) -> Definition | None:
        return self._definitions.get(name)

    def versions(self, definition: Definition) -> int:
        """How many different functions the file defines under its name, if it is the last of them. Stubs are none."""
        written = [each for each in self._binders[definition.aliases[0]] if isinstance(each.node, ast.FunctionDef)]
        if len(written) < 2 or written[-1] is not definition.statement:
            return 1
        return len({self.listing(each).text for each in written if not is_stub(each.node)})

    def joined(self, halves: Sequence[Definition]) -> Definition:
        """A function that calls each of these with the same arguments, and returns all their results."""
        first = halves[0]
        name = first.aliases[0][0], ", ".join(each.name for each in halves)
        if name not in self._definitions:
            arguments = ", ".join(first.required)
            source = f"def _({arguments}): return {', '.join(f'{each.name}({arguments})' for each in halves)}"
            node = ast.parse(source).body[0]
            assert isinstance(node, ast.FunctionDef)
            node.name = name[1]
            for each in ast.walk(node):
                ast.copy_location(each, first.statement.node)
            statement = Statement(node, name[0], first.statement.filename)
            self._order[statement], self._binders[name], self._last[name] = (
                len(self._order),
                [statement],
                (statement, node),
            )
            self._definitions[name] = Definition((name,), statement, node, tuple(halves))
        joined = self._definitions[name]
        assert joined
        return joined

    def lost_calls(self, statement: Statement, libraries: Sequence[str]) -> dict[str, ast.Call]:
        """What it calls that is nowhere to be found, as `name` or `module.name`, and one such call."""
        found: dict[str, ast.Call] = {}
        for node in ast.walk(statement.node):
            match node:
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(value=ast.Name(id=name)) as callee):
                    nodes = [each.node for each in self._binders.get((statement.module, name), [])]
                    sources = [
                        getattr(each, "module", None) or each.names[0].name
                        for each in nodes
                        if isinstance(each, ast.Import | ast.ImportFrom)
                    ]
                    at_hand = any(
                        source.partition(".")[0] in libraries or source.rpartition(".")[2] in self.documents
                        for source in sources
                    )
                    if name in statement.reads and name not in BUILTINS and len(sources) == len(nodes) and not at_hand:
                        found.setdefault(ast.unparse(callee), node)
        return found

    def is_variable(self, name: Name) -> bool:
        """Whether the file assigns data to this name at its top level."""
        imported = ast.Import | ast.ImportFrom | ast.ClassDef
        binders = self._binders.get(name, [])
        return (
            bool(binders) and not self.function(name) and not any(isinstance(each.node, imported) for each in binders)
        )

    @staticmethod
    def same(one: Definition, other: Definition) -> bool:
        """Whether two functions differ only in layout and comments."""
        return ast.dump(one.statement.node) == ast.dump(other.statement.node)

    def imported(self) -> set[str]:
        """The student's files that another of their files imports."""
        return {module for each in self.statements if (module := self._own_module(each)) and module != each.module}

    def needs(self, names: Iterable[Name], graded: set[Statement], stop: Iterable[Name] = ()) -> list[Statement]:
        """The statements that these names depend on, in their order in the files.

        A top-level statement that uses a graded function is an experiment, such as a training run, and is left out.
        """
        found: set[Statement] = set()
        waiting, seen = list(names), set(stop)
        while waiting:
            if (name := waiting.pop()) in seen:
                continue
            seen.add(name)
            for statement in self._sources(name):
                if statement not in found and (self.function(name) or not self.reaches(statement, graded)):
                    found.add(statement)
                    waiting += self._reads(statement)
                    if len(self.documents) > 1 and isinstance(statement.node, ast.FunctionDef):  # It may import one.
                        waiting += [each for each in self._binders if each[0] in statement.libraries]
                if (module := self._own_module(statement)) and isinstance(statement.node, ast.ImportFrom):
                    originals = {alias.asname or alias.name: alias.name for alias in statement.node.names}
                    waiting += [(module, each) for each in (name[1], *originals.values())]
                elif module:
                    waiting += [each for each in self._binders if each[0] == module]
        return sorted(found, key=self._order.__getitem__)

    def assignments(self, outside: frozenset[Statement], hint: re.Pattern[str]) -> list[tuple[str, str]]:
        """The name and the value's text of each assignment outside those statements whose line matches `hint`."""
        if (outside, hint) not in self._assignments:
            found = self._assignments[outside, hint] = []
            for statement in self.statements:
                # A function with more parameters computes. One with fewer, or only defaults, may be `main`.
                head = statement.node.args if isinstance(statement.node, ast.FunctionDef) else None
                computes = head and len(head.args) > max(1, len(head.defaults))
                if statement not in outside and not computes and hint.search(self.listing(statement).text):
                    nodes = [node for node in ast.walk(statement.node) if isinstance(node, ast.Assign)]
                    with contextlib.suppress(RecursionError):
                        found += [(name, ast.unparse(each.value)) for each in nodes for name in bound(each)]
        return self._assignments[outside, hint]

    def place(self, filename: str, line: int) -> Place | None:
        if filename not in self._cells:
            return None
        document, cell = self._cells[filename]
        return Place(document.name, cell.number, line)

    def line(self, filename: str, line: int) -> str:
        lines = self._cells[filename][1].lines if filename in self._cells else []
        return "".join(lines[line - 1 : line]).strip()[:200]

    def listing(self, statement: Statement) -> Listing:
        document, cell = self._cells[statement.filename]
        first, last = statement.node.lineno, statement.node.end_lineno or statement.node.lineno
        return Listing(Place(document.name, cell.number, first), "\n".join(cell.lines[first - 1 : last]))

    def _reads(self, statement: Statement) -> list[Name]:
        return [(statement.module, name) for name in statement.reads]

    def _sources(self, name: Name) -> list[Statement]:
        stars = self._binders.get((name[0], "*"), [])
        binders = self._binders.get(name, [])
        if self.function(name):
            return [self._last[name][0], *filter(_sets_attribute, binders)]
        if name[1] in BUILTINS:  # A later `sum = 0` must not take sum() away from a function that was right.
            called = any(f"{name[1]}(" in cell.text for cell in self.documents[name[0]].cells)
            binders = [each for each in binders if not (called and self.is_variable(name))]
        if any(
            isinstance(each.node, ast.Assign) for each in binders
        ):  # Nor must a later `for eps in ...` take a constant.
            binders = [
                each for each in binders if not (isinstance(each.node, ast.For) and name[1] in bound(each.node.target))
            ]
        imports = [each for each in binders if isinstance(each.node, ast.Import | ast.ImportFrom)]
        return imports if imports and imports[0] is binders[0] else stars + binders

    def reaches(self, statement: Statement, functions: set[Statement]) -> bool:
        """Whether it uses one of these, by itself or through other functions."""
        if isinstance(statement.node, ast.Import | ast.ImportFrom | ast.ClassDef):
            return False
        waiting, seen = self._reads(statement), set[Statement]()
        while waiting:
            definition = self.function(waiting.pop())
            if definition and definition.statement not in seen:
                seen.add(definition.statement)
                waiting += self._reads(definition.statement)
        return bool(seen & functions)

    def _own_module(self, statement: Statement) -> str | None:
        match statement.node:
            case ast.Import(names=[ast.alias(name=str(path))]) | ast.ImportFrom(module=str(path)):
                last = path.rpartition(".")[2]
                return last if last in self.documents and not path.startswith(("numpy", "math")) else None
        return None

    def _defining(self, name: Name) -> tuple[Statement, ast.AST | Name | None]:
        """The last statement that makes this name a function. One that does not parse yields to a real one."""
        found = [(each, value) for each in self._binders.get(name, []) if (value := self._function_value(each, name))]
        whole = [(each, value) for each, value in found if not each.broken and not is_stub(value)]
        if not found:
            return self._binders[name][-1], None
        return whole[-1] if whole and found[-1][0].broken else found[-1]

    def _function_value(self, statement: Statement, name: Name) -> ast.AST | Name | None:
        node = statement.node
        if isinstance(node, ast.ImportFrom) and (source := self._own_module(statement)):
            return next((source, alias.name) for alias in node.names if (alias.asname or alias.name) == name[1])
        match value := statement.values.get(name[1]):
            case (
                ast.FunctionDef() | ast.Lambda() | ast.Call(func=ast.Name(id="partial") | ast.Attribute(attr="partial"))
            ):
                return value
            case ast.Name(id=other) if other != name[1] and (statement.module, other) in self._callable:
                return statement.module, other
        return None

    def _resolve(self, name: Name, way: tuple[Name, ...]) -> Definition | None:
        if name in way or name not in self._binders or len(way) > 20:
            return None
        statement, value = self._last[name]
        if isinstance(value, tuple):
            return self._resolve(value, (*way, name))
        if value is None:
            return None
        node, aliases = value if isinstance(value, ast.FunctionDef | ast.Lambda) else None, (*way, name)
        # That closure ties the submission into a cycle, which a class would pay for in garbage collection.
        return Definition(
            aliases, statement, node, calls=(lambda: self.calls.written(aliases[0][1])) if self._own_file else list
        )


def _sets_attribute(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Assign) and isinstance(statement.node.targets[0], ast.Attribute)


def _inner_imports(node: object, document: Document) -> list[ast.stmt]:
    """Takes the foreign ones out of a function, so that they do as they would at the top.

    One stays where it is if it would take the place of a built-in, or of something that the file defines.
    """

    def is_defined(name: str) -> bool:
        pattern = re.compile(rf"^([ \t]*def +)?{re.escape(name)} *(?(1)\(|=)", re.MULTILINE)
        return name in BUILTINS or any(pattern.search(cell.text) for cell in document.cells)

    found: list[ast.stmt] = []
    for holder in ast.walk(node) if isinstance(node, ast.FunctionDef) else ():
        for index, each in enumerate(holder.body if isinstance(holder, ast.FunctionDef | ast.For) else ()):
            if isinstance(each, ast.Import | ast.ImportFrom) and _is_foreign(each):
                if any(map(is_defined, bound(each))):
                    continue
                found.append(each)
                holder.body[index] = ast.copy_location(ast.Pass(), each)  # type: ignore[attr-defined]
    return found


def _is_foreign(node: ast.Import | ast.ImportFrom) -> bool:
    return (getattr(node, "module", None) or node.names[0].name).partition(".")[0] not in IMPORTS

"""Rewrites what is right in a student's own notebook, but raises on our NumPy or on our short runs."""

import ast
import re
from collections.abc import Iterable, Iterator

from grader.intake.statements import Statement

RAISED = {"TypeError", "ValueError", "ZeroDivisionError", "IndexError", "NameError", "AttributeError", "ImportError"}
"""The exceptions that the rewrite can cure."""
SHOWING = ["IndexError", "NameError", "ValueError"]
"""What printing raises on other data than the student's own."""


def make_lenient(statements: Iterable[Statement]) -> bool:
    """Edit the statements for good, and say whether any of them changed."""
    changed = False
    for statement in statements:
        if not getattr(statement.node, "lenient", False):
            statement.node.lenient = True  # type: ignore[attr-defined]
            rewrite, node = _Rewrite(), statement.node
            try:
                rewrite.visit_FunctionDef(node) if isinstance(node, ast.FunctionDef) else rewrite.generic_visit(node)
                ast.fix_missing_locations(statement.node)
            except RecursionError:
                continue
            if rewrite.changed:
                statement.edited()
                changed = True
    return changed


def call(operation: str, *operands: ast.expr) -> ast.Call:
    """A call of one of the operations that the sandbox lends to rewritten code."""
    return ast.Call(ast.Name(f"_grader_{operation}", ast.Load()), list(operands), [])


def as_written(value: ast.expr) -> ast.expr:
    """What the student stores in an entry, without the rewrite around it."""
    match value:
        case ast.Call(func=ast.Name(id="_grader_entry"), args=[written, _]):
            return written
    return value


class _Rewrite(ast.NodeTransformer):
    changed = False

    def wrap(self, operation: str, *operands: ast.expr) -> ast.Call:
        self.changed = True
        return ast.copy_location(call(operation, *operands), operands[0])

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """`def cost(X=X_train)` cannot be defined without the data file, although we pass X ourselves."""
        self.generic_visit(node)
        for index, default in enumerate(node.args.defaults):
            if not isinstance(default, ast.Constant):
                later = ast.copy_location(ast.Lambda(ast.arguments([], [], None, [], [], None, []), default), default)
                node.args.defaults[index] = self.wrap("default", later)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """NumPy 2.4 no longer takes a one-element array as a number: `float(a)`, `math.sqrt(a)`."""
        self.generic_visit(node)
        match node.func:
            case ast.Attribute(value=array, attr="ptp" | "itemset" as method) if ast.unparse(array) not in (
                "np",
                "numpy",
            ):
                call = self.wrap(method, array, *node.args)  # NumPy 2 has removed these methods.
                call.keywords = node.keywords
                return call
            case (
                ast.Name(id="float" | "int")
                | ast.Attribute(attr="float" | "int")
                | ast.Attribute(value=ast.Name(id="math"))
            ) if getattr(node.func, "attr", "") not in ("fsum", "prod"):
                node.args = [each if isinstance(each, ast.Starred) else self.wrap("number", each) for each in node.args]
            case ast.Attribute(attr=name) | ast.Name(id=name) if node.args and isinstance(
                node.args[0], ast.GeneratorExp
            ):
                if (
                    name == "sum" and len(node.args) == 1 and all(each.arg != "start" for each in node.keywords)
                ):  # Nor does it take a generator.
                    return self.wrap("sum", node.args[0])
                if name.endswith("stack"):
                    node.args[0] = self.wrap("list", node.args[0])
            case ast.Attribute(attr="array") if node.args and isinstance(node.args[0], ast.List):
                node.args[0] = self.wrap("even", node.args[0])
            case ast.Attribute(attr="reshape"):
                for keyword in (each for each in node.keywords if each.arg == "newshape"):
                    node.args, self.changed = [*node.args, keyword.value], True
                    node.keywords.remove(keyword)
        return node

    def visit_Assign(self, node: ast.Assign | ast.AugAssign) -> ast.AST:
        """Nor as an entry: `history[i] = a`."""
        self.generic_visit(node)
        match node.targets if isinstance(node, ast.Assign) else [node.target]:
            case [ast.Subscript(value=ast.Name() | ast.Subscript() as container)]:
                node.value = self.wrap("entry", node.value, container)
        return node

    visit_AugAssign = visit_Assign

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """Nor in `"%f" % a`. And `i % (num_iters // 10)` divides by zero in a short run."""
        self.generic_visit(node)
        if isinstance(node.op, ast.Mod) and not isinstance(node.right, ast.Constant):
            formats = isinstance(node.left, ast.Constant | ast.JoinedStr)
            node.right = self.wrap("number" if formats else "period", node.right)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        """Until NumPy 1.13, `theta == None` gave one answer, and not one for each entry."""
        self.generic_visit(node)
        match node:
            case ast.Compare(ops=[ast.Eq() | ast.NotEq() as op], comparators=[ast.Constant(value=None)]):
                node.ops, self.changed = [ast.Is() if isinstance(op, ast.Eq) else ast.IsNot()], True
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        """A progress line may show `w[1]`, which a small case lacks, or the cost of the notebook's own test set.

        A plotting helper may not have been handed in.
        """
        self.generic_visit(node)
        return self.forgive(node, *(["Exception"] if _shows(node) == "plot" else SHOWING)) if _shows(node) else node

    def visit_For(self, node: ast.For) -> ast.AST:
        is_idle = only_shows(node)
        self.generic_visit(node)
        return self.forgive(node, *SHOWING) if is_idle else node

    def visit_If(self, node: ast.If) -> ast.AST:
        """So may the test that decides when to print."""
        is_idle = not node.orelse and all(map(_shows, node.body))
        self.generic_visit(node)
        return self.forgive(node, *SHOWING, "ZeroDivisionError") if is_idle else node

    def forgive(self, node: ast.stmt, *errors: str) -> ast.AST:
        self.changed = True
        handlers = [ast.ExceptHandler(ast.Name(error, ast.Load()), None, [ast.Pass()]) for error in errors]
        return ast.copy_location(ast.Try([node], handlers, [], []), node)


def computing(tree: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, but for those that print or plot."""
    waiting = [tree]
    while waiting:
        if not only_shows(node := waiting.pop()):
            yield node
            waiting += ast.iter_child_nodes(node)


def only_shows(node: ast.AST) -> bool:
    if isinstance(node, ast.If | ast.For | ast.Try):
        return all(map(only_shows, node.body + node.orelse))
    return bool(_shows(node))


def _shows(node: ast.AST) -> str:
    match node:
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"))):
            return "print"
        case ast.Expr(value=ast.Call(func=function)) if re.search(
            r"plot|plt|draw|show|^ax(e?s|\d)?\b", ast.unparse(function), re.I
        ):
            return "plot"
    return ""

"""Builds a student's functions from their statements, afresh for each call."""

import builtins
import copy
import math
import sys
from functools import reduce
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from grader.sandbox.frames import Pandas
from grader.sandbox.protocol import Function
from grader.sandbox.standins import LIBRARIES, OPERATIONS, SciPy, Silent, pylab


def _no_input(prompt: object = "") -> str:
    raise EOFError("nobody is there to answer input(): take the value from the function's arguments")


_BUILTINS = (
    vars(builtins)
    | OPERATIONS
    | {"input": _no_input, "exit": sys.exit, "quit": sys.exit, "xrange": range, "reduce": reduce}
    | {"breakpoint": Silent()}
    # The cell that imported these is often lost, or got them from a course's helper module.
    | {"np": np, "numpy": np, "math": math, "copy": copy, "plt": Silent(), "tqdm": Silent().tqdm, "display": Silent()}
)


class Namespace:
    def __init__(
        self,
        program: dict[str, list[CodeType]],
        imports: tuple[str, ...],
        replaced: dict[Function, Any],
        given: dict[str, Any],
        own_file: bool,
    ) -> None:
        self.own_file = own_file
        self._program = program
        self._imports = imports
        self._replaced = replaced
        _BUILTINS.update(given, __import__=self._import)  # A copy would dirty a page of memory for every other name.
        self._modules: dict[str, ModuleType] = {}
        self.failures: dict[str, BaseException] = {}
        """Why a global name is undefined."""

    def lookup(self, function: Function) -> Any:
        if function in self._replaced:
            return self._replaced[function]
        try:
            return vars(self._module(function.module))[function.name]
        except KeyError:
            raise NameError(f"name {function.name!r} is not defined", name=function.name) from None

    def _module(self, name: str) -> ModuleType:
        if name not in self._modules:
            # A dataclass looks its module up by name. The brackets keep that apart from any library's.
            module = self._modules[name] = sys.modules[f"<{name}>"] = ModuleType(f"<{name}>")
            scope = vars(module)
            replaced = {key.name: value for key, value in self._replaced.items() if key.module == name}
            for dotted in [each for each in replaced if "." in each]:  # From a module that was not handed in.
                lost, _, function = dotted.partition(".")
                if not isinstance(replaced.get(lost), SimpleNamespace):
                    replaced[lost] = SimpleNamespace()
                setattr(replaced[lost], function, replaced[dotted])
            scope.update(replaced, __builtins__=_BUILTINS)
            # Only a name's last definition is here, so a statement may have to wait for one further down.
            for code in [code for code in self._program[name] if not self._execute(code, scope, replaced)]:
                self._execute(code, scope, replaced)
        return self._modules[name]

    def _execute(self, code: CodeType, scope: dict[str, Any], replaced: dict[str, Any]) -> bool:
        """False if the statement lacks a name."""
        try:
            exec(code, scope)
        except MemoryError:
            raise
        except BaseException as error:
            self.failures = dict.fromkeys(code.co_names, error) | self.failures
            return not isinstance(error, NameError)
        finally:
            scope.update(replaced)
        return True

    def _import(self, name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        top, last = name.partition(".")[0], name.rpartition(".")[2]
        if name.startswith(("numpy.lib.", "numpy.core.")) and fromlist and all(each in vars(np) for each in fromlist):
            return np  # Editors import from the modules of NumPy 1, where its functions were written.
        if name == "numpy.linalg.linalg" and fromlist:
            return np.linalg
        # C code, such as NumPy's, imports through its caller's builtins, and only it passes a list.
        if (top in self._imports and not level) or fromlist == []:
            return __import__(name, fromlist=fromlist)
        if fromlist and name == "matplotlib.pylab":
            return pylab()
        if top in LIBRARIES:
            return Silent()
        if last in self._program:
            module: Any = self._module(last)
            for inner in () if fromlist else name.split(".")[:0:-1]:  # `import folder.module`
                module = SimpleNamespace(**{inner: module})
            return module
        if self.own_file and name == "pandas":
            return Pandas()
        if self.own_file and name in ("scipy", "scipy.linalg"):
            return SciPy(np.linalg if fromlist and last == "linalg" else np)
        if top == "pylab":
            return pylab()
        raise ImportError(f"{top} is not among your files or the allowed imports, such as {self._imports[0]}")

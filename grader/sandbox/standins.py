"""What students' code may lean on besides mathematics: plots, progress bars and NumPy 1.

These never depend on what is installed, so neither does a mark.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType
from typing import Any

import numpy as np

LIBRARIES = {"matplotlib", "mpl_toolkits", "seaborn", "plotly", "tqdm", "IPython", "ipywidgets", "numba"}
LIBRARIES |= {"rich", "progressbar", "alive_progress", "bokeh", "livelossplot", "streamlit", "pdb", "ipdb"}
LIBRARIES |= {"loguru", "wandb", "tabulate", "termcolor"}
PLOTTING = "plot scatter show figure subplot xlabel ylabel title legend grid axis contour xlim ylim savefig semilogy"


class Silent:
    """Accepts any use and does nothing."""

    __all__ = ()

    def __init__(self, items: Any = ()) -> None:
        self._items: Iterable[Any] = items

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _SPECIAL.get(name) or Silent()

    def __call__(self, *args: Any, **kwargs: Any) -> "Silent":
        # As in `for i in bar(range(n))`, or in `line, = plt.plot(...)`.
        return Silent(args[0] if args and isinstance(args[0], range) else [self])

    def __getitem__(self, index: Any) -> "Silent":
        return self

    def __setitem__(self, index: Any, value: Any) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __enter__(self) -> "Silent":
        return self

    def __exit__(self, *exception: object) -> None:
        pass


class _Bar:
    """`tqdm`, which is a module, a class and a function, depending on the import."""

    def __getattr__(self, name: str) -> Any:
        return getattr(Silent(), name)

    def __call__(self, iterable: Any = (), *args: Any, **kwargs: Any) -> Silent:
        return Silent(iterable)


def _subplots(nrows: int = 1, ncols: int = 1, *args: Any, **kwargs: Any) -> tuple[Silent, Any]:
    axes = np.empty((nrows, ncols), object)
    axes.fill(Silent())
    return Silent(), axes.squeeze()[()]


def _undecorated(function: Any = None, *args: Any, **kwargs: Any) -> Any:
    return function if callable(function) else _undecorated


_SPECIAL: dict[str, Any] = {
    "subplots": _subplots,
    "tqdm": _Bar(),
    "tqdm_notebook": _Bar(),
    "trange": lambda *args, **kwargs: Silent(range(*args)),
    "jit": _undecorated,
    "njit": _undecorated,
    "prange": range,
}


def pylab() -> ModuleType:
    module = ModuleType("pylab")
    vars(module).update(
        {name: getattr(np, name) for name in np.__all__ if name[0] != "_"}, pinv=np.linalg.pinv, inv=np.linalg.inv
    )
    vars(module).update(dict.fromkeys(PLOTTING.split(), Silent()), __getattr__=Silent().__getattr__, plt=Silent())
    return module


class SciPy:
    """What it shares with NumPy. A function that needs more cannot be checked."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "linalg":
            return SciPy(np.linalg)
        if self._module is np and hasattr(np, name):
            return getattr(np, name)
        refusal = ImportError(f"scipy is not among the allowed imports, and NumPy has no such {name}")
        if self._module is np or name not in ("inv", "pinv", "solve", "lstsq", "det", "norm"):
            raise refusal

        def plainly(*args: Any, **options: Any) -> Any:
            if options:  # Their options differ.
                raise refusal
            return getattr(np.linalg, name)(*args)

        return plainly


def restore_numpy_1() -> None:
    removed = {
        "float": float, "int": int, "bool": bool, "object": object, "math": math,
        "float_": np.float64, "NaN": np.nan, "NAN": np.nan, "Inf": np.inf, "infty": np.inf,
        "mat": np.asmatrix, "product": np.prod, "round_": np.round, "row_stack": np.vstack, "alen": len,
        "in1d": np.isin, "alltrue": np.all, "sometrue": np.any, "cumproduct": np.cumprod, "PINF": np.inf,
        "asscalar": lambda array: array.item(), "asfarray": lambda array, dtype=float: np.asarray(array, dtype),
    }  # fmt: skip
    for name, value in removed.items():
        vars(np).setdefault(name, value)
    lstsq = np.linalg.lstsq  # With the old cutoff, whether singular data is seen as such is a matter of luck.
    vars(np.linalg)["lstsq"] = lambda a, b, rcond=None: lstsq(a, b, None if rcond == -1 else rcond)
    # `from numpy import *` would otherwise load every lazy subpackage.
    np.__all__ = [name for name in {*np.__all__, "mat", "math", "row_stack"} if name in vars(np)]


def _number(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_number, value))
    return value.flat[0] if isinstance(value, np.ndarray) and value.size == 1 else value


def _even(items: list[Any]) -> list[Any]:
    """NumPy 1 let a number stand beside a one-element array."""
    return [_number(each) for each in items] if any(np.isscalar(each) for each in items) else items


def _dot(left: Any, right: Any) -> Any:
    if not np.ndim(left) or not np.ndim(right):
        return left * right
    try:
        return np.dot(left, right)
    except ValueError:
        return np.dot(right, left)


def _aligned(value: Any, other: Any, shape: tuple[int, ...]) -> Any:
    crossed = {np.shape(value), np.shape(other)} == {(np.size(value),), (np.size(value), 1)}
    return np.asarray(value).reshape(shape) if crossed else value


def _itemset(array: Any, *where_and_value: Any) -> None:
    *where, value = where_and_value
    index = where[0] if len(where) == 1 else tuple(where) or 0
    (array if isinstance(index, tuple) else array.flat)[index] = _number(value)


def _default(work_out: Callable[[], Any]) -> Any:
    try:
        return work_out()
    except NameError:
        return None


def _zeros(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _zeros(each) for key, each in value.items()}
    return type(value)(map(_zeros, value)) if isinstance(value, list | tuple) else value * 0


OPERATIONS: dict[str, Any] = {
    "_grader_number": _number,
    "_grader_entry": lambda value, target: _number(value) if isinstance(target, np.ndarray) else value,
    "_grader_period": lambda period: 1 if np.ndim(period) == 0 and period == 0 else period,
    "_grader_default": _default,
    "_grader_sum": sum,
    "_grader_list": list,
    "_grader_even": _even,
    "_grader_ptp": np.ptp,
    "_grader_itemset": _itemset,
    "_grader_silent": Silent,
    "_grader_strict": lambda value: value * 1e-9 if isinstance(value, float) and 0 < value <= 0.1 else value,
    "_grader_zeros": _zeros,
    "_grader_turned": lambda value: getattr(value, "T", value),
    "_grader_dot": _dot,
    "_grader_flat": lambda value, other: _aligned(value, other, (-1,)),
    "_grader_column": lambda value, other: _aligned(value, other, (-1, 1)),
}
"""What the edits in intake/leniency.py and judge/ call."""

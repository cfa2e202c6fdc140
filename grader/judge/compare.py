"""Reads outputs out of what a function returned, and decides whether two outputs agree."""

import math
from collections.abc import Sequence
from itertools import islice, product

import numpy as np

from grader.course.key import SOLUTION, Case, Numbers, Outputs, Rules
from grader.sandbox.protocol import Array, Outcome

Part = Numbers | str | None
Reading = dict[str, int]
"""Where each output is among the parts: 0 is the whole value, 1 its first item, and so on."""
VIEW = "*"
"""The name of the one output that is compared where a case has a view."""
SINGLE_PRECISION = 6e-8
WIDEST = 1e-3
"""However badly a case is conditioned, no gap beyond this share of its largest number is accepted."""


def parts_of(outcomes: Sequence[Outcome], outputs: int) -> list[list[Part]]:
    found: list[list[Part]] = [
        [np.ndarray(each.shape, float, each.data) if isinstance(each, Array) else each for each in outcome.parts]
        for outcome in outcomes
    ]
    wholes = [parts[0] if len(parts) == 1 else None for parts in found if parts]
    if outputs > 1 and all(isinstance(each, np.ndarray) and each.size == outputs for each in wholes):
        return [[*parts, *np.reshape(parts, (-1, 1))] for parts in found]  # type: ignore[arg-type]  # np.array([dw, db])
    return found


def paths_in(returned: Sequence[list[Part]], steps: Sequence[int]) -> slice | None:
    """Which parts hold an entry for each step, if nothing else comes back but a last number, such as their count."""
    pairs = [(parts, count) for parts, count in zip(returned, steps, strict=True) if parts]
    counted = [slice(1, -1)] * all(getattr(parts[-1], "shape", None) == () for parts, _ in pairs)
    for where in (slice(1, None), slice(1), *counted) if len({count for _, count in pairs}) > 1 else ():
        lengths = [
            [getattr(part, "shape", ())[:1] in [(count,), (count + 1,)] for part in parts[where]]
            for parts, count in pairs
        ]
        if len(set(map(len, lengths))) == 1 and all(each and all(each) for each in lengths):
            # A list that holds one array again and again ends rightly, but is no path.
            path = np.asarray(max(pairs, key=lambda pair: pair[1])[0][where][0])
            return None if (path == path[-1]).all() else where
    return None


def last_entries(parts: list[Part], where: slice) -> list[Part]:
    """Where each path ends, and then the paths themselves."""
    paths = parts[where]
    ends = [
        np.asarray(each[-1]) if isinstance(each, np.ndarray) and each.ndim and len(each) else None for each in paths
    ]
    return parts and [None, *ends, *paths]


def without_ones(part: Part, case: Case, given: bool) -> Part:
    """A function may hand back the extra first column that it was `given`, or put in its own ones, first or last."""
    if not isinstance(part, np.ndarray) or part.shape[-1:] != (case.shape[-1] + 1,):
        return part
    if given or (part.ndim == 2 and (part[:, 0] == 1).all()):
        return part[..., 1:]
    return part[:, :-1] if part.ndim == 2 and (part[:, -1] == 1).all() else part


def unpacked(rules: Rules, cases: Sequence[Case], returned: list[list[Part]], repeated: list[int]) -> list[list[Part]]:
    """One array may hold two outputs. They are added as further parts.

    The second is its last entry. Where no argument gives an order, and many answers are right, it may be the first.
    """
    main = [name for name in rules.returns if name not in rules.details]
    if len(main) != 2 or not cases or np.ndim(cases[0].expected.get(main[1], [])):
        return returned
    ran = [(case, parts) for case, parts in zip(cases, returned, strict=True) if parts]
    widths = {len(parts) - count for parts, count in zip(returned, repeated, strict=True) if parts}
    for index in {1: [0], 3: [1, 2]}.get(widths.pop(), []) if len(widths) == 1 else ():  # Alone, or beside a history.
        if all(_size(parts[index]) == np.size(case.expected[main[0]]) + 1 for case, parts in ran):
            flat = [np.asarray(parts[index]).ravel() if parts else np.empty(0) for parts in returned]
            cuts = np.s_[:-1, -1:] if cases[0].view is None else np.s_[1:, :1, :-1, -1:]
            return [
                parts and [*parts, *(each[cut] for cut in cuts)] for parts, each in zip(returned, flat, strict=True)
            ]
    return returned


def _size(part: Part) -> int:
    return part.size if isinstance(part, np.ndarray) else 0


def turned_back(part: Part, case: Case) -> Part:
    """A function that gets its examples in columns hands them back so."""
    return part.T if isinstance(part, np.ndarray) and part.shape == case.shape[::-1] else part


def rolled_back(part: Part, case: Case) -> Part:
    """A function that gets the first parameter last hands it back so."""
    return np.roll(part, 1) if isinstance(part, np.ndarray) and part.size == case.shape[-1] else part


def readings(
    rules: Rules, cases: Sequence[Case], returned: Sequence[list[Part]], hint: Sequence[str | None]
) -> list[Reading]:
    """Each way to place the outputs by their shapes, starting with the order that `hint` or the exercise states."""
    count = len(rules.returns)
    full = [(case, parts) for case, parts in zip(cases, returned, strict=True) if parts and len(case.expected) == count]
    width = max((len(parts) for _, parts in full), default=0)
    if width <= 1:
        return [{rules.returns[0]: 0}]
    options = []
    for position, name in enumerate(rules.returns, count > 1):
        stated = hint.index(name) + 1 if name in hint and count > 1 else position
        indices = sorted(range(count > 1, width), key=lambda index: index != stated)
        fits = [
            sum(has_shape(rules, case, name, parts[index : index + 1]) for case, parts in full) for index in indices
        ]
        best = [index for index, fit in zip(indices, fits, strict=True) if fit == max(fits)]
        best = [] if name in rules.details and not max(fits) else best
        best = best if rules.any_order else list(dict.fromkeys([stated, position]))
        # A wrong shape must not hide an output, so the stated place is always tried. -1 leaves a detail out.
        options.append([*best, *([stated] if stated not in best else []), *([-1] if name in rules.details else [])])
    found = []
    for choice in islice(product(*options), 2000):
        placed = [index for index in choice if index >= 0]
        if len(set(placed)) == len(placed):
            found.append({name: index for name, index in zip(rules.returns, choice, strict=True) if index >= 0})
    found, whole = sorted(found, key=len, reverse=True)[:36], {rules.returns[0]: 0}
    # The items of a list may be the entries of the one main output.
    if count > 1 == count - len(rules.details) and all(
        has_shape(rules, case, rules.returns[0], parts[:1]) for case, parts in full
    ):
        return [whole, *found]
    return found or [whole]


def has_shape(rules: Rules, case: Case, name: str, parts: list[Part]) -> bool:
    got, wanted = parts[0] if parts else None, case.expected[name]
    if not isinstance(got, np.ndarray) or isinstance(wanted, str):
        return isinstance(got, str) and isinstance(wanted, str)
    shape = got.squeeze().shape
    forms = right_forms(rules) if shape != wanted.squeeze().shape and name in rules.details else [SOLUTION]
    return any(shape == np.squeeze((case.answer(form) or case.expected)[name]).shape for form in forms)


def read(reading: Reading, case: Case, parts: list[Part]) -> Outputs:
    """The outputs that the case asks for, where the student's value has them."""
    if len(case.expected) == 1 and parts and isinstance(parts[0], np.ndarray):
        ((name, wanted),) = case.expected.items()
        if len(reading) > 1 and (len(parts) == 1 or parts[0].size == np.size(wanted)):
            reading = {name: 0}  # A flag turned the other outputs off.
    found = {name: parts[index] for name, index in reading.items() if index < len(parts) and name in case.expected}
    return {name: part for name, part in found.items() if part is not None}


def compared(case: Case, outputs: Outputs | None) -> Outputs:
    """The outputs as they are compared."""
    if outputs is None or case.view is None:
        return outputs or {}
    values = [outputs.get(name) for name in case.expected]
    arrays = [value.ravel() for value in values if isinstance(value, np.ndarray)]
    if [array.size for array in arrays] != [np.size(value) for value in case.expected.values()]:
        return {VIEW: np.concatenate(arrays)} if arrays else {}
    return {VIEW: case.view @ np.concatenate(arrays)}


def agree(rules: Rules, case: Case, name: str, got: Part, wanted: Part) -> bool:
    """Shapes may differ only in axes of length 1. NaN and infinity agree with nothing."""
    if not isinstance(got, np.ndarray) or not isinstance(wanted, np.ndarray):
        return isinstance(got, str) and isinstance(wanted, str) and _words(got) == _words(wanted)
    if got.size == wanted.size == 1:
        gap, scale = abs(got.item() - wanted.item()), abs(wanted.item())
    else:
        got, wanted = got.squeeze(), wanted.squeeze()
        if got.shape != wanted.shape or not got.size:
            return got.shape == wanted.shape
        gap, scale = np.maximum.reduce(abs(got - wanted), None), np.maximum.reduce(abs(wanted), None)
    if not math.isfinite(gap):
        return False
    if gap <= rules.tolerance * scale:
        return True
    if gap > WIDEST * max(scale, _largest(rules, case)):
        return False
    return gap <= rules.tolerance * scale + slack(case).get(name, 0.0)


def forms_near(rules: Rules, case: Case, name: str, got: Part, tier: int) -> list[int]:
    """The forms up to that tier, less those whose first number alone is too far off to agree. There are hundreds."""

    def lead(form: int) -> tuple[float, float]:
        wanted = compared(case, case.answer(form)).get(name)
        if not isinstance(wanted, np.ndarray) or not wanted.size:
            return math.nan, math.nan
        return wanted.item(0), max(WIDEST, rules.tolerance) * max(np.maximum.reduce(abs(wanted), None), largest)

    if (name, tier) not in case.leads:
        largest = _largest(rules, case)
        case.leads[name, tier] = np.array([lead(form) for form, each in enumerate(rules.forms) if each.tier <= tier]).T
    firsts, reaches = case.leads[name, tier]
    first = got.item(0) if isinstance(got, np.ndarray) and got.size else math.nan
    return list(np.flatnonzero(~(abs(firsts - first) > reaches)).tolist())


def matches(rules: Rules, case: Case, got: Outputs, form: int) -> bool:
    """`got` has been through `compared`."""
    wanted = compared(case, case.answer(form))
    return bool(wanted) and all(agree(rules, case, name, got.get(name), value) for name, value in wanted.items())


def is_right(rules: Rules, case: Case, name: str, got: Part) -> bool:
    """Whether one output agrees with any right form's."""
    if agree(rules, case, name, got, compared(case, case.expected).get(name)):
        return True
    return any(
        agree(rules, case, name, got, compared(case, case.answer(form)).get(name)) for form in right_forms(rules)[1:]
    )


def right_forms(rules: Rules) -> list[int]:
    """They come first among the forms."""
    return list(range(next((index for index, form in enumerate(rules.forms) if form.mistakes), len(rules.forms))))


def slack(case: Case) -> dict[str, float]:
    """How far the answer moves when the inputs are disturbed as single precision would, with a wide margin."""
    if case.slack is None:
        expected = compared(case, case.expected)
        case.slack = {name: 0.0 for name, value in expected.items() if not isinstance(value, str)}
        for frequency in (1e5, 1.7e6, 2.3e7):
            arguments = {name: _disturbed(value, frequency) for name, value in case.arguments.items()}
            moved = compared(case, case.work_out(SOLUTION, arguments))
            for name, most in case.slack.items():
                case.slack[name] = max(
                    most, 100 * float(np.abs(np.subtract(moved[name], expected[name])).max(initial=0))
                )
    return case.slack


def _disturbed(value: object, frequency: float) -> object:
    # The disturbance depends on the value alone, so equal columns stay equal and singular data stays singular.
    if isinstance(value, np.ndarray | float):
        return value * (1 + SINGLE_PRECISION * np.sin(frequency * np.nan_to_num(value, posinf=0, neginf=0) % 7))
    return value


def _largest(rules: Rules, case: Case) -> float:
    return max((size for name, size in case.largest.items() if name not in rules.details), default=0.0)


def _words(text: str) -> list[str]:
    return text.casefold().replace("_", " ").replace("-", " ").split()

"""Shows a fault on the smallest public case that has it, as the student's code really ran."""

import numpy as np

from grader.course.key import Case, Outputs, beside
from grader.course.pictures import Axis, Picture
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench, argument
from grader.judge.compare import Reading, compared, matches
from grader.judge.diagnosis import Diagnosis
from grader.judge.imitate import follows
from grader.judge.setup import Setup
from grader.judge.usage import starts_of
from grader.judge.vocabulary import meanings, words
from grader.result import Plot, Proof, Series
from grader.sandbox.frames import Frame
from grader.sandbox.protocol import Outcome
from grader.words import pick, say

MAX_SHOWN = 60


def prove(bench: Bench, graded: Attempt, diagnosis: Diagnosis, shown: Attempt, tiny: int, lang: str) -> Proof | None:
    """`shown` ran the public cases, of which the first `tiny` are the tiny ones."""
    rules, reading = graded.setup.rules, diagnosis.reading
    faults = {
        _fault(outcome) for outcome, right in zip(graded.outcomes, graded.right(reading), strict=True) if not right
    }
    outputs = shown.outputs(reading)
    pairs = {
        name for form in diagnosis.forms.values() if rules.forms[form].tier == 2 for name in rules.forms[form].mistakes
    }
    halves = [index for index, form in enumerate(rules.forms) if form.tier == 0 and pairs.intersection(form.mistakes)]

    def merit(index: int) -> tuple[bool, ...]:
        case, outcome = shown.cases[index], shown.outcomes[index]
        got = compared(case, outputs[index])
        wrong_forms = {name: form for name, form in diagnosis.forms.items() if rules.forms[form].mistakes}
        return (
            _fault(outcome) in faults and follows(rules, case, got, wrong_forms),
            index < tiny,
            not any(matches(rules, case, got, form) for form in halves),
            outcome.status == "returned" and all(np.isfinite(each).all() for each in got.values() if _is_array(each)),
        )

    failing = [index for index, right in enumerate(shown.right(reading)) if not right]
    if not failing:
        return None
    best = max(failing, key=merit)
    case, outcome, setup = shown.cases[best], shown.outcomes[best], shown.setup
    hide = set(rules.details) if _main_outputs_differ(shown, best, outputs[best]) else set()
    if setup.own_file:
        hide |= {*graded.waived(reading), *(name for name in rules.details[1:] if name not in outputs[best])}
    labels = {name: _label(setup, name) for name in case.expected if name not in hide}
    returned = labels if outcome.status == "returned" else {}
    got = [(label, written(outputs[best].get(name), lang)) for name, label in returned.items()]
    can_be_pasted = {"own-start", "own-stop", "only-history"}.isdisjoint(setup.freedoms)
    changed = Attempt(setup, [case], [outcome]).changed_parameters()
    return Proof(
        inputs=[
            (parameter.name, written(argument(setup, case, source), lang))
            for parameter, source, _ in setup.binding.passed()
            if source not in rules.callbacks
        ]
        + [(name, written(case.arguments[name], lang)) for name in unpassed(setup)],
        expected=[(label, written(case.expected[name], lang)) for name, label in labels.items()]
        + [(name, say("unchanged", lang)) for name in changed],
        got=got + [(name, say("changed", lang)) for name in changed],
        call=_call(bench, setup, case, changed) if can_be_pasted else "",
        tiny=best < tiny,
        same_fault=merit(best)[0],
        error=_error(outcome, lang),
        place=bench.submission.place(*outcome.place) if outcome.place else None,
        source=bench.submission.line(*outcome.place) if outcome.place else "",
        printed=outcome.printed,
    )


def unpassed(setup: Setup) -> list[str]:
    """What the expected value rests on, although the function has no parameter for it."""
    had = setup.binding.roles | set(map(beside, setup.binding.shapes.values()))
    return [name for name in setup.rules.parameters if name in setup.rules.core - had]


def _label(setup: Setup, output: str) -> str:
    """As in `w (theta1)`, where the student has a name of their own for the start that it comes from."""
    starts = starts_of(setup.rules, setup.spellings) if setup.rules.steps else []
    roles = [role for role in starts if output in meanings(role, tuple(setup.rules.returns), setup.spellings)]
    theirs = [each.name for each, role in setup.binding.slots if role in roles and output not in words(each.name)]
    return f"{output} ({theirs[0]})" if theirs and theirs[0] not in setup.rules.returns else output


def _is_array(value: object) -> bool:
    return isinstance(value, np.ndarray)


def _fault(outcome: Outcome) -> tuple[str, str, bool]:
    return outcome.status, outcome.kind if outcome.status == "raised" else "", bool(outcome.changed)


def _main_outputs_differ(shown: Attempt, index: int, outputs: Outputs) -> bool:
    rules, case = shown.setup.rules, shown.cases[index]
    forms = {name: 0 for name in compared(case, case.expected) if name not in rules.details}
    return bool(shown.outcomes[index].changed) or not follows(rules, case, compared(case, outputs), forms)


def _error(outcome: Outcome, lang: str) -> str:
    if outcome.status == "raised":
        return f"{outcome.kind}: {outcome.message}".removesuffix(": ")
    return "" if outcome.status == "returned" else say(f"short-{outcome.status}", lang)


def written(value: object, lang: str) -> str:
    """As a student would write it on paper."""
    if value is None:
        return say("nothing", lang)
    if not isinstance(value, np.ndarray | float):
        return repr(value)
    array = np.asarray(value)
    if array.size > MAX_SHOWN:
        return say("large-array", lang, shape=array.shape)
    return (
        f"{array.item() + 0:.6g}"
        if not array.ndim
        else f"[{', '.join(written(np.asarray(row), lang) for row in array)}]"
    )


def _call(bench: Bench, setup: Setup, case: Case, changed: list[str]) -> str:
    before, after, values = [], [], []
    for parameter, source, by_keyword in setup.binding.passed():
        if isinstance(source, str) and source in setup.rules.callbacks:
            text = bench.callback(setup, source)[1]
        elif isinstance(value := argument(setup, case, source), np.ndarray):
            makers = {np.matrix: "np.matrix", Frame: "pd.DataFrame" if value.ndim > 1 else "pd.Series"}
            text = f"{makers.get(type(value), 'np.array')}({value.tolist()})"
            text = text.replace("inf", "np.inf").replace("nan", "np.nan")
        else:
            text = repr(value.item() if isinstance(value, np.generic) else value)
        if parameter.name in changed:
            before.append(f"my_{parameter.name} = {text}")
            after.append(f"print({(text := f'my_{parameter.name}')})")
        values.append(f"{parameter.name}={text}" if by_keyword else text)
    calls = ", ".join(f"{name}({', '.join(values)})" for name in setup.definition.name.split(", "))
    return "\n".join([*before, *[f"print({calls})"] * (1 + setup.twice), *after])


def plot(picture: Picture, attempt: Attempt, reading: Reading, lang: str) -> Plot | None:
    """None where the student's outputs give nothing worth drawing."""
    series = list(picture.backdrop)
    for style, outputs in (
        ("expected", [case.expected for case in attempt.cases]),
        ("yours", attempt.outputs(reading)),
    ):
        outputs = [got | compared(case, got) for case, got in zip(attempt.cases, outputs, strict=True)]
        y = _along(picture.y, outputs)
        x = _along(picture.x, outputs) if picture.x is not None else [float(count + 1) for count in range(len(y))]
        if not y or len(x) != len(y) or len(y) > 500 or not np.isfinite([x, y]).all():
            return None
        series.append(Series(style, x, y, picture.joined, picture.dots))  # type: ignore[arg-type]
    if _alike(series[-2].x, series[-1].x) and _alike(series[-2].y, series[-1].y):
        return None
    return Plot(pick(picture.title, lang), pick(picture.x_label, lang), pick(picture.y_label, lang), series)


def _alike(right: list[float], yours: list[float]) -> bool:
    """Too close for the eye, so that a picture would suggest that nothing is wrong."""
    near = 0.015 * (max(right) - min(right))
    return len(right) == len(yours) and all(abs(one - other) <= near for one, other in zip(right, yours, strict=True))


def _along(axis: Axis, outputs: list[Outputs]) -> list[float]:
    if not isinstance(axis, str):
        return list(axis or ())
    name, column = axis.removesuffix("]").partition("[")[::2]
    values: list[float] = []
    for each in outputs:
        if not isinstance(array := each.get(name), np.ndarray):
            return []
        if column:
            array = np.atleast_1d(array.squeeze())[..., int(column) : int(column) + 1]
        values += [float(f"{value:.4g}") for value in array.ravel()[:501].tolist()]
    return values

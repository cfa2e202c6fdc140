"""Says what can be seen in wrong outputs that no known mistake explains. Only public cases come here."""

import hashlib
from collections.abc import Iterator

import numpy as np

from grader.course.key import Case, Numbers, Outputs, Rules
from grader.judge.attempt import Attempt
from grader.judge.compare import Reading, agree, right_forms
from grader.words import pick, say

Run = list[tuple[Case, Outputs]]


def observe(attempt: Attempt, reading: Reading, lang: str) -> list[str]:
    rules = attempt.setup.rules
    verdicts = [(case, right) for case, right in zip(attempt.cases, attempt.right(reading), strict=True)]
    found = []
    passed = [case for index, (case, right) in enumerate(verdicts) if right and not attempt.excused(index)]
    failed = [case for case, right in verdicts if not right]
    if passed and failed:
        fewer, key = (passed, "right-only") if len(passed) <= len(failed) else (failed, "wrong-only")
        found.append(say(key, lang, checks="; ".join(pick(case.title, lang) for case in fewer)))
    outputs = attempt.outputs(reading)
    run = [
        (case, got)
        for (case, right), got, outcome in zip(verdicts, outputs, attempt.outcomes, strict=True)
        if not right and outcome.status == "returned"
    ]
    waived = attempt.waived(reading)
    asked = [name for name in rules.returns if name not in waived]
    wrong = {name: [pair for pair in run if _differs(rules, *pair, name)] for name in asked}
    for name, pairs in wrong.items():
        if pairs:
            found.extend(_about(rules, name, pairs, lang))
        elif run and name in run[0][0].expected and any(wrong.values()) and len(run) == len(failed):
            found.append(say("output-right", lang, name=name))
    return found


def fingerprint(attempt: Attempt, reading: Reading) -> str:
    """Of the main outputs, to four digits. Empty if it returned nothing to compare."""
    rules = attempt.setup.rules
    values = [
        [
            value if isinstance(value, str) else [f"{each + 0:.4g}" for each in value.ravel()[:200].tolist()]
            for value in main
        ]
        for case, outputs in zip(attempt.cases, attempt.outputs(reading), strict=True)
        if not case.may_raise and (main := [value for name, value in outputs.items() if name not in rules.details])
    ]
    return hashlib.sha256(repr([rules.name, values]).encode()).hexdigest()[:6] if values else ""


def first_wrong_step(steps: Attempt, reading: Reading, lang: str) -> list[str]:
    rules = steps.setup.rules
    names = [name for name in rules.returns if name not in rules.details]
    for count, (case, got) in enumerate(zip(steps.cases, steps.outputs(reading), strict=True), 1):
        if any(name not in got for name in names):
            break
        if wrong := [name for name in names if _differs(rules, case, got, name)]:
            return [say("first-step" if count == 1 else "later-step", lang, step=count, names="`, `".join(wrong))]
    return []


def _differs(rules: Rules, case: Case, got: Outputs, name: str) -> bool:
    answers = [case.answer(form) or {} for form in right_forms(rules)]
    return name in case.expected and not any(
        agree(rules, case, name, got.get(name), each.get(name)) for each in answers
    )


def _about(rules: Rules, name: str, run: Run, lang: str) -> Iterator[str]:
    pairs = [(got.get(name), case.expected[name]) for case, got in run]
    arrays = [(got, wanted) for got, wanted in pairs if isinstance(got, np.ndarray) and isinstance(wanted, np.ndarray)]
    misshapen = [(got, wanted) for got, wanted in arrays if got.squeeze().shape != wanted.squeeze().shape]
    if any(type(got) is not type(wanted) for got, wanted in pairs):
        yield say("output-absent", lang, name=name)
    elif misshapen:
        yield say("output-shape", lang, name=name, got=misshapen[0][0].shape, wanted=misshapen[0][1].shape)
    elif not all(np.isfinite(got).all() for got, _ in arrays):
        yield say("output-not-finite", lang, name=name)
    elif not arrays:
        yield say("output-differs", lang, name=name)
    else:
        flat = [(got.ravel(), wanted.ravel()) for got, wanted in arrays]
        key, values = _pattern(rules, flat)
        yield say(key, lang, name=name, **values)


def _pattern(rules: Rules, pairs: list[tuple[Numbers, Numbers]]) -> tuple[str, dict[str, object]]:
    got, wanted = (np.concatenate(each) for each in zip(*pairs, strict=True))
    if got.size > 2:
        if np.ptp(got) == 0:
            return "output-constant", {"value": f"{got[0]:.6g}"}
        factor = np.median(got / wanted)
        if abs(factor - 1) > 1e-3 and np.allclose(got, wanted * factor, rtol=1e-4, atol=0):
            return "output-factor", {"factor": f"{factor:.4g}"}
        if np.allclose(got - wanted, offset := np.median(got - wanted), rtol=1e-4, atol=0):
            return "output-offset", {"offset": f"{offset:+.6g}"}
        for digits in range(7):
            if np.allclose(got, wanted.round(digits), rtol=1e-12, atol=0):
                return "output-rounded", {"digits": digits}
    first, target = pairs[0]
    apart = np.flatnonzero(abs(first - target) > rules.tolerance * abs(target).max())
    if 0 < len(apart) < first.size:
        return "output-entries", {"count": len(apart), "size": first.size, "index": apart[0]}
    return "output-differs", {}

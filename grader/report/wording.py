"""Sentences about a result that the page and the terminal share."""

from grader.result import ExerciseResult, Place, Result
from grader.words import say


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def where(place: Place, result: Result) -> str:
    text = say("cell-line" if place.cell else "line", result.lang, cell=place.cell, line=place.line)
    return f"{place.file}, {text}" if len(result.files) > 1 else text


def headline(exercise: ExerciseResult, lang: str) -> str:
    """The one thing to know about an exercise that does not pass."""
    if exercise.findings:
        return ("；" if lang == "zh" else ". ").join(finding.title for finding in exercise.findings)
    if exercise.status == "error" and exercise.proof and exercise.proof.error:
        return exercise.proof.error[:160]
    return status(exercise, lang)


def status(exercise: ExerciseResult, lang: str) -> str:
    return say("status-waiting" if exercise.waiting else f"status-{exercise.status}", lang)


def summary(result: Result) -> str:
    passed = sum(exercise.status == "passed" for exercise in result.exercises)
    key = "all-pass" if passed == len(result.exercises) else "passed-count"
    names = "`, `".join(each.function or "" for each in result.others if each.status != "passed")
    if names:
        key = "others-fail"
    elif key == "all-pass" and result.unchecked:
        key, names = "checked-pass", "`, `".join(result.unchecked)
    return say(key, result.lang, passed=passed, count=len(result.exercises), names=names)


def points(exercise: ExerciseResult, lang: str) -> str:
    if exercise.automatic is not None:
        return say("by-hand", lang, score=number(exercise.automatic))
    if exercise.status == "passed":
        return say("points-full", lang, points=number(exercise.max_score))
    if not exercise.score:
        return say("points-none", lang)
    factors = [number(exercise.max_score), *(f"{number(100 * each.credit)}%" for each in exercise.findings)]
    return say("points-share", lang, sum=f"{' × '.join(factors)} = {number(exercise.score)}")

"""A learner's own function need not return a history or statistics, but what it does return must be right."""

import pytest

from tests.judge.snippets import LINE, D, Z
from tests.kit import changed, faults

RECORDING = """
def gradient_descent(X, y, theta, alpha, iters):
    J_history = []
    for i in range(iters):
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
        J = np.mean((X @ theta - y) ** 2) / 2
        J_history.append(J)
    return theta, J_history
"""
ENTRY = "        J_history.append(J)"


@pytest.mark.parametrize("name", ["J_history", "trace"])
@pytest.mark.parametrize("entry", [ENTRY[4:], f"{ENTRY}\n{ENTRY}"], ids=["after the loop", "twice"])
def test_a_history_without_one_entry_for_each_step_is_wrong(check, name, entry):
    assert faults(check(changed(ENTRY, entry, RECORDING).replace("J_history", name))) == {D: "wrong-history"}


@pytest.mark.parametrize(
    ("start", "entry"),
    [("[7.0]", ""), ("[]", f"    if i % 500 == 0:\n{ENTRY}")],
    ids=["never", "seldom, after the loop"],
)
def test_a_history_that_does_not_grow_is_wrong(check, start, entry):
    assert faults(check(changed(ENTRY, entry, changed("[]", start, RECORDING)))) == {D: "wrong-history"}


@pytest.mark.parametrize("condition", ["i % 100 == 0", "i % 100 == 99", "i == iters - 1"])
def test_a_history_of_some_steps_is_the_learners_choice(check, condition):
    assert faults(check(changed(ENTRY, f"        if {condition}:\n    {ENTRY}", RECORDING))) == {}


@pytest.mark.parametrize(
    "entry",
    [f"        if i % 10: continue\n{ENTRY}", f"{ENTRY}\n    J_history = J_history[::10]", "    J_history = [J]"],
    ids=["skipped", "thinned", "only the end"],
)
def test_a_history_may_be_kept_short_in_other_ways(check, entry):
    assert faults(check(changed(ENTRY, entry, RECORDING))) == {}


@pytest.mark.parametrize(("sign", "found"), [("-", {}), ("+", {D: "flipped-sign"})])
def test_a_record_for_each_step_is_a_path(check, sign, found):
    code = changed("append(J)\n    return theta, ", "append((theta, J))\n    return ", RECORDING)
    assert faults(check(changed("theta - alpha", f"theta {sign} alpha", code))) == found


def test_a_history_that_is_written_once_is_named_beside_another_mistake(check):
    code = changed(ENTRY, "    J_history[i] = J", changed("[]", "np.zeros(iters)", RECORDING))
    assert faults(check(changed("range(", "range(1, ", code))) == {D: "wrong-history+wrong-iteration-count"}


def test_three_paths_may_come_in_any_order(check):
    code = changed(
        "    return w, b", "        p[_], q[_], r[_] = np.mean(errors ** 2) / 2, w, b\n    return p, q, r", LINE
    )
    assert faults(check(code.format("descent(x, y, w, b, alpha, iters)", "p, q, r = np.zeros((3, iters))"))) == {}


@pytest.mark.parametrize(("name", "found"), [("sigma", {Z: "wrong-statistics"}), ("variance", {})])
def test_a_statistic_must_be_what_its_name_says(check, name, found):
    code = f"def normalize(X):\n    mu, {name} = X.mean(0), X.var(0)\n    return (X - mu) / X.std(0), mu, {name}"
    assert faults(check(code)) == found

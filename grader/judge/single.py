"""Beside a vector of parameters, a learner's own function may take a single feature, flat or as a column."""

import re

import numpy as np

from grader.judge.bench import Bench
from grader.judge.called import passed
from grader.judge.freedoms import Loose
from grader.judge.setup import Setup
from grader.judge.shapes import ONES

SECOND_ENTRY = re.compile(r"(?<!shape)\[1\]")
SPELLED_OUT = re.compile(r"c_\[|\[\[|\[:,")
"""A table that is only loaded may hold one column, and is then flat."""


def with_one_x(bench: Bench, setups: list[Setup], loose: Loose) -> list[Setup]:
    """Those for a flat x go if the file passes tables. Otherwise they may come again, with x as a column."""
    first, data = setups[0], setups[0].rules.parameters[0]
    sets = {index for index, (_, cases) in enumerate(loose) if np.ndim(cases[0].given.get(data, 0)) == 1}
    if not sets or first.rules.axes[data] != 2:
        return setups
    calls = passed(bench.submission.calls.reached(first.definition.name), first.binding)
    values = [call[data] for call in calls if data in call]
    if values and all(each.layout == "table" and SPELLED_OUT.search(each.text) for each in values):
        return [each for each in setups if each.loose not in sets] or setups
    layouts, source = {each.layout for each in values}, bench.source(first)
    # One that adds ones takes a table, and so has to take any. Where its file adds them, that is what it gets.
    with_ones = ONES.search(source if "column" in layouts else bench.submission.text)
    if with_ones or "flat" in layouts or not SECOND_ENTRY.search(source):
        return setups
    flat = [each for each in setups if each.loose in sets and data not in each.binding.shapes]
    return setups + [each.shaped(each.binding.shapes | {data: "column"}) for each in flat]

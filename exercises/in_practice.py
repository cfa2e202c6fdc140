"""The `in-practice` assignment: learning rates, curves that become lines, and speed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from exercises import data, mistakes, spellings
from exercises import many_features as core
from exercises.mistakes import known
from exercises.theta import same
from grader import Arguments, Exercise, Restated, Shapes, Sign
from reference import in_practice as solution
from reference.many_features import with_ones
from reference.mistakes import practice as wrong
from reference.theta import unchanged

if TYPE_CHECKING:
    from numpy.random import Generator

gradient = Restated(core.gradient, solution.compute_gradient, same, unchanged, points=20)
gradient.mistake(known["python-loop"], wrong.loop_over_examples, wrong.loop_over_features, by=Sign("python-loop"))


@gradient.check
def much_data(rng: Generator) -> Arguments:
    """many examples and features
    zh: 很多样本和特征"""
    return data.model(rng, data.features(rng, 70, [1.0] * 40))


curves = Exercise(
    solution.judge_learning_rate, points=15, returns=["verdict"], shapes=[Shapes({"J_history": "list"}, "nothing")]
)
STEPS = np.arange(40)


def falling(rng: Generator) -> np.ndarray:
    return rng.uniform(50, 500) * (0.004 + rng.uniform(0.68, 0.72) ** STEPS)


@curves.check
def quick_fall(rng: Generator) -> Arguments:
    """a quick fall
    zh: 迅速下降"""
    return {"J_history": falling(rng)}


@curves.check
def slow_fall(rng: Generator) -> Arguments:
    """a slow fall
    zh: 缓慢下降"""
    return {"J_history": rng.uniform(50, 500) * rng.uniform(0.9982, 0.9986) ** STEPS}


@curves.check
def growth(rng: Generator) -> Arguments:
    """a growing cost
    zh: 不断增长"""
    return {"J_history": rng.uniform(50, 500) * rng.uniform(1.2, 1.6) ** STEPS}


@curves.check
def bouncing(rng: Generator) -> Arguments:
    """a cost that bounces on its way down
    zh: 上下起伏地下降"""
    return {"J_history": rng.uniform(50, 500) * 0.92**STEPS * (1.5 + (-1) ** STEPS)}


@curves.check
def late_rise(rng: Generator) -> Arguments:
    """a rise in the last step
    zh: 最后一步上升"""
    costs = falling(rng)
    return {"J_history": np.append(costs[:-1], 0.3 * costs[0])}


@curves.check
def early_rise(rng: Generator) -> Arguments:
    """a rise in the first step
    zh: 第一步上升"""
    costs = falling(rng)
    return {"J_history": np.append(0.5 * costs[0], costs[:-1])}


@curves.check
def steep_first_step(rng: Generator) -> Arguments:
    """a fall that is nearly all in the first step
    zh: 几乎全部下降都发生在第一步"""
    return {"J_history": rng.uniform(50, 500) * (0.02 * 0.99**STEPS + 0.002**STEPS)}


@curves.check
def sudden_nan(rng: Generator) -> Arguments:
    """a cost that turns into NaN at once
    zh: 代价一下子变成 NaN"""
    return {"J_history": np.append(rng.uniform(1, 9) * 1e200, np.full(39, np.nan))}


@curves.check
def overflow(rng: Generator) -> Arguments:
    """a cost that overflows
    zh: 溢出"""
    return {"J_history": np.r_[rng.uniform(50, 500) * 1e30 ** STEPS[:10], np.inf, np.inf, np.full(28, np.nan)]}


@curves.check
def small_quick_fall(rng: Generator) -> Arguments:
    """a quick fall of a small cost
    zh: 很小的代价迅速下降"""
    return {"J_history": falling(rng) / 1000}


rates = Exercise(solution.choose_learning_rate, points=20, returns=["rate"], builds_on=[gradient])


def steep(rng: Generator, steepness: float, shape: tuple[int, int], steps: int) -> Arguments:
    """Data whose cost has that curvature in its steepest direction. A rate is stable below 2 / steepness."""
    m, n = shape
    X = data.features(rng, m, [1, 0.4, 0.6][:n])
    for _ in range(25):
        X *= np.sqrt(steepness / np.linalg.norm(with_ones(X), 2) ** 2 * m)
    y = X @ [2, -5, 3][:n] / np.sqrt(steepness) + rng.uniform(20, 30) + rng.normal(size=m)
    return {"X": X, "y": y, "num_iters": steps}


@rates.check
def moderate_features(rng: Generator) -> Arguments:
    """features of moderate size
    zh: 大小适中的特征"""
    return steep(rng, 12.5, (7, 2), 12)


@rates.check
def small_features(rng: Generator) -> Arguments:
    """small features
    zh: 较小的特征"""
    return steep(rng, 2.5, (6, 3), 10)


@rates.check
def large_features(rng: Generator) -> Arguments:
    """large features, on which some rates overflow
    zh: 较大的特征（某些学习率会溢出）"""
    return steep(rng, 420, (5, 2), 130)


@rates.check
def huge_features(rng: Generator) -> Arguments:
    """very large features
    zh: 很大的特征"""
    return steep(rng, 1250, (8, 1), 10)


@rates.check
def few_steps(rng: Generator) -> Arguments:
    """a few steps near the limit of stability
    zh: 接近稳定极限时走很少几步"""
    return steep(rng, 64, (9, 2), 2)


@rates.check
def many_steps(rng: Generator) -> Arguments:
    """many steps near the limit of stability
    zh: 接近稳定极限时走很多步"""
    return steep(rng, 60, (6, 1), 40)


@rates.check
def along_the_valley(rng: Generator) -> Arguments:
    """a start on the valley's floor
    zh: 从谷底出发"""
    A = with_ones(data.features(rng, 10, [3]))
    return {"X": A[:, 1:], "y": A @ np.linalg.eigh(A.T @ A)[1][:, 0], "num_iters": 2}


powers = Exercise(solution.polynomial_features, points=10, returns=["features"], names="poly_features")
logarithm = Exercise(solution.fit_logarithmic, points=15, returns=["a", "c"], names="fit_log", any_order=False)
exponential = Exercise(
    solution.fit_exponential, points=15, returns=["a", "k"], names="fit_exp", any_order=False, builds_on=[logarithm]
)


def curve(rng: Generator, m: int, widest: float, degree: int) -> Arguments:
    x = rng.permutation(np.linspace(0.15, 1, m) * widest * rng.uniform(0.9, 1.1, m))
    y = rng.uniform(20, 40) * np.exp(x / widest * rng.uniform(1.5, 2.5) + rng.uniform(-0.2, 0.2, m))
    return {"x": x, "y": y, "degree": degree}


def short_range(rng: Generator) -> Arguments:
    """a short range
    zh: 较小的范围"""
    return curve(rng, 9, 3, 3)


def long_range(rng: Generator) -> Arguments:
    """a falling curve over a long range
    zh: 较大范围内的下降曲线"""
    values = curve(rng, 12, 40, 2)
    return values | {"y": 3000 / values["y"]}


def few_points(rng: Generator) -> Arguments:
    """few points
    zh: 很少的点"""
    return curve(rng, 4, 2, 5)


def whole_numbers(rng: Generator) -> Arguments:
    """whole numbers
    zh: 整数数据"""
    values = curve(rng, 7, 20, 4)
    return values | {name: values[name].round().astype(np.int64) for name in "xy"}


def of_degree(degree: int, m: int, widest: float) -> None:
    def check(rng: Generator) -> Arguments:
        return curve(rng, m, widest, degree)

    check.__name__, check.__doc__ = f"degree_{degree}", f"degree {degree}\nzh: {degree} 次"
    powers.check(check)


for sizes in ((3, 9, 3), (2, 12, 40), (5, 4, 2)):
    of_degree(*sizes)
for check in (short_range, long_range, few_points):
    logarithm.check(check)
    exponential.check(check)
for exercise in (powers, logarithm, exponential):
    exercise.check(whole_numbers, may_raise=True)

solver = Exercise(solution.choose_solver, points=5, returns=["solver"])


@solver.check
def few_features(rng: Generator) -> Arguments:
    """few features
    zh: 很少的特征"""
    return {"n_features": int(rng.integers(1, 90))}


@solver.check
def at_the_limit(rng: Generator) -> Arguments:
    """exactly 10,000
    zh: 恰好 10,000 个"""
    return {"n_features": 10_000}


@solver.check
def just_above(rng: Generator) -> Arguments:
    """10,001
    zh: 10,001 个"""
    return {"n_features": 10_001}


@solver.check
def just_below(rng: Generator) -> Arguments:
    """a little under 10,000
    zh: 略少于 10,000 个"""
    return {"n_features": int(rng.integers(9_000, 9_900))}


@solver.check
def very_many(rng: Generator) -> Arguments:
    """very many features
    zh: 非常多的特征"""
    return {"n_features": int(rng.integers(200_000, 900_000))}


for history in ([100, 20, 10, 9], [100, 99, 98, 97], [100, 150, 400], [100, 20, 60, 10], [100, np.inf, np.nan]):
    curves.example(J_history=history)
for history in ([100, np.nan], [50, 100, 10], [100, 10, 20]):
    curves.example(J_history=history)
rates.example(X=[[1], [2]], y=[2, 4], num_iters=1)
rates.example(X=[[1], [3]], y=[2, 4], num_iters=1)
rates.example(X=[[10], [30]], y=[2, 4], num_iters=130)
powers.example(x=[2, 3, 5], degree=2)
powers.example(x=[2, 0.5], degree=3)
logarithm.example(x=[1, np.exp(1)], y=[1, 4])
exponential.example(x=[1, 2], y=[6, 18])
for count in (3, 10_000, 10_001):
    solver.example(n_features=count)

curves.mistake(known["rates-swapped"], wrong.labels_swapped)
curves.mistake(known["misses-overflow"], wrong.blind_to_nan)
curves.mistake(known["misses-slow-fall"], wrong.never_too_small)
curves.mistake(known["misses-bouncing"], wrong.ends_only, wrong.skips_first_step, wrong.skips_last_step)
curves.mistake(known["misses-bouncing"], wrong.last_against_lowest, wrong.highest_against_first)
rates.mistake(known["overflow-wins"], wrong.nan_wins)
rates.mistake(known["wrong-iteration-count"], by=Sign("constant", "num_iters"))
rates.mistake(known["start-not-reset"], wrong.from_the_last_stop)
rates.mistake(known["returns-index"], wrong.the_index)
rates.mistake(known["returns-cost"], wrong.the_cost_itself, wrong.the_squared_error)
powers.mistake(known["wrong-powers"], wrong.from_power_zero, wrong.with_power_zero, wrong.one_power_short)
powers.mistake(known["wrong-powers"], wrong.highest_first, wrong.multiples, wrong.down_to_power_zero)
powers.mistake(known["wrong-powers"], wrong.last_column_left_at_zero, wrong.highest_throughout)
powers.mistake(known["transposed"], wrong.powers_in_rows)
logarithm.mistake(known["coefficients-swapped"], wrong.c_then_a)
logarithm.mistake(known["wrong-log-base"], wrong.base_ten, wrong.base_two)
logarithm.mistake(known["wrong-substitution"], wrong.straight_line, wrong.log_of_y, wrong.log_of_both)
exponential.mistake(known["coefficients-swapped"], wrong.slope_taken_for_log_a, wrong.k_then_a)
exponential.mistake(known["log-not-undone"], wrong.log_a_for_a)
exponential.mistake(
    known["wrong-log-base"], wrong.exponent_in_base_ten, wrong.both_in_base_ten, wrong.undone_in_base_ten
)
exponential.mistake(known["wrong-substitution"], wrong.log_of_x_too, wrong.line_for_the_curve)
solver.mistake(known["boundary-excluded"], wrong.strictly_below)
solver.mistake(known["solvers-swapped"], wrong.solvers_swapped)
for exercise in (powers, logarithm, exponential):
    mistakes.of_any_function(exercise)
for exercise in (curves, rates, solver):
    # With so few possible answers, a bolder edit could make a function pass by luck.
    exercise.mistake(known["uses-global"], by=Sign("global"))
    exercise.mistake(known["mutable-default"], by=Sign("kept-default"))
    exercise.mistake(known["returns-in-loop"], by=Sign("early-return"))
    exercise.mistake(known["mutates-input"], by=Sign("changes-argument"))
    exercise.mistake(known["returns-nothing"], by=Sign("returns-none"))

assignment = spellings.assignment(
    "in-practice",
    "Linear regression in practice",
    "线性回归实践",
    [gradient, curves, rates, powers, logarithm, exponential, solver],
    ["k slope_k rate_k exponent"],
    # A gradient may loop, unless its neighbours show that it belongs here.
    hints={r"(?si)\A(?!.*def \w*(rate|poly|log|exp|solver))": -9},
)

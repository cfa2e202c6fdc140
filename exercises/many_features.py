"""The `many-features` assignment. Its exercises, checks and tiny cases are the core of the other assignments too."""

from collections.abc import Callable
from typing import Any

import numpy as np

from exercises import data, mistakes, pictures, scaled, slopes, spellings
from grader import Arguments, Exercise, Shapes
from reference import many_features as solution
from reference import variants
from reference.mistakes.descent import first_step_from_zeros, one_step_short, slope_at_first_b

LIKE_NO_BIAS = [slope_at_first_b]
"""From zeros, a gradient that is taken at the first b is one that leaves b out."""
LIKE_A_MOVE = [first_step_from_zeros, one_step_short]
"""A single step without the start may be meant as the amount by which to move. One that barely moves has no count."""


def one_step(values: Arguments) -> Arguments:
    return values | {"num_iters": 1}


def one_column(values: Arguments) -> Arguments:
    return values | {"X": values["X"][:, :1]}


def take_predictions(cost: Exercise, gradient: Exercise, parameters: str, model: Callable[[Arguments], Any]) -> None:
    """A model of zeros makes the same errors, once the predictions are taken off the targets."""
    for exercise, replaced in ((cost, parameters), (gradient, parameters.partition(" ")[2])):
        exercise.stand_in(
            "predictions", replaced, model, lambda values: values | {"y": values["y"] - values["predictions"]}
        )


def choose_own_start(descent: Exercise, data: str, starts: str) -> None:
    """It may take no start. It may z-score the data too, and then finds the parameters for that."""

    def z_scored(values: Arguments) -> Arguments:
        X = values[data]
        spread = X.std(axis=0)
        return values | {data: np.where(spread > 0, (X - X.mean(axis=0)) / np.where(spread > 0, spread, 1), X)}

    def from_zeros(values: Arguments) -> Arguments:
        return values | {name: 0.0 * values[name] for name in starts.split()}

    descent.loosely(z_scored, lambda values: {data: values[data]})
    descent.loosely(from_zeros, lacking=starts, without=LIKE_NO_BIAS)
    descent.loosely(
        lambda values: z_scored(from_zeros(values)), lambda values: {data: values[data]}, starts, without=LIKE_NO_BIAS
    )


def other_shapes(w: str) -> list[Shapes]:
    return [
        Shapes({"y": "column", w: "column"}),
        Shapes({"y": "column"}),
        Shapes({"X": "list", "y": "list", w: "list"}),
        Shapes({"y": "frame", "X": "frame"}),
        Shapes({"X": "beside y"}),
        Shapes({"y": "row", w: "row", "X": "transposed"}),
        Shapes({"y": "row", w: "column", "X": "transposed"}),
    ]


predict = Exercise(solution.predict, points=10, returns=["predictions"], names=spellings.PREDICT)
cost = Exercise(
    solution.compute_cost,
    points=15,
    returns=["cost"],
    names=spellings.COST,
    resembles=spellings.LIKE_COST,
    shapes=other_shapes("w"),
    callbacks={"model_function": predict},
)
gradient = Exercise(
    solution.compute_gradient,
    points=20,
    returns=["dj_dw", "dj_db"],
    names=spellings.GRADIENT,
    shapes=other_shapes("w"),
    callbacks={"model_function": predict},
)
descent = Exercise(
    solution.gradient_descent,
    points=20,
    returns=["w", "b", "J_history"],
    details=["J_history"],
    names=spellings.DESCENT,
    resembles=spellings.LIKE_STEP,
    callbacks={"model_function": predict, "cost_function": cost, "gradient_function": gradient},
    steps="num_iters",
    shapes=other_shapes("w_in"),
)
zscore = Exercise(
    solution.zscore_normalize_features,
    points=10,
    returns=["X_norm", "mu", "sigma"],
    details=["mu", "sigma"],
    names=spellings.ZSCORE,
    builds_on=[scaled.scale],
    resembles=spellings.LIKE_ZSCORE,
    unlike=spellings.OTHER_SCALING,
    shapes=[Shapes({"X": "frame"}), Shapes({"X": "with-ones"}), Shapes({"X": "transposed"})],
)
normal = Exercise(
    solution.normal_equation,
    points=10,
    returns=["w", "b"],
    names=spellings.NORMAL,
    builds_on=[predict],
    resembles=spellings.LIKE_NORMAL,
    up_to=lambda arguments: np.roll(solution.with_ones(arguments["X"]), -1, axis=1),
    shapes=[Shapes({"X": "with-ones"})],
)
prediction = Exercise(
    solution.fit_and_predict,
    points=15,
    returns=["predictions"],
    names=spellings.PREDICTION,
    builds_on=[predict, cost, gradient, descent, zscore],
)

for exercise in (predict, cost, gradient, zscore, normal):
    for check in (data.several_features, data.one_feature, data.mixed_scales, data.small_errors):
        exercise.check(check)
    exercise.check(data.integers, may_raise=True)
normal.check(data.singular)
for check in (
    data.three_steps,
    data.descent_on_one_feature,
    data.descent_on_mixed_scales,
    data.descent_on_two_features,
):
    descent.check(check)
descent.check(data.descent_on_integers, may_raise=True)
for check in (data.several_new_rows, data.one_new_row, data.forecast_on_one_feature):
    prediction.check(check)
prediction.check(data.forecast_on_integers, may_raise=True)

for exercise in (predict, cost, gradient):
    exercise.example(X=[[1], [2], [3]], y=[4, 3, 5], w=[2], b=1.0)
    exercise.example(X=[[1, 2], [2, 1], [3, 3]], y=[3, 7, 6], w=[1, 2], b=1.0)
    exercise.example(X=[[1, 2, 0], [2, 1, 3]], y=[3, 7], w=[1, 2, 0.5], b=1.0)
    exercise.example(X=np.array([[1], [2]]), y=np.array([1, 3]), w=[0.25], b=0.5)
    exercise.example(X=[[1], [2]], y=[1, 3], w=[1], b=0.5)
descent.example(X=[[1], [2]], y=[3, 5], w_in=[0], b_in=0.0, alpha=0.1, num_iters=1)
descent.example(X=[[1], [2]], y=[3, 5], w_in=[1], b_in=1.0, alpha=0.2, num_iters=2)
descent.example(X=[[1, 2], [2, 1], [1, 1]], y=[3, 6, 3], w_in=[0, 0], b_in=0.0, alpha=0.1, num_iters=1)
descent.example(X=[[1, 2, 0], [2, 1, 1]], y=[3, 5], w_in=[1, 0, 1], b_in=1.0, alpha=0.1, num_iters=2)
descent.example(X=np.array([[1], [2]]), y=np.array([3, 5]), w_in=[0.5], b_in=0.5, alpha=0.1, num_iters=1)
descent.example(X=[[1], [2]], y=[2.5, 4], w_in=[0], b_in=0.0, alpha=0.1, num_iters=1)
zscore.example(X=[[1], [5]], rtn_ms=True)
zscore.example(X=[[1, 10, 3], [5, 30, 9]], rtn_ms=True)
zscore.example(X=[[1], [5]])
zscore.example(X=np.array([[0], [0], [0], [0], [5]]), rtn_ms=True)
normal.example(X=[[1], [2], [3]], y=[5, 7, 9])
normal.example(X=[[1, 0], [2, 0], [3, 0]], y=[5, 7, 9])
normal.example(X=[[0, 0], [1, 0], [0, 1], [1, 1]], y=[1, 3, 4, 6])
normal.example(X=np.array([[0], [2], [4]]), y=np.array([1, 2, 3]))
prediction.example(X_train=[[1], [5]], y_train=[2, 6], X_new=[[5], [7]], alpha=0.5, num_iters=1)
prediction.example(X_train=[[1, 0, 2], [5, 10, 8]], y_train=[2, 6], X_new=[[7, 5, 5]], alpha=0.2, num_iters=2)

for exercise, picture in [
    (predict, pictures.line),
    (cost, pictures.parabola),
    (gradient, pictures.slope),
    (descent, pictures.path),
    (descent, pictures.history),
    (zscore, pictures.scaling),
    (normal, pictures.fit),
    (prediction, pictures.forecast),
]:
    exercise.picture(picture)

predict.variant(variants.predict_in_float32, variants.predict_as_list)
cost.variant(variants.cost_in_float32, variants.cost_as_matrix)
gradient.variant(variants.gradient_in_float32, variants.gradient_bias_first)
descent.variant(variants.descent_in_float32)
descent.accept(variants.history_before_each_step, variants.history_with_start)
zscore.variant(variants.zscore_with_epsilon)
normal.variant(variants.normal_by_pseudo_inverse, variants.normal_on_centered_data, variants.normal_in_float32)
prediction.variant(variants.prediction_in_float32)

mistakes.of_model(predict)
mistakes.of_cost(cost)
mistakes.of_gradient(gradient)
mistakes.of_descent(descent)
mistakes.of_zscore(zscore)
mistakes.of_normal_equation(normal)
mistakes.of_prediction(prediction)

take_predictions(cost, gradient, "X w b", lambda values: solution.predict(values["X"], values["w"], values["b"]))
zscore.loosely(one_column, single="X")
predict.loosely(lambda values: values | {"X": values["X"][0]})
choose_own_start(descent, "X", "w_in b_in")
descent.loosely(one_step, lacking="num_iters", without=LIKE_A_MOVE)

slope = slopes.one_slope(gradient, solution.one_slope, solution.as_one_slope, descent)

assignment = spellings.assignment(
    "many-features",
    "Linear regression with many features",
    "多特征线性回归",
    [predict, cost, gradient, descent, zscore, normal, prediction],
    optional=[slope, scaled.scale, scaled.predict],
    ends=r"def \w+\((?!.*\b(b|bias)\b).*\btheta\b",
)

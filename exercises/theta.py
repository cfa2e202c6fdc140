"""The `theta` assignment: the core exercises, with the intercept as the first entry of one vector."""

import numpy as np
from msgspec.structs import replace

from exercises import many_features as core
from exercises import scaled, slopes, spellings
from exercises.mistakes import known
from grader import Arguments, Restated, Shapes
from reference import theta as solution
from reference.many_features import with_ones, zscore_normalize_features
from reference.mistakes import gradient as wrong_gradient
from reference.mistakes import model
from reference.mistakes import with_theta as wrong


def with_theta(values: Arguments) -> Arguments:
    X = with_ones(values["X"]).astype(values["X"].dtype)
    w, b = values.get("w", values.get("w_in")), values.get("b", values.get("b_in"))
    return values | {"X": X} | ({} if w is None else {"theta": np.array([b, *w])})


def same(values: Arguments) -> Arguments:
    return values


def from_zeros(values: Arguments) -> Arguments:
    return values | {"theta": 0 * values["theta"]}


def one_feature(values: Arguments) -> Arguments:
    return values | {"X": values["X"][:, :2], "theta": values["theta"][:2]}


def flat_x(values: Arguments) -> Arguments:
    """Some keep theta = [intercept, slope] beside a flat x."""
    return {"X": values["X"][:, 1]}


def for_predict(shapes: Shapes) -> dict[str, str]:
    """It takes no y, and gives nothing that is laid out as theta is."""
    kept = {name: shape for name, shape in shapes.arguments.items() if name != "y" and "beside" not in shape}
    return {} if "rolled" in kept.values() else kept


# Ports of the 2011 exercises hold y and theta as columns, or everything as np.matrix.
OTHER_SHAPES = [
    Shapes({"X": "matrix", "y": "column matrix", "theta": "row matrix"}),
    Shapes({"X": "matrix", "y": "column matrix", "theta": "column matrix"}),
    Shapes({"X": "matrix", "y": "row matrix", "theta": "row matrix"}),
    Shapes({"X": "matrix", "theta": "column matrix"}),
    Shapes({"X": "no-ones matrix", "y": "column matrix", "theta": "column matrix"}),
    Shapes({"y": "column", "theta": "column"}, "own file"),
    Shapes({"y": "column", "theta": "row"}, "own file"),
    Shapes({"theta": "column"}, "own file"),
    Shapes({"y": "column"}),
    Shapes({"X": "list", "y": "list", "theta": "list"}),
    Shapes({"y": "frame", "X": "frame"}),
    Shapes({"y": "frame", "theta": "column", "X": "frame"}),
    Shapes({"y": "column frame", "theta": "column", "X": "frame"}),
    Shapes({"X": "beside y"}),
    Shapes({"X": "no-ones beside y"}),
    Shapes({"X": "no-ones transposed beside y"}),
    Shapes({"X": "matrix transposed", "y": "row matrix", "theta": "row matrix"}),
    Shapes({"X": "no-ones"}, "own file"),
    Shapes({"X": "no-ones", "theta": "rolled"}, "own file"),
    Shapes({"y": "column", "theta": "column", "X": "no-ones"}, "own file"),
    Shapes({"X": "transposed"}, "own file"),
    Shapes({"X": "no-ones transposed"}),
    Shapes({"theta": "column", "X": "transposed"}, "own file"),
    Shapes({"y": "row", "theta": "column", "X": "transposed"}, "own file"),
    Shapes({"y": "row", "theta": "row", "X": "transposed"}, "own file"),
]

predict = Restated(
    core.predict,
    solution.predict,
    with_theta,
    solution.as_predict,
    without=[model.first_feature_only, model.without_bias, "elementwise-product"],  # It may be meant for one number.
    points=10,
    vague=True,
    shapes=[replace(each, arguments=kept) for each in OTHER_SHAPES if (kept := for_predict(each))],
)
predict.pictures.clear()
predict.loosely(lambda values: values | {"X": values["X"][0]})
predict.loosely(one_feature, given=flat_x)
predict.loosely(
    lambda values: {"X": values["X"][0, :2], "theta": values["theta"][:2]}, lambda values: {"X": values["X"][0, 1]}
)

cost = Restated(
    core.cost,
    solution.compute_cost,
    with_theta,
    solution.as_cost,
    points=20,
    callbacks={"model_function": predict},
    shapes=OTHER_SHAPES,
    without=[model.first_feature_only],
)
gradient = Restated(
    core.gradient,
    solution.compute_gradient,
    with_theta,
    solution.as_gradient,
    without=["bias-per-feature", "bias-subtracted", wrong_gradient.without_bias, model.first_feature_only],
    axes={"dj_dw": "gradient[1]"},
    points=20,
    returns=["gradient"],
    callbacks={"model_function": predict},
    shapes=OTHER_SHAPES,
)
gradient.mistake(known["missing-bias"], wrong.gradient_without_bias)
gradient.mistake(known["same-for-all-features"], wrong.slopes_summed_over_all_columns)
descent = Restated(
    core.descent,
    solution.gradient_descent,
    with_theta,
    solution.as_descent,
    without=["swapped-gradients"],
    axes={"w": "theta[1]", "b": "theta[0]"},
    points=20,
    returns=["theta", "J_history"],
    callbacks={"model_function": predict, "cost_function": cost, "gradient_function": gradient},
    shapes=OTHER_SHAPES,
)
descent.accept(solution.history_before, solution.history_with_start)
descent.loosely(core.one_step, lacking="num_iters", without=core.LIKE_A_MOVE)
core.take_predictions(cost, gradient, "X theta", lambda values: values["X"] @ values["theta"])
for exercise in (cost, gradient, descent):
    exercise.loosely(one_feature, given=flat_x)
core.choose_own_start(descent, "X", "theta")  # After the flat x, which is likelier than data that it z-scores.
descent.loosely(
    lambda values: from_zeros(one_feature(values)), given=flat_x, lacking="theta", without=core.LIKE_NO_BIAS
)
descent.loosely(
    lambda values: core.one_step(one_feature(values)), given=flat_x, lacking="num_iters", without=core.LIKE_A_MOVE
)
slope = slopes.one_slope(gradient, solution.one_slope, solution.as_one_slope, descent)
slope.loosely(lambda values: one_feature(values) | {"j": min(values["j"], 1)}, given=flat_x)
zscore = Restated(
    core.zscore,
    zscore_normalize_features,
    same,
    solution.unchanged,
    pardoned=["sample-std"],
    points=10,
    builds_on=[scaled.scale],
    shapes=core.zscore.shapes,
)
zscore.loosely(core.one_column, single="X")
normal = Restated(
    core.normal,
    solution.normal_equation,
    with_theta,
    solution.as_normal_equation,
    without=["no-intercept", "intercept-misplaced"],
    points=15,
    returns=["theta"],
    up_to=lambda arguments: arguments["X"],
    shapes=[
        Shapes({"X": "matrix", "y": "column matrix"}),
        Shapes({"y": "row matrix", "X": "matrix"}),
        Shapes({"y": "column"}, "own file"),
        Shapes({"y": "frame", "X": "frame"}),
        Shapes({"X": "no-ones"}, "own file"),
        Shapes({"X": "no-ones", "theta": "rolled"}, "own file"),
        Shapes({"X": "transposed"}, "own file"),
        Shapes({"y": "list", "X": "no-ones list"}, "own file"),
    ],
)
normal.loosely(lambda values: values | {"X": values["X"][:, :2]}, given=flat_x)
prediction = Restated(
    core.prediction,
    solution.fit_and_predict,
    same,
    solution.unchanged,
    without=["swapped-gradients"],
    pardoned=["sample-std"],
    points=15,
    builds_on=[cost, gradient, descent, zscore],
)

prediction.mistake(known["missing-bias"], wrong.never_adds_ones)

assignment = spellings.assignment(
    "theta",
    "Linear regression with θ",
    "用 θ 表示的线性回归",
    [cost, gradient, descent, zscore, normal, prediction],
    optional=[predict, slope, scaled.scale, scaled.on_theta],
    hints={
        r"def (?i:feature_?normali|normal_?eqn)|def \w+\(.*\btheta\b": 0.3,
        r"return \(?\w+, *(b|bias)\b": -1.5,
        r"(?s)\A(?!def z|.*\ndef ).*(ddof|stdev)": 0.3,  # Nothing says that a lone scaling may not divide by m - 1.
    },
    ends=r"def \w+\(.*\bw(_in)?, *b(_in)?\b",
)

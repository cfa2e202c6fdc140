"""The `one-feature` assignment: the core exercises, with one column and plain numbers."""

import numpy as np

from exercises import many_features as core
from exercises import scaled, spellings
from exercises.mistakes import known
from grader import Arguments, Restated, Shapes, Sign
from reference import one_feature as solution
from reference.many_features import zscore_normalize_features
from reference.mistakes import descent as wrong_descent
from reference.mistakes import model
from reference.shapes import Function
from reference.theta import unchanged


def first_feature(values: Arguments) -> Arguments:
    """The other features' share is taken out of y, so that the errors stay as they were built."""
    X, w = values["X"], values.get("w", values.get("w_in"))
    assert w is not None
    y = values.get("y", np.zeros(len(X)))
    return values | {"x": X[:, 0], "y": (y - X[:, 1:] @ w[1:]).astype(y.dtype), "w": float(w[0]), "w_in": float(w[0])}


def with_a_leading_entry(values: Arguments) -> Arguments:
    """For `b * x[0] + w * x[1]`. With a 1 there, a function that only skips the first example would pass too."""
    return {"x": np.append(2, values["x"]), "b": values["b"] / 2}


OTHER_SHAPES = [
    Shapes({"x": "column", "y": "column"}),
    Shapes({"x": "list", "y": "list"}, "own file"),
    Shapes({"y": "frame", "x": "frame"}),
    Shapes({"y": "column frame", "x": "column frame"}),
    Shapes({"x": "column with-ones"}, "own file"),
    Shapes({"y": "column", "x": "column with-ones"}, "own file"),
    Shapes({"x": "beside y"}),
    Shapes({"x": "column with-ones beside y"}),
    Shapes({"x": "frame beside y"}),
    Shapes({"x": "transposed beside y"}),
]
NEEDS_MANY: list[str | Function] = [
    "same-for-all-features",
    "bias-per-feature",
    "repeated-bias",
    "wrong-size",
    "elementwise-product",
    model.first_feature_only,
]

predict = Restated(core.predict, solution.predict, first_feature, solution.as_predict, without=NEEDS_MANY, points=15)
cost = Restated(
    core.cost,
    solution.compute_cost,
    first_feature,
    solution.as_cost,
    without=NEEDS_MANY,
    points=25,
    callbacks={"model_function": predict},
    shapes=OTHER_SHAPES,
)
gradient = Restated(
    core.gradient,
    solution.compute_gradient,
    first_feature,
    solution.as_gradient,
    without=NEEDS_MANY,
    points=30,
    callbacks={"model_function": predict},
    shapes=OTHER_SHAPES,
)
descent = Restated(
    core.descent,
    solution.gradient_descent,
    first_feature,
    solution.as_descent,
    without=[*NEEDS_MANY, wrong_descent.b_with_first, wrong_descent.b_with_last],
    points=30,
    returns=["w", "b", "J_history", "p_history"],
    details=["J_history", "p_history"],
    callbacks={"model_function": predict, "cost_function": cost, "gradient_function": gradient},
    shapes=OTHER_SHAPES,
)
descent.accept(solution.histories_before_each_step, solution.histories_with_start)
descent.mistake(known["wrong-history"], by=Sign("wrong-detail", "p_history"))
core.choose_own_start(descent, "x", "w_in b_in")
descent.loosely(core.one_step, lacking="num_iters", without=core.LIKE_A_MOVE)
core.take_predictions(cost, gradient, "x w b", lambda values: values["w"] * values["x"] + values["b"])
predict.loosely(lambda values: values | {"x": values["x"][:1].reshape(())[()] * 1.0})
predict.loosely(lambda values: values | {"x": values["x"][:1] * 1.0}, with_a_leading_entry)


def first_column(values: Arguments) -> Arguments:
    return values | {"X": values["X"][:, 0]}


zscore = Restated(
    core.zscore,
    zscore_normalize_features,
    first_column,
    unchanged,
    without=["wrong-axis", "whole-matrix-statistics"],
    pardoned=["sample-std"],
    points=10,
    builds_on=[scaled.scale],
    shapes=[Shapes({"X": "column"}, "nothing"), Shapes({"X": "frame"})],
)
zscore.pictures.clear()

assignment = spellings.assignment(
    "one-feature",
    "Linear regression with one feature",
    "单特征线性回归",
    [predict, cost, gradient, descent],
    optional=[zscore, scaled.scale, scaled.on_one_feature],
    hints={
        r"shape\[1\]|\w, *\w+ *= *\w+\.shape|\b[Xx]\w*(\.T\b|\[[a-z]+(\]\[|, *)[a-z]+\])": -1.5,
        r"len\(([Xx]\w*\[0\]|[wW])\)|\b[Xx]\[:, *[a-z]\]|sum\(.*axis=0": -1,
        r"(?s)\A(?!.*\ndef )def (?i:feature_?normali)": -0.5,
        r"def \w+\((?=.*\b[yY]).*\b(theta|t|th|w|b|beta)_?[01]\b.*\b\1_?[01]\b": 1.5,
        r"(?s)\A(?!.*\btheta\b).*def \w+\((theta|t|th|beta)_?[01], *\1_?[01]\b": 0.5,
        # A numbered pair as the result: that second axis holds one column.
        r"(?s)\A(?>.*?shape\[1\]).*return \(?(theta|t|th|w|b|beta)_?[01], *\1_?[01]\)? *$": 1.5,
        r"\bw *\* *[Xx]\[\w\]": 0.2,
        # A lone function that names an axis is meant for a matrix.
        r"(?s)\A(?!.*\ndef ).*(\baxis\b|(mean|std)\((\w+, *)?[01]\))": -1.5,
    },
    ends=r"shape\[1\]|\w, *\w+ *= *\w+\.shape|\b[Xx]\w* *= *(np\.array\()?\[\s*\[|def .*\btheta\b"
    r"|dot\(([^(),]*, *)?w *[,)]|@ *w\b",
    data_hints={
        r"^(init\w*_)?w(_in\w*)? = 0(\.0)?$|^w\w* = \w+\(\w+, \w+, 0(\.0)?, 0(\.0)?,": 1.2,
        r"^[Xx]\w* = (np\.array\()?\[\[[^\]]*,": -1.5,
        r"^(init\w*_)?w(_in\w*)? = np\.(zeros(_like)?|array|random\.randn?)\([^)1]": -1.5,
    },
)

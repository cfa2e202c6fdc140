"""What learners call things, in every assignment. Letter case and underscores do not count.

`#0` and `#1` stand for any numbered pair, such as `w0, w1`, and for `c, m`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grader import Assignment, Exercise

SPELLINGS = [
    "X x X_train x_train xs X_data x_data data features feature inputs input samples X_in X_b X_norm "
    "X_test x_test X_new points dataset df area size sizes",
    "y y_train y_test ys y_data y_true targets target labels label outputs output actual observed prices price",
    "w w_in w_input w_init w_initial w_start initial_w init_w start_w weights weight slope coef coefs "
    "coefficients theta theta1 #1 beta1 thetas theta_in theta_init initial_theta params parameters beta "
    "w_final w_out w_current m_now m_current m_initial initial_m starting_m",
    "b b_in b_input b_init b_initial b_start b0 initial_b init_b start_b bias intercept offset theta0 #0 "
    "beta0 b_final b_out b_current",
    "alpha lr learning_rate rate eta step_size alfa alph learn_rate",
    "num_iters iters iter iterations iteration n_iters n_iter num_iter num_iterations n_iterations epochs epoch "
    "n_epochs num_epochs steps n_steps num_steps max_iters max_iter itr its count times loops",
    "cost_function cost cost_fn cost_func cost_fun compute_cost loss loss_fn loss_function",
    "model_function model hypothesis hypothesis_function predict linear_function",
    "gradient_function gradient grad grad_fn grad_func gradient_fn gradient_func grad_function compute_gradient",
    "rtn_ms return_stats return_ms return_params return_statistics return_mu_sigma stats with_stats rtn full",
    "X_new x_new X_test x_test X_query X_pred X_predict new test query queries unseen new_rows new_data",
    "predictions prediction preds pred predicted y_pred y_preds y_predicted y_predict y_hat h hx h_x f_wb f_x fx",
    "dj_dw dw grad_w gradient_w w_grad w_gradient dm dj1 d_theta1 pd_theta1 partial_theta1",
    "dj_db db grad_b gradient_b b_grad b_gradient dc dj0 d_theta0 pd_theta0 partial_theta0",
    "J_history history costs cost_history J_hist losses loss cost_list cost_hist",
    "p_history path w_history parameters_history",
    "mu mean means X_mean",
    "sigma std stds deviation X_std sd",
]
SIZES = [
    "m n_samples num_samples n_examples num_examples examples_number number_of_examples rows size length",
    "n n_features num_features columns cols",
]
CONSTANTS: dict[str, float | list[float]] = {
    "lambda_ lam lamb lamda lambd lmbda reg l2": 0.0,
    "y y_train": [1.0, 2.0, 4.0],
    "tol tolerance epsilon eps threshold precision verbose debug plot print_cost": 0.0,
}

PREDICT = """compute_model_output model_output model hypothesis h f f_wb prediction predictions compute_prediction
    forward estimate estimate_price estimated_price linear_model linear_function hypo hyp h_theta h_x pred
    predict_single_loop hipotesis hipotese prediccion predecir prever"""
COST = """compute_cost_multi compute_cost_matrix cost cost_function cost_func cost_fn calculate_cost calc_cost get_cost
    J j_wb j_theta loss loss_function compute_loss compute_cost_function
    function_of_cost squared_error_cost coste costo custo cout kosten kosztu daijia daijia_hanshu"""
GRADIENT = """gradient gradients grad compute_gradients compute_grad compute_gradient_matrix compute_gradient_multi
    gradient_function calculate_gradient calculate_gradients calc_gradient get_gradient
    derivatives compute_derivative compute_derivatives derive derivative_function gradiente tidu"""
DESCENT = """gradient_descent_multi batch_gradient_descent descent gd bgd grad_descent grad_desc train
    run_gradient_descent compute_gradient_descent descend_gradient gradient_decent gradient_descend
    descenso_gradiente gradiente_descendente descida_gradiente
    descente_gradient gradientenabstieg tidu_xiajiang"""
ZSCORE = """feature_normalize feature_normalise feature_normalization zscore z_score_normalize z_score_normalization
    normalize normalise normalize_features standardize standardise standardize_features feature_scaling
    scale_features standard_scaler normaliza normalizar normaliser normalizacion normalizacao guiyihua"""
NORMAL = """normal_eqn normal_eq normal_equations solve_normal_equation closed_form least_squares ecuacion_normal
    equacao_normal equation_normale"""
PREDICTION = "fit_predict train_and_predict fit_then_predict"
UNRELATED = (
    r"plot(s|t?ing|ter)?|^plot\w+|plt|draw|show|tests?|^(display|visual\w*|animate|grafic[ao]|dibujar?)|^score$|"
    "min ?max|denormali[sz]e|logistic|sigmoid|regularized|(?<!lin )(?<!linear )reg|ridge|lasso|"
    r"stoc\w+tic|sgd|mini|online|lms|momentum|adam|adagrad|rmsprop|mbgd|huber|mae|mean absolute"
)

# What an attempt holds, however wrong, and other work does not. These only find a function, and never judge it.
OTHER_MODEL = r"(?s)\A(?!.*\b(exp|log|tanh|lam\w+|eye|identity|random\w*|shuffle|fit|open|read_\w+|loadtxt)\b)"
SQUARE = r"(?=.*((\*\*|\^) 2\b|square\(|pow(er)?\(.*, 2\)|\b(?P<e>\w{3,})(\.T\b|\))\W+(dot\()?(?P=e)\b))"
LIKE_COST = OTHER_MODEL + SQUARE + r"(?!.*(sqrt|\*\* 0\.5))(?=.*(/ \(?2\b|\b0\.5\b|/ \(\S+ \* 2\b))"
LIKE_STEP = OTHER_MODEL + r"(?=.* [-+]=? [^\n]*\b(alpha|alfa|lr|learning_?[rR]ate)\b)"
LIKE_ZSCORE = OTHER_MODEL + r"(?!.*\b(y|Y|split\w*)\b)(?=.*\b(mean|average)\()(?=.*\bstd\()(?=.* /=? )"
LIKE_NORMAL = OTHER_MODEL + r"(?=.*(\b(p?inv|solve)\(|\.I\b))"

BY_EXTREMES = r"(?is)\A(?!def (z|\w*standard))(?!.*\b(std|var|sqrt)\w*\()(?=.*(min|max|ptp)\()"
OTHER_SCALING = BY_EXTREMES + r"((?=.*(mean.normali|min.?max))|(?!def feature_?normali|.*\b(mean|average|sum)\())"
"""It says so, or it takes no mean. That is a method of its own, unless its name promises a z-score."""

SCALES = r"std\(|StandardScaler|(?i:normali[sz]|z_?score)"
UNCHECKED_RULE = {
    "en": "This file scales features, but has no function that goes from raw data to predictions. "
    "So one rule went unchecked: new inputs must be scaled with the training set's μ and σ. "
    "To have it checked, add `def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):`, "
    "which z-scores the training data, descends from zeros and returns the predictions for X_new.",
    "zh": "这个文件对特征做了缩放，但没有从原始数据一直做到预测的函数，因此有一条规则没有检查："
    "新的输入必须用训练集的 μ 和 σ 来缩放。"
    "如需检查，请添加 `def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):`："
    "对训练数据做 Z 分数缩放，从全零出发做梯度下降，并返回对 X_new 的预测。",
}


def assignment(
    name: str, english: str, chinese: str, exercises: list[Exercise], more: Sequence[str] = (), **options: Any
) -> Assignment:
    return Assignment(
        name,
        {"en": english, "zh": chinese},
        exercises,
        [*SPELLINGS, *more],
        SIZES,
        CONSTANTS,
        unrelated=UNRELATED,
        foreign=r"logistic|sigmoid|softmax|_reg\(.*lam",
        lesson=Path(__file__).parent / "lessons" / f"{name}.md",
        reminder=(SCALES, "fit_and_predict predict_with_statistics", UNCHECKED_RULE),
        **options,
    )

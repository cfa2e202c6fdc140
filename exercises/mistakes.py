"""Which mistakes each exercise can have. mistakes.toml holds their credit and their explanations.

The order matters: a wrong solution is laid over those that follow it, and repairs are tried from first to last.
"""

from pathlib import Path

from grader import Exercise, Sign, read_mistakes
from reference.mistakes import cost, descent, gradient, model, normal, prediction, zscore

known = read_mistakes(Path(__file__).with_name("mistakes.toml"))


def of_any_function(exercise: Exercise) -> None:
    exercise.mistake(known["mutates-input"], by=Sign("changes-argument"))
    exercise.mistake(known["returns-nothing"], by=Sign("returns-none"))
    exercise.mistake(known["uses-global"], by=Sign("global"))
    exercise.mistake(known["mutable-default"], by=Sign("kept-default"))
    exercise.mistake(known["returns-in-loop"], by=Sign("early-return"))
    exercise.mistake(known["integer-truncation"], by=Sign("integers"))
    exercise.mistake(known["broadcast-column"], by=Sign("broadcast"))  # First, since a dot product can cure it too.
    exercise.mistake(known["elementwise-product"], by=Sign("elementwise"))
    exercise.mistake(known["missing-index"], by=Sign("whole-array"))
    exercise.mistake(known["last-example-only"], by=Sign("lost-total"))
    exercise.mistake(known["total-not-reset"], by=Sign("stale-total"))
    exercise.mistake(known["fixed-size"], by=Sign("constant-size"))
    exercise.mistake(known["fixed-size"], by=Sign("one-size"))
    exercise.mistake(known["wrong-size"], by=Sign("other-size"))
    if "b" in exercise.solution.__annotations__:
        exercise.mistake(known["missing-bias"], by=Sign("ignores", "b"))
    for check in exercise.checks:
        if check.may_raise:
            exercise.mistake(known["integer-truncation"], by=Sign("fails-check", check.draw.__name__))


def of_any_descent(exercise: Exercise) -> None:
    exercise.mistake(known["swapped-gradients"], by=Sign("reversed-results"))
    exercise.mistake(known["ignores-alpha"], by=Sign("constant", "alpha"))
    exercise.mistake(known["wrong-iteration-count"], by=Sign("constant", "num_iters"))
    exercise.mistake(known["ignores-alpha"], by=Sign("ignores", "alpha"))
    exercise.mistake(known["wrong-iteration-count"], by=Sign("ignores", "num_iters"))


def of_model(exercise: Exercise) -> None:
    of_any_function(exercise)
    exercise.mistake(
        known["skips-example"],
        model.first_left_at_zero,
        model.last_left_at_zero,
        model.first_dropped,
        model.last_dropped,
    )
    exercise.mistake(known["last-example-only"], model.last_example_only)
    exercise.mistake(known["fixed-size"], model.first_feature_only)
    exercise.mistake(known["missing-bias"], model.without_bias)
    exercise.mistake(known["repeated-bias"], model.bias_with_each_feature, model.bias_with_each_feature_and_after)
    exercise.mistake(known["elementwise-product"], model.star_for_dot, by=Sign("elementwise"))
    exercise.mistake(known["fixed-size"], model.two_features_spelled_out, by=Sign("one-size"))
    exercise.mistake(known["integer-truncation"], model.into_integers, by=Sign("integers"))


def of_cost(exercise: Exercise) -> None:
    of_any_function(exercise)
    exercise.mistake(known["missing-half"], cost.missing_half)
    exercise.mistake(known["times-m"], cost.times_m, cost.times_2m)
    exercise.mistake(known["sum-not-mean"], cost.half_the_sum, cost.bare_sum)
    exercise.mistake(
        known["skips-example"], cost.skips_first, cost.skips_last, cost.slices_off_first, cost.slices_off_last
    )
    exercise.mistake(known["last-example-only"], cost.last_example_only)
    exercise.mistake(known["skips-example"], by=Sign("short-range"))
    exercise.mistake(known["times-m"], by=Sign("misgrouped"))
    exercise.mistake(known["missing-bias"], cost.without_bias)
    exercise.mistake(known["bias-subtracted"], cost.b_outside_the_parentheses)
    exercise.mistake(known["divides-in-loop"], cost.divides_by_2m_in_loop, cost.divides_by_m_in_loop)
    exercise.mistake(known["divides-in-loop"], by=Sign("early-division"))
    exercise.mistake(known["not-squared"], cost.not_squared, cost.not_squared_backwards)
    exercise.mistake(known["absolute-error"], cost.absolute_error)
    exercise.mistake(known["square-of-sum"], cost.square_of_sum, cost.square_of_mean)
    exercise.mistake(known["broadcast-column"], cost.every_pair_summed, cost.every_pair_averaged)
    exercise.mistake(known["not-squared"], cost.doubled_for_squared, by=Sign("square"))
    exercise.mistake(known["uses-global"], cost.global_m, by=Sign("global"))
    exercise.mistake(known["fixed-size"], cost.five_examples, by=Sign("constant-size"))
    exercise.mistake(known["wrong-size"], cost.counts_columns, by=Sign("other-size"))
    exercise.mistake(known["integer-truncation"], cost.floor_division, by=Sign("integers"))
    exercise.mistake(known["elementwise-product"], cost.star_for_dot, by=Sign("elementwise"))
    exercise.mistake(known["returns-in-loop"], cost.returns_in_loop, by=Sign("early-return"))
    exercise.mistake(known["returns-nothing"], cost.forgets_return, by=Sign("returns-none"))


def of_gradient(exercise: Exercise) -> None:
    of_any_function(exercise)
    exercise.mistake(known["flipped-sign"], gradient.flipped_sign)
    exercise.mistake(known["extra-half"], gradient.extra_half)
    exercise.mistake(known["extra-two"], gradient.extra_two)
    exercise.mistake(known["sum-not-mean"], gradient.bare_sum)
    exercise.mistake(
        known["skips-example"],
        gradient.skips_first,
        gradient.skips_last,
        gradient.slices_off_first,
        gradient.slices_off_last,
    )
    exercise.mistake(known["last-example-only"], gradient.last_example_only)
    exercise.mistake(known["skips-example"], by=Sign("short-range"))
    exercise.mistake(known["missing-bias"], gradient.without_bias)
    exercise.mistake(known["bias-subtracted"], gradient.b_outside_the_parentheses)
    exercise.mistake(known["divides-in-loop"], gradient.divides_in_loop)
    exercise.mistake(known["divides-in-loop"], by=Sign("early-division"))
    exercise.mistake(known["missing-x"], gradient.missing_x, gradient.missing_x_as_one_number)
    exercise.mistake(known["product-of-means"], gradient.product_of_means)
    exercise.mistake(known["same-for-all-features"], gradient.summed_over_features, gradient.summed_to_one_number)
    exercise.mistake(known["same-for-all-features"], gradient.averaged_over_features, gradient.averaged_to_one_number)
    exercise.mistake(known["bias-per-feature"], gradient.bias_once_per_feature)
    exercise.mistake(known["missing-index"], gradient.all_targets_at_once, by=Sign("whole-array"))
    exercise.mistake(known["fixed-size"], gradient.two_features, by=Sign("constant-size"))
    exercise.mistake(known["broadcast-column"], gradient.against_a_column, by=Sign("broadcast"))
    exercise.mistake(known["mutates-input"], gradient.overwrites_y, by=Sign("changes-argument"))


def of_descent(exercise: Exercise) -> None:
    of_any_descent(exercise)
    of_any_function(exercise)
    exercise.mistake(known["flipped-sign"], descent.uphill)
    exercise.mistake(known["ignores-alpha"], descent.without_rate)
    exercise.mistake(known["wrong-iteration-count"], descent.one_step_short, descent.one_step_over)
    exercise.mistake(known["ignores-start"], descent.from_zeros, descent.w_from_zeros, descent.b_from_zero)
    exercise.mistake(known["ignores-start"], descent.first_step_from_zeros, descent.only_b_keeps_its_start)
    exercise.mistake(known["flipped-sign"], descent.b_uphill, descent.w_uphill)
    exercise.mistake(known["ignores-alpha"], descent.b_without_rate, descent.w_without_rate)
    exercise.mistake(known["bias-not-updated"], descent.b_stays)
    exercise.mistake(
        known["stale-gradient"], descent.slope_of_the_start, descent.slope_at_first_b, descent.slope_at_first_w
    )
    exercise.mistake(known["sequential-update"], descent.w_then_b, descent.b_then_w)
    exercise.mistake(
        known["sequential-update"], descent.each_then_b, descent.b_then_each, descent.b_with_first, descent.b_with_last
    )
    exercise.mistake(known["sequential-update"], descent.aliased_b_first, descent.aliased_b_last)
    exercise.mistake(known["updates-per-example"], descent.after_each_example, descent.a_share_after_each_example)
    exercise.mistake(known["updates-per-example"], descent.sums_so_far_after_each_example)
    exercise.mistake(known["wrong-iteration-count"], descent.one_step_only, late=True)  # Or `return` is in the loop.
    exercise.mistake(known["stale-gradient"], descent.first_step_again_and_again, late=True)
    exercise.mistake(known["ignores-alpha"], descent.fixed_rate, by=Sign("constant", "alpha"))
    exercise.mistake(known["wrong-iteration-count"], descent.fixed_count, by=Sign("constant", "num_iters"))
    exercise.mistake(known["swapped-gradients"], descent.unpacked_backwards, by=Sign("reversed-results"))
    exercise.mistake(known["total-not-reset"], descent.sums_never_reset, by=Sign("stale-total"))
    exercise.mistake(known["wrong-iteration-count"], by=Sign("miscounted", "alpha"))
    exercise.mistake(known["sequential-update"], by=Sign("interleaved", "alpha"))
    exercise.mistake(known["stale-gradient"], by=Sign("invariant", "alpha"))
    exercise.mistake(known["mutates-input"], descent.in_place, by=Sign("changes-argument"))
    exercise.mistake(known["wrong-history"], descent.empty_history, by=Sign("wrong-detail", "J_history"))
    for start in ("w_in", "b_in", "theta"):
        exercise.mistake(known["ignores-start"], by=Sign("ignores", start))
    exercise.mistake(known["wrong-history"], by=Sign("dead-detail", "J_history"))


def of_zscore(exercise: Exercise) -> None:
    exercise.mistake(known["wrong-axis"], zscore.axis_one, by=Sign("other-axis"))
    exercise.mistake(known["missing-parentheses"], zscore.missing_parentheses)
    exercise.mistake(known["not-centered"], zscore.not_centered)
    exercise.mistake(known["not-scaled"], zscore.not_scaled)
    exercise.mistake(known["divides-by-variance"], zscore.by_variance, zscore.by_half_the_variance)
    exercise.mistake(known["wrong-axis"], zscore.by_row)
    exercise.mistake(
        known["whole-matrix-statistics"], zscore.whole_matrix, zscore.whole_matrix_mean, zscore.whole_matrix_deviation
    )
    exercise.mistake(known["whole-matrix-statistics"], zscore.squares_of_all_columns)
    exercise.mistake(known["sum-not-mean"], zscore.squares_not_averaged)
    exercise.mistake(known["sample-std"], zscore.sample_deviation)
    exercise.mistake(known["divides-by-range"], zscore.by_range, zscore.min_max)
    exercise.mistake(known["integer-truncation"], zscore.into_same_type, by=Sign("fails-check", "integers"))
    exercise.mistake(known["wrong-statistics"], zscore.no_statistics, by=Sign("wrong-detail", "mu"))
    exercise.mistake(known["wrong-statistics"], by=Sign("wrong-detail", "sigma"))
    of_any_function(exercise)


def of_normal_equation(exercise: Exercise) -> None:
    of_any_function(exercise)
    exercise.mistake(known["intercept-misplaced"], normal.ones_first_b_last, normal.ones_last_b_first)
    exercise.mistake(known["intercept-misplaced"], normal.only_b_from_the_last, normal.only_b_from_the_first)
    exercise.mistake(known["no-intercept"], normal.through_the_origin, normal.b_from_the_leftovers)
    exercise.mistake(known["no-intercept"], normal.b_as_the_mean, normal.b_from_a_weight, normal.weights_alone)
    exercise.mistake(known["elementwise-inverse"], normal.power_of_minus_one)
    exercise.mistake(
        known["plain-inverse"], normal.plain_inverse, normal.plain_solve, by=Sign("fails-check", "singular")
    )


def of_prediction(exercise: Exercise) -> None:
    of_any_descent(exercise)
    of_any_function(exercise)
    exercise.mistake(known["never-normalized"], prediction.never_normalized, prediction.only_new_rows_normalized)
    exercise.mistake(known["raw-input-at-prediction"], prediction.raw_input)
    exercise.mistake(
        known["new-statistics-at-prediction"], prediction.new_statistics, prediction.new_mean, prediction.new_deviation
    )
    exercise.mistake(known["pooled-statistics"], prediction.pooled, prediction.pooled_for_new_rows)
    exercise.mistake(known["missing-parentheses"], prediction.new_rows_without_parentheses)
    exercise.mistake(known["not-scaled"], prediction.new_rows_only_centered)
    exercise.mistake(known["not-centered"], prediction.new_rows_only_divided)
    exercise.mistake(known["missing-bias"], prediction.without_b)

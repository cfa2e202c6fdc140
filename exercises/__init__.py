"""The built-in course: linear regression. It uses only the public API, as an instructor's own course does."""

from exercises import in_practice, many_features, one_feature, theta

ASSIGNMENTS = [many_features.assignment, one_feature.assignment, theta.assignment, in_practice.assignment]

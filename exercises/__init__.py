"""The built-in course: linear regression. It uses only the public API, as an instructor's own course does."""

from exercises.many_features import many_features

ASSIGNMENTS = [many_features]

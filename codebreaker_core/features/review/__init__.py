"""A finished game, row by row."""

from ...shell.feature import SOLVER, feature

REVIEW = feature("features.review.screen", later=(SOLVER,))

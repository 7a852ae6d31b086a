"""A finished game, row by row, beside what the computer would have played."""

from ...shell.feature import SOLVER, feature

REVIEW = feature("solver.study features.review.screen", later=(SOLVER,))

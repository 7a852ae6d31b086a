"""A finished game, row by row, beside what the computer would have played."""

from ...shell.feature import SOLVER, mode

# A duel visits it. A solo game opens it as a mode, to free the heap for a long game.
REVIEW = mode("solver.study features.review.screen", later=(SOLVER,), alone=True)

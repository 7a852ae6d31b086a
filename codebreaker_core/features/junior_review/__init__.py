"""The review of a duel's side that played Starter, by its junior clues."""

from ...shell.feature import mode
from ..review import REVIEW

JUNIOR_REVIEW = mode("solver.junior_study features.junior_review.screen", needs=(REVIEW,))

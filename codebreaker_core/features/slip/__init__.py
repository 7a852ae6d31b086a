"""The end of a review, which finds the first row that ignored a fact."""

from ...shell.feature import feature
from ..review import REVIEW

SLIP = feature("solver.hindsight features.slip.screen", needs=(REVIEW,))

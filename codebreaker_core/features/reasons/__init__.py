"""Why?: a fact that the notes lack, and the rows that prove it."""

from ...shell.feature import feature
from ..notes import NOTES

REASONS = feature("solver.reasons features.reasons.screen", needs=(NOTES,))

"""The words of setting a code."""

from ...messages import message

RANDOM_CODE = message("CHECK: a random one")

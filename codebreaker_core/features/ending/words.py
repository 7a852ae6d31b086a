"""The words of a celebration."""

from ...messages import picture

CUP = (picture("cup sparkling"), picture("cup"))

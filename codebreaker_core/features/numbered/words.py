"""The words of numbered games."""

from ...messages import picture, title

NUMBER = (title("Which game?"), picture("number"))

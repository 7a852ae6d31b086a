"""The pictures of marks being sorted, and what is said in their place where there are none."""

from ...messages import picture, prose

PEG = picture("peg")
MEANING = prose("It never tells you which pegs earned its marks.")

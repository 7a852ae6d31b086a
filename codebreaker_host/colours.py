"""The pegs' colours, as the desktop's commands write and read them. Colour 1 comes first."""

DIGITS = "123456789A"
NAMES = ("red", "yellow", "blue", "orange", "violet", "green", "brown", "black", "grey", "pink")
LABELS = ("Re", "Ye", "Bu", "Or", "Vi", "Gn", "Br", "Bk", "Gy", "Pi")

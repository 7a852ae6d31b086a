"""The pegs' colours, as the desktop's commands write and read them. Colour 1 comes first."""

DIGITS = "123456789A"
NAMES = ("red", "yellow", "blue", "orange", "violet", "green", "brown", "black", "grey", "pink")
LABELS = ("Re", "Ye", "Bu", "Or", "Vi", "Gn", "Br", "Bk", "Gy", "Pi")

# Further spellings of a colour, in any language or letter case. They also serve a --palette that
# has the colour. One that is listed for two colours is refused as ambiguous.
OTHER_NAMES = {
    "red": ("🔴",),
    "yellow": ("🟡",),
    "blue": ("🔵",),
    "orange": ("🟠",),
    "violet": ("purple", "Pu", "lilac", "mauve", "🟣"),
    "green": ("🟢",),
    "brown": ("🟤",),
    "black": ("⚫",),
    "grey": ("gray",),
    "pink": (),
}

# Initials that count only where no colour of the game begins with them.
OTHER_INITIALS = {"violet": "P", "black": "K"}

# What the toy's other themes show in a colour's place. A box of pegs may have both, so one game
# may not use both.
STAND_INS = {
    "brown": ("cyan", "Cy"),
    "black": ("navy", "sky", "Sk"),
    "grey": ("white", "Wh"),
    "pink": ("sky",),
}

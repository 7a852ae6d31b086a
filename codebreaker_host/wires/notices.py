"""What the OLED's last line says while the firmware is held up."""


def announced(text: list[str]) -> bool:
    """A mode is loading, or flash is being erased."""
    return text[7].startswith(("Loading", "Saving"))


def importing(text: list[str]) -> bool:
    """Code is loading in a pause."""
    return text[7][20:] == "…"


def held_up(text: list[str]) -> bool:
    return announced(text) or importing(text)

"""The languages that have a catalogue. `builders.catalogue` writes this file."""

CODES = ("en", "bg", "ru", "hi")
# What settings.toml may call each.
SPELLINGS = (
    ("en", "english"),
    ("bg", "bulgarian", "български", "Български", "БЪЛГАРСКИ"),
    ("ru", "russian", "русский", "Русский", "РУССКИЙ"),
    ("hi", "hindi", "हिन्दी", "हिंदी"),
)

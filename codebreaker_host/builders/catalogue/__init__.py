"""Makes the catalogue: every word, icon and picture that the toy shows, ready for the glass."""

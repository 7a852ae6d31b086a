"""Making a row and looking back, which every game shares."""

from ...shell.feature import feature

# Nearly every game uses `junior`. Listed here, it is loaded once and not copied into each.
PLAY = feature(
    "junior ui.board ui.clues features.play.view features.play.screen features.play.coached"
)
GENTLE_HINT = feature("features.play.gentle_hint", needs=(PLAY,))

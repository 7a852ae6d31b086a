"""The loop, and all that every screen needs from it. It knows no game."""

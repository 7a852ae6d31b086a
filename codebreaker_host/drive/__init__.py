"""Builds the files for a board's drive: made lean, joined into bundles, and compiled."""

"""The screens that several modes use."""

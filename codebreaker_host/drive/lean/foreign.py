"""These take the names of modules, and `bundles` knows their calls by these names."""

LOADING = ("expect", "has", "load")
DROPPING = ("drop", "forget")

"""Widgets, on the glass and on the grid. They decide where things go, and know no game flow."""

"""What the simulated boards share, and the one that is a desktop MicroPython."""

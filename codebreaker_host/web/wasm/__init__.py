"""What runs on MicroPython inside the page, where a board has code.py and `hardware`."""

"""A folder for each feature. Its `__init__.py` declares it, and `registry.py` lists them all."""

"""A toy left out for strangers."""

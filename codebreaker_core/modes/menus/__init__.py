"""The menus, and what is only read or set."""

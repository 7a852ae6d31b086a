"""The failures that the command reports without a traceback of its own."""


class UserError(Exception):
    """Bad input or a missing tool. The message names the cause and the cure."""


class FirmwareError(Exception):
    """The firmware raised or hung. The message holds its traceback."""

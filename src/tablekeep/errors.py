"""The base classes of user-facing errors."""


class TablekeepError(Exception):
    """Invalid input. The message names the cause, and is suitable for display to a user."""


class ArgumentError(TablekeepError, TypeError, ValueError):
    """An argument of the Python API has the wrong type or value. The text names the parameter."""

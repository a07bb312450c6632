"""The lab's errors."""

from tablekeep.errors import TablekeepError


class LabError(TablekeepError):
    """Invalid input to the lab."""


class StateSpaceLimitError(LabError):
    """A fight exceeds a size limit of the transition tables or of the exact solver."""


class ChapterError(TablekeepError):
    """The chapter is invalid, or has too many states to compute."""

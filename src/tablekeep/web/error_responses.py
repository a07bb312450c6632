"""The form in which a client receives an error, over HTTP or the WebSocket."""

import logging
from dataclasses import dataclass

from tablekeep.dice import DiceError
from tablekeep.errors import TablekeepError
from tablekeep.rules.play import RefusalError
from tablekeep.table.engine.errors import StaleCommandError

INTERNAL_ERROR_MESSAGE = (
    "Tablekeep had an internal error, and nothing was changed. The terminal has the details."
)

_logger = logging.getLogger("tablekeep")


@dataclass(frozen=True, slots=True)
class ErrorPayload:
    """`is_refusal` means that the game's rules refused the request, so the GM can override it.

    `is_stale` means that what it was made against has passed, so sending it again is wrong.
    An error in dice notation has its `position` in code points, and corrected `suggestions`.
    """

    message: str
    is_refusal: bool = False
    position: int | None = None
    suggestions: tuple[str, ...] = ()
    is_stale: bool = False


@dataclass(frozen=True, slots=True)
class ErrorResponse:
    """The body of every failed HTTP request."""

    error: ErrorPayload


def serialize_error(error: Exception) -> ErrorPayload:
    """An unexpected exception may contain secrets, so it is logged and gets a generic message."""
    if not isinstance(error, TablekeepError):
        _logger.error("A request failed.", exc_info=error)
        return ErrorPayload(INTERNAL_ERROR_MESSAGE)
    if isinstance(error, DiceError):
        return ErrorPayload(error.message, False, error.position, tuple(error.suggestions))
    return ErrorPayload(
        str(error), isinstance(error, RefusalError), is_stale=isinstance(error, StaleCommandError)
    )

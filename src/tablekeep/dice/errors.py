"""Dice errors and the limits of the notation."""

from collections.abc import Iterable

from tablekeep.errors import TablekeepError

MAX_EXPRESSION_LENGTH = 1_000
MAX_BRACKET_DEPTH = 50
MAX_DICE = 10_000
MAX_SIDES = 1_000_000
MAX_REPEATED_DICE = 1_000_000

_CONTEXT_CHARACTERS = 36


class DiceError(TablekeepError, ValueError):
    """Invalid dice input. `str()` shows the message, a caret at `position`, and `suggestions`.

    `position` is an index into `text`, or None. Each suggestion is a complete expression that
    parses.
    """

    def __init__(
        self,
        message: str,
        position: int | None = None,
        suggestions: Iterable[str] = (),
        text: str = "",
    ) -> None:
        super().__init__(message)
        self.message = message
        self.position = position
        self.suggestions = tuple(suggestions)
        self.text = text

    def __str__(self) -> str:
        lines = [self.message]
        if self.position is not None and self.text:
            start, end = (
                max(0, self.position - _CONTEXT_CHARACTERS),
                self.position + _CONTEXT_CHARACTERS,
            )
            prefix = ("..." if start else "") + self.text[start : self.position]
            suffix = self.text[self.position : end] + ("..." if end < len(self.text) else "")
            lines += [f"  {prefix}{suffix}", f"  {' ' * len(prefix)}^"]
        if self.suggestions:
            lines.append("Try: " + "  or  ".join(self.suggestions))
        return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


class NotationError(DiceError):
    """The text is not valid notation, or describes a roll that cannot be evaluated."""


class AmbiguousError(NotationError):
    """The text has more than one plausible meaning."""


class CommentError(AmbiguousError):
    """The text from `position` on has no `#`, and could be a comment or part of the roll."""


class LimitError(DiceError):
    """The roll exceeds a size limit."""


class FacesError(DiceError):
    """The entered or drawn faces do not match the roll's dice."""


def create_dice_limit_error(dice_count: int, position: int) -> LimitError:
    return LimitError(
        f"A roll can use at most {MAX_DICE:,} dice, counting rerolls and explosions. "
        f"This one needs at least {dice_count:,}.",
        position,
    )

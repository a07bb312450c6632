"""Why the engine refuses a command. All of these are raised before anything is stored."""

from tablekeep.rules.fields import InvalidChoiceError


class StaleCommandError(InvalidChoiceError):
    """The turn, question, offer or action that the command was made against has passed."""


class CharacterHeldError(InvalidChoiceError):
    """The action touches a character that an open request holds."""


class DependentActionError(InvalidChoiceError):
    """An action cannot be undone or replaced, because a later one depends on it."""
